#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/models/detail/polynomial/constrained_search.hpp>
#include <cairn/models/polynomial/elimination.hpp>
#include <cairn/models/polynomial/search.hpp>
#include <cairn/optimizers/detail/common/early_answer.hpp>
#include <cairn/optimizers/detail/direct/known_constraints.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// Optimizes a function whose polynomial is known: exactly, by variable elimination, where its graph allows,
/// and otherwise, or under constraints, by tabu search. The run's function is called only for each
/// improvement.
struct direct {
    polynomial function{};
    /// The most table cells that elimination may fill, at 8 to 20 bytes each.
    std::int64_t max_cells = 1 << 23;
    /// Without `max_seconds`, the search ends after this many rounds of tabu search in vain, or as many as
    /// its last improvement took.
    std::int64_t patience = 2000;
    /// Polynomials that must be at most 0, and that must be 0.
    std::vector<polynomial> inequalities{};
    std::vector<polynomial> equalities{};

    template <discrete_encoding Space>
    void check(const Space& space) const {
        check_variables(function, space);
        for (const auto* constraints : {&inequalities, &equalities})
            for (const polynomial& each : *constraints) check_variables(each, space);
        require(max_cells >= 0, "max_cells must be at least 0");
        require(patience >= 1, "patience must be at least 1");
    }

    template <discrete_encoding Space>
    task<> search(context<Space>& run) const {
        check(run.space());
        require(!run.restricted(),
                "direct cannot follow only_if: give that constraint as a polynomial, in inequalities");
        const auto first = run.best() ? run.best()->solution : run.space().random(run.random());
        const random_engine random = run.random().fork();
        if (!inequalities.empty() || !equalities.empty())
            co_return co_await search_within_constraints(run, first, random);
        std::optional<assignment> exact;
        std::optional<polynomial_search> tabu;
        const auto prepare = [&](const stop_check& stop) {
            const std::shared_ptr<const polynomial> objective = objective_for(run.goal(), stop);
            exact = eliminate_variables(*objective, max_cells, assignment_of(first), stop);
            if (!exact) tabu.emplace(objective, assignment_of(first), random, stop);
        };
        co_await detail::with_early_answer(run, first, prepare);
        if (exact) {
            const auto scored = co_await run.evaluate(solution_from(run.space(), first, *exact));
            if (describes(scored)) run.conclude(stop_reason::optimal);
            co_return;
        }
        co_await preview_first_round(run, *tabu, first);
        const auto check_best = [&] { return run.evaluate(solution_from(run.space(), first, tabu->best())); };
        co_await search_in_rounds(run, *tabu, check_best);
    }

    friend std::string stored_name(std::type_identity<direct> /*type*/) { return "direct"; }

private:
    template <class Space>
    static void check_variables(const polynomial& given, const Space& space) {
        bool same = given.size() == space.size();
        for (std::size_t variable = 0; same && variable < space.size(); ++variable)
            same = given.sizes()[variable] == space.values(variable);
        require(same, "direct needs a polynomial with the variables and values of the search space");
    }

    template <class Space>
    task<> search_within_constraints(context<Space>& run, const solution_of<Space>& first,
                                     random_engine random) const {
        std::optional<detail::constrained_search> tabu;
        const auto prepare = [&](const stop_check& stop) {
            tabu.emplace(detail::polynomial_program{*objective_for(run.goal(), stop), inequalities,
                                                    equalities, run.tolerance()},
                         assignment_of(first), random, stop);
        };
        detail::known_constraints<Space> known{run, inequalities, equalities};
        if (!run.best() && detail::can_spare_evaluation(run)) co_await known.evaluate(first);
        co_await interruptible(run, prepare);
        const auto check_best = [&] { return check_within_constraints(run, known, *tabu, first); };
        co_await search_in_rounds(run, *tabu, check_best);
    }

    template <class Space>
    task<> check_within_constraints(context<Space>& run, detail::known_constraints<Space>& known,
                                    detail::constrained_search& tabu, const solution_of<Space>& first) const {
        const auto scored = co_await known.evaluate(solution_from(run.space(), first, tabu.best()));
        if (scored.score.constraints.size() == inequalities.size() + equalities.size())
            tabu.hear(scored.score.constraints);
    }

    /// What to maximize. `function` itself outlives the search, and so needs no owner.
    std::shared_ptr<const polynomial> objective_for(direction goal, const stop_check& stop) const {
        if (goal == direction::maximize) return {std::shared_ptr<void>{}, &function};
        return std::make_shared<const polynomial>(function.negated(stop));
    }

    /// The first round on a large polynomial may outlast the run, so its progress is evaluated on the way.
    template <class Space>
    static task<> preview_first_round(context<Space>& run, polynomial_search& tabu,
                                      const solution_of<Space>& first) {
        const std::size_t steps = std::max<std::size_t>(1U << 15U, run.space().size() / 64);
        std::optional<assignment> reached;
        const auto walk = [&](const stop_check& stop) { reached = tabu.preview(steps, stop); };
        while (detail::can_spare_evaluation(run)) {
            co_await interruptible(run, walk);
            if (!reached) break;
            co_await run.evaluate(solution_from(run.space(), first, *reached));
        }
    }

    template <class Space, class Search, class Check>
    task<> search_in_rounds(context<Space>& run, Search& tabu, const Check& check_best) const {
        const bool timed = run.horizon().seconds.has_value();
        bool improved = false;
        const auto one_round = [&](const stop_check& stop) { improved = tabu.improve(stop); };
        for (std::int64_t round = 0, improved_at = 0;
             timed || round - improved_at <= std::max(patience, improved_at); ++round) {
            co_await interruptible(run, one_round);
            if (improved) improved_at = round;
            if (improved || round == 0) co_await check_best();
        }
        run.conclude(stop_reason::stalled);
    }

    template <class Space>
    static solution_of<Space> solution_from(const Space& space, solution_of<Space> x,
                                            const assignment& values) {
        for (std::size_t variable = 0; variable < values.size(); ++variable)
            space.set(x, variable, values[variable]);
        return x;
    }

    /// The proof is about the polynomial, and says nothing of a function that differs from it.
    template <class Solution>
    bool describes(const individual<Solution>& optimum) const {
        double magnitude = std::abs(function.constant());
        for (const term& each : function.terms()) magnitude += std::abs(each.coefficient);
        return optimum.score.feasible() &&
               std::abs(optimum.score.value - function(optimum.solution)) <= 1e-9 * magnitude;
    }
};

} // namespace cairn
