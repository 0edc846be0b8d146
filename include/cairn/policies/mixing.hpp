#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/models/linkage_matrix.hpp>

#include <concepts>
#include <cstddef>
#include <utility>

namespace cairn {

/// What a mixing policy makes of measured linkage, and keeps until that is measured again.
template <class Mixing>
    requires requires(const Mixing& method) { method.learn(linkage_matrix{}); }
using mixing_model = decltype(std::declval<const Mixing&>().learn(linkage_matrix{}));

/// A way to improve one individual with material from a population. Other strands may add to or change
/// `donors` while it waits for an evaluation, so it holds them by index.
template <class Mixing, class Space>
concept mixing = requires(const Mixing& method, const mixing_model<Mixing>& model, oracle<Space>& cache,
                          individual<solution_of<Space>>& x, population<solution_of<Space>>& donors) {
    { method.mix(cache, model, x, donors) } -> std::same_as<task<>>;
};

namespace detail {

template <class Mixing>
mixing_model<Mixing> learn_mixing(const Mixing& method, linkage_matrix matrix, const stop_check& stop) {
    if constexpr (requires { method.learn(std::move(matrix), stop); })
        return method.learn(std::move(matrix), stop);
    else
        return method.learn(std::move(matrix));
}

template <class Solution, class Variables>
bool agree_on(const Variables& variables, const Solution& a, const Solution& b) {
    for (const auto variable : variables)
        if (a[variable] != b[variable]) return false;
    return true;
}

template <class Space, class Variables>
solution_of<Space> grafted(const Space& space, solution_of<Space> x, const Variables& variables,
                           const solution_of<Space>& donor) {
    for (const auto variable : variables) space.set(x, variable, donor[variable]);
    return x;
}

} // namespace detail
} // namespace cairn
