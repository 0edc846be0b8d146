#pragma once

#include <cairn/core/detail/front/archive.hpp>
#include <cairn/core/detail/front/hypervolume.hpp>
#include <cairn/core/errors.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

template <cairn::solution Solution>
struct front_member {
    Solution solution{};
    std::vector<double> values{};          ///< as the function returned them; with noise, their means
    double violation = 0;                  ///< more than 0 only if no solution was feasible
    std::vector<double> standard_errors{}; ///< of those means; empty without noise
    constraint_values constraints{};       ///< where the function lists them

    void serialize(auto& archive) { archive(solution, values, violation, standard_errors, constraints); }
};

/// Solutions of which none dominates another, from the best in the first objective to the worst.
template <solution Solution>
class pareto_front {
public:
    using member = front_member<Solution>;

    pareto_front() = default;

    /// The feasible candidates that no other dominates, and of equals the first. If none is feasible, the one
    /// with the least violation. `errors` may have the standard errors of each.
    explicit pareto_front(const population<Solution>& candidates,
                          const std::vector<std::vector<double>>& errors = {}) {
        detail::archive<individual<std::size_t>> kept{candidates.size()};
        for (std::size_t index = 0; index < candidates.size(); ++index) {
            const score& own = candidates[index].score;
            if (own.failed()) continue;
            if (directions_.empty())
                for (std::size_t objective = 0; objective < own.objectives(); ++objective)
                    directions_.push_back(own.goal_of(objective));
            require(own.objectives() == directions_.size(), "all scores need the same number of objectives");
            kept.offer({index, own});
        }
        population<std::size_t> chosen = kept.members();
        sort_stably(chosen, [](const individual<std::size_t>& a, const individual<std::size_t>& b) {
            return a.score != b.score ? a.score > b.score : a.solution < b.solution;
        });
        members_.reserve(chosen.size());
        for (const auto& [index, own] : chosen)
            members_.push_back({candidates[index].solution, own.values(), own.violation,
                                errors.empty() ? std::vector<double>{} : errors.at(index), own.constraints});
    }

    auto begin() const { return members_.begin(); }
    auto end() const { return members_.end(); }
    std::size_t size() const { return members_.size(); }
    bool empty() const { return members_.empty(); }
    const member& operator[](std::size_t index) const { return members_[index]; }
    bool feasible() const { return !empty() && members_.front().violation == 0; }
    /// One for each objective.
    const std::vector<direction>& directions() const { return directions_; }

    /// The volume of the values that are better than `reference`, and no better than some feasible member
    /// (Zitzler and Thiele, 1998).
    double hypervolume(const std::vector<double>& reference) const {
        if (!feasible()) return 0;
        require(reference.size() == directions_.size() &&
                    std::ranges::all_of(reference, [](double value) { return std::isfinite(value); }),
                "a reference point needs a finite value for each objective");
        return detail::hypervolume(points(), gains_of(reference));
    }

    /// The same from a tenth of each range beyond the worst value. So it cannot compare two fronts.
    double hypervolume() const {
        if (!feasible()) return 0;
        const detail::objective_frame frame{points()};
        std::vector<double> reference = frame.ideal;
        for (std::size_t axis = 0; axis < reference.size(); ++axis)
            reference[axis] -= unfused(1.1 * frame.range[axis]);
        return detail::hypervolume(points(), reference);
    }

    /// The member whose largest shortfall is least. A shortfall is the gap to an objective's best value, as a
    /// share of its range on the front, times its weight.
    const member& compromise(std::vector<double> weights = {}) const {
        require(!empty(), "an empty front has no compromise");
        if (weights.empty()) weights.assign(directions_.size(), 1);
        require(weights.size() == directions_.size() &&
                    std::ranges::all_of(weights, [](double each) { return each >= 0 && each < 1e100; }),
                "a compromise needs a weight of at least 0 for each objective");
        const detail::point_table all = points();
        const detail::objective_frame frame{all};
        std::pair<std::pair<double, double>, std::size_t> best{{HUGE_VAL, 0}, 0};
        for (std::size_t row = 0; row < size(); ++row) {
            double largest = 0, sum = 0;
            for (std::size_t axis = 0; axis < weights.size(); ++axis) {
                largest = std::max(largest, weights[axis] * frame.shortfall(axis, all[row][axis]));
                sum += frame.shortfall(axis, all[row][axis]);
            }
            best = std::min(best, {{largest, sum}, row});
        }
        return members_[best.second];
    }

    /// At most `count` members, evenly spread, with the best in each objective where there is room.
    pareto_front thinned(std::size_t count) const {
        pareto_front fewer;
        fewer.directions_ = directions_;
        const detail::point_table all = points();
        const detail::even_choice chosen{all, count};
        for (const std::size_t row : chosen.rows) fewer.members_.push_back(members_[row]);
        return fewer;
    }

    /// The same front with `change(x)` for each solution, such as its text.
    template <std::invocable<const Solution&> Change>
    auto transformed(Change change) const {
        pareto_front<std::remove_cvref_t<std::invoke_result_t<Change&, const Solution&>>> other;
        other.directions_ = directions_;
        for (const member& each : members_)
            other.members_.push_back(
                {change(each.solution), each.values, each.violation, each.standard_errors, each.constraints});
        return other;
    }

    void serialize(auto& archive) { archive(members_, directions_); }

private:
    template <solution Other>
    friend class pareto_front;

    std::vector<double> gains_of(std::vector<double> values) const {
        for (std::size_t axis = 0; axis < values.size(); ++axis)
            values[axis] = std::clamp(directions_[axis] == direction::maximize ? values[axis] : -values[axis],
                                      -detail::vast_gain, detail::vast_gain);
        return values;
    }

    detail::point_table points() const {
        detail::point_table all;
        for (const member& each : members_) all.add(gains_of(each.values));
        return all;
    }

    std::vector<member> members_;
    std::vector<direction> directions_;
};

} // namespace cairn
