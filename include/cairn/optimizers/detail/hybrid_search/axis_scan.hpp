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

/// The solutions on a grid of `points` along one axis through `x`, in their order, or at every value of a
/// short whole axis.
template <numeric_encoding Space>
task<population<solution_of<Space>>> along_axis(oracle<Space>& cache, coordinate_axis axis,
                                                std::size_t points, const solution_of<Space>& x) {
    const bool every_value = axis.whole && axis.width() < static_cast<double>(points);
    const double spacing = every_value ? 1 : axis.width() / static_cast<double>(points);
    const double phase = every_value ? 0 : cache.random().uniform();
    std::vector tried(every_value ? static_cast<std::size_t>(axis.width()) + 1 : points, x);
    for (std::size_t point = 0; point < tried.size(); ++point)
        cache.space().set_coordinate(tried[point], axis.variable,
                                     axis.low + unfused((static_cast<double>(point) + phase) * spacing));
    return cache.evaluate_all(std::move(tried));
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
    double spacing = axis.width() / static_cast<double>(points);
    auto peaks = peaks_of(co_await along_axis(cache, axis, points, here.solution));
    peaks.resize(std::min<std::size_t>(peaks.size(), hybrid_tuning::scan_peaks));
    for (int halving = 0; halving < hybrid_tuning::scan_halvings && (!axis.whole || spacing > 1); ++halving) {
        spacing /= 2;
        std::vector<solution_of<Space>> tried;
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
