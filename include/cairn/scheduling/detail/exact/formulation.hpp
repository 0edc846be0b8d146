#pragma once

#include <cairn/scheduling/detail/exact/mode_terms.hpp>
#include <cairn/scheduling/detail/exact/neighbourhood.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// A project, or a neighbourhood of one of its schedules, in the terms of a `clause_solver`.
class formulation {
public:
    /// Schedules must be no worse than `limits` in the first `levels` levels.
    formulation(const rule_model& model, const neighbourhood& kept, std::size_t levels,
                const level_values& limits)
        : model_{model}, modes_{model.modes} {
        ticks horizon = model.horizon;
        for (std::size_t level = 0; level < levels; ++level)
            if (model.levels[level] == measure::makespan) horizon = std::min(horizon, limits[level]);
        for (ordinal job = 0; job < modes_.jobs(); ++job)
            add_job(job, kept.modes.empty() ? any_mode : kept.modes[job], horizon);
        for (const lag_arc& arc : model.lags.arcs)
            solver_.add_arc(point(arc.from, arc.from_end) + arc.lag, point(arc.to, arc.to_end));
        for (const auto& [first, second] : kept.turns) solver_.add_arc(jobs_[first].end, jobs_[second].start);
        for (std::size_t level = 0; level < levels; ++level)
            solver_.add_row(row_for(model.levels[level], limits[level]));
        for (std::size_t resource = 0; resource < modes_.nonrenewables.size(); ++resource)
            solver_.add_row(choice_.sum_of(
                [&modes = modes_, resource](ordinal mode) { return modes.nonrenewables[mode][resource]; },
                modes_.nonrenewables.capacities[resource]));
        const ticks last_end = std::ranges::max_element(model.jobs, {}, &job_rules::latest_end)->latest_end;
        if (kept.modes.empty() && last_end < model.horizon) add_work_rows(last_end);
        for (std::size_t resource = 0; resource < modes_.loads.size(); ++resource) add_resource(resource);
        add_disjunctions(kept);
    }

    /// Its first rows are the levels.
    clause_solver& solver() { return solver_; }

    /// Has the search try the values of `x` first. Without `starts`, it tries the earliest starts.
    void aim_at(const timing& x, bool starts = true) {
        choice_.aim_at(x);
        for (const auto& [aimed, value_in] : derived_) solver_.aim(aimed, value_in(x));
        for (ordinal job = 0; starts && job < jobs_.size(); ++job) {
            solver_.aim(jobs_[job].start, x.starts[job]);
            solver_.aim(jobs_[job].end, jobs_[job].duration.constant()
                                            ? x.starts[job] + jobs_[job].duration.offset
                                            : model_.end_of(x, job));
        }
        for (const auto& [first, second, before] : disjunctions_)
            solver_.aim(before, x.starts[first] < x.starts[second] ? 1 : 0);
    }

    /// What the solver has just found.
    timing solution() const {
        timing x;
        for (ordinal job = 0; job < jobs_.size(); ++job) {
            x.starts.push_back(solver_.trail().low(jobs_[job].start));
            for (const auto& [mode, chosen] : choice_.of(job))
                if (solver_.trail().holds(chosen)) x.modes.push_back(mode);
        }
        return x;
    }

private:
    struct job_terms {
        term start{}, end{}, duration{};
        std::vector<term> loads{};
    };

    struct disjunction {
        ordinal first, second;
        term before;
    };

    term point(ordinal job, bool end) const { return end ? jobs_[job].end : jobs_[job].start; }

    void add_job(ordinal job, ordinal kept, ticks horizon) {
        const job_rules& held = model_.jobs[job];
        const double rank = static_cast<double>(held.earliest) + static_cast<double>(horizon - held.tail);
        jobs_.emplace_back();
        choice_.add_job(modes_.count(job) == 1 ? modes_.first[job] : kept, rank - 0.5);
        job_terms& added = jobs_.back();
        added.duration =
            choice_.attribute(job, [&modes = modes_](ordinal mode) { return modes.durations[mode]; });
        const ticks latest_end = std::min(held.latest_end, horizon),
                    shortest = solver_.trail().low(added.duration);
        added.start = solver_.add_variable(
            held.earliest, std::min({held.latest_start, horizon - held.tail, latest_end - shortest}), true,
            rank);
        added.end = added.start + shortest;
        if (added.duration.constant()) return;
        added.end = solver_.add_variable(held.earliest + shortest, latest_end);
        for (const auto& [mode, chosen] : choice_.of(job)) {
            const ticks duration = modes_.durations[mode];
            solver_.add_arc(added.start + duration, added.end, added.duration >= duration);
            solver_.add_arc(added.end, added.start + duration, added.duration <= duration);
        }
    }

