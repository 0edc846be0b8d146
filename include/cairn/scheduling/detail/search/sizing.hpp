#pragma once

#include <cairn/core/effort.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/detail/search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace cairn::scheduling::detail {

/// What a pass under further rules takes, in the exact search's steps. Among many jobs, gaps take longer to
/// find.
inline double effort_of_pass(double jobs) {
    return jobs * (rule_tuning::effort_of_placing + jobs / rule_tuning::jobs_per_step);
}

/// The exact search's effort, as a multiple of that on plans.
inline double exact_share(double jobs) {
    const double smallness = std::min(1.0, rule_tuning::jobs_for_full_share / jobs);
    return rule_tuning::exact_share * smallness * smallness;
}

/// How many times longer a schedule takes with further rules, the exact search's share included.
inline double slowness_with_rules(double jobs) { return 2 * (1 + exact_share(jobs)); }

/// About how many schedules fit in a horizon.
inline double schedules_within(const limits& horizon, std::size_t jobs) {
    using tuning = scheduler_tuning;
    double schedules = horizon.cost.value_or(std::numeric_limits<double>::infinity());
    for (const auto& calls : {horizon.evaluations, horizon.feasible})
        if (calls) schedules = std::min(schedules, tuning::schedules_per_call * static_cast<double>(*calls));
    if (horizon.generations)
        schedules =
            std::min(schedules, tuning::schedules_per_generation * static_cast<double>(*horizon.generations));
    if (!horizon.seconds) return schedules;
    const double in_time = *horizon.seconds * tuning::jobs_placed_per_second / static_cast<double>(jobs);
    return schedules > tuning::clock_margin * in_time ? in_time : schedules;
}

inline std::int64_t population_for(double schedules, std::size_t jobs) {
    using tuning = scheduler_tuning;
    const double most = std::clamp(tuning::jobs_in_memory / static_cast<double>(jobs),
                                   tuning::fewest_for_memory, tuning::most_members);
    const double crowding = std::sqrt(std::max(1.0, static_cast<double>(jobs) / tuning::crowded_from));
    return std::llround(
        std::clamp(tuning::members_per_root * std::sqrt(schedules) / crowding, tuning::fewest_members, most));
}

} // namespace cairn::scheduling::detail
