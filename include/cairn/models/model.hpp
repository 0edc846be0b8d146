#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/core/stop_check.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn {

/// What a model has learned: something to draw solutions from.
template <class Distribution, class Solution>
concept distribution = std::copyable<Distribution> &&
                       requires(const Distribution& learned, std::size_t count, random_engine& random) {
                           { learned.sample(count, random) } -> std::same_as<std::vector<Solution>>;
                       };

namespace detail {

template <class Model, class Space>
concept learns_from =
    requires(Model& learner, const Space& space, std::span<const solution_of<Space>> selected,
             random_engine& random) { learner.learn(space, selected, random); };

} // namespace detail

template <class Model, encoding Space>
    requires detail::learns_from<Model, Space>
using distribution_of = decltype(std::declval<Model&>().learn(
    std::declval<const Space&>(), std::span<const solution_of<Space>>{}, std::declval<random_engine&>()));

/// A way to learn a distribution from selected solutions, which come best first. Each population has
/// its own copy of the model, so `learn` may remember earlier generations.
template <class Model, class Space>
concept model =
    detail::learns_from<Model, Space> && distribution<distribution_of<Model, Space>, solution_of<Space>>;

namespace detail {

// A part need not take a `stop_check`. One that does may return early, so what it returns then is dropped.

template <class Model, class Space>
distribution_of<Model, Space> learn_from(Model& learner, const Space& space,
                                         std::span<const solution_of<Space>> selected, random_engine& random,
                                         const stop_check& stop) {
    if constexpr (requires { learner.learn(space, selected, random, stop); }) {
        distribution_of<Model, Space> learned = learner.learn(space, selected, random, stop);
        stop.poll();
        return learned;
    } else {
        return learner.learn(space, selected, random);
    }
}

template <class Distribution>
auto sample_from(const Distribution& learned, std::size_t count, random_engine& random,
                 const stop_check& stop) {
    if constexpr (requires { learned.sample(count, random, stop); }) {
        auto drawn = learned.sample(count, random, stop);
        stop.poll();
        return drawn;
    } else {
        return learned.sample(count, random);
    }
}

} // namespace detail

} // namespace cairn
