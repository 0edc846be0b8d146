#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/observations.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

// What a surrogate model is to predict, made from scores. Units of measure play no part.
namespace cairn::detail {

/// The normal scores of the ranks, which no outlier, failure or constraint upsets. Tukey's lambda
/// distribution gives them to 1%.
inline std::vector<double> targets_by_rank(const observations& known) {
    std::vector<double> targets(known.size());
    for (std::size_t first = 0, end = 0; first < known.size(); first = end) {
        while (end < known.size() && known.score_at(end) == known.score_at(first)) ++end;
        const double above = static_cast<double>(first + end) / static_cast<double>(2 * known.size());
        for (std::size_t row = first; row < end; ++row)
            targets[row] = unfused(4.91 * (std::pow(1 - above, 0.14) - std::pow(above, 0.14)));
    }
    return targets;
}

/// The gaps to the best value, which unlike ranks are smooth around an optimum. Those far past the median are
/// taken by their logarithm, and a solution with no value to use counts as the worst. None if they would all
/// be equal.
inline std::vector<double> targets_by_value(const observations& known) {
    // Halves, since the difference of two doubles may be too large for one.
    const auto gap = [&](std::size_t row) {
        return known.score_at(0).gain() / 2 - known.score_at(row).gain() / 2;
    };
    std::size_t usable = 0;
    while (usable < known.size() && known.score_at(usable).feasible() && std::isfinite(gap(usable))) ++usable;
    std::size_t middle = usable / 2;
    while (middle < usable && gap(middle) == 0) ++middle;
    if (middle == usable) return {};

    std::vector<double> targets(known.size());
    const auto count = static_cast<double>(known.size());
    double mean = 0, squares = 0;
    for (std::size_t row = 0; row < known.size(); ++row) {
        const double ratio =
            std::min(gap(std::min(row, usable - 1)) / gap(middle), surrogate_tuning::largest_gap);
        targets[row] = -std::log1p(ratio / surrogate_tuning::linear_gaps);
        mean += targets[row] / count;
    }
    for (const double target : targets) squares += unfused((target - mean) * (target - mean));
    for (double& target : targets) target = (target - mean) / std::sqrt(squares / count);
    return targets;
}

inline std::vector<double> targets_of(const observations& known, double value_share) {
    std::vector<double> targets = targets_by_rank(known);
    const std::vector<double> by_value = targets_by_value(known);
    for (std::size_t row = 0; row < by_value.size(); ++row)
        targets[row] += unfused(value_share * (by_value[row] - targets[row]));
    return targets;
}

} // namespace cairn::detail
