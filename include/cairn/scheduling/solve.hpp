#pragma once

#include <cairn/scheduling/answer.hpp>
#include <cairn/scheduling/bounds.hpp>
#include <cairn/scheduling/scheduler.hpp>
#include <cairn/scheduling/separate_runs.hpp>
#include <cairn/scheduling/validate.hpp>

#include <chrono>
#include <cmath>
#include <concepts>
#include <optional>
#include <stdexcept>
#include <utility>

namespace cairn::scheduling {
namespace detail {

/// Starts every job as early as it can go, in the order of their starts. No job gets later.
inline plan shifted_left(const order_and_modes& space, plan x) {
    if (std::exchange(x.facing, heading::forward) == heading::backward) std::ranges::reverse(x.order());
    sort_stably(x.order(), [&](int one, int other) { return x.starts[one] < x.starts[other]; });
    decoder plain{space, {.retry_modes = false, .justify = false}};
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
                                      const options& settings, std::int64_t& schedules) {
    if (found.feasible && !has_room_for_pass(found, settings)) return found.best;
    if (!found.feasible && space.problem().affordable().verdict != affordability::found) return std::nullopt;
    ++schedules;
    if (found.feasible) return shifted_left(space, found.best);
    // The run was stopped before its first candidate.
    random_engine random;
    plan any = space.random(random);
    any.starts.resize(any.order().size());
    return shifted_left(space, std::move(any));
}

inline void conclude(answer& told, const project& source, const order_and_modes& space,
                     const plan_result& found, const options& settings) {
    static_cast<estimate_counts&>(told) = found;
    told.lower_bound = std::max(told.lower_bound, found.lower_bound);
    told.schedules = static_cast<std::int64_t>(std::ceil(found.cost - 1e-6));
    told.stop = found.stop;
    const std::optional<plan> chosen = final_plan(space, found, settings, told.schedules);
    if (!chosen) {
        told.reason = "no modes within all nonrenewable resources were found, nor proved not to exist";
        return;
    }
    static_cast<schedule&>(told) = space.to_schedule(*chosen);
    if (const auto broken = validate(source, told))
        throw std::logic_error{"the decoder made an invalid schedule: " + broken->message};
    told.status = told.makespan <= told.lower_bound ? status::optimal : status::feasible;
    if (told.status == status::optimal) told.stop = stop_reason::optimal;
}

} // namespace detail

/// Schedules a project with any optimizer, and stops early if the schedule is proved optimal. `max_cost`
/// counts schedules and is never passed; `max_seconds` covers the whole call.
template <optimizer<order_and_modes> Optimizer, run_extra<plan>... Extras>
answer solve(const project& source, Optimizer method, options settings = {}, Extras&&... extras) {
    const auto elapsed = [began = std::chrono::steady_clock::now()] {
        return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
    };
    settings = detail::with_budget(std::move(settings), source.jobs.size());
    const double seconds = settings.max_seconds.value_or(10);
    instance problem{source,
                     static_cast<std::size_t>(std::clamp(4e6 * seconds, 1e6, 1.0 * default_mode_effort))};
    answer told;
    if (problem.infeasible()) {
        told.status = status::infeasible;
        told.reason = problem.why_infeasible();
        told.seconds = elapsed();
        return told;
    }
    told.critical_path = critical_path_bound(problem);
    told.lower_bound = lower_bound(problem, std::llround(std::min(8e6 * seconds, 1e6)));
    const order_and_modes space{std::move(problem)};
    settings.target = std::max(settings.target.value_or(0), static_cast<double>(told.lower_bound));
    if (!settings.journal.empty()) settings.journal_label += detail::fingerprint(source);
    if (settings.max_seconds) settings.max_seconds = std::max(1e-6, *settings.max_seconds - elapsed());
    detail::proving<Optimizer> prover{std::move(method), told.lower_bound};
    const auto search = [&] {
        if constexpr (std::copy_constructible<Optimizer>)
            if (detail::suits_separate_runs(settings, source.jobs.size()))
                return detail::search_separately(space, prover, settings, std::forward<Extras>(extras)...);
        return detail::search_once(space, std::move(prover), settings, std::forward<Extras>(extras)...);
    };
    detail::conclude(told, source, space, search(), settings);
    told.seconds = elapsed();
    return told;
}

/// `solve`, with the model-based scheduler.
template <run_extra<plan>... Extras>
answer solve(const project& source, options settings = {}, Extras&&... extras) {
    return solve(source, scheduler<>{}, std::move(settings), std::forward<Extras>(extras)...);
}

} // namespace cairn::scheduling
