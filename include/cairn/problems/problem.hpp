#pragma once

#include <cairn/core/outcome.hpp>
#include <cairn/encodings/bits.hpp>

#include <concepts>

namespace cairn {

/// A function on bits that knows its own space, to be maximized: `maximize(problem.space(), problem)`.
template <class Problem>
concept binary_problem = fitness_function<const Problem, bit_string> && requires(const Problem& problem) {
    { problem.space() } -> std::same_as<bits>;
};

template <class Problem>
concept has_known_optimum = requires(const Problem& problem) {
    { problem.optimum() } -> std::convertible_to<double>;
};

} // namespace cairn
