#pragma once

#include <cairn/core/stop_reason.hpp>
#include <cairn/scheduling/ingredients.hpp>
#include <cairn/scheduling/project.hpp>
#include <cairn/scheduling/rules.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::scheduling {

enum class status {
    optimal,    ///< it is proved that no schedule is better for the goal, nor as good and shorter or cheaper
    feasible,   ///< the schedule is valid, and a better one may exist
    infeasible, ///< it is proved that no schedule exists
    unknown,    ///< no schedule was found, and none was ruled out
};

constexpr std::string_view to_string(status known) {
    switch (known) {
    case status::optimal: return "optimal";
    case status::feasible: return "feasible";
    case status::infeasible: return "infeasible";
    case status::unknown: break;
    }
    return "unknown";
}

/// What `solve` returns. Its `jobs` and `makespan` are a validated schedule, or empty if there is none.
struct answer : schedule, estimate_counts {
    scheduling::status status = status::unknown;
    std::string reason{};                ///< why there is no schedule
    std::vector<broken_rule> conflict{}; ///< if it is infeasible, a few rules that cannot all hold
    double cost = 0;
    double tardiness = 0; ///< the sum of each job's weight times the time by which it ends after it is due
    ticks lower_bound = 0;
    ticks critical_path = 0;
    std::int64_t schedules = 0; ///< start times assigned or tried, over the number of jobs, rounded up
    std::int64_t dead_ends = 0; ///< that the exact search met
    double seconds = 0;
    stop_reason stop = stop_reason::optimal;

    std::string
        check{}; ///< a digest of the project and the schedule, by which `replan` knows that neither changed

    bool has_schedule() const { return !jobs.empty(); }
};

} // namespace cairn::scheduling
