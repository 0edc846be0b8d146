#pragma once

#include "projects.hpp"

#include <optional>
#include <tuple>
#include <vector>

/// A tiny `awkward_project` with every kind of further rule, drawn with no regard to whether they can hold.
inline project tiny_ruled_project(cairn::random_engine& random) {
    const int jobs = random.between(2, 4);
    project made = awkward_project(random, {jobs, 2, 3, 1, 2});
    for (auto& job : made.jobs) {
        for (auto& mode : job.modes) mode.cost = 0.5 * random.between(0, 6);
        if (random.chance(0.3)) job.release = random.between(0, 4);
        if (random.chance(0.2)) job.deadline = random.between(2, 9);
        if (random.chance(0.6)) job.due = random.between(0, 6), job.weight = 0.5 * random.between(0, 4);
        if (random.chance(0.1)) job.fixed_start = random.between(0, 5);
        if (random.chance(0.1)) job.fixed_mode = random.below(job.modes.size());
        if (random.chance(0.3)) job.planned = {random.below(job.modes.size()), random.between(0, 6)};
    }
    for (int left = random.between(0, 3); left > 0; --left) {
        const auto pair = random.order(jobs);
        made.links.push_back(
            {pair[0], pair[1], static_cast<scheduling::link_kind>(random.below(4)), random.between(-3, 2)});
        if (random.chance(0.5)) made.links.back().max_lag = made.links.back().lag + random.between(0, 3);
    }
    for (auto& resource : made.resources)
        for (int left = random.between(0, 2); left > 0 && !resource.limits_total(); --left) {
            const ticks from = random.between(0, 5);
            resource.changes.push_back({from, from + random.between(0, 3), random.between(0, 9)});
            if (random.chance(0.15)) resource.changes.back().until.reset();
        }
    made.deadline = random.between(5, 10); // so that brute force sees every schedule
    made.goal = static_cast<scheduling::objective>(random.below(3));
    return made;
}

/// Calls `visit` with every valid schedule, trying each job in each mode at each time up to the project's
/// deadline.
inline void for_each_valid_schedule(const project& source, auto visit) {
    for_each_fitting_choice(project{.jobs = source.jobs}, [&](scheduling::schedule timed) {
        const auto end_of = [&](std::size_t job) {
            return timed.jobs[job].start + source.jobs[job].modes[timed.jobs[job].mode].duration;
        };
        const auto is_plausible = [&](std::size_t job) {
            return std::ranges::all_of(source.jobs[job].successors, [&](std::size_t later) {
                return timed.jobs[later].start >= end_of(job);
            });
        };
        for (std::size_t job = 0; job < timed.jobs.size();) {
            bool plausible = true;
            timed.makespan = 0;
            for (job = 0; job < timed.jobs.size(); ++job) {
                timed.makespan = std::max(timed.makespan, end_of(job));
                plausible = plausible && is_plausible(job);
            }
            if (plausible && !validate(source, timed)) visit(timed);
            for (job = 0;
                 job < timed.jobs.size() && (++timed.jobs[job].start, end_of(job) > *source.deadline); ++job)
                timed.jobs[job].start = 0;
        }
    });
}

struct merits {
    double makespan = 0, cost = 0, tardiness = 0, moves = 0;

    merits(const project& source, const scheduling::schedule& timed)
        : makespan{static_cast<double>(timed.makespan)} {
        for (std::size_t index = 0; const auto& job : source.jobs) {
            const scheduling::assignment given = timed.jobs[index++];
            const ticks end = given.start + job.modes[given.mode].duration;
            cost += job.modes[given.mode].cost;
            if (job.due && end > *job.due) tardiness += job.weight * static_cast<double>(end - *job.due);
            if (job.planned && *job.planned != given) ++moves;
        }
    }

    std::vector<double> ranked_for(scheduling::objective goal) const {
        const std::vector first{makespan, cost, tardiness};
        return {first[static_cast<std::size_t>(goal)], makespan, cost, moves};
    }
};

inline project ruled_project(std::uint64_t seed, int jobs = 30) {
    return scheduling::generate(
        {.seed = seed, .jobs = jobs, .renewable = {.strength = 0.3}, .further_rules = 0.4});
}
