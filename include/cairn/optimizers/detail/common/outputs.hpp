#pragma once

#include <cairn/core/score.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn::detail {

// The outputs of a function are what models are made of: its value, and then each listed constraint, or else
// the summed violation with its sign, and then any further objectives.

inline std::size_t first_further_output(const score& quality) {
    return 1 + std::max<std::size_t>(quality.constraints.size(), 1);
}

inline std::size_t count_outputs(const score& quality) {
    return first_further_output(quality) + quality.further.size();
}

inline double output_of(const score& quality, std::size_t output) {
    if (output == 0) return quality.value;
    if (output >= first_further_output(quality))
        return quality.further[output - first_further_output(quality)];
    return quality.constraints.empty() ? quality.violation - quality.slack : quality.constraints[output - 1];
}

} // namespace cairn::detail
