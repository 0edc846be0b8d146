#pragma once

#include <cairn/core/nested_search.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/scheduling/detail/exact/exact_search.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/detail/search/sizing.hpp>
#include <cairn/scheduling/detail/search/timed_plans.hpp>
#include <cairn/scheduling/encoding.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

namespace cairn::scheduling::detail {

/// What an exact search is there for, beside a search among plans.
enum class exact_role {
    verdict, ///< to say whether there is any schedule, for as long as the other has none
    partner, ///< to improve the best schedule, until that is proved the best
};

/// Lets `inner` and an exact search take turns, with efforts in a fixed ratio, so that the seed fixes the
/// result. A partner's gains in the goal are proposed to the run, where observers and the journal see them.
inline task<> take_exact_turns(context<order_and_modes>& run, cairn::search<order_and_modes>& inner,
                               exact_role role, ticks least_makespan, exact_findings& found) {
    const rule_model& model = *run.space().problem().rules();
    const auto jobs = static_cast<double>(model.jobs.size());
    exact_search exact{model, least_makespan, run.random().fork(),
                       stop_check{[&run] { return run.interrupted(); }}};
    const auto stretch = static_cast<std::int64_t>(std::max(rule_tuning::least_stretch, 2 * run.batch()));
    std::optional<double> offered;
    double earned = 0;
    for (limits pause{.evaluations = stretch}; !inner.finished(); *pause.evaluations += stretch) {
        const double before = inner.spent().cost;
        co_await inner.advance(pause);
        const bool decoded = run.best() && !run.best()->solution.starts.empty();
        const bool scheduled = decoded && run.best()->score.feasible();
        if (role == exact_role::verdict && (scheduled || found.best)) continue;
        earned +=
            unfused((inner.spent().cost - before) * effort_of_pass(jobs) *
                    std::max(exact_share(jobs),
                             scheduled ? 0.0 : std::min(1.0, rule_tuning::jobs_for_even_verdict / jobs)));
        if (earned < static_cast<double>(exact.effort())) continue;
        if (scheduled && offered != run.best()->score.value) {
            offered = run.best()->score.value;
            exact.offer(timing_of(model, run.best()->solution));
        }
        if (decoded && !scheduled) exact.hint(timing_of(model, run.best()->solution));
        exact.work(static_cast<std::int64_t>(earned), run.progress());
        found = exact.found();
        const bool gained = found.best && (!offered || model.in_project_units(found.values[0]) < *offered);
        if (role == exact_role::partner && gained) {
            offered = model.in_project_units(found.values[0]);
            plan better = timed_plan(model, *found.best);
            co_await run.evaluate(std::move(better));
        }
        if (found.infeasible || (role == exact_role::partner && exact.finished()))
            co_return run.conclude(stop_reason::optimal);
    }
    run.conclude(inner.conclusion());
}

} // namespace cairn::scheduling::detail