    linear_row row_for(measure what, amount limit) {
        if (what == measure::cost || what == measure::spending)
            return choice_.sum_of([&prices = what == measure::cost ? model_.costs : model_.spending](
                                      ordinal mode) { return prices[mode]; },
                                  limit);
        linear_row row{.limit = limit};
        if (what == measure::makespan)
            row.terms.emplace_back(
                1, solver_.add_variable(model_.critical_path, std::min(limit, model_.horizon)));
        for (ordinal job = 0; job < jobs_.size(); ++job) {
            const job_rules& held = model_.jobs[job];
            if (what == measure::makespan) solver_.add_arc(jobs_[job].end, row.terms.front().second);
            if (what == measure::moves && held.planned_start >= 0) row.terms.emplace_back(1, add_move(job));
            if (what != measure::tardiness || held.due >= model_.horizon) continue;
            row.terms.emplace_back(held.weight, solver_.add_variable(0, model_.horizon - held.due));
            solver_.add_arc(jobs_[job].end, row.terms.back().second + held.due);
            derived_.emplace_back(row.terms.back().second, [&model = model_, job](const timing& x) {
                return model.end_of(x, job) - model.jobs[job].due;
            });
        }
        return row;
    }

    /// A term that is 1 if the job is not as planned.
    term add_move(ordinal job) {
        const job_rules& held = model_.jobs[job];
        const term moved = solver_.add_variable(0, 1, true, -1);
        derived_.emplace_back(
            moved, [&model = model_, job](const timing& x) { return model.as_planned(x, job) ? 0 : 1; });
        solver_.add_clause({moved >= 1, jobs_[job].start >= held.planned_start});
        solver_.add_clause({moved >= 1, jobs_[job].start <= held.planned_start});
        for (const auto& [mode, chosen] : choice_.of(job))
            if (mode != held.planned_mode) solver_.add_clause({moved >= 1, !chosen});
        return moved;
    }

    /// All work must fit before the last deadline, which the timetable sees only once the jobs are placed.
    void add_work_rows(ticks end) {
        for (std::size_t resource = 0; resource < modes_.loads.size(); ++resource) {
            if (modes_.loads.capacities[resource] > never / (model_.horizon + 1)) continue;
            const auto work = [&modes = modes_, resource](ordinal mode) {
                return modes.loads[mode][resource] * modes.durations[mode];
            };
            solver_.add_row(choice_.sum_of(work, model_.work_within(resource, end)));
        }
    }

    void add_resource(std::size_t resource) {
        cumulative shared;
        for (amount before = 0, step = 0; const ticks time : model_.capacity_times) {
            const amount now = model_.capacities[step++ * modes_.loads.size() + resource];
            if (now != before) shared.capacity_changes.emplace_back(time, std::exchange(before, now) - now);
        }
        for (ordinal job = 0; job < jobs_.size(); ++job) {
            job_terms& each = jobs_[job];
            const term load = choice_.attribute(
                job, [&modes = modes_, resource](ordinal mode) { return modes.loads[mode][resource]; });
            each.loads.push_back(load);
            if (solver_.trail().high(load) > 0)
                shared.tasks.push_back({each.start, each.end, each.duration, load});
        }
        solver_.add_resource(std::move(shared));
    }

    /// Of two jobs that cannot overlap, one comes first. What is learned about that holds at any time, which
    /// matters most within a cycle structure.
    void add_disjunctions(const neighbourhood& kept) {
        std::vector<ordinal> all(jobs_.size());
        std::iota(all.begin(), all.end(), ordinal{0});
        const auto add_pairs = [&](const std::vector<ordinal>& jobs) {
            for (const ordinal first : jobs)
                for (auto second = jobs.begin(); *second != first; ++second)
                    if (kept.ordered.empty() || kept.ordered[first] == 0 || kept.ordered[*second] == 0)
                        add_disjunction(first, *second);
        };
        if (all.size() <= rule_tuning::most_jobs_for_all_pairs) return add_pairs(all);
        for (const std::vector<ordinal>& structure : model_.structures)
            if (structure.size() <= rule_tuning::largest_structure_for_pairs) add_pairs(structure);
    }

    void add_disjunction(ordinal first, ordinal second) {
        const bound_trail& trail = solver_.trail();
        const job_terms &one = jobs_[first], &other = jobs_[second];
        bool clash = false;
        for (std::size_t resource = 0; resource < one.loads.size(); ++resource)
            clash = clash || trail.low(one.loads[resource]) + trail.low(other.loads[resource]) >
                                 modes_.loads.capacities[resource];
        if (!clash || trail.high(one.end) <= trail.low(other.start) ||
            trail.high(other.end) <= trail.low(one.start))
            return;
        const term before = solver_.add_variable(0, 1);
        solver_.add_arc(one.end, other.start, before >= 1);
        solver_.add_arc(other.end, one.start, before <= 0);
        disjunctions_.push_back({first, second, before});
    }

    const rule_model& model_;
    const mode_table& modes_;
    clause_solver solver_;
    mode_terms choice_{modes_, solver_};
    std::vector<job_terms> jobs_;
    std::vector<disjunction> disjunctions_;
    std::vector<std::pair<term, std::function<amount(const timing&)>>>
        derived_; ///< and their values in a schedule
};

} // namespace cairn::scheduling::detail
