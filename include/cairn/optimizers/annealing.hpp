#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/annealer.hpp>
#include <cairn/optimizers/first_members.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace cairn {

/// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) with no temperature to set. It descends first,
/// then cools again and again, each time for longer, and last up to the run's horizon. It learns which kinds
/// of move pay, and takes the guides for guided moves from its own past.
struct annealing {
    double first_acceptance = 0.45; ///< the share of worsening moves that are accepted as a cooling begins
    double last_acceptance = 0.006; ///< and as it ends

    template <movable_encoding Space>
    void check(const Space& /*space*/) const {
        require(last_acceptance > 0 && last_acceptance <= first_acceptance && first_acceptance < 1,
                "annealing needs 0 < last_acceptance <= first_acceptance < 1");
    }

    template <movable_encoding Space>
    task<> search(context<Space>& run) const;
};

namespace detail {

/// How many evaluations are left to the horizon at the pace so far. Infinite if that is unknown, or past.
template <encoding Space>
double evaluations_left(const context<Space>& run) {
    const double done = run.progress();
    if (done <= 0 || done >= 1) return HUGE_VAL;
    return static_cast<double>(run.spent().evaluations) * (1 - done) / done;
}

template <movable_encoding Space>
class cooling_rounds {
public:
    using solution = solution_of<Space>;

    /// `share` is the part of the run's budget that the coolings get.
    cooling_rounds(context<Space>& run, annealing settings, double share)
        : run_{run}, walker_{run}, settings_{settings}, share_{share},
          length_{100 + 10 * static_cast<double>(run.space().size())} {}

    bool ran_dry() const { return walker_.ran_dry(); }

    /// Whether the round that was made to fit the horizon has begun.
    bool past_longest() const { return fitted_; }

    double next_length() const {
        if (round_ == 0) return std::min(10 * length_, std::max(allowance() / 10, length_ / 4));
        return is_last() ? allowance() : 4 * length_;
    }

    /// The next round, from anywhere if it has the time to recover, and otherwise from the run's best.
    task<individual<solution>> next() {
        const cooling plan = next_plan();
        const std::int64_t began = run_.spent().evaluations;
        individual<solution> start = *run_.best();
        if (plan.afresh || start.score.failed())
            start = co_await run_.evaluate(run_.space().random(run_.random()));
        auto best = co_await walker_.cool(std::move(start), plan);
        spent_ += static_cast<double>(run_.spent().evaluations - began);
        co_return best;
    }

    task<individual<solution>> descend(individual<solution> start, double evaluations) {
        return walker_.cool(std::move(start), {.evaluations = evaluations});
    }

private:
    /// What the coolings may still spend before the horizon.
    double allowance() const {
        const double left = evaluations_left(run_);
        const double owed = unfused(share_ * (left + static_cast<double>(run_.spent().evaluations))) - spent_;
        return std::max(10.0, std::clamp(owed, left / 10, share_ < 1 ? 0.8 * left : left));
    }

    bool is_last() const { return allowance() < 24 * length_; }

    cooling next_plan() {
        cooling plan{.evaluations = next_length()};
        if (round_++ == 0) return plan;
        plan.first_share = settings_.first_acceptance;
        plan.last_share = settings_.last_acceptance;
        const auto size = static_cast<double>(run_.space().size());
        plan.afresh = !fitted_ && plan.evaluations > 2 * size * size && (is_last() || round_ % 2 == 1);
        if (!plan.afresh) plan.first_share = std::max(plan.last_share, plan.first_share / 4);
        if (!is_last()) {
            plan.strict = round_ % 3 == 0;
            length_ = std::min(4 * length_, 1e12);
            return plan;
        }
        // Under any other budget than evaluations the pace is a guess, and the run's progress ends the
        // cooling.
        const double share_of_rest = std::min(1.0, plan.evaluations / evaluations_left(run_));
        plan.last_progress = run_.progress() + unfused(share_of_rest * (1 - run_.progress()));
        if (!run_.horizon().evaluations) plan.evaluations *= 1.25;
        fitted_ = true;
        return plan;
    }

    context<Space>& run_;
    annealer<Space> walker_;
    annealing settings_;
    double share_;
    double length_;
    double spent_ = 0;
    std::int64_t round_ = 0;
    bool fitted_ = false;
};

} // namespace detail

template <movable_encoding Space>
task<> annealing::search(context<Space>& run) const {
    co_await first_members(run, run.starts().empty() ? run.batch() : 1);
    detail::cooling_rounds<Space> rounds{run, *this, 1};
    while (!rounds.ran_dry()) co_await rounds.next();
}

} // namespace cairn
