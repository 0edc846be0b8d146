#pragma once

#include "examples/bench/plain_decoder.hpp"

#include <cairn/optimizers/ant_colony.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/tabu_search.hpp>
#include <cairn/scheduling.hpp>

#include <algorithm>
#include <numeric>
#include <optional>
#include <vector>

namespace scheduling = cairn::scheduling;
using scheduling::amount;
using scheduling::project;
using scheduling::resource_kind;
using scheduling::status;
using scheduling::ticks;

struct project_shape {
    int jobs = 5;
    int modes = 2;
    int longest = 6;
    amount unit = 1;   ///< demands are about this many times larger
    int resources = 4; ///< at most
};

/// Unlike the generator's: jobs in any order, no dummies, some that take no time, repeated arcs, all three
/// kinds of resource, and often no schedule at all.
inline project awkward_project(cairn::random_engine& random, const project_shape& shape) {
    project made;
    for (int left = random.between(0, shape.resources); left > 0; --left) {
        const auto kind = static_cast<resource_kind>(random.below(5) / 2);
        const int capacity = kind == resource_kind::renewable
                                 ? random.between(4, 8)
                                 : random.between(3 * shape.jobs / 2, 3 * shape.jobs);
        made.add_resource("", kind, capacity * shape.unit);
    }
    for (int job = 0; job < shape.jobs; ++job) {
        std::vector<scheduling::mode> modes(random.between(1, shape.modes));
        for (auto& mode : modes) {
            mode.duration = random.chance(0.1) ? 0 : random.between(1, shape.longest);
            while (mode.demands.size() < made.resources.size())
                mode.demands.push_back(
                    static_cast<amount>(random.below(5 * shape.unit + (shape.jobs < 10 ? 1 : 0))));
        }
        made.add_job("", modes);
    }
    const auto sorted = random.order(shape.jobs);
    for (int left = random.between(0, 3 * shape.jobs / 2); left > 0; --left) {
        const std::size_t one = random.below(shape.jobs);
        const std::size_t other = random.below(shape.jobs);
        if (one < other) made.add_precedence(sorted[one], sorted[other]);
    }
    return made;
}

/// Calls `visit` with every choice of modes that fits each resource.
inline void for_each_fitting_choice(const project& source, auto visit) {
    scheduling::schedule choice{.jobs = std::vector<scheduling::assignment>(source.jobs.size())};
    const auto fits = [&](std::size_t index) {
        const auto& resource = source.resources[index];
        amount total = 0;
        for (std::size_t job = 0; job < source.jobs.size(); ++job) {
            const auto& mode = source.jobs[job].modes[choice.jobs[job].mode];
            if (resource.limits_load() && mode.duration > 0 && mode.demand(index) > resource.capacity)
                return false;
            total += mode.demand(index);
        }
        return !resource.limits_total() || total <= resource.capacity;
    };
    for (std::size_t job = 0; job < source.jobs.size();) {
        bool all = true;
        for (std::size_t index = 0; index < source.resources.size(); ++index) all = all && fits(index);
        if (all) visit(choice);
        for (job = 0; job < source.jobs.size() && ++choice.jobs[job].mode == source.jobs[job].modes.size();
             ++job)
            choice.jobs[job].mode = 0;
    }
}

/// The shortest makespan, by trying every choice of modes in every order.
inline std::optional<ticks> shortest_by_brute_force(const project& source) {
    std::optional<ticks> shortest;
    example::plain_decoder plain{source};
    std::vector<int> order(source.jobs.size());
    std::iota(order.begin(), order.end(), 0);
    for_each_fitting_choice(source, [&](const scheduling::schedule& choice) {
        do {
            const ticks makespan = plain.decode(order, choice).makespan;
            shortest = std::min(shortest.value_or(makespan), makespan);
        } while (std::ranges::next_permutation(order).found);
    });
    return shortest;
}

/// Scarce resources, so that no bound ends a short run.
inline project hard_project(std::uint64_t seed, int jobs = 40) {
    return scheduling::generate({.seed = seed, .jobs = jobs, .renewable = {.count = 3, .strength = 0.2}});
}
