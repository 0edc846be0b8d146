#pragma once

#include <cairn/core/detail/draws.hpp>
#include <cairn/evaluation/detail/tuning.hpp>

#include <cmath>

namespace cairn::detail {

/// The size of the noise near the best solutions, and what can be said of one solution's draws in view of it.
class noise_estimate {
public:
    using tuning = noise_tuning;

    noise_level level() const { return {value_.deviation(), violation_.deviation()}; }

    /// The noise may differ from place to place, so what was seen before now counts for only a few draws.
    void age() {
        value_.limit_to(tuning::remembered_draws);
        violation_.limit_to(tuning::remembered_draws);
    }

    void add(const draws& of_one_solution) {
        value_.pool(of_one_solution.value);
        violation_.pool(of_one_solution.violation);
    }

    /// Spikes that spoiled one test of the target must not be forgotten by the next.
    void add_trial(const draws& trial) { in_trials_.pool(trial.value); }

    /// The mean of `reporting`, which is feasible only if `all` the solution's draws make that sure.
    score verdict(const draws& reporting, const draws& all, direction goal) const {
        const scatter own = blend(all.violation, violation_);
        const double margin = widened(tuning::margin_in_verdict, own.freedom);
        return {reporting.value.mean, all.cautious(goal, own.deviation(), margin).violation, goal, 0,
                all.constraints};
    }

    /// It is widened where the draws are few, so that two of it still cover the true value in 19 runs of 20.
    double standard_error(const draws& reporting, const draws& all) const {
        const scatter own = blend(all.value, value_);
        return own.freedom > 0 && std::isfinite(reporting.value.mean)
                   ? widened(2, own.freedom) / 2 * own.deviation() / std::sqrt(reporting.count())
                   : HUGE_VAL;
    }

    /// A score that the solution is all but sure to have, by the draws of `trial`.
    score proved_by(const draws& trial, const draws& all, direction goal) const {
        scatter own = blend(all.value, value_);
        if (in_trials_.deviation() > own.deviation()) own = in_trials_;
        score bound = trial.cautious(goal, violation_.deviation(), tuning::margin_in_race);
        const double error =
            unfused(widened(tuning::proof, own.freedom) * own.deviation() / std::sqrt(trial.count()));
        bound.value += goal == direction::maximize ? -error : error;
        return bound;
    }

private:
    /// A solution's own scatter, unless it has too few draws, or none of a noise that is rare.
    static scatter blend(scatter own, scatter general) {
        general.limit_to(tuning::remembered_draws);
        if (own.freedom < tuning::remembered_draws || own.deviation() == 0) own.pool(general);
        return own;
    }

    scatter value_;
    scatter violation_;
    scatter in_trials_;
};

} // namespace cairn::detail
