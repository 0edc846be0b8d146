#pragma once

#include <cairn/optimizers/automatic.hpp>
#include <cairn/optimizers/surrogate_first.hpp>

#include <vector>

namespace cairn {

/// For bits and categories.
template <discrete_encoding Space>
automatic<frugal> default_optimizer(const Space& /*space*/) {
    return {};
}

/// For reals, integers, and products with either.
template <numeric_encoding Space>
    requires(!discrete_encoding<Space>)
automatic<hybrid_search> default_optimizer(const Space& /*space*/) {
    return {};
}

/// For permutations and subsets, and for any other encoding that has a move.
template <movable_encoding Space>
automatic<annealing> default_optimizer(const Space& /*space*/) {
    static_assert(
        !requires(Space& changing) { std::vector<coordinate_axis>{changing.axes()}; },
        "an encoding's own axes() must be const, as must its coordinate and set_coordinate");
    return {};
}

/// An encoding that one of those suits, or that has a function `default_optimizer(space)` in its own
/// namespace.
template <class Space>
concept has_default_optimizer = encoding<Space> && requires(const Space& space) {
    { default_optimizer(space) } -> optimizer<Space>;
};

} // namespace cairn
