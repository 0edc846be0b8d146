#pragma once

#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/solve.hpp>
#include <cairn/scheduling/trade_off.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Finds both ends of the front, and then the least cost within one deadline after another (the
/// epsilon-constraint method), each from the best schedule that is known to meet it.
template <optimizer<order_and_modes> Optimizer>
class front_sweep {
public:
    front_sweep(project source, options settings, Optimizer method)
        : source_{std::move(source)}, end_{settings}, method_{std::move(method)} {
        require(settings.journal.empty() && !settings.target,
                "a trade-off has neither a journal nor a target");
        require(!settings.max_evaluations && !settings.max_feasible && !settings.max_stall,
                "the budget of a trade-off is max_seconds or max_cost");
        const bool unlimited = !settings.max_cost && !settings.max_seconds;
        source_.goal = objective::cost;
        settings_ = with_budget(std::move(settings), source_);
        if (unlimited) *settings_.max_cost *= rule_tuning::budgets_in_front;
    }

    trade_off run() && {
        project timed = source_;
        timed.goal = objective::makespan;
        answer fastest = solve_part(timed, rule_tuning::share_of_fastest);
        if (!fastest.has_schedule()) return {{fastest}, fastest.status == status::infeasible};
        const bool starts_right = fastest.status == status::optimal;
        least_makespan_ = fastest.lower_bound;
        keep(std::move(fastest));
        const rule_model model{source_};
        unit_ = model.modes.time_unit;
        for (std::size_t sweep = 0; has_budget(); ++sweep) {
            if (!settled(never)) solve_within(model, never, rule_tuning::share_of_cheapest);
            // A sweep takes half of what is left, and the next looks between its deadlines.
            const std::vector<ticks> deadlines =
                open_deadlines(rule_tuning::first_deadlines << std::min<std::size_t>(sweep, 8));
            if (deadlines.empty() && settled(never)) break;
            for (std::size_t left = deadlines.size(); left > 0 && has_budget(); --left)
                if (const ticks deadline = deadlines[deadlines.size() - left]; !settled(deadline))
                    solve_within(model, deadline,
                                 1.0 / static_cast<double>(left + (sweep < 2 ? deadlines.size() / 2 : 0)));
        }
        trade_off front{.complete = starts_right && settled(never) && open_deadlines(1).empty()};
        for (auto& [makespan, told] : members_) {
            told.lower_bound = least_makespan_;
            told.schedules = schedules_;
            told.seconds = end_.elapsed();
            front.schedules.push_back(std::move(told));
        }
        return front;
    }

private:
    double schedules_left() const {
        return settings_.max_cost.value_or(1e18) - static_cast<double>(schedules_);
    }
    bool has_budget() const { return !end_() && schedules_left() >= 100; }

    answer solve_part(const project& part, double share, auto&&... starts) {
        options own = settings_;
        own.seed = settings_.seed.value_or(0) + solves_++;
        if (own.max_cost)
            own.max_cost = std::min(schedules_left(), std::max(100.0, share * schedules_left()));
        if (own.max_seconds) own.max_seconds = std::max(1e-3, share * (*own.max_seconds - end_.elapsed()));
        answer told = solve(part, method_, std::move(own), starts...);
        schedules_ += std::max<std::int64_t>(told.schedules, 1);
        return told;
    }

    void solve_within(const rule_model& model, ticks deadline, double share) {
        project part = source_;
        if (deadline != never) part.deadline = deadline;
        const answer& known = std::prev(members_.upper_bound(deadline))->second;
        answer told =
            solve_part(part, share, starting_from{std::vector{timed_plan(model, model.timing_of(known))}});
        if (told.status == status::optimal)
            proved_[told.makespan] = std::max(proved_[told.makespan], deadline);
        if (told.has_schedule()) keep(std::move(told));
    }

    void keep(answer told) {
        if (told.status == status::optimal) proved_.emplace(told.makespan, told.makespan);
        if (const auto after = members_.upper_bound(told.makespan); after != members_.begin()) {
            const answer& rival = std::prev(after)->second;
            if (rival.cost <= told.cost && told.status != status::optimal) return;
        }
        std::erase_if(members_, [&](const auto& member) {
            return member.first >= told.makespan && member.second.cost >= told.cost;
        });
        members_.emplace(told.makespan, std::move(told));
    }

    bool settled(ticks deadline) const {
        const auto after = proved_.upper_bound(deadline);
        return after != proved_.begin() && std::prev(after)->second >= deadline;
    }

    /// Up to about `most` of the deadlines whose least cost is not proved, evenly spread and rising.
    std::vector<ticks> open_deadlines(std::size_t most) const {
        const ticks first = members_.begin()->first, last = members_.rbegin()->first;
        const ticks stride = ((last - first) / unit_ / static_cast<ticks>(most) + 1) * unit_;
        std::vector<ticks> deadlines;
        for (ticks deadline = first; deadline < last;) {
            const bool known = settled(deadline);
            if (!known) deadlines.push_back(deadline);
            deadline = known ? std::prev(proved_.upper_bound(deadline))->second + unit_ : deadline + stride;
        }
        return deadlines;
    }

    project source_;
    options settings_;
    deadline end_;
    Optimizer method_;
    std::map<ticks, answer> members_; ///< by makespan
    std::map<ticks, ticks> proved_;   ///< a makespan, and the last deadline within which nothing is cheaper
    ticks least_makespan_ = 0, unit_ = 1;
    std::int64_t schedules_ = 0;
    std::uint64_t solves_ = 0;
};

} // namespace cairn::scheduling::detail
