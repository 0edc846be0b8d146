#pragma once

#include <cairn/scheduling/detail/rule_text.hpp>
#include <cairn/scheduling/project.hpp>
#include <cairn/scheduling/rules.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <limits>
#include <map>
#include <optional>
#include <string>

namespace cairn::scheduling::detail {

inline amount value_at(const std::map<ticks, amount>& steps, ticks time) {
    const auto after = steps.upper_bound(time);
    return after == steps.begin() ? 0 : std::prev(after)->second;
}

/// The load on a resource from each time at which it may change. A job that takes no time adds none.
inline std::map<ticks, amount> load_over_time(const project& source, const schedule& timed,
                                              std::size_t resource) {
    std::map<ticks, amount> load;
    for (std::size_t job = 0; job < timed.jobs.size(); ++job) {
        const mode& chosen = source.jobs[job].modes[timed.jobs[job].mode];
        load[timed.jobs[job].start] += chosen.demand(resource);
        load[timed.jobs[job].start + chosen.duration] -= chosen.demand(resource);
    }
    amount running = 0;
    for (auto& [time, change] : load) change = running += change;
    return load;
}

/// A resource's capacity from each time at which it may change.
inline std::map<ticks, amount> capacity_over_time(const resource& limited) {
    std::map<ticks, amount> steps{{0, limited.capacity}};
    for (const capacity_change& change : limited.changes) {
        if (change.until == change.from) continue;
        if (change.until) steps.emplace(*change.until, value_at(steps, *change.until));
        steps.erase(steps.lower_bound(change.from), change.until ? steps.find(*change.until) : steps.end());
        steps[change.from] = change.capacity;
    }
    return steps;
}

/// What all jobs together take of a resource.
inline amount total_demand(const project& source, const schedule& timed, std::size_t resource) {
    amount total = 0;
    for (std::size_t job = 0; job < timed.jobs.size(); ++job)
        total += source.jobs[job].modes[timed.jobs[job].mode].demand(resource);
    return total;
}

inline std::optional<broken_rule> validate_assignments(const project& source, const schedule& timed) {
    if (timed.jobs.size() != source.jobs.size())
        return broken_rule{rule::every_job, "every job: the schedule has " +
                                                std::to_string(timed.jobs.size()) + " jobs, the project " +
                                                std::to_string(source.jobs.size())};
    for (std::size_t job = 0; job < timed.jobs.size(); ++job) {
        const auto [mode, start] = timed.jobs[job];
        if (mode >= source.jobs[job].modes.size())
            return broken_rule{rule::known_mode, "known mode: job " + source.job_name(job) +
                                                     " has no mode at index " + std::to_string(mode)};
        if (start < 0 || start > std::numeric_limits<ticks>::max() - largest::duration)
            return broken_rule{rule::start_time, "start time: job " + source.job_name(job) + " starts at " +
                                                     std::to_string(start)};
    }
    return std::nullopt;
}

inline std::optional<broken_rule> validate_times(const project& source, const schedule& timed) {
    ticks last_end = 0;
    for (std::size_t job = 0; job < timed.jobs.size(); ++job) {
        const ticks end = timed.jobs[job].start + source.jobs[job].modes[timed.jobs[job].mode].duration;
        last_end = std::max(last_end, end);
        for (const std::size_t later : source.jobs[job].successors)
            if (timed.jobs[later].start < end)
                return broken_rule{rule::precedence, "precedence: job " + source.job_name(later) +
                                                         " starts before job " + source.job_name(job) +
                                                         " ends at " + std::to_string(end)};
    }
    if (last_end == timed.makespan) return std::nullopt;
    return broken_rule{rule::makespan, "makespan: the last job ends at " + std::to_string(last_end) +
                                           ", not at " + std::to_string(timed.makespan)};
}

inline std::optional<broken_rule> validate_links(const project& source, const schedule& timed) {
    const auto time_of = [&](std::size_t job, bool finish) {
        return timed.jobs[job].start + (finish ? source.jobs[job].modes[timed.jobs[job].mode].duration : 0);
    };
    for (const dependency& link : source.links) {
        const ticks gap = time_of(link.to, link.to_finish()) - time_of(link.from, link.from_finish());
        if (gap < link.lag || gap > link.max_lag.value_or(gap))
            return broken_rule{rule::lag, "lag: " + link_text(source, link, gap >= link.lag) +
                                              ", but the lag is " + std::to_string(gap)};
    }
    return std::nullopt;
}

inline std::optional<broken_rule> validate_dates(const project& source, const schedule& timed,
                                                 std::size_t index) {
    const job& held = source.jobs[index];
    const assignment given = timed.jobs[index];
    const ticks end = given.start + held.modes[given.mode].duration;
    const auto broken = [&](rule which, const std::string& name, const std::string& fact, ticks asked) {
        return broken_rule{which, name + ": job " + source.job_name(index) + fact + std::to_string(asked)};
    };
    if (given.start < held.release) return broken(rule::release, "release", " starts before ", held.release);
    for (const std::optional<ticks>& deadline : {held.deadline, source.deadline})
        if (end > deadline.value_or(end))
            return broken(rule::deadline, "deadline", " ends after ", *deadline);
    if (given.start != held.fixed_start.value_or(given.start))
        return broken(rule::fixed_start, "fixed start", " does not start at ", *held.fixed_start);
    if (given.mode != held.fixed_mode.value_or(given.mode))
        return broken(rule::fixed_mode, "fixed mode", " is not in the mode at index ", *held.fixed_mode);
    return std::nullopt;
}

inline std::optional<broken_rule> validate_resource(const project& source, const schedule& timed,
                                                    std::size_t index) {
    const resource& limited = source.resources[index];
    const auto excess = [&](amount capacity, amount used) {
        return "resource " + source.resource_name(index) + " has " + std::to_string(capacity) +
               " but the jobs take " + std::to_string(used);
    };
    if (limited.limits_load()) {
        const std::map<ticks, amount> loads = load_over_time(source, timed, index);
        const std::map<ticks, amount> capacities = capacity_over_time(limited);
        for (const auto* steps : {&loads, &capacities})
            for (const auto& [time, unused] : *steps)
                if (const amount load = value_at(loads, time); load > value_at(capacities, time))
                    return broken_rule{rule::capacity,
                                       "capacity: " + excess(value_at(capacities, time), load) + " at time " +
                                           std::to_string(time)};
    }
    const amount total = total_demand(source, timed, index);
    if (limited.limits_total() && total > limited.capacity)
        return broken_rule{rule::budget, "budget: " + excess(limited.capacity, total)};
    return std::nullopt;
}

} // namespace cairn::scheduling::detail
