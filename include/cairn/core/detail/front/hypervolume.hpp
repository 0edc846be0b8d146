#pragma once

#include <cairn/core/detail/front/point_index.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/core/unfused.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The area between the origin and some points of a plane, as the points come in.
class staircase {
public:
    double area() const { return area_; }

    void add(double x, double y) {
        auto right = steps_.lower_bound(x);
        double floor = right == steps_.end() ? 0 : right->second;
        if (floor >= y) return;
        if (right != steps_.end() && right->first == x) right = steps_.erase(right);
        for (double edge = x;;) {
            const auto left = right == steps_.begin() ? steps_.end() : std::prev(right);
            area_ += unfused((edge - (left == steps_.end() ? 0 : left->first)) * (y - floor));
            if (left == steps_.end() || left->second > y) break;
            edge = left->first;
            floor = left->second;
            steps_.erase(left);
        }
        steps_.emplace_hint(right, x, y);
    }

private:
    std::map<double, double> steps_;
    double area_ = 0;
};

/// The volume between the origin and points with positive, finite gains. It sweeps up to three objectives
/// (Beume et al., 2009), and takes more off one at a time (While, Bradstreet and Barone, 2012).
class volume_measure {
public:
    double of(const point_table& points) {
        std::vector<std::pair<double, std::size_t>> by_height(points.size());
        for (std::size_t row = 0; row < points.size(); ++row) by_height[row] = {-points[row].back(), row};
        std::sort(by_height.begin(), by_height.end());
        staircase plane;
        point_index higher;
        double volume = 0;
        for (const auto& [depth, row] : by_height) {
            const gain_view base = points[row].first(points.dimensions - 1);
            const double before = plane.area();
            if (base.size() <= 2) plane.add(base.empty() ? 1 : base[0], base.size() < 2 ? 1 : base[1]);
            volume -= unfused(depth * (base.size() <= 2 ? plane.area() - before : add(higher, base)));
        }
        return volume;
    }

private:
    /// A few seconds.
    static constexpr std::int64_t most_steps = 30'000'000;

    static bool keep_uncovered(point_index& kept, gain_view point) {
        if (kept.cover_of(point)) return false;
        for (const std::size_t row : kept.covered_by(point)) kept.erase(row);
        kept.add(point);
        return true;
    }

    /// Adds a point to the `others`, and gives the volume that only it covers.
    double add(point_index& others, gain_view point) {
        if (others.cover_of(point)) return 0;
        steps_ += static_cast<std::int64_t>(16 + others.size());
        require(steps_ <= most_steps,
                "the exact hypervolume of so many solutions in so many objectives would "
                "take too long: take it of front.thinned(count)");
        point_index shared;
        std::vector<double> corner(point.size());
        for (std::size_t row = 0; row < others.size(); ++row) {
            for (std::size_t axis = 0; axis < corner.size(); ++axis)
                corner[axis] = std::min(point[axis], others[row][axis]);
            if (keep_uncovered(shared, corner)) steps_ += 16;
        }
        keep_uncovered(others, point);
        double box = 1;
        for (const double side : point) box *= side;
        return unfused(box) - of(shared.table());
    }

    std::int64_t steps_ = 0;
};

/// The volume that the points cover beyond `reference`.
inline double hypervolume(const point_table& points, gain_view reference) {
    point_table beyond;
    std::vector<double> sides(reference.size());
    for (std::size_t row = 0; row < points.size(); ++row) {
        for (std::size_t axis = 0; axis < sides.size(); ++axis)
            sides[axis] = points[row][axis] - reference[axis];
        if (!(std::ranges::min(sides) > 0)) continue;
        if (std::ranges::max(sides) >= vast_gain / 2) return HUGE_VAL;
        beyond.add(sides);
    }
    return volume_measure{}.of(beyond);
}

} // namespace cairn::detail
