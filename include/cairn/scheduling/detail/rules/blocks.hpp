#pragma once

#include <cairn/scheduling/detail/exact/exact_search.hpp>
#include <cairn/scheduling/detail/preprocessing/reduction.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cairn::scheduling::detail {

/// The jobs of a cycle structure as a project by themselves: with their lags and usable modes, no dates, and
/// each renewable resource at its peak or else at its last capacity.
inline project structure_alone(const project& source, const rule_model& model,
                               const std::vector<ordinal>& jobs, bool at_peak) {
    project part;
    for (const resource& each : source.resources) {
        amount last = each.capacity;
        for (const capacity_change& change : each.changes)
            if (!change.until) last = change.capacity;
        part.add_resource({}, each.kind, at_peak ? capacity_range(each).max : last);
    }
    for (const ordinal job : jobs) {
        std::vector<mode>& usable = part.jobs.emplace_back().modes;
        for (ordinal mode = model.modes.first[job]; mode < model.modes.first[job + 1]; ++mode) {
            usable.push_back(source.jobs[job].modes[model.modes.originals[mode]]);
            usable.back().cost = 0;
        }
        for (const ordinal index : model.lags.out_of[job]) {
            lag_arc arc = model.lags.arcs[index];
            if (model.structure_of[arc.to] != model.structure_of[job]) continue;
            arc.from = static_cast<ordinal>(part.jobs.size() - 1);
            arc.to = static_cast<ordinal>(std::ranges::lower_bound(jobs, arc.to) - jobs.begin());
            arc.lag *= model.modes.time_unit;
            arc.upper = false;
            part.links.push_back(arc.as_link());
        }
    }
    return part;
}

/// What a short exact search makes of a project. It ends once it has a schedule and `effort` is spent, or at
/// `most_effort`.
struct quick_look {
    std::optional<schedule> found;
    bool infeasible = false;
    std::int64_t spent = 0;

    quick_look(const project& source, std::int64_t effort, std::int64_t most_effort, const stop_check& stop) {
        const rule_model model{source};
        infeasible = !model.impossible.empty();
        if (infeasible) return;
        exact_search search{model, 0, random_engine{}, stop};
        while (!search.finished() && search.effort() < (search.found().best ? effort : most_effort) &&
               !stop.raised())
            search.work(std::min(most_effort, search.effort() + rule_tuning::stretch / 16));
        infeasible = search.found().infeasible;
        if (search.found().best) found = model.schedule_of(*search.found().best);
        spent = search.effort();
    }
};

/// A schedule for each cycle structure by itself, with starts of `never` where none was found. If one is
/// proved to have none, neither has the project (Bartusch, Möhring and Radermacher, 1988): then nothing.
inline std::optional<timing> find_blocks(const project& source, const rule_model& model, std::int64_t effort,
                                         const stop_check& stop) {
    timing blocks{std::vector<ordinal>(model.jobs.size()), std::vector<ticks>(model.jobs.size(), never)};
    for (const std::vector<ordinal>& jobs : model.structures) {
        if (jobs.size() == 1 || jobs.size() > rule_tuning::largest_block || stop.raised()) continue;
        const std::int64_t compacting =
            rule_tuning::block_effort_per_job * static_cast<std::int64_t>(jobs.size());
        const quick_look look{structure_alone(source, model, jobs, false), compacting,
                              std::max(effort / 2, 16 * compacting), stop};
        effort -= look.spent;
        if (look.infeasible &&
            (model.capacity_times.size() == 1 ||
             quick_look{structure_alone(source, model, jobs, true), 0, std::max(effort / 2, compacting), stop}
                 .infeasible))
            return std::nullopt;
        for (std::size_t place = 0; look.found && place < jobs.size(); ++place) {
            const auto [mode, start] = look.found->jobs[place];
            blocks.modes[jobs[place]] = model.modes.first[jobs[place]] + static_cast<ordinal>(mode);
            blocks.starts[jobs[place]] = start / model.modes.time_unit;
        }
    }
    return blocks;
}

} // namespace cairn::scheduling::detail
