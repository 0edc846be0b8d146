#pragma once

#include <cairn/core/detail/threads.hpp>
#include <cairn/optimize.hpp>
#include <cairn/scheduling/detail/search/bounded_search.hpp>
#include <cairn/scheduling/detail/search/deadline.hpp>
#include <cairn/scheduling/detail/search/run_options.hpp>
#include <cairn/scheduling/detail/search/tuning.hpp>
#include <cairn/scheduling/ingredients.hpp>
#include <cairn/scheduling/makespan.hpp>

#include <algorithm>
#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <stop_token>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

struct search_totals : estimate_counts {
    ticks lower_bound = 0;
    exact_findings exact{};
    bool partnered = false; ///< whether the exact search was part of the optimizer
};

using plan_result = result<plan, search_totals>;

template <class Optimizer, class... Extras>
plan_result search_once(const order_and_modes& space, Optimizer method, options settings,
                        Extras&&... extras) {
    std::function<bool()> time_is_up;
    // A journal must hold what the function gives for a plan, whatever the clock says.
    if (settings.journal.empty()) time_is_up = deadline{settings};
    const makespan function{space, keep_within_cost(settings, space.problem()), std::move(time_is_up)};
    auto found =
        minimize(space, function, std::move(method), std::move(settings), std::forward<Extras>(extras)...);
    search_totals totals{{}, found.lower_bound, found.verdict};
    if constexpr (has_exact_findings<decltype(found.inner)>)
        if (found.inner.exact) totals.exact = *found.inner.exact, totals.partnered = true;
    if constexpr (std::derived_from<decltype(found.inner), estimate_counts>)
        static_cast<estimate_counts&>(totals) = found.inner;
    return {std::move(found), totals};
}

inline bool is_ahead(const plan_result& one, const plan_result& other) {
    if (one.exact.infeasible || other.exact.infeasible) return one.exact.infeasible;
    if (!one.feasible || !other.feasible || one.fitness != other.fitness)
        return one.feasible && (!other.feasible || one.fitness < other.fitness);
    return one.exact.best && other.exact.best &&
           std::tie(one.exact.values, other.exact.proved) < std::tie(other.exact.values, one.exact.proved);
}

/// A small project decodes in less time than it takes to hand a candidate to another thread. So where only
/// the clock ends the run, and no result is promised to repeat, each thread makes a run of its own.
inline bool suits_separate_runs(const options& settings, std::size_t jobs) {
    return settings.threads > 1 && jobs <= scheduler_tuning::most_jobs_for_separate_runs &&
           settings.max_seconds && settings.journal.empty() && !settings.batch &&
           !cairn::detail::budget_of(settings).counted();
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
    const auto search = [&](std::size_t thread, auto&&... own_extras) {
        options own = settings;
        own.seed = settings.seed.value_or(0) + scramble(thread);
        const std::chrono::duration<double> late = clock::now() - began;
        own.max_seconds = std::max(1e-6, *settings.max_seconds - late.count());
        plan_result found =
            search_once(space, method, own, std::forward<decltype(own_extras)>(own_extras)...);
        if (found.stop == stop_reason::target || found.stop == stop_reason::optimal) done.request_stop();
        return found;
    };
    std::vector<plan_result> results(threads);
    cairn::detail::on_threads(results.size(), [&](std::size_t thread) {
        results[thread] = thread == 0 ? search(thread, std::forward<Extras>(extras)...) : search(thread);
    });
    plan_result best = std::move(results.front());
    for (plan_result& next : std::span{results}.subspan(1)) {
        if (is_ahead(next, best)) std::swap(best, next);
        best.exact.dead_ends += next.exact.dead_ends;
        best.lower_bound = std::max(best.lower_bound, next.lower_bound);
        best.cost += next.cost;
        best.estimates += next.estimates;
        best.annealing_moves += next.annealing_moves;
    }
    return best;
}

} // namespace cairn::scheduling::detail
