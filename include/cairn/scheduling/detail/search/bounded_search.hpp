#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/nested_search.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/scheduling/bounds.hpp>
#include <cairn/scheduling/detail/search/exact_turns.hpp>
#include <cairn/scheduling/detail/search/tuning.hpp>
#include <cairn/scheduling/encoding.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn::scheduling::detail {

/// An optimizer that is nested without being copied or moved.
template <optimizer<order_and_modes> Optimizer>
struct borrowed {
    const Optimizer* method;

    template <std::same_as<order_and_modes> Space>
    using findings = findings_of<Optimizer, Space>;

    task<> search(context<order_and_modes>& run, findings<order_and_modes>& found) const {
        return cairn::detail::search_with(*method, run, found);
    }
};

/// The findings of an optimizer that may make an exact search of its own.
template <class Findings>
concept has_exact_findings = requires(const Findings& found) {
    { *found.exact } -> std::convertible_to<exact_findings>;
};

/// Runs an optimizer, and in its pauses raises the lower bound, until the two meet. The effort on the bound
/// keeps in step with the schedules made, so that neither an early schedule nor an easy proof has to wait.
/// Under further rules, the pauses go to the question whether there is any schedule.
template <optimizer<order_and_modes> Optimizer>
struct bounded_search {
    Optimizer method;
    ticks known = 0; ///< the bound so far, in the project's unit

    template <std::same_as<order_and_modes> Space>
    struct findings {
        findings_of<Optimizer, Space> inner{};
        ticks lower_bound = 0;
        exact_findings verdict{};
    };

    void check(const order_and_modes& space) const { check_settings(method, space); }

    task<> search(context<order_and_modes>& run, findings<order_and_modes>& found) const {
        if (run.space().problem().rules() != nullptr) return search_with_rules(run, found);
        return search_plain(run, found);
    }

    task<> search_with_rules(context<order_and_modes>& run, findings<order_and_modes>& found) const {
        const rule_model& model = *run.space().problem().rules();
        if (std::ranges::count(model.levels, measure::moves) > 0) {
            plan unchanged = plan_as_planned(model);
            individual<plan> repaired = co_await run.evaluate(std::move(unchanged));
            run.add_start(std::move(repaired));
        }
        cairn::search<order_and_modes> inner{run, borrowed<Optimizer>{&method}, found.inner};
        if constexpr (has_exact_findings<decltype(found.inner)>) {
            co_await inner.advance(limits{.evaluations = 1});
            if (found.inner.exact) {
                co_await inner.advance(limits{});
                co_return run.conclude(inner.conclusion());
            }
        }
        co_await take_exact_turns(run, inner, exact_role::verdict, 0, found.verdict);
    }

    task<> search_plain(context<order_and_modes>& run, findings<order_and_modes>& found) const {
        const instance& problem = run.space().problem();
        const ticks unit = problem.time_unit();
        rising_bound bound{problem, known / unit, [&run] { return run.interrupted(); }};
        cairn::search<order_and_modes> inner{run, borrowed<Optimizer>{&method}, found.inner};
        const auto stretch = static_cast<std::int64_t>(std::max<std::size_t>(
            scheduler_tuning::least_stretch, scheduler_tuning::batches_per_stretch * run.batch()));
        double spent_on_bound = 0;
        for (limits pause{.evaluations = stretch}; !inner.finished(); *pause.evaluations += stretch) {
            co_await inner.advance(pause);
            if (!run.best() || !run.best()->score.feasible()) continue;
            const ticks best = static_cast<ticks>(run.best()->score.value) / unit;
            // One step for each job placed comes to less than a tenth of the time.
            const double earned = unfused(run.spent().cost * problem.jobs());
            // Each attempt starts its search anew, so it waits until it can be as long as all before it.
            if (earned >= std::max(scheduler_tuning::least_bound_effort, 2 * spent_on_bound)) {
                bound.raise(static_cast<std::int64_t>(earned - spent_on_bound), best);
                spent_on_bound = earned;
                found.lower_bound = bound.value() * unit;
            }
            if (best <= bound.value()) co_return run.conclude(stop_reason::optimal);
        }
        run.conclude(inner.conclusion());
    }

    friend std::string stored_name(std::type_identity<bounded_search> /*type*/) {
        return cairn::detail::stored_name_of<Optimizer>();
    }
};

} // namespace cairn::scheduling::detail
