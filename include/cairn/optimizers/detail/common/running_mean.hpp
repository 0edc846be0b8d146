#pragma once

#include <cairn/core/unfused.hpp>

#include <algorithm>

namespace cairn::detail {

/// The mean of the numbers so far, and later that of about the last 1 / `forgetting`.
struct running_mean {
    double value = 0;
    double count = 0;

    void add(double number, double forgetting) {
        value += unfused(std::max(1 / ++count, forgetting) * (number - value));
    }
};

} // namespace cairn::detail
