#include "support/catch.hpp"
#include "support/landscapes.hpp"

#include <cairn/models/gaussian.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/ant_colony.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/eda.hpp>
#include <cairn/optimizers/iterated_local_search.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/tabu_search.hpp>

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr int seeds = 11;

/// Prints the median evaluations to the target as a cell of a table, and returns how many runs got there.
int print_cell(const auto& space, const auto& function, const auto& method, double target) {
    std::vector<std::int64_t> needed;
    for (int seed = 1; seed <= seeds; ++seed) {
        const auto result = cairn::minimize(space, function, method,
                                            {.seed = seed, .max_evaluations = 200'000, .target = target});
        if (result.stop == cairn::stop_reason::target) needed.push_back(result.evaluations);
    }
    std::sort(needed.begin(), needed.end());
    std::cout << (needed.size() > seeds / 2 ? std::to_string(needed[seeds / 2]) : "-")
              << (needed.size() < seeds ? " (" + std::to_string(needed.size()) + ")" : "") << " | ";
    return static_cast<int>(needed.size());
}

/// How many runs solved the sphere, the rotated ellipsoid, Rosenbrock and Rastrigin.
std::vector<int> print_row(const char* name, const auto& method) {
    std::cout << "\n| " << name << " | ";
    std::vector<int> solved;
    for (const auto function :
         {landscape::sphere, landscape::rotated_ellipsoid, landscape::rosenbrock, landscape::rastrigin})
        solved.push_back(print_cell(cairn::reals(10, -5, 5), *function, method, 1e-6));
    return solved;
}

int print_tours(const char* name, const auto& method_for) {
    std::cout << "\n| " << name << " | ";
    const landscape::circle small{30};
    const landscape::circle large{100};
    const int solved = print_cell(cairn::permutation(30), small, method_for(small), small.shortest());
    print_cell(cairn::permutation(100), large, method_for(large), large.shortest());
    return solved;
}

} // namespace

TEST_CASE("the tables of docs/metaheuristics.md", "[.figures]") {
    CHECK(print_row("the default", cairn::automatic<cairn::hybrid_search>{}) == std::vector(4, seeds));
    CHECK(print_row("hybrid_search", cairn::hybrid_search{}) == std::vector(4, seeds));
    CHECK(print_row("evolution_strategy", cairn::evolution_strategy{})[1] == seeds);
    CHECK(print_row("eda with gaussian", cairn::eda{.model = cairn::gaussian{}})[1] == seeds);
    CHECK(print_row("bee_colony", cairn::bee_colony{})[0] == seeds);
    CHECK(print_row("particle_swarm", cairn::particle_swarm{})[0] == seeds);

    const auto guided = [](const landscape::circle& tour) {
        return cairn::ant_colony{.heuristic = [&tour](const cairn::ant_step& step) {
            return step.previous < 0 ? 1 : 1 / tour.distance(step.previous, step.value);
        }};
    };
    CHECK(print_tours("iterated_local_search",
                      [](const auto& /*tour*/) { return cairn::iterated_local_search{}; }) == seeds);
    CHECK(print_tours("annealing", [](const auto& /*tour*/) { return cairn::annealing{}; }) == seeds);
    CHECK(print_tours("tabu_search", [](const auto& /*tour*/) { return cairn::tabu_search{}; }) == seeds);
    CHECK(print_tours("ant_colony with distances", guided) == seeds);
    std::cout << '\n';
}
