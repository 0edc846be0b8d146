#pragma once

#include "bit_families.hpp"
#include "order_families.hpp"
#include "real_families.hpp"
#include "study.hpp"

#include <cairn/optimizers/pyramid.hpp>

#include <cmath>
#include <span>
#include <string>
#include <utility>
#include <vector>

// For each kind of problem: its sizes and budgets, the plans that rules choose from, and the rivals.
namespace example {

/// From a row of percents for each plan.
inline std::vector<std::vector<cairn::member_share>> plans_of(const std::vector<std::string>& members,
                                                              const number_table& percents) {
    std::vector<std::vector<cairn::member_share>> plans;
    for (const numbers& row : percents) {
        auto& plan = plans.emplace_back();
        for (const double percent : row) plan.push_back({members[plan.size()], percent / 100});
    }
    return plans;
}

inline encoding_kind<cairn::bits> bit_strings(std::vector<family<cairn::bits>> families,
                                              const number_table& percents) {
    using cairn::bits;
    const auto draw = [](cairn::random_engine& random) {
        const double size = of_any_scale(32, 160, random);
        return std::pair{bits(std::lround(size)), size * of_any_scale(10, 500, random)};
    };
    return {std::move(families),
            draw,
            1e-4,
            plans_of({"pyramid", "one_plus_one", "umda", "annealing", "polynomial_learner"}, percents),
            {{"frugal", solver_of<bits>(cairn::frugal{})},
             {"pyramid", solver_of<bits>(cairn::pyramid{})},
             {"one_plus_one", solver_of<bits>(cairn::one_plus_one{})},
             {"umda", solver_of<bits>(cairn::eda{cairn::univariate{0.25}})},
             {"annealing", solver_of<bits>(cairn::annealing{})}}};
}

inline encoding_kind<cairn::bits> free_bits() {
    return bit_strings(
        on_bits::families(),
        {{76, 4, 4, 4, 12}, {4, 80, 8, 4, 4}, {7, 4, 80, 5, 4}, {45, 3, 3, 4, 45}, {35, 8, 35, 12, 10}});
}

inline encoding_kind<cairn::bits> constrained_bits() {
    return bit_strings(on_bits::constrained_families(),
                       {{8, 1, 1, 70, 20}, {2, 1, 1, 92, 4}, {30, 2, 3, 35, 30}, {35, 8, 35, 12, 10}});
}

inline encoding_kind<cairn::permutation> permutations() {
    using cairn::permutation;
    const auto draw = [](cairn::random_engine& random) {
        const double size = of_any_scale(18, 120, random);
        return std::pair{permutation(std::lround(size)), size * of_any_scale(15, 3000, random)};
    };
    return {on_orders::families(),
            draw,
            1e-4,
            plans_of({"iterated_local_search", "annealing"}, {{97, 3}, {65, 35}, {10, 90}}),
            {{"annealing", solver_of<permutation>(cairn::annealing{})},
             {"iterated_local_search", solver_of<permutation>(cairn::iterated_local_search{})}}};
}

inline encoding_kind<cairn::reals> real_numbers() {
    using cairn::reals;
    const std::vector<std::string> names{"evolution_strategy", "large_populations", "descents", "axis_scans"};
    const auto draw = [](cairn::random_engine& random) {
        const double size = of_any_scale(3, 24, random);
        return std::pair{reals(std::lround(size), -1, 1), size * of_any_scale(80, 6000, random)};
    };
    encoding_kind<reals> kind{
        on_reals::families(),
        draw,
        1e-9,
        plans_of(names, {{60, 20, 5, 15}, {5, 70, 10, 15}, {10, 40, 35, 15}, {20, 25, 5, 50}}),
        {{"hybrid_search", solver_of<reals>(cairn::surrogate_first{cairn::hybrid_search{}})},
         {"evolution_strategy", solver_of<reals>(cairn::evolution_strategy{})}}};
    // These have no name of their own, and so run after the default's opening.
    for (const std::string& member : std::span{names}.subspan(1))
        kind.rivals.emplace_back(
            member, solver_of<reals>(cairn::automatic<cairn::hybrid_search>{{}, {{{}, {{member}}}}}));
    return kind;
}

} // namespace example
