#pragma once

#include <cairn/core/detail/front/point_table.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Chooses points that are evenly spread. It halves the widest cell until there are enough cells, and takes
/// from each its most central point, or the best point in some objective if that lies there.
class even_choice {
public:
    std::vector<std::size_t> rows; ///< in rising order
    double resolution = 0;         ///< no point is further from a chosen one, as a share of each range

    even_choice(const point_table& points, std::size_t count)
        : rows(points.size()), points_{points}, frame_{points} {
        std::iota(rows.begin(), rows.end(), std::size_t{0});
        if (count >= rows.size()) return;
        find_extremes();
        for (add_cell(std::exchange(rows, {})); cells_.size() < count;) halve_widest();
        for (const cell& each : cells_) {
            if (count > 0) rows.push_back(representative(each));
            resolution = std::max(resolution, each.width);
        }
        std::sort(rows.begin(), rows.end());
    }

private:
    struct cell {
        std::vector<std::size_t> rows;
        std::vector<double> centre{};
        std::size_t widest = 0;
        double width = 0;
        bool parts_extremes = false;

        bool operator<(const cell& other) const {
            return std::tuple{parts_extremes, width, rows.size(), rows.front()} <
                   std::tuple{other.parts_extremes, other.width, other.rows.size(), other.rows.front()};
        }
    };

    /// An infinity lies just outside the range.
    double place(std::size_t row, std::size_t axis) const {
        return std::clamp(frame_.shortfall(axis, points_[row][axis]), -0.5, 1.5);
    }

    void find_extremes() {
        extremes_.resize(points_.size());
        for (std::size_t axis = 0; axis < points_.dimensions; ++axis) {
            std::size_t best = 0;
            for (const std::size_t row : rows) best = points_[row][axis] > points_[best][axis] ? row : best;
            extremes_[best] = std::max(extremes_[best], static_cast<int>(points_.dimensions - axis));
        }
    }

    void add_cell(std::vector<std::size_t> members) {
        cell made{std::move(members)};
        for (std::size_t axis = 0; axis < points_.dimensions; ++axis) {
            double low = HUGE_VAL, high = -HUGE_VAL;
            for (const std::size_t row : made.rows) {
                low = std::min(low, place(row, axis));
                high = std::max(high, place(row, axis));
            }
            made.centre.push_back((low + high) / 2);
            if (high - low > made.width) made.widest = axis;
            made.width = std::max(made.width, high - low);
        }
        int extremes = 0;
        for (const std::size_t row : made.rows) extremes += extremes_[row] > 0 ? 1 : 0;
        made.parts_extremes = extremes > 1;
        cells_.push_back(std::move(made));
        std::push_heap(cells_.begin(), cells_.end());
    }

    void halve_widest() {
        std::pop_heap(cells_.begin(), cells_.end());
        const cell whole = std::move(cells_.back());
        cells_.pop_back();
        std::vector<std::size_t> near, far;
        for (const std::size_t row : whole.rows)
            (place(row, whole.widest) < whole.centre[whole.widest] ? near : far).push_back(row);
        // Points that rounding has made equal are parted anyhow.
        if (near.empty()) {
            near.assign(far.begin() + std::ssize(far) / 2, far.end());
            far.resize(far.size() / 2);
        }
        add_cell(std::move(near));
        add_cell(std::move(far));
    }

    std::size_t representative(const cell& of) const {
        std::pair<double, std::size_t> best{HUGE_VAL, 0};
        for (const std::size_t row : of.rows) {
            double gap = 0;
            for (std::size_t axis = 0; axis < of.centre.size(); ++axis)
                gap += std::abs(place(row, axis) - of.centre[axis]);
            best = std::min(best, {extremes_[row] > 0 ? -extremes_[row] : gap, row});
        }
        return best.second;
    }

    const point_table& points_;
    objective_frame frame_;
    std::vector<int> extremes_; ///< more than 0 for the best in some objective, and most for the first
    std::vector<cell> cells_;   ///< a heap
};

} // namespace cairn::detail
