#pragma once

#include <cairn/core/detail/front/even_choice.hpp>
#include <cairn/core/detail/front/point_index.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Items with a point each, none of which covers another. At twice its capacity it is thinned to that.
template <std::movable Item>
class nondominated {
public:
    explicit nondominated(std::size_t capacity) : capacity_{capacity} {}

    std::size_t capacity() const { return capacity_; }
    const point_index& points() const { return points_; }
    const std::vector<Item>& items() const { return items_; }
    Item& item(std::size_t row) { return items_[row]; }
    /// How far apart the last thinning has left the points, as a share of each range.
    double resolution() const { return resolution_; }

    std::size_t thinnings() const { return thinnings_; }

    /// No point may cover this one.
    void insert(gain_view point, Item added) {
        for (const std::size_t row : points_.covered_by(point)) erase(row);
        points_.add(point);
        items_.push_back(std::move(added));
        if (items_.size() > 2 * capacity_) thin();
    }

    /// The last item takes its place.
    void erase(std::size_t row) {
        points_.erase(row);
        if (row + 1 < items_.size()) items_[row] = std::move(items_.back());
        items_.pop_back();
    }

private:
    [[gnu::cold]] void thin() {
        const even_choice kept{points_.table(), capacity_};
        resolution_ = kept.resolution;
        ++thinnings_;
        for (std::size_t row = items_.size(), left = kept.rows.size(); row-- > 0;)
            left > 0 && kept.rows[left - 1] == row ? void(--left) : erase(row);
    }

    std::size_t capacity_;
    point_index points_;
    std::vector<Item> items_;
    double resolution_ = 0;
    std::size_t thinnings_ = 0;
};

template <class Member>
concept scored_member = std::copyable<Member> && std::same_as<decltype(Member::score), score>;

/// The feasible members that no other dominates, or the least violating one until there are any.
template <scored_member Member>
class archive {
public:
    /// With `drifts`, a newcomer replaces its equal, so that a search crosses plateaus.
    explicit archive(std::size_t capacity, bool drifts = false) : feasible_{capacity}, drifts_{drifts} {}

    const std::vector<Member>& members() const { return has_front() ? feasible_.items() : nearest_; }
    bool has_front() const { return points().size() > 0; }
    const point_index& points() const { return feasible_.points(); }
    std::size_t capacity() const { return feasible_.capacity(); }
    double resolution() const { return feasible_.resolution(); }

    /// Says whether the score is an advance. `make` gives the member, and is called only if that is kept.
    template <std::invocable Make>
    bool offer(const score& quality, Make make) {
        if (!quality.feasible()) {
            if (quality.failed() || has_front()) return false;
            const bool advances = nearest_.empty() || quality > nearest_.front().score;
            if (advances || (drifts_ && quality.violation == nearest_.front().score.violation))
                nearest_.assign(1, make());
            return advances;
        }
        const std::vector<double> point = gains_of(quality);
        const auto cover = points().cover_of(point);
        if (!cover)
            feasible_.insert(point, make());
        else if (drifts_ && covers(point, points()[*cover]))
            feasible_.item(*cover) = make();
        return !cover;
    }

    bool offer(const Member& candidate) {
        return offer(candidate.score, [&] { return candidate; });
    }

    /// The rows of at most `count` members that are evenly spread, in rising order.
    std::vector<std::size_t> spread(std::size_t count) const {
        if (has_front()) return even_choice{points().table(), count}.rows;
        return std::vector<std::size_t>(std::min(count, nearest_.size()));
    }

    void erase(std::size_t row) { has_front() ? feasible_.erase(row) : nearest_.clear(); }

private:
    nondominated<Member> feasible_;
    std::vector<Member> nearest_;
    bool drifts_;
};

} // namespace cairn::detail
