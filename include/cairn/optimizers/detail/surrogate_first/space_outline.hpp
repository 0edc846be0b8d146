#pragma once

#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/keys.hpp>
#include <cairn/encodings/subset.hpp>
#include <cairn/optimizers/detail/surrogate_first/tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// What decides how much a surrogate can do in a space.
struct space_outline {
    std::size_t variables = 0;
    bool suits = false;
    double flips = 0; ///< of a discrete encoding or a subset: the changes of one variable that a solution has
    double reals = 0;
};

/// A model of the whole range would then miss all that matters.
inline bool seems_unbounded(const coordinate_axis& axis) {
    return std::min(-axis.low, axis.high) >= opening_tuning::vast_both_ways ||
           (axis.low <= 1 && axis.width() >= opening_tuning::vast);
}

template <keyed_encoding Space>
space_outline outline_of(const Space& space) {
    space_outline outline{space.size()};
    if (space.size() > opening_tuning::most_variables) return outline;
    std::vector<key_scale> scales = key_scales(space);
    if constexpr (discrete_encoding<Space>) {
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            outline.flips += space.values(variable) - 1;
    } else if constexpr (std::derived_from<Space, subset>) {
        outline.flips = static_cast<double>(space.size());
    } else if constexpr (numeric_encoding<Space>) {
        for (const coordinate_axis& axis : space.axes()) {
            if (!axis.whole && seems_unbounded(axis)) return outline;
            outline.reals += axis.whole ? 0 : 1;
            scales[axis.variable].cells = 1;
        }
    }
    // Keys that are neither cells nor numbers stand for an order.
    outline.suits = std::ranges::count(scales, 0, &key_scale::cells) <= opening_tuning::longest_order;
    return outline;
}

} // namespace cairn::detail
