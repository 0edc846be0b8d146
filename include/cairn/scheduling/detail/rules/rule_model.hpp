#pragma once

#include <cairn/scheduling/detail/rules/lag_network.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Whether a project has more than precedences, constant capacities and the makespan.
CAIRN_DECL bool has_further_rules(const project& source);

/// What schedules are compared by. `spending` adds up the shares taken of all nonrenewable resources.
enum class measure { makespan, cost, tardiness, moves, spending };

/// A schedule's value in each of a model's `levels`, so that the lesser is the better.
using level_values = std::array<amount, 5>;

inline constexpr ordinal any_mode = UINT32_MAX;

/// A schedule in a model's terms.
struct timing {
    std::vector<ordinal> modes{};
    std::vector<ticks> starts{};
};

struct job_rules {
    ticks earliest = 0;     ///< its start, after all that it waits for
    ticks deadline = never; ///< its own, or the project's
    ticks latest_start = 0; ///< that leaves time for all that waits for it
    ticks latest_end = 0;
    ticks tail = 0; ///< the least time from its start to the project's end
    std::optional<ticks> fixed_start{};
    ticks due = never;
    amount weight = 0;
    ticks planned_start = -1;
    ordinal planned_mode = 0;
};

/// A project with all its rules and usable modes, laid out flat and in whole numbers.
struct rule_model {
    std::string impossible; ///< why no schedule exists, if that came to light; the rest then means nothing
    mode_table modes;
    std::vector<job_rules> jobs;
    lag_network lags;
    std::vector<std::vector<ordinal>> structures; ///< with the jobs of fixed start apart
    std::vector<ordinal> structure_of;
    std::vector<ticks> capacity_times{0};
    std::vector<amount> capacities;          ///< a row of renewable resources from each of those times on
    std::vector<amount> costs, spending;     ///< of each mode
    double cost_scale = 1, weight_scale = 1; ///< what costs and weights were multiplied by
    std::vector<measure> levels;             ///< the goal, and then what breaks its ties
    ticks critical_path = 0;
    ticks horizon = 0; ///< some best schedule ends by then

    /// The project must pass `check`. The unit of time also divides `other_times`.
    CAIRN_DECL explicit rule_model(const project& source, ticks other_times = 0);

    ticks end_of(const timing& x, ordinal job) const { return x.starts[job] + modes.durations[x.modes[job]]; }

    bool as_planned(const timing& x, ordinal job) const {
        return x.starts[job] == jobs[job].planned_start && x.modes[job] == jobs[job].planned_mode;
    }

    CAIRN_DECL amount value_of(const timing& x, measure what) const;

    level_values values_of(const timing& x) const {
        level_values values{};
        for (std::size_t level = 0; level < levels.size(); ++level)
            values[level] = value_of(x, levels[level]);
        return values;
    }

    /// A renewable resource's capacity, summed over the time before `end`.
    amount work_within(std::size_t resource, ticks end) const {
        amount sum = 0;
        for (std::size_t step = capacity_times.size(); step-- > 0;)
            if (capacity_times[step] < end)
                sum += capacities[step * modes.loads.size() + resource] *
                       (std::exchange(end, capacity_times[step]) - capacity_times[step]);
        return sum;
    }

    /// A value of the goal in the project's own units.
    double in_project_units(amount value) const {
        if (levels.front() == measure::cost) return static_cast<double>(value) / cost_scale;
        const double time = static_cast<double>(value) * static_cast<double>(modes.time_unit);
        return levels.front() == measure::tardiness ? time / weight_scale : time;
    }

    /// The schedule must be valid, and its starts whole in the model's unit.
    CAIRN_DECL timing timing_of(const schedule& timed) const;
    CAIRN_DECL schedule schedule_of(const timing& x) const;

    /// The model's number for a mode of the project, or `modes.size()` if it cannot be used.
    ordinal find_mode(ordinal job, std::size_t original) const {
        for (ordinal mode = modes.first[job]; mode < modes.first[job + 1]; ++mode)
            if (modes.originals[mode] == original) return mode;
        return modes.size();
    }

private:
    CAIRN_DECL void take_jobs(const project& source);
    CAIRN_DECL void take_capacities(const project& source, const std::vector<std::size_t>& renewables);
    CAIRN_DECL void take_prices(const project& source);
    CAIRN_DECL void find_horizon();
    CAIRN_DECL void find_windows();
    CAIRN_DECL void find_structures();
    CAIRN_DECL void rank_measures(objective goal);
};

} // namespace cairn::scheduling::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/rules/rule_model.ipp>
#endif
