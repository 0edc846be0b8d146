#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/scheduling/detail/preprocessing/layout.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

CAIRN_DECL bool has_further_rules(const project& source) {
    const auto is_ruled = [&](const job& each) {
        const auto costs_other = [&](const mode& option) { return option.cost != each.modes.front().cost; };
        return each.release > 0 || each.deadline || each.fixed_start || each.planned ||
               std::ranges::any_of(each.modes, costs_other);
    };
    return !source.links.empty() || source.deadline || source.goal != objective::makespan ||
           std::ranges::any_of(source.jobs, is_ruled) ||
           std::ranges::any_of(source.resources, [](const resource& each) { return !each.changes.empty(); });
}

/// The largest unit that divides all of a project's times other than durations.
inline ticks common_unit(const project& source, ticks unit) {
    const auto take = [&](std::optional<ticks> time) { unit = std::gcd(unit, time.value_or(0)); };
    take(source.deadline);
    for (const dependency& link : source.links) take(link.lag), take(link.max_lag);
    for (const resource& each : source.resources)
        for (const capacity_change& change : each.changes) take(change.from), take(change.until);
    for (const job& each : source.jobs) {
        for (const auto& time : {each.deadline, each.due, each.fixed_start}) take(time);
        take(each.release), take(each.planned.value_or(assignment{}).start);
    }
    return unit;
}

/// The least power of ten, up to a million, that makes all `numbers` whole without their sum passing `most`.
inline double decimal_scale(const std::vector<double>& numbers, double most) {
    const double sum = std::accumulate(numbers.begin(), numbers.end(), 0.0);
    double scale = 1;
    const auto is_whole = [&](double number) {
        const double scaled = unfused(number * scale);
        return std::abs(scaled - std::round(scaled)) <= 1e-15 * scaled;
    };
    while (scale < 1e6 && 10 * scale * sum <= most && !std::ranges::all_of(numbers, is_whole)) scale *= 10;
    return scale;
}

CAIRN_DECL rule_model::rule_model(const project& source, ticks other_times) {
    const reduction kept = reduce(source, false);
    impossible = kept.impossible;
    if (!impossible.empty()) return;
    modes = lay_out(source, kept, common_unit(source, other_times));
    lags = lag_network{source, modes.time_unit};
    take_jobs(source);
    take_capacities(source, kept.renewables);
    find_horizon();
    take_prices(source);
    find_windows();
    find_structures();
    rank_measures(source.goal);
}

CAIRN_DECL void rule_model::take_jobs(const project& source) {
    const auto scaled = [&](std::optional<ticks> time) { return time ? *time / modes.time_unit : never; };

    for (ordinal index = 0; index < modes.jobs(); ++index) {
        const job& given = source.jobs[index];
        job_rules& held = jobs.emplace_back();
        held.earliest = scaled(std::max(given.release, given.fixed_start.value_or(0)));
        held.deadline = std::min(scaled(given.deadline), scaled(source.deadline));
        if (given.fixed_start) held.fixed_start = scaled(given.fixed_start);
        if (source.goal == objective::tardiness && given.weight > 0) held.due = scaled(given.due);
        if (given.planned) held.planned_mode = find_mode(index, given.planned->mode);
        if (given.planned && held.planned_mode < modes.size())
            held.planned_start = scaled(given.planned->start);
    }
}

/// One long maximum lag, as from the first job to the last, would tie all jobs into one structure. Such lags
/// are left out of a large one, and the decoder only measures by how much it misses them.
CAIRN_DECL void rule_model::find_structures() {
    std::vector<char> fixed;
    fixed.reserve(jobs.size());
    for (const job_rules& held : jobs) fixed.push_back(held.fixed_start ? 1 : 0);
    structure_of.resize(jobs.size());
    std::size_t largest = rule_tuning::large_structure;
    for (ticks longest = critical_path / 2;; longest /= 2, largest = rule_tuning::largest_block) {
        structures = lags.structures(fixed);
        for (ordinal index = 0; index < structures.size(); ++index)
            for (const ordinal job : structures[index]) structure_of[job] = index;
        if (longest == 0 ||
            std::ranges::none_of(structures, [&](const auto& tied) { return tied.size() > largest; }))
            return;
        for (lag_arc& arc : lags.arcs)
            if (structure_of[arc.from] == structure_of[arc.to] &&
                structures[structure_of[arc.to]].size() > largest && arc.lag < -longest)
                arc.loose = true;
    }
}

