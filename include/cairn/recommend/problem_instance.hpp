#pragma once

#include <cairn/core/outcome.hpp>

#include <ranges>
#include <string>
#include <vector>

namespace cairn {

/// One problem to learn from. Each run works on its own copy of the function.
template <encoding Space, fitness_function<solution_of<Space>> Function>
    requires std::copy_constructible<Function>
struct problem_instance {
    Space space;
    Function function;
    direction goal = direction::maximize;
    std::string name{};
    std::string group{};         ///< Related instances share one, and so stay in one fold.
    std::vector<double> facts{}; ///< for features of the user's own
    /// The difference in value that counts as a cost of 1. Left out, it is the way from the runs' first
    /// solutions to the best that any found.
    double unit = 0;
    std::optional<double> optimum{}; ///< If known, it ends full runs early. No feature depends on it.
};

template <class Space, class Function, class... Rest>
problem_instance(Space, Function, Rest...) -> problem_instance<Space, Function>;

namespace detail {

template <class Type>
inline constexpr bool is_problem_instance = false;
template <class Space, class Function>
inline constexpr bool is_problem_instance<problem_instance<Space, Function>> = true;

template <class Instances>
using space_of = decltype(std::ranges::range_value_t<Instances>::space);

} // namespace detail

/// A vector, array or span of `problem_instance`.
template <class Instances>
concept instance_list = std::ranges::random_access_range<Instances> && std::ranges::sized_range<Instances> &&
                        detail::is_problem_instance<std::ranges::range_value_t<Instances>>;

} // namespace cairn
