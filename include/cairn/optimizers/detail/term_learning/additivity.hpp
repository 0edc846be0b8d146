#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/common/outputs.hpp>
#include <cairn/optimizers/detail/term_learning/expanding.hpp>
#include <cairn/optimizers/detail/term_learning/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Whether a few pairs of flips add up, in the value and in each constraint, and the budget is `left` to try
/// all flips. On a small budget, that decides whether to learn terms at all.
template <discrete_encoding Space>
[[gnu::cold]] task<bool> has_linear_models_in_reach(oracle<Space>& cache, individual<solution_of<Space>> base,
                                                    double left) {
    const Space& space = cache.space();
    if (left < static_cast<double>(count_flips(space)) + term_tuning::beside_flips) co_return false;

    const std::vector<std::size_t> order = cache.random().order(space.size());
    for (std::size_t first = 0; first + 1 < std::min(order.size(), 2 * term_tuning::pairs_to_add_up);
         first += 2) {
        std::vector<solution_of<Space>> corners(3, base.solution);
        for (std::size_t side = 0; side < 2; ++side) {
            space.perturb(corners[side], order[first + side], cache.random());
            space.set(corners[2], order[first + side], corners[side][order[first + side]]);
        }
        const auto scored = co_await cache.evaluate_all(std::move(corners));
        for (const auto& corner : scored)
            if (count_outputs(corner.score) != count_outputs(base.score)) co_return false;
        for (std::size_t output = 0; output < count_outputs(base.score); ++output) {
            const auto effect = [&](std::size_t corner) {
                return output_of(scored[corner].score, output) - output_of(base.score, output);
            };
            if (!(std::abs(effect(2) - effect(0) - effect(1)) <=
                  term_tuning::rounding_share * (std::abs(effect(0)) + std::abs(effect(1)))))
                co_return false;
        }
    }
    co_return true;
}

} // namespace cairn::detail
