#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>
#include <cairn/optimizers/detail/nsga2/genetic_operators.hpp>
#include <cairn/policies/by_dominance.hpp>
#include <cairn/policies/selection.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// The genetic algorithm NSGA-II (Deb, Pratap, Agarwal and Meyarivan, 2002), to compare with.
struct nsga2 {
    static constexpr bool several_objectives = true;

    std::int64_t population = 100;
    double crossover = 0.9; ///< the chance that a child has two parents

    template <movable_encoding Space>
    struct findings {
        cairn::population<solution_of<Space>> population; ///< the last whole one, best first
    };

    template <movable_encoding Space>
    void check(const Space& /*space*/) const {
        detail::require_members(population, 2, "population");
        require(crossover >= 0 && crossover <= 1, "crossover must be from 0 to 1");
    }

    template <movable_encoding Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        const detail::genetic_operators<Space> operators{run.space()};
        auto& members = found.population = co_await detail::initial_population(run, population);
        for (rank_by_dominance(members);;) {
            auto parents = tournament{}.select(members, run.random());
            run.random().shuffle(parents);
            std::vector<solution_of<Space>> children = parents;
            for (std::size_t child = 0; child < children.size(); ++child) {
                if (run.random().chance(crossover))
                    operators.cross(children[child], parents[(child ^ 1U) % parents.size()], run.random());
                operators.mutate(children[child], run.random());
            }
            auto scored = co_await run.evaluate_all(std::move(children));
            const auto replace = [&](const stop_check& stop) {
                by_dominance{}.replace(run.space(), members, std::move(scored), run.random(), stop);
            };
            co_await interruptible(run, replace);
            run.report(report_on(members));
        }
    }

    friend std::string stored_name(std::type_identity<nsga2> /*type*/) { return "nsga2"; }
};

} // namespace cairn
