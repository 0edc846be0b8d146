#pragma once

#include <cairn/core/errors.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace cairn::detail {

/// What files call an objective that has no name.
inline std::string usual_objective_name(std::size_t objective) {
    return objective == 0 ? "value" : "value" + std::to_string(objective + 1);
}

/// A `count` of 0 is that of an empty front, which does not know its objectives.
inline std::vector<std::string> objective_names(std::vector<std::string> given, std::size_t count) {
    require(given.empty() || count == 0 || given.size() == count,
            "names needs one for each objective, or none");
    while (given.size() < count) given.push_back(usual_objective_name(given.size()));
    return given;
}

} // namespace cairn::detail
