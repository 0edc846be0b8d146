#pragma once

#include <cairn/models/gaussian_process.hpp>
#include <cairn/optimizers/detail/surrogate_first/turns_with_descent.hpp>

#include <algorithm>
#include <cstddef>

namespace cairn::detail {

/// The surrogate's part of a run, which may be none.
template <keyed_encoding Space>
[[gnu::cold]] task<> open_with_surrogate(context<Space>& run) {
    const Space& space = run.space();
    opening_plan plan{run.horizon(), space_outline{space}};
    // One call shows the pace. A run with no starts makes it whatever its limits, so that a generous one
    // changes nothing.
    const bool untimed = !run.best() || (run.spent().evaluations == 0 && !run.horizon().counted());
    if (plan.length() == 0 && untimed) run.keep_known(co_await run.evaluate(space.random(run.random())));
    plan.pace({}, run.spent(), static_cast<double>(run.workers()));
    if (plan.length() == 0) co_return;

    surrogate_search<Space> surrogate{run, parts_of(gaussian_process{}, expected_improvement{}),
                                      usual_design(space.size()), true,
                                      plan.narrowed(run.batch(), run.workers())};
    const effort began = run.spent();
    co_await surrogate.advance(static_cast<double>(std::max(usual_design(space.size()), surrogate.width())));
    plan.pace(began, run.spent(), 1);

    if constexpr (numeric_encoding<Space>) {
        if (plan.space().reals > 0 && !run.noisy()) {
            turns_with_descent<Space> both{run, surrogate, plan};
            co_await both.work();
            co_return;
        }
    }
    while (!surrogate.ended() && static_cast<double>(run.spent().evaluations) < plan.length())
        co_await surrogate.advance(plan.length() - static_cast<double>(run.spent().evaluations));
}

} // namespace cairn::detail
