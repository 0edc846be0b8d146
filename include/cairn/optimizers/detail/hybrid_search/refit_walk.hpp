#pragma once

#include <cairn/core/score.hpp>
#include <cairn/optimizers/detail/annealing/temperature_control.hpp>
#include <cairn/optimizers/detail/common/move_selector.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>

namespace cairn::detail {

/// Anneals over choices whose numbers have been refitted. Under a constraint, the way to a better valley
/// leads through choices that are worse even with their best numbers.
template <solution Solution>
class refit_walk {
public:
    /// Where the next change starts from. That is the run's best, if it is new or the walk does not roam.
    const individual<Solution>& origin(const individual<Solution>& best, bool roams) {
        if (!roams || best.score > best_seen_) start_at(best);
        best_seen_ = best.score;
        return here_;
    }

    /// Whether it has long found nothing better than its own best, and should start elsewhere.
    bool is_stuck() const { return idle_ >= hybrid_tuning::refits_in_vain; }

    void start_at(individual<Solution> place) {
        here_ = std::move(place);
        record_ = here_.score;
        idle_ = 0;
    }

    /// The score that the next refit must reach.
    score draw_mark(random_engine& random) const {
        if (heat_.temperature() == 0) return here_.score;
        const double allowance = unfused(-heat_.temperature() * std::log(1 - random.uniform()));
        const score& now = here_.score;
        return {now.value + (now.goal == direction::maximize ? -allowance : allowance), now.violation,
                now.goal};
    }

    void hear(const individual<Solution>& found, const score& mark) {
        if (found.score.feasible())
            heat_.observe(here_.score.gain() - found.score.gain(), hybrid_tuning::refit_acceptance, 0);
        if (found.score >= mark) here_ = found;
        idle_ = gain_over(record_, found.score) > hybrid_tuning::least_gain * std::abs(record_.value) ||
                        record_.failed()
                    ? 0
                    : idle_ + 1;
        record_ = std::max(record_, found.score);
    }

private:
    individual<Solution> here_;
    score best_seen_;
    score record_; ///< since it started
    temperature_control heat_;
    std::size_t idle_ = 0;
};

} // namespace cairn::detail
