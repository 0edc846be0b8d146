#pragma once

#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/keys.hpp>
#include <cairn/optimizers/detail/surrogate_first/tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// What decides how much a surrogate can do in a space.
struct space_outline {
    std::size_t variables = 0;
    bool suits = false;
    double flips = 0; ///< of a discrete encoding: the changes of one variable that a solution has
    double reals = 0;

    template <keyed_encoding Space>
    explicit space_outline(const Space& space)
        : variables{space.size()}, suits{variables <= opening_tuning::most_variables} {
        if (!suits) return;
        if constexpr (discrete_encoding<Space>) {
            for (std::size_t variable = 0; variable < variables; ++variable)
                flips += space.values(variable) - 1;
        } else {
            std::vector<key_scale> unexplained = key_scales(space);
            if constexpr (numeric_encoding<Space>)
                for (const coordinate_axis& axis : space.axes()) {
                    unexplained[axis.variable].cells = 1;
                    reals += axis.whole ? 0 : 1;
                    suits = suits && (axis.whole || !seems_unbounded(axis));
                }
            // Keys that are neither cells nor numbers stand for an order.
            suits = suits &&
                    std::ranges::count(unexplained, 0, &key_scale::cells) <= opening_tuning::longest_order;
        }
    }

private:
    /// A model of the whole range would then miss all that matters.
    static bool seems_unbounded(const coordinate_axis& axis) {
        return std::min(-axis.low, axis.high) >= opening_tuning::vast_both_ways ||
               (axis.low <= 1 && axis.width() >= opening_tuning::vast);
    }
};

} // namespace cairn::detail
