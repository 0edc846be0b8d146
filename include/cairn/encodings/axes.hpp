#pragma once

#include <cairn/core/encoding.hpp>

#include <concepts>
#include <cstddef>
#include <vector>

namespace cairn {

/// A variable whose values lie on a line, with room to move: `low` is less than `high`.
struct coordinate_axis {
    std::size_t variable = 0;
    double low = 0;
    double high = 1;
    bool whole = false; ///< it takes whole numbers only

    double width() const { return high - low; }
};

/// An encoding in which some variables, or all, are numbers. `set_coordinate` takes the nearest allowed
/// value.
template <class Space>
concept numeric_encoding =
    movable_encoding<Space> && requires(const Space& space, solution_of<Space>& x, std::size_t variable) {
        { space.axes() } -> std::same_as<std::vector<coordinate_axis>>;
        { space.coordinate(x, variable) } -> std::convertible_to<double>;
        space.set_coordinate(x, variable, 0.0);
    };

} // namespace cairn
