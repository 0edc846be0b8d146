#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/random.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/scheduling/random_network.hpp>
#include <cairn/scheduling/validate.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace cairn::scheduling {

/// How many resources of one kind a generated project has, and how scarce they are.
struct resource_recipe {
    int count = 2;
    double factor = 1;     ///< the share of these resources that a job uses, from 0 to 1
    double strength = 0.5; ///< at 0 the least capacity that might do, at 1 enough never to matter
};

/// The controls of ProGen, which made PSPLIB (Kolisch, Sprecher and Drexl, Management Science 41, 1995).
struct recipe {
    std::uint64_t seed = 0;
    int jobs = 30; ///< besides the two dummies that begin and end the project
    int modes = 3;
    double network_complexity = 1.8; ///< arcs a job, of which none is implied by others
    resource_recipe renewable{};
    resource_recipe nonrenewable{};
    int longest_duration = 10;
    int largest_demand = 10;
};

namespace detail {

inline void check_recipe(const recipe& wanted) {
    const auto within = [](double value, double low, double high) { return value >= low && value <= high; };
    require(within(wanted.jobs, 1, largest::jobs - 2), "jobs must be from 1 to 49998");
    require(within(wanted.modes, 1, largest::modes), "modes must be from 1 to 100");
    require(within(wanted.network_complexity, 1, 10), "network_complexity must be from 1 to 10");
    for (const resource_recipe& kind : {wanted.renewable, wanted.nonrenewable}) {
        require(within(kind.count, 0, 50), "a count of resources must be from 0 to 50");
        require(within(kind.factor, 0, 1), "a resource factor must be from 0 to 1");
        require(within(kind.strength, 0, 1), "a resource strength must be from 0 to 1");
    }
    require(wanted.longest_duration >= 1, "longest_duration must be at least 1");
    require(wanted.largest_demand >= 1, "largest_demand must be at least 1");
}

inline std::vector<int> rising_draws(int count, int most, random_engine& random) {
    std::vector<int> draws(count);
    for (int& draw : draws) draw = random.between(1, most);
    std::ranges::sort(draws);
    return draws;
}

/// Appends a job's demands for one kind of resource. The longer a mode, the less it takes.
inline void draw_demands(job& made, const resource_recipe& kind, int largest, random_engine& random) {
    const auto used = static_cast<std::size_t>(unfused(kind.factor * kind.count) + unfused(random.uniform()));
    for (const std::size_t rank : random.order(kind.count)) {
        auto demands = rising_draws(static_cast<int>(made.modes.size()), largest, random);
        for (mode& way : made.modes) {
            way.demands.push_back(rank < used ? demands.back() : 0);
            demands.pop_back();
        }
    }
}

/// Every job in its shortest mode, which takes the most, and as early as precedence allows.
inline schedule most_demanding_schedule(const project& made) {
    schedule early{.jobs = std::vector<assignment>(made.jobs.size())};
    for (std::size_t job = 0; job < made.jobs.size(); ++job)
        for (const std::size_t later : made.jobs[job].successors)
            early.jobs[later].start =
                std::max(early.jobs[later].start, early.jobs[job].start + made.jobs[job].modes[0].duration);
    return early;
}

inline void add_resources(project& made, resource_kind kind, const resource_recipe& wanted) {
    const schedule early = most_demanding_schedule(made);
    const bool renewable = kind == resource_kind::renewable;
    for (int number = 1; number <= wanted.count; ++number) {
        const std::size_t index = made.resources.size();
        amount least = 0;
        for (const job& each : made.jobs) {
            const amount demand = each.modes.back().demand(index);
            least = renewable ? std::max(least, demand) : least + demand;
        }
        amount most = renewable ? 0 : total_demand(made, early, index);
        if (renewable)
            for (const auto& [time, load] : load_over_time(made, early, index)) most = std::max(most, load);
        made.add_resource((renewable ? 'R' : 'N') + std::to_string(number), kind,
                          least + std::llround(wanted.strength * static_cast<double>(most - least)));
    }
}

} // namespace detail

/// A random project, the same on every platform. It always has a schedule: the longest modes fit.
inline project generate(const recipe& wanted = {}) {
    detail::check_recipe(wanted);
    random_engine random{wanted.seed};
    const mode idle{.demands = std::vector<amount>(wanted.renewable.count + wanted.nonrenewable.count)};
    project made;
    made.add_job({}, {idle});
    for (int number = 0; number < wanted.jobs; ++number) {
        job& added = made.jobs.emplace_back();
        for (const int duration : detail::rising_draws(wanted.modes, wanted.longest_duration, random))
            added.modes.push_back({.duration = duration});
        detail::draw_demands(added, wanted.renewable, wanted.largest_demand, random);
        detail::draw_demands(added, wanted.nonrenewable, wanted.largest_demand, random);
    }
    made.add_job({}, {idle});
    detail::random_network{made.jobs, random}.link(
        std::llround(wanted.network_complexity * (wanted.jobs + 2)));
    detail::add_resources(made, resource_kind::renewable, wanted.renewable);
    detail::add_resources(made, resource_kind::nonrenewable, wanted.nonrenewable);
    return made;
}

} // namespace cairn::scheduling
