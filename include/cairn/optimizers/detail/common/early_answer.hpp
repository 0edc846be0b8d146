#pragma once

#include <cairn/core/interruptible.hpp>

#include <cstdint>

namespace cairn::detail {

/// Early answers take at most half of a budget of evaluations.
template <encoding Space>
bool can_spare_evaluation(const context<Space>& run) {
    return run.spent().evaluations < run.horizon().evaluations.value_or(INT64_MAX) / 2;
}

/// `interruptible`, for work before the first evaluation. A run that ends must have an answer, so if the work
/// proves long, `fallback` is evaluated and the work begins again. Its steps are counted, and not timed, so
/// that the seed fixes the evaluations.
template <encoding Space, std::invocable<const stop_check&> Work>
task<> with_early_answer(context<Space>& run, const solution_of<Space>& fallback, const Work& work) {
    int looks_left = 256;
    const auto is_long = [&] {
        return run.interrupted() || (!run.best() && can_spare_evaluation(run) && --looks_left < 0);
    };
    if (completes(work, stop_check{is_long})) co_return;
    co_await run.evaluate(fallback);
    co_await interruptible(run, work);
}

} // namespace cairn::detail
