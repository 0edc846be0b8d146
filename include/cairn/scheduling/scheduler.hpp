#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/detail/strands.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/models/univariate.hpp>
#include <cairn/scheduling/bounds.hpp>
#include <cairn/scheduling/detail/search/exact_turns.hpp>
#include <cairn/scheduling/detail/search/genetic_search.hpp>
#include <cairn/scheduling/detail/search/sizing.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn::scheduling {

/// In the place of a model: the scheduler's default.
struct no_model {
    friend std::string stored_name(std::type_identity<no_model> /*type*/) { return "no_model"; }
};

template <class Model>
concept mode_model = std::same_as<Model, no_model> || model<Model, categories>;

/// The default optimizer for projects: a genetic algorithm on orders and modes (after Hartmann, 2001), whose
/// initial modes come from simulated annealing. It minimizes `makespan`; docs/scheduler.md has the method.
template <mode_model Model = no_model>
struct scheduler {
    Model model{};                            ///< a model of good modes, for offspring to take some from
    std::optional<std::int64_t> population{}; ///< left out, it grows with the square root of the horizon
    ingredients parts{};

    template <std::same_as<order_and_modes> Space>
    using findings = detail::scheduler_findings<Model>;

    void check(const order_and_modes& space) const {
        require(!population || (population >= 2 && population <= 100'000),
                "population must be from 2 to 100000");
        parts.check();
        check_settings(model, space.mode_choices());
    }

    task<> search(context<order_and_modes>& run, detail::scheduler_findings<Model>& found) const;

    friend std::string stored_name(std::type_identity<scheduler> /*type*/) {
        return cairn::detail::composite_name<Model>("scheduler");
    }
};

template <mode_model Model>
task<> scheduler<Model>::search(context<order_and_modes>& run,
                                detail::scheduler_findings<Model>& found) const {
    check(run.space());
    require(run.goal() == direction::minimize, "the scheduler can only minimize");
    const instance& problem = run.space().problem();
    const std::size_t jobs = problem.jobs();
    if (problem.rules() != nullptr && parts.exact) {
        scheduler genetic = *this;
        genetic.parts.exact = false;
        cairn::search<order_and_modes> inner{run, std::move(genetic), found};
        const ticks least =
            lower_bound(problem, detail::scheduler_tuning::least_bound_effort) / problem.time_unit();
        co_return co_await detail::take_exact_turns(run, inner, detail::exact_role::partner, least,
                                                    found.exact.emplace());
    }
    found.annealing_moves = run.space().prices().moves;
    limits horizon = run.horizon();
    if (problem.rules() != nullptr && horizon.seconds)
        *horizon.seconds /= detail::slowness_with_rules(static_cast<double>(jobs));
    // Past the horizon, each new population gets as long as all before it.
    for (std::optional<std::int64_t> length;; horizon = {.evaluations = length}) {
        const auto size = static_cast<std::size_t>(
            population.value_or(detail::population_for(detail::schedules_within(horizon, jobs), jobs)));
        detail::genetic_search<Model> generations{run, found, model, parts, size, length};
        task<> strands = cairn::detail::in_strands(run.batch(), [&] { return generations.strand(); });
        co_await std::move(strands);
        length = std::max<std::int64_t>(run.spent().evaluations, 100);
    }
}

inline scheduler<> default_optimizer(const order_and_modes& /*space*/) { return {}; }

} // namespace cairn::scheduling

#ifdef CAIRN_SEPARATE_COMPILATION
#include <cairn/compiled/detail/instantiations.hpp>

CAIRN_DETAIL_INSTANTIATE_LOOP(extern, cairn::scheduling::order_and_modes);
extern template struct cairn::scheduling::scheduler<>;
#endif
