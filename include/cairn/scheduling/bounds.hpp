#pragma once

#include <cairn/scheduling/refuter.hpp>

#include <algorithm>
#include <cstdint>

namespace cairn::scheduling {

/// The longest chain of jobs in their shortest modes, in the project's unit of time.
inline ticks critical_path_bound(const instance& problem) {
    return problem.critical_path() * problem.time_unit();
}

/// A makespan that no schedule beats, in the project's unit of time. It rises past every deadline that can be
/// refuted (Klein and Scholl, European Journal of Operational Research 112, 1999), by ever deeper reasoning,
/// until about `effort` steps are spent.
inline ticks lower_bound(const instance& problem, std::int64_t effort = 5'000'000) {
    require(!problem.infeasible(), "an infeasible project has no lower bound");
    using depth = detail::refuter::depth;
    const mode_table& modes = problem.modes();
    ticks bound = problem.critical_path();
    ticks serial = 0;
    for (index job = 0; job < modes.jobs(); ++job) serial += modes.durations[modes.first[job + 1] - 1];
    for (std::size_t resource = 0; resource < modes.loads.size(); ++resource) {
        double work = 0;
        for (index job = 0; job < modes.jobs(); ++job) {
            double least = modes.work(modes.first[job], resource);
            for (index way = modes.first[job]; way < modes.first[job + 1]; ++way)
                least = std::min(least, modes.work(way, resource));
            work += least;
        }
        bound = std::max(bound, static_cast<ticks>(std::ceil(work * (1 - 1e-10))));
    }
    detail::refuter prover{problem};
    for (const depth how : {depth::propagate, depth::relax, depth::search}) {
        // The stride doubles until a deadline stands, and then the gap to that deadline is halved.
        ticks standing = serial;
        ticks stride = how == depth::search ? bound / 128 + 1 : bound / 16 + 1;
        while (bound < standing && prover.effort() < effort) {
            const ticks deadline = bound + std::min(stride - 1, (standing - bound) / 2);
            const std::int64_t left = effort - prover.effort();
            if (prover.refutes(deadline, how, effort - (deadline == bound ? 0 : left / 2))) {
                bound = deadline + 1;
                stride += how == depth::search ? stride / 2 : stride;
            } else {
                standing = deadline;
            }
        }
    }
    return bound * problem.time_unit();
}

} // namespace cairn::scheduling
