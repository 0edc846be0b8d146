#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

// Methods on numbers take their steps as shares of each range. Where a range is vastly wider than the number
// in it, such steps are too coarse, and so the methods work in a window around that number.
namespace cairn::detail {

/// The axes, with each that is too wide for `x` narrowed around it.
template <numeric_encoding Space>
std::vector<coordinate_axis> zoomed(const Space& space, std::vector<coordinate_axis> axes,
                                    const solution_of<Space>& x) {
    constexpr double magnitudes_in_reach = 16, widest_in_reaches = 1000;
    for (coordinate_axis& axis : axes) {
        const double here = space.coordinate(x, axis.variable);
        const double reach = magnitudes_in_reach * std::max(std::abs(here), 1.0);
        if (axis.whole || axis.width() / widest_in_reaches <= reach) continue;
        axis.low = std::max(axis.low, here - reach);
        axis.high = std::min(axis.high, here + reach);
    }
    return axes;
}

/// Whether two windows differ enough to search again.
inline bool differ_in_scale(const std::vector<coordinate_axis>& one,
                            const std::vector<coordinate_axis>& other) {
    return !std::ranges::equal(one, other, [](const coordinate_axis& a, const coordinate_axis& b) {
        return a.width() / 4 < b.width() && b.width() / 4 < a.width();
    });
}

/// So many random solutions. Nearly all numbers of a wide range are huge, so one more then has small ones.
template <numeric_encoding Space>
std::vector<solution_of<Space>> first_samples(context<Space>& run, std::size_t count) {
    const Space& space = run.space();
    auto samples = random_solutions(run, count);
    if (samples.empty()) return samples;
    const std::vector<coordinate_axis> axes = space.axes();
    solution_of<Space> small = samples.front();
    for (const coordinate_axis& axis : axes) space.set_coordinate(small, axis.variable, 0);
    const std::vector<coordinate_axis> near = zoomed(space, axes, small);
    if (!differ_in_scale(near, axes)) return samples;
    for (const coordinate_axis& axis : near)
        space.set_coordinate(small, axis.variable, axis.low + unfused(run.random().uniform() * axis.width()));
    samples.push_back(std::move(small));
    return samples;
}

} // namespace cairn::detail
