#pragma once

#include <cairn/models/gaussian_process.hpp>
#include <cairn/optimizers/detail/automatic/turn_taking.hpp>
#include <cairn/optimizers/detail/surrogate_first/turns_with_descent.hpp>
#include <cairn/optimizers/detail/term_learning/additivity.hpp>

#include <algorithm>
#include <cstddef>

namespace cairn::detail {

/// Times a call, to tell how many a budget of seconds or cost will hold. A run with no starts makes that call
/// whatever its limits, so that a generous one changes nothing.
template <encoding Space>
[[gnu::cold]] task<> take_pace(context<Space>& run, opening_plan& plan) {
    const limits& horizon = run.horizon();
    bool wanted = !run.best() || (run.spent().evaluations == 0 && (horizon.cost || !horizon.counted()));
    for (int calls = 0; wanted && calls < opening_tuning::calls_to_time; ++calls) {
        plan.time_from(run.spent());
        run.keep_known(co_await run.evaluate(run.space().random(run.random())));
        wanted = run.known().back().score.failed();
    }
}

template <keyed_encoding Space>
[[gnu::cold]] task<> search_alone(context<Space>& run, surrogate_search<Space>& surrogate,
                                  opening_plan& plan) {
    const auto left = [&] { return plan.length() - static_cast<double>(run.spent().evaluations); };
    while (!surrogate.ended() && left() > 0) {
        co_await surrogate.advance(
            std::min(left(), opening_tuning::between_timings * static_cast<double>(surrogate.width())));
        surrogate.model().restart_if_converged();
        plan.pace(run.spent());
    }
}

/// A surrogate sees only the sum of the violations. So it steps aside where the next optimizer gains much by
/// modelling constraints: among many discrete variables, on linear ones, and on equalities of reals.
template <keyed_encoding Space>
[[gnu::cold]] task<bool> steps_aside_for_constraints(context<Space>& run, const opening_plan& plan) {
    if (!run.best()) co_return true;
    oracle<Space> cache{run, default_memory};
    if (!cache.shows_constraints()) co_return false;
    if (plan.space().reals == 0 && plan.space().variables > opening_tuning::few_variables) co_return true;
    const constraint_values& listed = cache.listed();
    if (listed.empty() || (run.noisy() && discrete_encoding<Space>)) co_return false;
    const double left = plan.expected() - static_cast<double>(run.spent().evaluations);
    if constexpr (discrete_encoding<Space>) {
        cache.keep_all_known();
        auto base = co_await cache.with_lists(*run.best());
        co_return co_await has_linear_models_in_reach(cache, std::move(base), left);
    } else {
        co_return !listed.equalities().empty() && plan.space().reals > 0 &&
            left > opening_tuning::steps_to_follow * (plan.space().reals + 2);
    }
}

/// The surrogate's part of a run, which may be none.
template <keyed_encoding Space>
[[gnu::cold]] task<> open_with_surrogate(context<Space>& run, recommendation& told) {
    opening_plan plan{run.horizon(), outline_of(run.space())};
    if (!plan.space().suits) co_return;
    if (plan.length() == 0) co_await take_pace(run, plan);
    plan.pace(run.spent());
    if (plan.length() == 0) co_return;

    begin_stage(told, "bayesian_optimization", "the budget is small", run.spent());
    const std::size_t design = usual_design(plan.space().variables);
    surrogate_search<Space> surrogate{run, parts_of(gaussian_process{}, expected_improvement{}), design, true,
                                      plan.narrowed(run.batch(), run.workers())};
    plan.time_from(run.spent());
    co_await surrogate.advance(static_cast<double>(std::max(design, surrogate.width())));
    plan.pace(run.spent());
    const bool steps_aside = co_await steps_aside_for_constraints(run, plan);
    if constexpr (numeric_encoding<Space>) {
        if (!steps_aside && !run.noisy() &&
            static_cast<double>(surrogate.width()) <= opening_tuning::widest_per_axis * plan.space().reals) {
            turns_with_descent<Space> both{run, surrogate, plan};
            co_await both.work();
        }
    }
    if (!steps_aside) co_await search_alone(run, surrogate, plan);
    if (run.best()) run.add_start(*run.best());
}

} // namespace cairn::detail
