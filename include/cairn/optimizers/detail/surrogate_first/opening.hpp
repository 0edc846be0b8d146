#pragma once

#include <cairn/models/gaussian_process.hpp>
#include <cairn/optimizers/detail/surrogate_first/turns_with_descent.hpp>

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

/// The surrogate's part of a run, which may be none.
template <keyed_encoding Space>
[[gnu::cold]] task<> open_with_surrogate(context<Space>& run) {
    opening_plan plan{run.horizon(), outline_of(run.space())};
    if (!plan.space().suits) co_return;
    if (plan.length() == 0) co_await take_pace(run, plan);
    plan.pace(run.spent());
    if (plan.length() == 0) co_return;

    const std::size_t design = usual_design(plan.space().variables);
    surrogate_search<Space> surrogate{run, parts_of(gaussian_process{}, expected_improvement{}), design, true,
                                      plan.narrowed(run.batch(), run.workers())};
    plan.time_from(run.spent());
    co_await surrogate.advance(static_cast<double>(std::max(design, surrogate.width())));
    plan.pace(run.spent());
    if constexpr (numeric_encoding<Space>) {
        if (!run.noisy() &&
            static_cast<double>(surrogate.width()) <= opening_tuning::widest_per_axis * plan.space().reals) {
            turns_with_descent<Space> both{run, surrogate, plan};
            co_await both.work();
        }
    }
    co_await search_alone(run, surrogate, plan);
    if (run.best()) run.add_start(*run.best());
}

} // namespace cairn::detail
