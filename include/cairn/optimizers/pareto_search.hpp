#pragma once

#include <cairn/optimizers/detail/pareto_search/front_opening.hpp>
#include <cairn/optimizers/detail/pareto_search/front_search.hpp>

#include <cstdint>
#include <string>
#include <type_traits>

namespace cairn {

/// The default for several objectives. On a small budget it opens with Bayesian optimization. On a discrete
/// space it learns the terms of all objectives at once, and finds the front of those models at no cost in
/// evaluations. Otherwise Pareto local search takes turns with descents on weighted sums of the objectives.
struct pareto_search {
    static constexpr bool several_objectives = true;

    std::int64_t memory = detail::default_memory; ///< bytes for scores, terms and its own front

    template <movable_encoding Space>
    struct findings : learned_function, detail::turn_findings {};

    template <movable_encoding Space>
    void check(const Space& /*space*/) const {
        detail::checked_memory(memory);
    }

    template <movable_encoding Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        if constexpr (keyed_encoding<Space>)
            co_await detail::open_front_with_surrogate(run, found.recommendation);
        detail::front_search<Space> state{run, detail::checked_memory(memory), found.recommendation};
        co_await state.search(found);
    }

    friend std::string stored_name(std::type_identity<pareto_search> /*type*/) { return "pareto_search"; }
};

} // namespace cairn
