#pragma once

#include <cairn/scheduling/detail/rules/history.hpp>
#include <cairn/scheduling/solve.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// The project as it stands today. Jobs that have started are fixed, and rules that the past has broken are
/// left out. The other jobs start from today on, and are `planned` as they were.
inline project replanned(const project& source, const baseline& earlier, ticks today) {
    check(source);
    require(today >= 0 && today <= largest::duration,
            "today must be from 0 to " + std::to_string(largest::duration));
    require(earlier.jobs.size() <= source.jobs.size(), "the earlier schedule has more jobs than the project");
    const detail::history past{source, earlier, today};
    project now = source;
    for (std::size_t index = 0; index < now.jobs.size(); ++index) {
        job& held = now.jobs[index];
        std::erase_if(held.successors, [&](std::size_t later) { return past.overtook({index, later}); });
        held.planned.reset();
        if (const auto& begun = past.begun(index)) {
            held.release = std::min(held.release, begun->start);
            held.fixed_start = begun->start;
            held.fixed_mode = begun->mode;
            if (held.deadline && *held.deadline < std::min(today, past.time_of(index, true)))
                held.deadline.reset();
            continue;
        }
        held.release = std::max(held.release, today);
        if (index < earlier.jobs.size()) held.planned = earlier.jobs[index];
    }
    std::erase_if(now.links, [&](const dependency& link) { return past.overtook(link); });
    for (std::size_t index = 0; index < now.resources.size(); ++index)
        if (now.resources[index].kind == resource_kind::renewable)
            for (const capacity_change& change : past.overloads(index))
                now.resources[index].changes.push_back(change);
    return now;
}

/// Schedules the `replanned` project, moving as few jobs as the best schedule allows. If neither the project
/// nor the schedule has changed since `solve` or `replan` gave it, the schedule stands.
template <run_extra<plan>... Extras>
answer replan(const project& source, const baseline& earlier, ticks today, options settings = {},
              Extras&&... extras) {
    const project now = replanned(source, earlier, today);
    answer told;
    for (std::size_t job = 0; job < earlier.jobs.size() && earlier.jobs[job]; ++job) {
        told.jobs.push_back(*earlier.jobs[job]);
        if (const auto [mode, start] = told.jobs.back(); mode < source.jobs[job].modes.size())
            told.makespan = std::max(told.makespan, start + source.jobs[job].modes[mode].duration);
    }
    if (earlier.check == detail::check_of(source, told) && !validate(now, told)) {
        detail::sum_up(told, now);
        told.lower_bound = told.critical_path = critical_path_bound(instance{now, 0});
        told.status = status::feasible;
        told.stop = stop_reason::converged;
    } else {
        told = solve(now, std::move(settings), std::forward<Extras>(extras)...);
    }
    if (told.has_schedule()) told.check = detail::check_of(source, told);
    return told;
}

} // namespace cairn::scheduling
