#pragma once

#include <cairn/core/encoding.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn {

namespace detail {

template <class Space>
concept means_to_have_keys =
    requires(Space& space, solution_of<Space>& x, std::span<double> keys) { space.to_keys(x, keys); };

template <class Space>
concept has_own_keys = requires(const Space& space, solution_of<Space>& x, std::span<double> keys) {
    space.to_keys(x, keys);
    space.from_keys(keys, x);
};

/// The middle of cell `index`, where [0, 1] is cut into `cells` equal ones.
inline double key_of_cell(std::int64_t index, std::int64_t cells) {
    return (static_cast<double>(index) + 0.5) / static_cast<double>(cells);
}

inline std::int64_t cell_of_key(double key, std::int64_t cells) {
    return std::min(static_cast<std::int64_t>(key * static_cast<double>(cells)), cells - 1);
}

} // namespace detail

/// An encoding whose solutions can be written as random keys (Bean, 1994): one number in [0, 1] for each
/// variable, such that any keys stand for a solution. It is discrete, or has `to_keys` and `from_keys`.
template <class Space>
concept keyed_encoding = movable_encoding<Space> && (detail::has_own_keys<Space> || discrete_encoding<Space>);

/// Writes keys that stand for `x`.
template <keyed_encoding Space>
void to_keys(const Space& space, const solution_of<Space>& x, std::span<double> keys) {
    static_assert(detail::has_own_keys<Space> || !detail::means_to_have_keys<Space>,
                  "an encoding's own keys need to_keys(x, keys) const and from_keys(keys, x) const");
    if constexpr (detail::has_own_keys<Space>)
        space.to_keys(x, keys);
    else
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            keys[variable] = detail::key_of_cell(x[variable], space.values(variable));
}

/// Turns `x`, which is any solution of the space, into the one that `keys` stand for.
template <keyed_encoding Space>
void from_keys(const Space& space, std::span<const double> keys, solution_of<Space>& x) {
    if constexpr (detail::has_own_keys<Space>)
        space.from_keys(keys, x);
    else
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            space.set(x, variable,
                      static_cast<int>(detail::cell_of_key(keys[variable], space.values(variable))));
}

/// What a variable's key stands for, which tells a surrogate model what solutions are alike.
struct key_scale {
    std::int64_t cells = 0; ///< [0, 1] is cut into so many equal cells, one for each value; 0 if it is not
    bool ordered = true;    ///< near keys stand for similar values

    /// Whether there are too many values to try each, so that they are searched as reals are.
    bool continuum() const { return ordered && (cells == 0 || cells > 64); }
};

/// The encoding's own `key_scales()`. Without them, a discrete one has unordered cells, and any other a
/// continuum.
template <keyed_encoding Space>
std::vector<key_scale> key_scales(const Space& space) {
    if constexpr (requires { space.key_scales(); }) {
        return space.key_scales();
    } else {
        std::vector<key_scale> scales(space.size());
        if constexpr (!detail::has_own_keys<Space>)
            for (std::size_t variable = 0; variable < space.size(); ++variable)
                scales[variable] = {space.values(variable), false};
        return scales;
    }
}

/// Whether a variable has any effect in `x`. It has, unless the encoding's own `is_active` says no.
template <encoding Space>
bool is_active([[maybe_unused]] const Space& space, [[maybe_unused]] const solution_of<Space>& x,
               [[maybe_unused]] std::size_t variable) {
    if constexpr (requires { space.is_active(x, variable); })
        return space.is_active(x, variable);
    else
        return true;
}

} // namespace cairn
