// Your own mutation policy: once the best has stopped improving, try every neighbour of it.

#include "support/checked_output.hpp"

#include <cairn/models/univariate.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/eda.hpp>
#include <cairn/problems/blocks.hpp>

#include <cstddef>
#include <iostream>
#include <utility>
#include <vector>

namespace {

/// Each population gets its own copy of a policy, so it may remember things.
struct polish_when_stuck {
    cairn::score last_best{};

    template <cairn::movable_encoding Space>
    auto mutants(const Space& space, const cairn::population<cairn::solution_of<Space>>& ranked,
                 cairn::generation_state& /*now*/, cairn::random_engine& random) {
        const bool stuck = std::exchange(last_best, ranked.front().score) == ranked.front().score;
        std::vector neighbours(stuck ? space.size() : 0, ranked.front().solution);
        for (std::size_t variable = 0; variable < neighbours.size(); ++variable)
            space.perturb(neighbours[variable], variable, random);
        return neighbours;
    }
};

} // namespace

int main() {
    const auto problem = cairn::one_max(200);
    const cairn::options options{.seed = 1, .max_evaluations = 10'000, .target = problem.optimum()};

    // A population this small loses some ones for good, and only mutation brings them back.
    const cairn::eda plain{.model = cairn::univariate{}, .population = 40};
    const cairn::eda polished{
        .model = cairn::univariate{}, .mutation = polish_when_stuck{}, .population = 40};

    std::cout << "without mutation: " << cairn::maximize(problem.space(), problem, plain, options).fitness
              << '\n'
              << "with polishing:   " << cairn::maximize(problem.space(), problem, polished, options).fitness
              << '\n';
}
