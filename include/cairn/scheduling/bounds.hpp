#pragma once

#include <cairn/scheduling/refuter.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <utility>

namespace cairn::scheduling {
namespace detail {

/// The longest that any renewable resource is fully busy, if each job takes the least of it.
inline ticks least_work(const mode_table& modes) {
    double bound = 0;
    for (std::size_t resource = 0; resource < modes.loads.size(); ++resource) {
        double work = 0;
        for (ordinal job = 0; job < modes.jobs(); ++job) {
            double least = modes.work(modes.first[job], resource);
            for (ordinal way = modes.first[job]; way < modes.first[job + 1]; ++way)
                least = std::min(least, modes.work(way, resource));
            work += least;
        }
        bound = std::max(bound, work);
    }
    return static_cast<ticks>(std::ceil(bound * (1 - 1e-10)));
}

/// A lower bound, in the instance's unit, that rises past every deadline that can be refuted (Klein and
/// Scholl, European Journal of Operational Research 112, 1999).
class rising_bound {
public:
    rising_bound(const instance& problem, ticks known, std::function<bool()> interrupted)
        : prover_{problem, std::move(interrupted)}, value_{known} {}

    ticks value() const { return value_; }

    /// Spends about `effort` steps on ever deeper reasoning. It tries no deadline from `reached` on.
    void raise(std::int64_t effort, ticks reached) {
        using depth = refuter::depth;
        const std::int64_t until = prover_.effort() + effort;
        for (const depth how : {depth::propagate, depth::relax, depth::search}) {
            // The stride grows until a deadline stands, and then the gap to that deadline is halved.
            ticks standing = reached;
            ticks stride = value_ / 128 + 1;
            while (value_ < standing && prover_.effort() < until) {
                const ticks deadline = value_ + std::min(stride - 1, (standing - value_) / 2);
                const std::int64_t kept_back = deadline == value_ ? 0 : (until - prover_.effort()) / 2;
                if (prover_.refutes(deadline, how, until - kept_back)) {
                    value_ = deadline + 1;
                    stride += how == depth::search ? stride / 2 : stride;
                } else {
                    standing = deadline;
                }
            }
        }
    }

private:
    refuter prover_;
    ticks value_;
};

} // namespace detail

/// The longest chain of jobs in their shortest modes, in the project's unit of time.
inline ticks critical_path_bound(const instance& problem) {
    require(!problem.infeasible(), "an infeasible project has no lower bound");
    return problem.critical_path() * problem.time_unit();
}

/// A makespan that no schedule beats, in the project's unit of time. It takes about `effort` steps, each as
/// long as a look at one mode.
inline ticks lower_bound(const instance& problem, std::int64_t effort = 5'000'000) {
    const ticks path = critical_path_bound(problem) / problem.time_unit();
    detail::rising_bound bound{problem, std::max(path, detail::least_work(problem.modes())),
                               [] { return false; }};
    bound.raise(effort, problem.modes().longest_makespan());
    return bound.value() * problem.time_unit();
}

} // namespace cairn::scheduling