CAIRN_DECL void rule_model::take_capacities(const project& source,
                                            const std::vector<std::size_t>& renewables) {
    struct turn {
        ticks time;
        std::size_t resource, change;
    };
    std::vector<turn> turns{{0, 0, SIZE_MAX}};
    for (std::size_t resource = 0; resource < renewables.size(); ++resource)
        for (std::size_t number = 0;
             const capacity_change& change : source.resources[renewables[resource]].changes) {
            for (const auto& time : {std::optional{change.from}, change.until})
                if (time) turns.push_back({*time / modes.time_unit, resource, number});
            ++number;
        }
    std::ranges::sort(turns, {}, &turn::time);
    capacity_times.clear();
    std::vector<std::set<std::size_t>> in_force(renewables.size());
    for (std::size_t place = 0; place < turns.size(); ++place) {
        const auto [time, turning, change] = turns[place];
        if (change != SIZE_MAX && in_force[turning].erase(change) == 0) in_force[turning].insert(change);
        if (place + 1 < turns.size() && turns[place + 1].time == time) continue;
        capacity_times.push_back(time);
        for (std::size_t index = 0; index < renewables.size(); ++index) {
            const resource& given = source.resources[renewables[index]];
            const auto& changes = in_force[index];
            capacities.push_back(
                (changes.empty() ? given.capacity : given.changes[*changes.rbegin()].capacity) /
                modes.loads.units[index]);
        }
    }
}

/// After the last date that the project names, a stretch in which no job runs and no lag passes can be cut
/// out.
CAIRN_DECL void rule_model::find_horizon() {
    horizon = capacity_times.back();
    for (const job_rules& held : jobs) horizon = std::max({horizon, held.earliest, held.planned_start});
    for (ordinal job = 0; job < jobs.size(); ++job) {
        const ticks longest = modes.durations[modes.first[job + 1] - 1];
        ticks reach = longest;
        for (const ordinal arc : lags.out_of[job])
            reach = std::max(reach, lags.arcs[arc].between_starts(longest, 0));
        horizon += reach;
    }
}

CAIRN_DECL void rule_model::take_prices(const project& source) {
    std::vector<double> given, weights;
    for (ordinal job = 0; job < jobs.size(); ++job) {
        weights.push_back(jobs[job].due == never ? 0 : source.jobs[job].weight);
        for (ordinal mode = modes.first[job]; mode < modes.first[job + 1]; ++mode)
            given.push_back(source.jobs[job].modes[modes.originals[mode]].cost);
    }
    const double most_weight = 1e17 / static_cast<double>(horizon + 1);
    require(std::accumulate(weights.begin(), weights.end(), 0.0) <= most_weight,
            "the weights of the due dates, times the longest makespan, must be at most 1e17");
    cost_scale = decimal_scale(given, 1e17);
    weight_scale = decimal_scale(weights, most_weight);
    for (const double cost : given) costs.push_back(std::llround(cost * cost_scale));
    for (ordinal job = 0; job < jobs.size(); ++job)
        jobs[job].weight = std::llround(weights[job] * weight_scale);

    spending.resize(modes.size());
    for (std::size_t resource = 0; resource < source.resources.size(); ++resource) {
        if (!source.resources[resource].limits_total()) continue;
        std::vector<amount> demands;
        for (ordinal job = 0; job < jobs.size(); ++job)
            for (ordinal mode = modes.first[job]; mode < modes.first[job + 1]; ++mode)
                demands.push_back(source.jobs[job].modes[modes.originals[mode]].demand(resource));
        const double share = 1e9 / static_cast<double>(std::max<amount>(std::ranges::max(demands), 1));
        for (ordinal mode = 0; mode < modes.size(); ++mode)
            spending[mode] += std::llround(share * static_cast<double>(demands[mode]));
    }
}

