#pragma once

#include <cairn/core/score.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <span>
#include <vector>

namespace cairn::detail {

/// A gain for each objective: more is better in all.
using gain_view = std::span<const double>;

/// Stands for infinity, so that any two gains have a difference.
inline constexpr double vast_gain = std::numeric_limits<double>::max() / 4;

inline std::vector<double> gains_of(const score& quality) {
    std::vector<double> point(quality.objectives());
    for (std::size_t axis = 0; axis < point.size(); ++axis)
        point[axis] = std::clamp(quality.gain(axis), -vast_gain, vast_gain);
    return point;
}

/// Whether `a` is at least as good as `b` in every objective.
inline bool covers(gain_view a, gain_view b) {
    for (std::size_t axis = 0; axis < a.size(); ++axis)
        if (a[axis] < b[axis]) return false;
    return true;
}

struct point_table {
    std::size_t dimensions = 1;
    std::vector<double> cells{}; ///< point after point
    std::size_t rows = 0;

    std::size_t size() const { return rows; }
    gain_view operator[](std::size_t row) const { return {cells.data() + row * dimensions, dimensions}; }

    void add(gain_view point) {
        dimensions = point.size();
        for (const double gain : point) cells.push_back(gain);
        ++rows;
    }

    /// The last point takes its place.
    void erase(std::size_t row) {
        --rows;
        for (std::size_t axis = 0; axis < dimensions; ++axis)
            cells[row * dimensions + axis] = cells[rows * dimensions + axis];
        cells.resize(rows * dimensions);
    }
};

/// The box around some points, in which the units of the objectives play no part.
struct objective_frame {
    std::vector<double> ideal{}; ///< the best gain in each objective
    std::vector<double> range{}; ///< from there to the worst

    objective_frame() = default;

    /// An objective in which all points agree gets its `usual` range, or 1. Infinities are left out.
    explicit objective_frame(const point_table& points, std::span<const double> usual = {})
        : ideal(points.dimensions), range(points.dimensions) {
        for (std::size_t axis = 0; axis < ideal.size(); ++axis) {
            double low = vast_gain, high = -vast_gain;
            for (std::size_t row = 0; row < points.size(); ++row) {
                if (std::abs(points[row][axis]) >= vast_gain) continue;
                low = std::min(low, points[row][axis]);
                high = std::max(high, points[row][axis]);
            }
            ideal[axis] = low <= high ? high : 0;
            range[axis] = high - low > 1e-300 ? high - low : usual.empty() ? 1 : usual[axis];
        }
    }

    /// How far a gain lies behind the ideal, as a share of the range. It is always finite.
    double shortfall(std::size_t axis, double gain) const {
        return std::clamp((ideal[axis] - gain) / range[axis], -1e100, 1e100);
    }
};

} // namespace cairn::detail
