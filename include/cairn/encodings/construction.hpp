#pragma once

#include <cairn/core/encoding.hpp>

#include <cstddef>
#include <span>

namespace cairn {

/// Whoever builds a solution step by step, as an ant does. The encoding asks it for every variable, in order.
struct solution_builder {
    /// The next variable, which holds `value`, takes any value from `low` to `high`.
    virtual int choose(int value, int low, int high) = 0;
    /// The next `items.size()` variables hold the numbers from 0 up, in any order.
    virtual void arrange(std::span<int> items) = 0;

protected:
    ~solution_builder() = default;
};

namespace detail {

template <class Space>
concept has_own_construction = requires(const Space& space, solution_of<Space>& x, solution_builder& steps) {
    space.construct(x, steps);
};

} // namespace detail

/// An encoding whose solutions are a series of finite choices. It is discrete, or has `construct`.
template <class Space>
concept constructible_encoding =
    movable_encoding<Space> && (detail::has_own_construction<Space> || discrete_encoding<Space>);

/// Shows `x`, which is any solution of the space, to `steps`, and makes it what they decide.
template <constructible_encoding Space>
void construct(const Space& space, solution_of<Space>& x, solution_builder& steps) {
    static_assert(
        detail::has_own_construction<Space> || !requires(Space& changing) { changing.construct(x, steps); },
        "an encoding's own construct(x, builder) must be const");
    if constexpr (detail::has_own_construction<Space>)
        space.construct(x, steps);
    else
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            space.set(x, variable, steps.choose(x[variable], 0, space.values(variable) - 1));
}

} // namespace cairn
