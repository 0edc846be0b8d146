#pragma once

#include <cairn/core/detail/front/point_table.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Points in groups of near ones, each with its bounding box, so that a question looks into few groups: one
/// level of an ND-tree (Jaszkiewicz and Lust, 2018).
class point_index {
public:
    static constexpr std::size_t nobody = SIZE_MAX;

    struct reach {
        std::size_t row = nobody;
        double length = -HUGE_VAL;
    };

    const point_table& table() const { return table_; }
    std::size_t size() const { return table_.size(); }
    gain_view operator[](std::size_t row) const { return table_[row]; }

    /// Some point that is at least as good in every objective. Questions in a row tend to have one answer.
    std::optional<std::size_t> cover_of(gain_view point) const {
        if (last_cover_ < size() && covers(table_[last_cover_], point)) return last_cover_;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            if (!covers(highs_[group], point)) continue;
            for (const std::size_t row : groups_[group])
                if (covers(table_[row], point)) return last_cover_ = row;
        }
        return std::nullopt;
    }

    /// Those that are no better in any objective, the last row first.
    std::vector<std::size_t> covered_by(gain_view point) const {
        std::vector<std::size_t> rows;
        for (std::size_t group = 0; group < groups_.size(); ++group) {
            if (!covers(point, lows_[group])) continue;
            for (const std::size_t row : groups_[group])
                if (covers(point, table_[row])) rows.push_back(row);
        }
        std::sort(rows.begin(), rows.end(), std::greater{});
        return rows;
    }

    /// The point that covers most of a ray from `origin`. A length of 1 is a step of 1 / `weights`.
    reach furthest(gain_view origin, std::span<const double> weights, std::size_t except = nobody) const {
        const auto length_to = [&](gain_view point) {
            double length = HUGE_VAL;
            for (std::size_t axis = 0; axis < point.size(); ++axis)
                length = std::min(length, (point[axis] - origin[axis]) * weights[axis]);
            return length;
        };
        reach best;
        const auto look_into = [&](std::size_t group) {
            for (const std::size_t row : groups_[group])
                if (const double length = length_to(table_[row]); row != except && length > best.length)
                    best = {row, length};
        };
        reach likeliest;
        for (std::size_t group = 0; group < groups_.size(); ++group)
            if (const double bound = length_to(highs_[group]); bound > likeliest.length)
                likeliest = {group, bound};
        if (likeliest.row != nobody) look_into(likeliest.row);
        for (std::size_t group = 0; group < groups_.size(); ++group)
            if (group != likeliest.row && length_to(highs_[group]) > best.length) look_into(group);
        return best;
    }

    void add(gain_view point) {
        table_.add(point);
        home_.push_back(0);
        // Boxes never shrink, so they are made anew once most points have changed.
        if (groups_.empty() || ++added_ > largest_group + 2 * regrouped_) return regroup();
        const std::size_t group = home_.back() = nearest_group(point);
        groups_[group].push_back(size() - 1);
        enclose(group, point);
        split(group);
    }

    /// The last point takes its row.
    void erase(std::size_t row) {
        const std::size_t last = size() - 1;
        std::erase(groups_[home_[row]], row);
        std::ranges::replace(groups_[home_[last]], last, row);
        home_[row] = home_[last];
        home_.pop_back();
        table_.erase(row);
    }

private:
    static constexpr std::size_t largest_group = 64;

    std::size_t nearest_group(gain_view point) const {
        std::size_t nearest = 0;
        double least = HUGE_VAL;
        for (std::size_t group = 0; group < groups_.size() && least > 0; ++group) {
            double gap = 0;
            for (std::size_t axis = 0; axis < point.size(); ++axis)
                gap += std::max({point[axis] - highs_[group][axis], lows_[group][axis] - point[axis], 0.0}) /
                       frame_.range[axis];
            if (gap < least) nearest = group;
            least = std::min(least, gap);
        }
        return nearest;
    }

    void enclose(std::size_t group, gain_view point) {
        for (std::size_t axis = 0, cell = group * point.size(); axis < point.size(); ++axis, ++cell) {
            highs_.cells[cell] = std::max(highs_.cells[cell], point[axis]);
            lows_.cells[cell] = std::min(lows_.cells[cell], point[axis]);
        }
    }

    void fill(std::size_t group, std::vector<std::size_t> rows) {
        const gain_view first = table_[rows.front()];
        if (group == groups_.size()) {
            groups_.emplace_back();
            highs_.add(first);
            lows_.add(first);
        }
        for (point_table* corner : {&highs_, &lows_})
            std::ranges::copy(first, &corner->cells[group * first.size()]);
        for (const std::size_t row : rows) {
            enclose(group, table_[row]);
            home_[row] = group;
        }
        groups_[group] = std::move(rows);
        split(group);
    }

    /// Halves a group that is too large, across its widest side.
    void split(std::size_t group) {
        if (groups_[group].size() <= largest_group) return;
        const auto width = [&](std::size_t axis) {
            return (highs_[group][axis] - lows_[group][axis]) / frame_.range[axis];
        };
        std::size_t widest = 0;
        for (std::size_t axis = 1; axis < table_.dimensions; ++axis)
            widest = width(axis) > width(widest) ? axis : widest;
        std::vector<std::size_t> rows = std::move(groups_[group]);
        std::sort(rows.begin(), rows.end(), [&](std::size_t a, std::size_t b) {
            return std::pair{table_[a][widest], a} < std::pair{table_[b][widest], b};
        });
        const auto middle = rows.begin() + std::ssize(rows) / 2;
        fill(groups_.size(), {middle, rows.end()});
        fill(group, {rows.begin(), middle});
    }

    void regroup() {
        frame_ = objective_frame{table_};
        groups_.clear();
        highs_ = lows_ = {};
        std::vector<std::size_t> rows(size());
        std::iota(rows.begin(), rows.end(), std::size_t{0});
        fill(0, std::move(rows));
        regrouped_ = size();
        added_ = 0;
    }

    point_table table_;
    std::vector<std::size_t> home_; ///< the group of each point
    std::vector<std::vector<std::size_t>> groups_;
    point_table highs_, lows_;
    objective_frame frame_;
    std::size_t regrouped_ = 0, added_ = 0; ///< points at the last regrouping, and added since
    mutable std::size_t last_cover_ = 0;
};

} // namespace cairn::detail
