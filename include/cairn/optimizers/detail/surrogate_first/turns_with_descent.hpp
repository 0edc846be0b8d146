#pragma once

#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/surrogate_search.hpp>
#include <cairn/optimizers/detail/hybrid_search/constrained_descent.hpp>
#include <cairn/optimizers/detail/hybrid_search/quasi_newton.hpp>
#include <cairn/optimizers/detail/surrogate_first/opening_plan.hpp>

#include <algorithm>
#include <cstddef>

namespace cairn::detail {

/// A surrogate finds the valley, and sees through ripples, but is slow along a narrow floor, where a
/// quasi-Newton descent is quick. So the two take turns, and the descent goes on for as long as it gains more
/// for an evaluation.
template <numeric_encoding Space>
class turns_with_descent {
public:
    using tuning = opening_tuning;

    [[gnu::cold]] turns_with_descent(context<Space>& run, surrogate_search<Space>& surrogate,
                                     opening_plan& plan)
        : run_{run}, surrogate_{surrogate}, plan_{plan}, axes_{plan.space().reals},
          cache_{run, default_memory}, error_{run.known()}, newton_{cache_, run.space().axes(), error_} {
        cache_.keep_all_known();
    }

    [[gnu::cold]] task<> work() {
        const double turn = std::max({tuning::shortest_turn, tuning::turn_per_axis * axes_,
                                      2 * static_cast<double>(surrogate_.width())});
        const double first = std::min(tuning::first_turn + unfused(tuning::first_turn_per_axis * axes_),
                                      tuning::first_turn_share * plan_.expected());
        // A surrogate is slow to close in on a constraint, and never meets an equality.
        if (follows_constraints() && plan_.expected() > tuning::steps_to_follow * (axes_ + 2)) {
            co_await descend(0);
            tell_the_surrogate();
        }
        co_await surrogate_.advance(first - turn - spent());
        for (int wait = 1, gap = 1; spent() < plan_.length() && !surrogate_.ended();) {
            const mark began = now();
            co_await surrogate_.advance(std::min(turn, spent() < closing() ? closing() - spent() : turn));
            const double rival = gain_rate(began);
            const bool converged = surrogate_.model().converged();
            if (--wait <= 0 || converged || spent() >= closing()) {
                const mark descent_began = now();
                tell_the_descent();
                co_await descend(rival);
                tell_the_surrogate();
                wait = gap = gain_rate(descent_began) > rival ? 1 : std::min(2 * gap, tuning::longest_wait);
            }
            surrogate_.model().restart_if_converged();
            plan_.pace(run_.spent());
        }
    }

private:
    struct mark {
        score best;
        double spent;
    };

    double spent() const { return static_cast<double>(run_.spent().evaluations); }
    bool follows_constraints() const {
        return constrained_descent<Space>::suits(cache_, static_cast<std::size_t>(axes_));
    }
    mark now() const { return {run_.best()->score, spent()}; }

    void tell_the_descent() {
        for (; shared_ < run_.known().size(); ++shared_) cache_.remember(run_.known()[shared_]);
    }

    /// Probes lie too close together to teach a model anything.
    void tell_the_surrogate() {
        for (; shared_ < run_.known().size(); ++shared_)
            surrogate_.model().avoid(surrogate_.model().keys_of(run_.known()[shared_].solution));
    }

    double gain_rate(const mark& since) const {
        const double gain = run_.best()->score.gain() - since.best.gain();
        return gain > 0 ? gain / (spent() - since.spent) : 0;
    }

    /// From here on the descent has its way, since what it gains is sure.
    double closing() const {
        return plan_.expected() -
               std::max(tuning::last_share * plan_.expected(), axes_ + tuning::beside_slopes);
    }

    /// Its steps show no gain until they are feasible, so it is not judged by them.
    [[gnu::cold]] task<> descend_along_constraints() {
        if (run_.best()->score <= left_at_) co_return;
        const score before = run_.best()->score;
        constrained_descent<Space> along{cache_, run_.space().axes(), error_};
        co_await along.descend(*run_.best());
        left_at_ = run_.best()->score;
        if (left_at_ > before) surrogate_.model().learn(*run_.best());
    }

    [[gnu::cold]] task<> descend(double rival) {
        if (follows_constraints()) co_return co_await descend_along_constraints();
        if (run_.best()->score > left_at_) co_await newton_.start_at(*run_.best());
        const double scale = surrogate_.model().median_gap();
        left_at_ = run_.best()->score;
        if (newton_.error() > tuning::most_error * scale) co_return;
        for (int slow = 0; !newton_.finished() && slow < tuning::patience;) {
            const mark began = now();
            co_await newton_.descend(1);
            if (run_.best()->score > began.best) surrogate_.model().learn(*run_.best());
            left_at_ = run_.best()->score;
            const double rate = gain_rate(began);
            const bool pays = tuning::head_start * rate > rival &&
                              rate * (spent() - began.spent) > tuning::least_gain * scale;
            slow = pays || spent() >= closing() ? 0 : slow + 1;
        }
    }

    context<Space>& run_;
    surrogate_search<Space>& surrogate_;
    opening_plan& plan_;
    double axes_;
    oracle<Space> cache_;
    value_error error_;
    quasi_newton<Space> newton_;
    std::size_t shared_ = 0; ///< the known solutions that both have heard of
    score left_at_;          ///< the run's best when the descent last ran
};

} // namespace cairn::detail
