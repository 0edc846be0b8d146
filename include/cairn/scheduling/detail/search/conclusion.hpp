#pragma once

#include <cairn/scheduling/answer.hpp>
#include <cairn/scheduling/detail/rules/conflict.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/detail/search/fingerprint.hpp>
#include <cairn/scheduling/detail/search/separate_runs.hpp>
#include <cairn/scheduling/validate.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace cairn::scheduling::detail {

/// Starts every job as early as it can go, in the order of their starts. No job gets later, unless the
/// deadline passes.
inline plan shifted_left(const order_and_modes& space, plan x, const deadline& end) {
    if (std::exchange(x.facing, heading::forward) == heading::backward) std::ranges::reverse(x.order());
    sort_stably(x.order(), [&](int one, int other) { return x.starts[one] < x.starts[other]; });
    decoder plain{space, {.retry_modes = false, .justify = false}, end};
    plain.decode(x);
    return plain.decoded();
}

/// Whether one more pass fits in the budget of schedules, and takes a small share of the time.
inline bool has_room_for_pass(const plan_result& found, const options& settings) {
    return std::ceil(found.cost - 1e-6) + 1 <= settings.max_cost.value_or(1e18) &&
           (!settings.max_seconds || 20 * found.seconds <= found.cost * std::max(*settings.max_seconds, 1.0));
}

/// The plan to hand out, if there is any. The pass that it may take is counted.
inline std::optional<plan> final_plan(const order_and_modes& space, const plan_result& found,
                                      const options& settings, const deadline& end, std::int64_t& schedules) {
    if (found.feasible && !has_room_for_pass(found, settings)) return found.best;
    if (!found.feasible && space.problem().affordable().verdict != affordability::found) return std::nullopt;
    ++schedules;
    if (found.feasible) {
        plan shifted = shifted_left(space, found.best, end);
        return std::ranges::equal(shifted.starts, found.best.starts, std::less_equal{}) ? shifted
                                                                                        : found.best;
    }
    // The run was stopped before its first candidate.
    random_engine random;
    plan any = space.random(random);
    any.starts.resize(any.order().size());
    return shifted_left(space, std::move(any), end);
}

/// Adds what follows from a valid schedule.
inline void sum_up(answer& told, const project& source) {
    told.cost = told.tardiness = 0;
    for (std::size_t index = 0; index < told.jobs.size(); ++index) {
        const job& done = source.jobs[index];
        const mode& chosen = done.modes[told.jobs[index].mode];
        const ticks end = told.jobs[index].start + chosen.duration;
        told.cost += chosen.cost;
        told.tardiness +=
            unfused(done.weight * static_cast<double>(end - std::min(end, done.due.value_or(end))));
    }
    // Sums of decimals are a little off in binary.
    for (double* sum : {&told.cost, &told.tardiness})
        if (*sum < 1e9) *sum = std::round(*sum * 1e6) / 1e6;
    told.check = check_of(source, told);
}

inline void conclude_infeasible(answer& told, const project& source, const std::string& why,
                                const deadline& end) {
    told.status = status::infeasible;
    told.conflict = find_conflict(source, stop_check{end.with_grace()});
    told.reason = why;
    if (!has_further_rules(source)) return;
    constexpr std::size_t most_listed = 24;
    told.reason = "these rules cannot all hold: ";
    for (std::size_t line = 0; line < std::min(told.conflict.size(), most_listed); ++line)
        told.reason += (line == 0 ? "" : "; ") + told.conflict[line].message;
    if (told.conflict.size() > most_listed)
        told.reason += "; and " + std::to_string(told.conflict.size() - most_listed) + " more";
}

/// The search of a plain project knows only the modes that may shorten it. This takes others where they spend
/// less.
inline void spend_less(answer& told, const project& source, const options& settings, const deadline& end) {
    const auto has_choice = [](const job& each) { return each.modes.size() > 1; };
    if (std::ranges::none_of(source.resources, &resource::limits_total) ||
        std::ranges::none_of(source.jobs, has_choice))
        return;
    const rule_model model{source};
    exact_search saving{model, told.makespan / model.modes.time_unit, random_engine{}, stop_check{end}};
    saving.offer(model.timing_of(told));
    const auto jobs = static_cast<double>(source.jobs.size());
    const double effort =
        std::min(rule_tuning::most_effort_on_saving,
                 rule_tuning::saving_effort_per_job_placed * jobs *
                     schedules_within(cairn::detail::budget_of(settings), source.jobs.size()));
    if (effort > rule_tuning::least_saving_effort_per_job * jobs)
        saving.work(static_cast<std::int64_t>(effort));
    told.dead_ends += saving.found().dead_ends;
    static_cast<schedule&>(told) = model.schedule_of(*saving.found().best);
}

/// Hands out the best schedule of a project with further rules, and says whether it is proved optimal.
inline bool conclude_ruled(answer& told, const order_and_modes& space, const plan_result& found,
                           const deadline& end) {
    const rule_model& model = *space.problem().rules();
    told.lower_bound = std::max(told.lower_bound, found.exact.least_makespan * model.modes.time_unit);
    told.dead_ends = found.exact.dead_ends;
    exact_search last{model, 0, random_engine{}, stop_check{end}};
    if (found.feasible) last.offer(timing_of(model, found.best));
    if (found.exact.best && (found.partnered || !found.feasible)) last.offer(*found.exact.best);
    if (!last.found().best) { // the run may have been stopped before its first candidate
        decoder plain{space, {.justify = false}, end};
        const decoding made = plain.decode(plan_as_planned(model));
        if (made.missed + made.overspent > 0) return false;
        last.offer(timing_of(model, plain.decoded()));
    }
    last.close_up();
    static_cast<schedule&>(told) = model.schedule_of(*last.found().best);
    const auto promised =
        std::ranges::count_if(model.levels, [](measure what) { return what <= measure::tardiness; });
    return (found.partnered && std::cmp_greater_equal(found.exact.proved, promised)) ||
           (promised == 1 && told.makespan <= told.lower_bound);
}

inline void conclude(answer& told, const project& source, const order_and_modes& space,
                     const plan_result& found, const options& settings, const deadline& end) {
    static_cast<estimate_counts&>(told) = found;
    told.lower_bound = std::max(told.lower_bound, found.lower_bound);
    told.schedules = static_cast<std::int64_t>(std::ceil(found.cost - 1e-6));
    told.stop = found.stop;
    if (found.exact.infeasible) return conclude_infeasible(told, source, {}, end);
    bool proved = false;
    if (space.problem().rules() != nullptr) {
        proved = conclude_ruled(told, space, found, end.with_grace());
        if (!told.has_schedule())
            told.reason = "no schedule that keeps all rules was found, nor proved not to exist";
    } else if (const auto chosen = final_plan(space, found, settings, end.with_grace(), told.schedules)) {
        static_cast<schedule&>(told) = space.to_schedule(*chosen);
        spend_less(told, source, settings, end.with_grace());
        proved = told.makespan <= told.lower_bound;
    } else {
        told.reason = "no modes within all nonrenewable resources were found, nor proved not to exist";
    }
    if (!told.has_schedule()) return;
    if (const auto broken = validate(source, told))
        throw std::logic_error{"the search made an invalid schedule: " + broken->message};
    sum_up(told, source);
    told.status = proved ? status::optimal : status::feasible;
    if (proved) told.stop = stop_reason::optimal;
}

} // namespace cairn::scheduling::detail
