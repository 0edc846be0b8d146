#pragma once

#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/default_optimizer.hpp>
#include <cairn/optimizers/hybrid_search.hpp>

namespace cairn {

/// For permutations, and for any encoding of a user's that has a move.
template <movable_encoding Space>
annealing default_optimizer(const Space& /*space*/) {
    return {};
}

/// For reals, integers, and products with either.
template <numeric_encoding Space>
    requires(!discrete_encoding<Space>)
hybrid_search default_optimizer(const Space& /*space*/) {
    return {};
}

} // namespace cairn
