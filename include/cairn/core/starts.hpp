#pragma once

#include <cairn/core/encoding.hpp>

#include <vector>

namespace cairn {

/// Solutions for a run to begin from. Given their `values`, they cost no evaluations.
template <solution Solution>
struct starting_from {
    std::vector<Solution> solutions{};
    std::vector<double> values{};
};

template <solution Solution>
starting_from(std::vector<Solution>) -> starting_from<Solution>;
template <solution Solution>
starting_from(std::vector<Solution>, std::vector<double>) -> starting_from<Solution>;

} // namespace cairn
