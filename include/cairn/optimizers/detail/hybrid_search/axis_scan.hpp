#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The members that are no worse than their neighbours in the row, best first.
template <solution Solution>
population<Solution> peaks_of(const population<Solution>& row) {
    population<Solution> peaks;
    for (std::size_t at = 0; at < row.size(); ++at)
        if ((at == 0 || row[at].score > row[at - 1].score) &&
            (at + 1 == row.size() || row[at].score >= row[at + 1].score))
            peaks.push_back(row[at]);
    rank(peaks);
    return peaks;
}

/// Searches the whole length of one axis through `here`: a grid of `points`, then halved steps around its
/// best peaks. Where variables hardly interact, this finds in hundreds of evaluations what restarts do not in
/// millions.
template <numeric_encoding Space>
task<> scan_axis(oracle<Space>& cache, coordinate_axis axis, std::size_t points,
                 individual<solution_of<Space>>& here) {
    const Space& space = cache.space();
    const auto at = [&](double value) {
        solution_of<Space> x = here.solution;
        space.set_coordinate(x, axis.variable, value);
        return x;
    };
    const bool every_value = axis.whole && axis.width() < static_cast<double>(points);
    if (every_value) points = static_cast<std::size_t>(axis.width()) + 1;
    double spacing = every_value ? 1 : axis.width() / static_cast<double>(points);
    const double phase = every_value ? 0 : cache.random().uniform();
    std::vector<solution_of<Space>> tried;
    tried.reserve(points);
    for (std::size_t point = 0; point < points; ++point)
        tried.push_back(at(axis.low + unfused((static_cast<double>(point) + phase) * spacing)));
    auto peaks = peaks_of(co_await cache.evaluate_all(std::move(tried)));
    peaks.resize(std::min<std::size_t>(peaks.size(), hybrid_tuning::scan_peaks));
    for (int halving = 0; halving < hybrid_tuning::scan_halvings && (!axis.whole || spacing > 1); ++halving) {
        spacing /= 2;
        tried = {};
        for (const auto& peak : peaks)
            for (const double side : {-spacing, spacing})
                tried.push_back(at(space.coordinate(peak.solution, axis.variable) + side));
        const auto around = co_await cache.evaluate_all(std::move(tried));
        for (std::size_t index = 0; index < around.size(); ++index)
            if (around[index].score > peaks[index / 2].score) peaks[index / 2] = around[index];
    }
    for (const auto& peak : peaks)
        if (peak.score > here.score) here = peak;
}

} // namespace cairn::detail
