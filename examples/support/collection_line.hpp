#pragma once

#include <cairn/recommend/progress.hpp>

#include <cmath>
#include <iostream>

#include <unistd.h>

namespace example {

/// Keeps one line of standard error up to date while runs are collected, if that is a terminal.
inline void show_collection(const cairn::collection_progress& progress) {
    if (::isatty(STDERR_FILENO) == 0) return;
    std::cerr << "\r\033[K";
    if (progress.done < progress.total)
        std::cerr << progress.done << " of " << progress.total << " runs, "
                  << std::lround(progress.seconds_left) << " s left";
}

} // namespace example
