// Your own model: when you know which variables belong together, nothing has to learn it.

#include "support/checked_output.hpp"

#include <cairn/optimize.hpp>
#include <cairn/optimizers/boa.hpp>
#include <cairn/problems/blocks.hpp>

#include <cstddef>
#include <iostream>
#include <span>
#include <vector>

namespace {

/// Draws each block of bits whole from one of the selected solutions.
struct block_distribution {
    std::vector<cairn::bit_string> donors;
    std::size_t width = 1;

    std::vector<cairn::bit_string> sample(std::size_t count, cairn::random_engine& random) const {
        std::vector<cairn::bit_string> drawn(count, donors.front());
        for (cairn::bit_string& x : drawn) {
            std::size_t donor = 0;
            for (std::size_t bit = 0; bit < x.size(); ++bit) {
                if (bit % width == 0) donor = random.below(donors.size());
                x.set(bit, donors[donor][bit]);
            }
        }
        return drawn;
    }
};

struct known_blocks {
    std::size_t width = 1;

    block_distribution learn(const cairn::bits& /*space*/, std::span<const cairn::bit_string> selected,
                             cairn::random_engine& /*random*/) const {
        return {{selected.begin(), selected.end()}, width};
    }
};

} // namespace

int main() {
    const auto problem = cairn::trap(60);
    const cairn::options options{.seed = 1, .target = problem.optimum()};

    const auto told =
        cairn::maximize(problem.space(), problem, cairn::eda{.model = known_blocks{5}}, options);
    const auto learned = cairn::maximize(problem.space(), problem, cairn::boa{}, options);

    std::cout << "known blocks:    " << told.fitness << " in " << told.evaluations << " evaluations\n"
              << "learned network: " << learned.fitness << " in " << learned.evaluations << " evaluations\n";
}
