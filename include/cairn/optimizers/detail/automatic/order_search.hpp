#pragma once

#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/automatic/run_features.hpp>
#include <cairn/optimizers/detail/automatic/turn_taking.hpp>
#include <cairn/optimizers/detail/local_search/iterated_descent.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <string_view>

namespace cairn::detail {

inline constexpr std::array<std::string_view, 2> order_members{"iterated_local_search", "annealing"};
inline constexpr std::array<std::string_view, 8> order_feature_names{
    "items",       "budget_per_pair", "noisy",        "constraints",
    "swap_effect", "reversal_effect", "shift_effect", "neutral_moves"};
inline constexpr portfolio_names order_portfolio{order_members, order_feature_names};

/// One run on a permutation. A short descent shows which moves suit it, and then the members take turns.
template <std::derived_from<permutation> Space>
task<> search_orders(context<Space>& run, acceptance_range acceptance, const choice_rules& rules,
                     recommendation& told) {
    constexpr double opening_per_item = 5, turns_in_run = 20;
    const auto spent = [&] { return static_cast<double>(run.spent().evaluations); };
    const auto items = static_cast<double>(run.space().size());
    const double shortest_turn = std::max(opening_per_item * items, 8 * static_cast<double>(run.batch()));

    begin_stage(told, "iterated_local_search", "the run ended in the opening descent", run.spent());
    oracle<Space> cache{run, default_memory};
    if (!run.best()) co_await cache.evaluate(run.space().random(run.random()));
    iterated_descent<Space> descents{cache};
    co_await descents.descend(spent() + shortest_turn);

    turn_taking turns{order_portfolio, told};
    const order_moves& moves = descents.moves();
    turns.decide(rules,
                 std::array{items, likely_budget(run) / (items * items / 2), run.noisy() ? 1.0 : 0.0,
                            constraint_kind(cache), moves.effect_share(order_moves::swap),
                            moves.effect_share(order_moves::reversal), moves.effect_share(order_moves::shift),
                            descents.tie_share()},
                 run.spent());
    cooling_rounds<Space> rounds{cache, acceptance, turns.share(1)};
    while (!descents.ran_dry() && !rounds.ran_dry()) {
        const double began = spent(), length = std::max(shortest_turn, began / turns_in_run);
        const score before = run.best()->score;
        const std::size_t chosen = turns.next(std::array{length, rounds.next_length()}, run.spent());
        if (chosen == 0)
            co_await descents.iterate(began + length);
        else
            co_await rounds.next();
        turns.charge(chosen, spent() - began, run.best()->score > before);
    }
}

} // namespace cairn::detail
