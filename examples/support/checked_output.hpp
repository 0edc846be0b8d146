#pragma once

#include <cstdlib>
#include <iostream>

namespace example {

/// A program that includes this ends with a message and exit status 2 if what it printed was lost, as on a
/// full disk.
inline const int output_is_checked = std::atexit([] {
    if (std::cout.flush()) return;
    std::cerr << "standard output: cannot be written\n";
    std::_Exit(2);
});

} // namespace example
