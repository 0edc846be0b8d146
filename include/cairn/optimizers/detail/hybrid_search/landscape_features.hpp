#pragma once

#include <cairn/optimizers/detail/automatic/run_features.hpp>
#include <cairn/optimizers/detail/common/zoom.hpp>
#include <cairn/optimizers/detail/hybrid_search/axis_scan.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cairn::detail {

inline constexpr std::array<std::string_view, 7> landscape_feature_names{
    "axes", "budget_per_axis", "descent_per_axis", "valleys", "bowl_fit", "interaction", "ripple"};

/// The share of the variance of evenly spaced values that a parabola explains.
inline double parabola_fit(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    double mean = 0, variance = 0, explained = 0;
    for (const double value : values) mean += value / count;
    for (const double value : values) variance += unfused((value - mean) * (value - mean));
    for (const bool curved : {false, true}) {
        double along = 0, norm = 0;
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double offset = static_cast<double>(index) - (count - 1) / 2;
            const double shape = curved ? unfused(offset * offset) - (count * count - 1) / 12 : offset;
            along += unfused(shape * (values[index] - mean));
            norm += unfused(shape * shape);
        }
        explained += along * along / norm;
    }
    return ratio(explained, variance);
}

/// How much evenly spaced values usually bend to and fro, as a share of how much they usually rise or fall. A
/// few kinks do not count.
inline double ripple_of(const std::vector<double>& values) {
    std::vector<double> steps, third_differences;
    for (std::size_t at = 3; at < values.size(); ++at) {
        const double third = values[at] - values[at - 3] - unfused(3 * (values[at - 1] - values[at - 2]));
        if (!std::isfinite(third)) continue;
        steps.push_back(std::abs(values[at] - values[at - 1]));
        third_differences.push_back(std::abs(third));
    }
    if (steps.empty()) return 0;
    std::ranges::sort(steps);
    std::ranges::sort(third_differences);
    return ratio(third_differences[steps.size() / 2], steps[steps.size() / 2]);
}

/// How far two long steps along different axes are from adding up, as a share of their effects.
template <numeric_encoding Space>
task<double> interaction_at(oracle<Space>& cache, const std::vector<coordinate_axis>& axes,
                            const individual<solution_of<Space>>& here) {
    constexpr std::size_t most_pairs = 3;
    const std::vector<std::size_t> order = cache.random().order(axes.size());
    std::vector corners(3 * std::min(most_pairs, axes.size() / 2), here.solution);
    for (std::size_t index = 0; index < corners.size() / 3 * 2; ++index) {
        const coordinate_axis& axis = axes[order[index]];
        const double value = axis.low + unfused(cache.random().uniform() * axis.width());
        for (const std::size_t corner : {index % 2, std::size_t{2}})
            cache.space().set_coordinate(corners[index / 2 * 3 + corner], axis.variable, value);
    }
    const auto scored = co_await cache.evaluate_all(std::move(corners));
    double largest = 0;
    for (std::size_t first = 0; first < scored.size(); first += 3) {
        const auto effect = [&](std::size_t corner) {
            return scored[first + corner].score.value - here.score.value;
        };
        largest = std::max(largest, ratio(std::abs(effect(2) - effect(0) - effect(1)),
                                          std::abs(effect(0)) + std::abs(effect(1))));
    }
    co_return largest;
}

/// Looks around the best solution, with 33 evaluations at most. No feature depends on the value's unit.
template <numeric_encoding Space>
class landscape_survey {
public:
    explicit landscape_survey(oracle<Space>& cache) : cache_{cache}, run_{cache.run()} {}

    [[gnu::cold]] task<double> ripple() {
        if (values_.empty()) {
            const std::vector<coordinate_axis> axes = window();
            const auto line = co_await along_axis(cache_, axes[run_.random().below(axes.size())],
                                                  hybrid_tuning::scan_points, run_.best()->solution);
            for (const auto& point : line) values_.push_back(point.score.value);
            valleys_ = static_cast<double>(peaks_of(line).size());
        }
        co_return ripple_of(values_);
    }

    /// After an opening descent of so many evaluations.
    [[gnu::cold]] task<std::array<double, landscape_feature_names.size()>> features(std::int64_t descent) {
        const double bends = co_await ripple();
        const std::vector<coordinate_axis> axes = window();
        const auto here = *run_.best();
        const double interaction = co_await interaction_at(cache_, axes, here);
        const auto count = static_cast<double>(axes.size());
        co_return std::array{count,    likely_budget(run_) / count, static_cast<double>(descent) / count,
                             valleys_, parabola_fit(values_),       interaction,
                             bends};
    }

private:
    std::vector<coordinate_axis> window() const {
        return zoomed(run_.space(), run_.space().axes(), run_.best()->solution);
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    std::vector<double> values_; ///< along one axis
    double valleys_ = 0;
};

} // namespace cairn::detail
