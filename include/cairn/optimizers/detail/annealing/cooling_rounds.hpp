#pragma once

#include <cairn/optimizers/detail/annealing/walkers.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace cairn::detail {

/// How many evaluations are left to the horizon at the pace so far. Infinite if that is unknown, or past.
template <encoding Space>
double evaluations_left(const context<Space>& run) {
    const double done = run.progress();
    if (done <= 0 || done >= 1) return HUGE_VAL;
    return static_cast<double>(run.spent().evaluations) * (1 - done) / done;
}

/// The shares of worsening moves that are accepted as a cooling begins, and as it ends.
struct acceptance_range {
    double first = 0.45; ///< hot enough to leave a valley, without wasting evaluations on a random walk
    double last = 0.006; ///< cold enough that a short descent finishes the work
};

/// The coolings of one run: a descent, then ever longer ones, and a last one that ends at the horizon.
template <movable_encoding Space>
class cooling_rounds {
public:
    using solution = solution_of<Space>;
    using tuning = annealing_tuning;

    /// `share` is the part of the run's budget that the coolings get.
    cooling_rounds(oracle<Space>& cache, acceptance_range acceptance, double share)
        : cache_{cache}, run_{cache.run()}, walker_{cache}, acceptance_{acceptance}, share_{share},
          length_{tuning::base_length +
                  tuning::length_per_variable * static_cast<double>(run_.space().size())} {}

    void set_share(double share) { share_ = share; }
    walkers<Space>& walker() { return walker_; }
    bool ran_dry() const { return walker_.ran_dry(); }

    /// Whether the round that was made to fit the horizon has begun.
    bool past_longest() const { return fitted_; }

    double next_length() const {
        if (round_ == 0)
            return std::min(
                tuning::descent_lengths * length_,
                std::max(allowance() / tuning::descent_part, length_ / tuning::shortest_descent_part));
        return is_last() ? allowance() : tuning::growth * length_;
    }

    /// The next round, from anywhere if it has the time to recover, and otherwise from the run's best.
    task<individual<solution>> next() {
        const cooling plan = next_plan();
        const std::int64_t began = run_.spent().evaluations;
        individual<solution> start = co_await cache_.with_lists(*run_.best());
        if (plan.afresh || start.score.failed())
            start = co_await cache_.evaluate(run_.space().random(run_.random()));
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
        return std::max(tuning::least_allowance,
                        std::clamp(owed, left / tuning::least_part_of_rest,
                                   share_ < 1 ? tuning::most_when_shared * left : left));
    }

    bool is_last() const { return allowance() < tuning::lengths_for_last * length_; }

    cooling next_plan() {
        cooling plan{.evaluations = next_length()};
        if (round_++ == 0) return plan;
        plan.first_share = acceptance_.first;
        plan.last_share = acceptance_.last;
        const auto size = static_cast<double>(run_.space().size());
        plan.afresh = !fitted_ && plan.evaluations > tuning::fresh_start_per_pair * size * size &&
                      (is_last() || round_ % 2 == 1);
        if (!plan.afresh) plan.first_share = std::max(plan.last_share, plan.first_share * tuning::reheating);
        if (!is_last()) {
            plan.strict = round_ % tuning::strict_period == 0;
            length_ = std::min(tuning::growth * length_, 1e12);
            return plan;
        }
        // Under any other budget than evaluations the pace is a guess, and the run's progress ends the
        // cooling.
        const double share_of_rest = std::min(1.0, plan.evaluations / evaluations_left(run_));
        plan.last_progress = run_.progress() + unfused(share_of_rest * (1 - run_.progress()));
        if (!run_.horizon().evaluations) plan.evaluations *= tuning::pace_margin;
        fitted_ = true;
        return plan;
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    walkers<Space> walker_;
    acceptance_range acceptance_;
    double share_;
    double length_;
    double spent_ = 0;
    std::int64_t round_ = 0;
    bool fitted_ = false;
};

} // namespace cairn::detail
