#pragma once

#include <cairn/core/stop_reason.hpp>
#include <cairn/scheduling/ingredients.hpp>
#include <cairn/scheduling/project.hpp>

#include <cstdint>
#include <string>
#include <string_view>

namespace cairn::scheduling {

enum class status {
    optimal,    ///< the schedule is proved to be a shortest one
    feasible,   ///< the schedule is valid, and a shorter one may exist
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
    std::string reason{}; ///< why there is no schedule
    ticks lower_bound = 0;
    ticks critical_path = 0;
    std::int64_t schedules = 0; ///< start times assigned or tried, over the number of jobs, rounded up
    double seconds = 0;
    stop_reason stop = stop_reason::optimal;

    bool has_schedule() const { return !jobs.empty(); }
};

} // namespace cairn::scheduling
