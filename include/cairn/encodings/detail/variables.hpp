#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/core/errors.hpp>

#include <array>
#include <charconv>
#include <cstddef>
#include <string>

namespace cairn::detail {

/// Returns `count`, or refuses it in the name of the encoding.
inline std::size_t checked_variables(std::size_t count, const std::string& name) {
    require(count >= 1 && count <= max_variables, name + " needs from 1 to 10000000 variables");
    return count;
}

inline std::string wrong_size(std::size_t given, std::size_t wanted) {
    return "it has " + std::to_string(given) + " variables, not " + std::to_string(wanted);
}

[[gnu::cold]] inline std::string out_of_range(std::size_t variable, double value, double low, double high) {
    const auto text = [](double number) {
        std::array<char, 32> digits{};
        return std::string{digits.data(),
                           std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
    };
    return "variable " + std::to_string(variable) + " is " + text(value) + ", not from " + text(low) +
           " to " + text(high);
}

} // namespace cairn::detail
