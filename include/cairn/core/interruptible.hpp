#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/stop_check.hpp>

#include <concepts>

namespace cairn {
namespace detail {

template <encoding Space>
stop_check stop_check_for(const context<Space>& run) {
    return stop_check{[&run] { return run.interrupted(); }};
}

/// Whether `work` came to its end before `stop` was raised.
template <std::invocable<const stop_check&> Work>
bool completes(const Work& work, const stop_check& stop) {
    try {
        work(stop);
        return true;
    } catch (const computation_stopped&) {
        return false;
    }
}

/// Never returns: an interrupted run ends at its next candidate, however deep in the search that is proposed.
template <encoding Space>
task<> end_of_run(context<Space>& run) {
    for (;;) co_await run.evaluate(run.space().random(run.random()));
}

template <encoding Space>
task<> go_on_if(bool completed, context<Space>& run) {
    if (!completed) co_await end_of_run(run);
}

} // namespace detail

/// Calls `work(stop)` with the run's `stop_check`. `co_await` the result: if the work was stopped, the search
/// ends there, and so nothing after it meets a half-made result.
template <encoding Space, std::invocable<const stop_check&> Work>
task<> interruptible(context<Space>& run, const Work& work) {
    return detail::go_on_if(detail::completes(work, detail::stop_check_for(run)), run);
}

} // namespace cairn