CAIRN_DECL void rule_model::find_windows() {
    std::vector<ticks> shortest, longest, early, late;
    for (ordinal job = 0; job < jobs.size(); ++job) {
        shortest.push_back(modes.durations[modes.first[job]]);
        longest.push_back(modes.durations[modes.first[job + 1] - 1]);
        early.insert(early.end(), 2, jobs[job].earliest);
        late.push_back(-std::min(jobs[job].deadline, horizon));
        late.push_back(-jobs[job].fixed_start.value_or(horizon));
    }
    const longest_paths forward = lags.close(std::move(early), shortest, longest);
    if (!forward.cycle.empty()) {
        impossible = "the lags contradict each other";
        return;
    }
    const lag_network mirrored = lags.mirrored();
    late = mirrored.close(std::move(late), shortest, longest).times;
    const std::vector<ticks> tails = mirrored.close(std::vector<ticks>(late.size()), shortest, longest).times;
    for (ordinal job = 0; job < jobs.size(); ++job) {
        job_rules& held = jobs[job];
        held.earliest = forward.times[2 * job];
        held.latest_end = -late[2 * job];
        held.latest_start = -late[2 * job + 1];
        held.tail = tails[2 * job + 1];
        critical_path = std::max(critical_path, forward.times[2 * job + 1]);
        if (held.earliest > held.latest_start || forward.times[2 * job + 1] > held.latest_end)
            impossible = "the links leave too little time for a deadline or a fixed start";
    }
}

CAIRN_DECL void rule_model::rank_measures(objective goal) {
    const auto varies = [&](const std::vector<amount>& prices) {
        for (ordinal job = 0; job < jobs.size(); ++job)
            for (ordinal mode = modes.first[job]; mode < modes.first[job + 1]; ++mode)
                if (prices[mode] != prices[modes.first[job]]) return true;
        return false;
    };
    levels = {static_cast<measure>(goal)};
    if (goal != objective::makespan) levels.push_back(measure::makespan);
    if (goal != objective::cost && varies(costs)) levels.push_back(measure::cost);
    if (std::ranges::any_of(jobs, [](const job_rules& held) { return held.planned_start >= 0; }))
        levels.push_back(measure::moves);
    if (varies(spending)) levels.push_back(measure::spending);
}

CAIRN_DECL amount rule_model::value_of(const timing& x, measure what) const {
    amount value = 0;
    for (ordinal job = 0; job < jobs.size(); ++job) switch (what) {
        case measure::makespan: value = std::max(value, end_of(x, job)); break;
        case measure::cost: value += costs[x.modes[job]]; break;
        case measure::tardiness:
            value += jobs[job].weight * std::max<ticks>(end_of(x, job) - jobs[job].due, 0);
            break;
        case measure::moves: value += jobs[job].planned_start >= 0 && !as_planned(x, job) ? 1 : 0; break;
        case measure::spending: value += spending[x.modes[job]]; break;
        }
    return value;
}

CAIRN_DECL timing rule_model::timing_of(const schedule& timed) const {
    timing x;
    for (ordinal job = 0; job < jobs.size(); ++job) {
        x.modes.push_back(find_mode(job, timed.jobs[job].mode));
        x.starts.push_back(timed.jobs[job].start / modes.time_unit);
    }
    return x;
}

CAIRN_DECL schedule rule_model::schedule_of(const timing& x) const {
    schedule timed{.makespan = value_of(x, measure::makespan) * modes.time_unit};
    for (ordinal job = 0; job < jobs.size(); ++job)
        timed.jobs.push_back({modes.originals[x.modes[job]], x.starts[job] * modes.time_unit});
    return timed;
}

} // namespace cairn::scheduling::detail
