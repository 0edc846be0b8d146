#pragma once

#include <cairn/scheduling/detail/search/conclusion.hpp>
#include <cairn/scheduling/scheduler.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <string>
#include <utility>

namespace cairn::scheduling {

/// Schedules a project with any optimizer, and stops early if the schedule is proved optimal. `max_cost`
/// counts schedules and is never passed; `max_seconds` covers the whole call.
template <optimizer<order_and_modes> Optimizer, run_extra<plan>... Extras>
answer solve(const project& source, Optimizer method, options settings = {}, Extras&&... extras) {
    const detail::deadline end{settings};
    settings = detail::with_budget(std::move(settings), source);
    settings.noisy = false;
    const double seconds = settings.max_seconds.value_or(10);
    instance problem{
        source, static_cast<std::size_t>(std::clamp(4e6 * seconds, 1e6, 1.0 * detail::default_mode_effort)),
        stop_check{end.with_grace()}};
    answer told;
    if (problem.infeasible()) {
        detail::conclude_infeasible(told, source, problem.why_infeasible(), end);
        told.seconds = end.elapsed();
        return told;
    }
    told.critical_path = critical_path_bound(problem);
    told.lower_bound = lower_bound(problem, std::llround(std::min(8e6 * seconds, 1e6)));
    const order_and_modes space{std::move(problem)};
    if (const auto* rules = space.problem().rules(); rules == nullptr || rules->levels.size() == 1)
        settings.target = std::max(settings.target.value_or(0), static_cast<double>(told.lower_bound));
    if (!settings.journal.empty())
        settings.journal_label += "project " + std::to_string(detail::fingerprint(source).value);
    if (settings.max_seconds) settings.max_seconds = std::max(1e-6, *settings.max_seconds - end.elapsed());
    detail::bounded_search<Optimizer> bounded{std::move(method), told.lower_bound};
    const auto search = [&] {
        if constexpr (std::copy_constructible<Optimizer>)
            if (detail::suits_separate_runs(settings, source.jobs.size()))
                return detail::search_separately(space, bounded, settings, std::forward<Extras>(extras)...);
        return detail::search_once(space, std::move(bounded), settings, std::forward<Extras>(extras)...);
    };
    detail::conclude(told, source, space, search(), settings, end);
    told.seconds = end.elapsed();
    return told;
}

/// `solve`, with the default `scheduler`.
template <run_extra<plan>... Extras>
answer solve(const project& source, options settings = {}, Extras&&... extras) {
    return solve(source, scheduler<>{}, std::move(settings), std::forward<Extras>(extras)...);
}

} // namespace cairn::scheduling
