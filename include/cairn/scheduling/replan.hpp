#pragma once

#include <cairn/scheduling/baseline.hpp>
#include <cairn/scheduling/solve.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling {
namespace detail {

/// Raises a capacity wherever the jobs that have started took more of it before today.
inline void admit_overloads(resource& limited, const std::map<ticks, amount>& loads, ticks today) {
    const std::map<ticks, amount> capacities = capacity_over_time(limited);
    std::map<ticks, amount> steps = capacities;
    steps.insert(loads.begin(), loads.end());
    steps.emplace(today, 0);
    for (auto step = steps.begin(); step->first < today; ++step)
        if (const amount load = value_at(loads, step->first); load > value_at(capacities, step->first))
            limited.changes.push_back({step->first, std::next(step)->first, load});
}

} // namespace detail

/// The project as it stands today. Jobs that started before are fixed, and no rule applies to what is past.
/// The others start from today on, and are `planned` as they were.
inline project replanned(project source, const baseline& earlier, ticks today) {
    check(source);
    require(today >= 0 && today <= largest::duration,
            "today must be from 0 to " + std::to_string(largest::duration));
    require(earlier.jobs.size() <= source.jobs.size(), "the earlier schedule has more jobs than the project");
    project past{source.resources};
    schedule so_far;
    std::vector<char> started(source.jobs.size()), finished(source.jobs.size());
    for (std::size_t index = 0; index < source.jobs.size(); ++index) {
        job& held = source.jobs[index];
        held.planned = index < earlier.jobs.size() ? earlier.jobs[index] : std::nullopt;
        held.release = std::max(held.release, today);
        if (!held.planned || held.planned->start >= today) continue;
        const assignment begun = *std::exchange(held.planned, std::nullopt);
        require(begun.mode < held.modes.size(),
                "job " + source.job_name(index) + " started in a mode that it no longer has");
        held.release = 0;
        held.fixed_start = begun.start;
        held.fixed_mode = begun.mode;
        started[index] = 1;
        finished[index] = begun.start + held.modes[begun.mode].duration <= today ? 1 : 0;
        if (finished[index] != 0) held.deadline.reset();
        past.jobs.push_back({.modes = held.modes});
        so_far.jobs.push_back(begun);
    }
    for (job& each : source.jobs)
        std::erase_if(each.successors, [&](std::size_t later) { return started[later] != 0; });
    std::erase_if(source.links, [&](const dependency& link) {
        return started[link.to] != 0 &&
               (!link.to_finish() || finished[link.to] != 0 || started[link.from] != 0);
    });
    for (std::size_t index = 0; index < source.resources.size(); ++index)
        if (source.resources[index].kind == resource_kind::renewable)
            detail::admit_overloads(source.resources[index], detail::load_over_time(past, so_far, index),
                                    today);
    return source;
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
