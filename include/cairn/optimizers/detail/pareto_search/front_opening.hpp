#pragma once

#include <cairn/optimizers/detail/pareto_search/front_chooser.hpp>
#include <cairn/optimizers/detail/surrogate_first/opening.hpp>

#include <utility>

namespace cairn::detail {

/// The surrogate's part of a run with several objectives, which may be none. Among many variables it steps
/// aside for sweeps on reals, and for term learning on linear functions.
template <keyed_encoding Space>
[[gnu::cold]] task<> open_front_with_surrogate(context<Space>& run, recommendation& told) {
    opening_plan plan{run.horizon(), outline_of(run.space())};
    if (!plan.space().suits) co_return;
    if (plan.length() == 0) co_await take_pace(run, plan);
    plan.pace(run.spent());
    const double reals = plan.space().reals;
    const bool keeps_all = run.noisy() && plan.expected() <= front_tuning::noisy_surrogate_budget;
    const bool leaves_to_sweeps =
        reals > front_tuning::few_reals &&
        plan.expected() > front_tuning::base_for_sweeps + front_tuning::sweeps_per_real * reals;
    if (!keeps_all && (plan.length() == 0 || leaves_to_sweeps)) co_return;
    begin_stage(told, "bayesian_optimization", "the budget is small", run.spent());
    const std::size_t design = usual_design(plan.space().variables);
    surrogate_search<Space> surrogate{run, front_parts(run.space()), design, true,
                                      plan.narrowed(run.batch(), run.workers())};
    plan.time_from(run.spent());
    co_await surrogate.advance(static_cast<double>(std::max(design, surrogate.width())));
    plan.pace(run.spent());
    if constexpr (discrete_encoding<Space>) {
        if (plan.space().variables > opening_tuning::few_variables && run.best() && !run.noisy()) {
            oracle<Space> cache{run, default_memory};
            cache.keep_all_known();
            const bool is_linear = co_await has_linear_models_in_reach(
                cache, *run.best(), plan.expected() - static_cast<double>(run.spent().evaluations));
            if (is_linear) co_return;
        }
    }

    co_await search_alone(run, surrogate, plan);
    if (keeps_all) co_await surrogate.advance(plan.expected() - static_cast<double>(run.spent().evaluations));
}

} // namespace cairn::detail
