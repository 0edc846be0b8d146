#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/term_learning/expansion.hpp>
#include <cairn/optimizers/detail/term_learning/value_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

template <class Space>
std::size_t count_flips(const Space& space) {
    std::size_t flips = 0;
    for (std::size_t variable = 0; variable < space.size(); ++variable) flips += space.values(variable) - 1;
    return flips;
}

/// Scores every neighbour of `base`, which costs nothing at the end of a climb.
template <class Space>
task<expansion<solution_of<Space>>> expand(oracle<Space>& cache, solution_of<Space> base) {
    expansion<solution_of<Space>> around;
    around.base = co_await cache.evaluate(base);
    around.base.solution = std::move(base);
    std::vector<literal>& flips = around.flips;
    for (std::size_t variable = 0; variable < cache.space().size(); ++variable)
        for (int value = 0; value < cache.space().values(variable); ++value)
            if (value != static_cast<int>(around.base.solution[variable])) flips.push_back({variable, value});

    const std::size_t width = 4 * cache.run().batch();
    for (std::size_t first = 0; first < flips.size(); first += width) {
        population<solution_of<Space>> neighbours(std::min(width, flips.size() - first), around.base);
        for (std::size_t at = 0; at < neighbours.size(); ++at)
            cache.space().set(neighbours[at].solution, flips[first + at].variable, flips[first + at].value);
        co_await cache.evaluate_all(neighbours);
        for (const auto& neighbour : neighbours) around.flipped.push_back(neighbour.score);
    }
    co_return around;
}

/// A value so large that ordinary effects vanish beside it, such as 1e30, only stands for "invalid".
template <class Solution>
value_transform plain_transform(const expansion<Solution>& around) {
    value_transform transform;
    const double effect = around.typical_effect(transform);
    if (effect > 0)
        transform.reach =
            std::min(transform.reach, 2 * std::abs(around.base.score.value) + std::ldexp(effect, 48));
    return transform;
}

/// A penalty under which the smallest change of violation outweighs what all flips do to the value.
template <class Solution>
linear_penalty penalty_for(const expansion<Solution>& around) {
    const score& origin = around.base.score;
    double effects = 0;
    double step = 1;
    for (const score& each : around.flipped) {
        effects += std::abs(each.value - origin.value);
        if (each.violation != origin.violation)
            step = std::min(step, std::abs(each.violation - origin.violation));
    }
    return linear_penalty::outweighing(effects, step);
}

/// Weights under which flips move each other output about as much as the value. They are random, so that no
/// term of one cancels that of another.
template <class Solution>
[[gnu::cold]] std::vector<double> mix_for(const expansion<Solution>& around, double value_effect,
                                          random_engine& random) {
    std::vector<double> mix(count_mixed(around.base.score));
    for (std::size_t number = 0; number < mix.size(); ++number) {
        const double origin = output_of(around.base.score, number + 1);
        double largest = 0;
        for (const score& each : around.flipped)
            if (count_mixed(each) == mix.size() && std::isfinite(output_of(each, number + 1)))
                largest = std::max(largest, std::abs(output_of(each, number + 1) - origin));
        if (largest == 0) largest = origin != 0 ? std::abs(origin) : 1;
        mix[number] = (value_effect > 0 ? value_effect : 1) * (1 + random.uniform()) / largest;
    }
    return mix;
}

} // namespace cairn::detail
