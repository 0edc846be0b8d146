#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/annealing/cooling_rounds.hpp>

#include <algorithm>
#include <cmath>

namespace cairn::detail {

/// 0 where the quotient is not finite, so that every feature has a value.
inline double ratio(double part, double whole) { return std::isfinite(part / whole) ? part / whole : 0; }

/// The evaluations that the whole run is likely to have. One that is past its horizon counts as very long.
template <encoding Space>
double likely_budget(const context<Space>& run) {
    constexpr double very_long = 1e12;
    return std::min(static_cast<double>(run.spent().evaluations) + evaluations_left(run), very_long);
}

/// 0 for none, 1 for a summed violation or `only_if`, and 2 for listed constraints.
template <encoding Space>
double constraint_kind(const oracle<Space>& cache) {
    if (!cache.listed().empty()) return 2;
    return cache.shows_constraints() ? 1 : 0;
}

} // namespace cairn::detail
