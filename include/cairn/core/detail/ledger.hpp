#pragma once

#include <cairn/core/detail/audience.hpp>
#include <cairn/core/detail/finished_call.hpp>
#include <cairn/core/detail/run_settings.hpp>
#include <cairn/core/detail/tally.hpp>
#include <cairn/core/options.hpp>
#include <cairn/core/outcome.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

namespace cairn::detail {

/// What an evaluation does to the front of a run with several objectives.
struct front_entry {
    bool joins = false;
    bool advances = false; ///< by enough to count against `max_stall`
};

/// The record of a run: what is spent, the answer so far, and whether the budget allows more.
template <solution Solution>
class ledger {
public:
    audience<Solution> observers;
    std::function<front_entry(const Solution&, const score&)> enter_in_front;

    ledger(direction goal, const options& settings, std::size_t variables)
        : goal_{goal}, budget_{budget_of(settings)}, target_{settings.target},
          max_stall_{settings.max_stall} {
        // A budget in feasible solutions or in cost is never spent by a function that yields none.
        if (!budget_.evaluations && !budget_.seconds) patience_ = patience(variables);
    }

    direction goal() const { return goal_; }
    const effort& spent() const { return tally_.spent; }
    const limits& budget() const { return budget_; }
    const std::optional<individual<Solution>>& best() const { return named_ ? named_ : tally_.best; }
    /// The best, or else the solution that came nearest to meeting the cheap constraints.
    const std::optional<individual<Solution>>& answer() const { return best() ? best() : nearest_; }
    double standard_error() const { return standard_error_.value_or(0); }
    bool meets_target(const score& quality) const { return target_ && quality >= score{*target_, 0, goal_}; }

    void consider(const individual<Solution>& start) {
        tally_.consider(start.solution, start.score);
        if (enter_in_front) enter_in_front(start.solution, start.score);
    }

    void note_refusal(const Solution& x, double breach) {
        if (!best() && (!nearest_ || breach < nearest_->score.violation))
            nearest_ = {x, {NAN, breach, goal_}};
    }

    /// Names the answer in place of the best single value.
    void nominate(std::optional<individual<Solution>> leader) { named_ = std::move(leader); }

    /// Names the answer of a noisy function. From then on a good draw is no improvement.
    void announce(const Solution& x, const score& mean, double error) {
        newly_announced_ = newly_announced_ || !named_ || named_->solution != x;
        named_ = {x, mean};
        standard_error_ = error;
    }

    void forget_answer() {
        named_.reset();
        standard_error_.reset();
    }

    void note_improvement() { improved_at_ = moved_at_ = spent().evaluations; }

    void enter(const Solution& candidate, const outcome<Solution>& result, double clock) {
        const Solution& x = answer_of(candidate, result);
        const score quality = result.scored(goal_);
        const bool blurred = blurs_the_best(quality, result.rounding);
        bool improved = tally_.count(x, quality, result.cost);
        tally_.spent.seconds = std::max(tally_.spent.seconds, clock);
        if (improved) best_rounding_ = result.rounding;
        if (standard_error_) {
            improved = newly_announced_ && x == named_->solution && std::exchange(newly_announced_, false);
        } else if (enter_in_front) {
            const front_entry entry = enter_in_front(x, quality);
            improved = entry.joins;
            if (entry.advances) note_improvement();
        } else if (improved) {
            note_improvement();
        }
        if ((budget_.feasible && quality.feasible()) || (budget_.cost && result.cost > 0))
            moved_at_ = spent().evaluations;
        observers.tell(evaluation_event<Solution>{x, quality, improved, *best(), spent()});
        if (blurred && !std::exchange(rounding_refused_, true)) refuse_rounding();
    }

    void enter(const generation_report& generation) {
        ++tally_.spent.generations;
        observers.tell(generation_event{generation, spent()});
    }

    void close(stop_reason reason, double clock) {
        tally_.spent.seconds = std::max(tally_.spent.seconds, clock);
        observers.tell(stop_event{reason, spent()});
    }

    /// The limit that is reached, if any is.
    std::optional<stop_reason> verdict() const {
        if (budget_.evaluations && spent().evaluations >= *budget_.evaluations)
            return stop_reason::evaluations;
        if (budget_.feasible && spent().feasible >= *budget_.feasible) return stop_reason::feasible;
        if (budget_.cost && spent().cost >= *budget_.cost) return stop_reason::cost;
        if (budget_.seconds && spent().seconds >= *budget_.seconds) return stop_reason::seconds;
        if (calls_to_stall() <= 0) return stop_reason::stalled;
        return std::nullopt;
    }

    /// How long a run waits for an improvement, and how much of that wait is left.
    std::int64_t stall_limit() const { return max_stall_.value_or(patience_.value_or(INT64_MAX)); }
    std::int64_t calls_to_stall() const {
        return stall_limit() - (spent().evaluations - (max_stall_ ? improved_at_ : moved_at_));
    }

    /// Whether one more candidate fits the budget, should all those that are `out` count against it.
    bool has_room(std::int64_t out) const {
        return (!budget_.evaluations || spent().evaluations + out < *budget_.evaluations) &&
               (!budget_.feasible || spent().feasible + out < *budget_.feasible);
    }

private:
    /// A huge number that only stands for "bad" may be rounded. One that competes for the best may not.
    bool blurs_the_best(const score& quality, double rounding) const {
        if ((rounding == 0 && best_rounding_ == 0) || !tally_.best || tally_.best->score.failed())
            return false;
        // NaN stands for a rounding that an old journal does not know.
        if (quality == tally_.best->score) return std::abs(rounding - best_rounding_) > 0;
        return std::abs(rounding) > 0 && quality > tally_.best->score;
    }

    direction goal_;
    limits budget_;
    std::optional<double> target_;
    std::optional<std::int64_t> max_stall_;
    std::optional<std::int64_t> patience_;
    tally<Solution> tally_;
    std::optional<individual<Solution>> named_;
    std::optional<individual<Solution>> nearest_;
    std::optional<double> standard_error_;
    double best_rounding_ = 0;
    std::int64_t improved_at_ = 0;
    std::int64_t moved_at_ = 0; ///< the last improvement, or step toward the budget
    bool newly_announced_ = false;
    bool rounding_refused_ = false;
};

} // namespace cairn::detail
