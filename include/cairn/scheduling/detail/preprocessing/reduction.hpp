#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/scheduling/project.hpp>

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

namespace cairn::scheduling::detail {

/// The modes and resources that matter, as indices into the project. Some shortest schedule uses only
/// these modes, and with them the other resources cannot run out.
struct reduction {
    std::vector<std::vector<std::size_t>> modes{}; ///< for each job, the shortest first
    std::vector<std::size_t> renewables{};
    std::vector<std::size_t> nonrenewables{};
    std::string impossible{}; ///< why no schedule exists, if that came to light
};

/// What a mode holds of a renewable resource while it runs.
inline amount load_of(const mode& option, std::size_t resource) {
    return option.duration > 0 ? option.demand(resource) : 0;
}

inline std::ranges::min_max_result<amount> capacity_range(const resource& limited) {
    std::ranges::min_max_result<amount> range{limited.capacity, limited.capacity};
    for (const capacity_change& change : limited.changes)
        range = {std::min(range.min, change.capacity), std::max(range.max, change.capacity)};
    return range;
}

class reducer {
public:
    reducer(const project& source, bool by_dominance) : source_{source}, by_dominance_{by_dominance} {
        for (const job& each : source.jobs) {
            auto& modes = kept_.modes.emplace_back(each.modes.size());
            std::iota(modes.begin(), modes.end(), std::size_t{0});
            if (each.fixed_mode) modes = {*each.fixed_mode};
            sort_stably(modes, [&](std::size_t one, std::size_t other) {
                return each.modes[one].duration < each.modes[other].duration;
            });
        }
        for (std::size_t index = 0; index < source.resources.size(); ++index) {
            if (source.resources[index].limits_load()) kept_.renewables.push_back(index);
            if (source.resources[index].limits_total()) kept_.nonrenewables.push_back(index);
        }
    }

    reduction run() && {
        for (const std::size_t resource : kept_.renewables) drop_too_heavy(resource);
        constexpr int most_rounds = 16; // stopping early keeps more than is needed, which is still right
        for (int round = 0; round < most_rounds && kept_.impossible.empty(); ++round) {
            std::size_t dropped = 0;
            for (const std::size_t resource : kept_.nonrenewables) dropped += drop_too_costly(resource);
            dropped += drop_ample(kept_.renewables) + drop_ample(kept_.nonrenewables);
            for (std::size_t job = 0; by_dominance_ && job < kept_.modes.size(); ++job)
                dropped += drop_dominated(job);
            if (dropped == 0) break;
        }
        return std::move(kept_);
    }

private:
    const mode& mode_of(std::size_t job, std::size_t mode) const { return source_.jobs[job].modes[mode]; }

    std::ranges::min_max_result<amount> demand_range(std::size_t job, std::size_t resource) const {
        std::ranges::min_max_result<amount> range{largest::demand, 0};
        for (const std::size_t mode : kept_.modes[job]) {
            range.min = std::min(range.min, mode_of(job, mode).demand(resource));
            range.max = std::max(range.max, mode_of(job, mode).demand(resource));
        }
        return range;
    }

    void drop_too_heavy(std::size_t resource) {
        const amount peak = capacity_range(source_.resources[resource]).max;
        for (std::size_t job = 0; job < kept_.modes.size(); ++job) {
            std::erase_if(kept_.modes[job],
                          [&](std::size_t mode) { return load_of(mode_of(job, mode), resource) > peak; });
            if (kept_.modes[job].empty() && kept_.impossible.empty())
                kept_.impossible = "every mode of job " + source_.job_name(job) +
                                   " needs more of a renewable resource than there is";
        }
    }

    std::size_t drop_too_costly(std::size_t resource) {
        amount spare = source_.resources[resource].capacity;
        for (std::size_t job = 0; job < kept_.modes.size(); ++job) spare -= demand_range(job, resource).min;
        if (spare < 0) {
            kept_.impossible = "no choice of modes stays within resource " + source_.resource_name(resource);
            return 0;
        }
        std::size_t dropped = 0;
        for (std::size_t job = 0; job < kept_.modes.size(); ++job) {
            const amount least = demand_range(job, resource).min;
            dropped += std::erase_if(kept_.modes[job], [&](std::size_t mode) {
                return mode_of(job, mode).demand(resource) - least > spare;
            });
        }
        return dropped;
    }

    std::size_t drop_ample(std::vector<std::size_t>& resources) const {
        return std::erase_if(resources, [&](std::size_t resource) {
            amount most = 0;
            for (std::size_t job = 0; job < kept_.modes.size(); ++job)
                most += demand_range(job, resource).max;
            return most <= capacity_range(source_.resources[resource]).min;
        });
    }

    bool no_worse(const mode& one, const mode& other) const {
        const auto loads_less = [&](std::size_t index) {
            return load_of(one, index) <= load_of(other, index);
        };
        const auto spends_less = [&](std::size_t index) { return one.demand(index) <= other.demand(index); };
        return one.duration <= other.duration && std::ranges::all_of(kept_.renewables, loads_less) &&
               std::ranges::all_of(kept_.nonrenewables, spends_less);
    }

    /// Goes from the last mode to the first, so that of two equal ones the first stays.
    std::size_t drop_dominated(std::size_t job) {
        auto& modes = kept_.modes[job];
        const std::size_t before = modes.size();
        for (std::size_t index = before; index-- > 0;) {
            const std::size_t mode = modes[index];
            const auto replaces = [&](std::size_t other) {
                return other != mode && no_worse(mode_of(job, other), mode_of(job, mode));
            };
            if (std::ranges::any_of(modes, replaces)) modes.erase(modes.begin() + index);
        }
        return before - modes.size();
    }

    const project& source_;
    bool by_dominance_;
    reduction kept_;
};

/// Removes modes that cannot run or that another beats in every respect, and resources that cannot run
/// out (Sprecher, Hartmann and Drexl, OR Spektrum 19, 1997). The project must pass `check`.
/// A mode beats another only where nothing but the makespan counts, and no rule asks for a long job.
inline reduction reduce(const project& source, bool by_dominance = true) {
    return reducer{source, by_dominance}.run();
}

} // namespace cairn::scheduling::detail
