#pragma once

#include <cairn/recommend/scenario.hpp>

/// Algorithm 0 solves instances whose feature is below a half, and algorithm 1 the others, in 100 s of 1000.
/// On every fifth instance, which no feature betrays, only algorithm 2 succeeds, in 3 s.
inline cairn::scenario split_scenario(double feature_cost = 1) {
    cairn::scenario table{.name = "split",
                          .measure = "runtime",
                          .runtime = true,
                          .cutoff = 1000,
                          .algorithms = {"low", "high", "quick"},
                          .feature_names = {"size"},
                          .steps = {{"all", {0}}},
                          .default_steps = {0}};
    cairn::random_engine random{1};
    for (int row = 0; row < 100; ++row) {
        const double size = random.uniform();
        std::vector runs(3, std::vector{HUGE_VAL});
        runs[row % 5 == 0 ? 2 : size < 0.5 ? 0 : 1][0] = row % 5 == 0 ? 3 : 100;
        table.instances.push_back({std::to_string(row), {size}, runs, {feature_cost}, {false}});
    }
    return table;
}
