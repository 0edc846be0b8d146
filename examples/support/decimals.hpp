#pragma once

#include <iomanip>
#include <sstream>
#include <string>

namespace example {

/// With just so many decimals, so that the numbers of a column line up.
inline std::string fixed(double value, int decimals = 1) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << value;
    return text.str();
}

} // namespace example
