#pragma once

#include <cairn/optimize.hpp>
#include <cairn/scheduling/answer.hpp>
#include <cairn/scheduling/bounds.hpp>
#include <cairn/scheduling/makespan.hpp>
#include <cairn/scheduling/run_terms.hpp>
#include <cairn/scheduling/scheduler.hpp>
#include <cairn/scheduling/validate.hpp>

#include <chrono>
#include <cmath>
#include <concepts>
#include <future>
#include <stdexcept>
#include <stop_token>
#include <utility>
#include <vector>

namespace cairn::scheduling {
namespace detail {

using plan_result = result<plan, estimate_counts>;

template <class Optimizer, class... Extras>
plan_result search_once(const order_and_modes& space, Optimizer method, options settings,
                        Extras&&... extras) {
    const makespan function{space, keep_within_cost(settings)};
    auto found =
        minimize(space, function, std::move(method), std::move(settings), std::forward<Extras>(extras)...);
    estimate_counts counts;
    if constexpr (std::derived_from<decltype(found), estimate_counts>) counts = found;
    return {std::move(found), counts};
}

/// A small project decodes in less time than it takes to hand a candidate to another thread. So where only
/// the clock ends the run, and no result is promised to repeat, each thread makes a run of its own.
inline bool suits_separate_runs(const options& settings, std::size_t jobs) {
    return settings.threads > 1 && jobs <= 1000 && settings.max_seconds && settings.journal.empty() &&
           !settings.batch && !cairn::detail::budget_of(settings).counted();
}

template <class Optimizer, class... Extras>
plan_result search_separately(const order_and_modes& space, const Optimizer& method, options settings,
                              Extras&&... extras) {
    using clock = std::chrono::steady_clock;
    const clock::time_point began = clock::now();
    const std::int64_t threads = *std::exchange(settings.threads, 1);
    std::stop_source done;
    const std::stop_callback forward{settings.stop_token, [&] { done.request_stop(); }};
    settings.stop_token = done.get_token();
    const auto search = [&](std::int64_t thread, auto&&... own_extras) {
        options own = settings;
        own.seed = settings.seed.value_or(0) + scramble(thread);
        const std::chrono::duration<double> late = clock::now() - began;
        own.max_seconds = std::max(1e-6, *settings.max_seconds - late.count());
        plan_result found =
            search_once(space, method, own, std::forward<decltype(own_extras)>(own_extras)...);
        if (found.stop == stop_reason::target) done.request_stop();
        return found;
    };
    std::vector<std::future<plan_result>> others;
    for (std::int64_t thread = 1; thread < threads; ++thread)
        others.push_back(std::async(std::launch::async, [&search, thread] { return search(thread); }));
    plan_result best = search(0, std::forward<Extras>(extras)...);
    for (auto& other : others) {
        plan_result next = other.get();
        if (next.feasible && (!best.feasible || next.fitness < best.fitness)) std::swap(best, next);
        best.cost += next.cost;
        best.estimates += next.estimates;
        best.annealing_moves += next.annealing_moves;
    }
    return best;
}

inline void conclude(answer& told, const project& source, const order_and_modes& space,
                     const plan_result& found) {
    static_cast<estimate_counts&>(told) = found;
    told.schedules = static_cast<std::int64_t>(std::ceil(found.cost - 1e-6));
    told.stop = found.stop;
    if (found.feasible) {
        static_cast<schedule&>(told) = space.to_schedule(found.best);
    } else if (space.problem().affordable().verdict == affordability::found) {
        // The run was stopped before its first candidate.
        random_engine random;
        decoder plain{space, {.retry_modes = false, .justify = false}};
        plain.decode(space.random(random));
        static_cast<schedule&>(told) = space.to_schedule(plain.decoded());
        ++told.schedules;
    } else {
        told.reason = "no modes within all nonrenewable resources were found, nor proved not to exist";
        return;
    }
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
    instance problem{source};
    settings = detail::with_budget(std::move(settings), source.jobs.size());
    answer told;
    if (problem.infeasible()) {
        told.status = status::infeasible;
        told.reason = problem.why_infeasible();
        told.seconds = elapsed();
        return told;
    }
    told.critical_path = critical_path_bound(problem);
    told.lower_bound = lower_bound(problem, detail::bound_effort(settings, problem.jobs()));
    const order_and_modes space{std::move(problem)};
    settings.target = std::max(settings.target.value_or(0), static_cast<double>(told.lower_bound));
    if (!settings.journal.empty()) settings.journal_label += detail::fingerprint(source);
    if (settings.max_seconds) settings.max_seconds = std::max(1e-6, *settings.max_seconds - elapsed());
    const auto search = [&] {
        if constexpr (std::copy_constructible<Optimizer>)
            if (detail::suits_separate_runs(settings, source.jobs.size()))
                return detail::search_separately(space, method, settings, std::forward<Extras>(extras)...);
        return detail::search_once(space, std::move(method), settings, std::forward<Extras>(extras)...);
    };
    detail::conclude(told, source, space, search());
    told.seconds = elapsed();
    return told;
}

/// `solve`, with the model-based scheduler.
template <run_extra<plan>... Extras>
answer solve(const project& source, options settings = {}, Extras&&... extras) {
    return solve(source, scheduler<>{}, std::move(settings), std::forward<Extras>(extras)...);
}

} // namespace cairn::scheduling
