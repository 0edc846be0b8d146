#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/text.hpp>

#include <cstddef>
#include <string>
#include <vector>

namespace cairn::detail {

/// What files call an objective that has no name.
inline std::string usual_objective_name(std::size_t objective) {
    return objective == 0 ? "value" : "value" + std::to_string(objective + 1);
}

/// A name that no column of cairn's own can have.
inline std::string distinct_column(const std::string& name, std::size_t objective) {
    return name == usual_objective_name(objective) ? name : "value." + name;
}

/// A front's file has other columns too.
inline std::string front_column(const std::string& name, std::size_t objective) {
    const std::string stem = lower_case(name.substr(0, name.find_last_not_of("0123456789") + 1));
    const bool taken = stem.size() < name.size() ? stem == "x" || stem == "inequality" || stem == "equality"
                                                 : stem == "violation" || stem == "solution";
    return taken ? distinct_column(name, objective) : name;
}

/// A `count` of 0 is that of an empty front, which does not know its objectives.
inline std::vector<std::string> objective_names(std::vector<std::string> given, std::size_t count) {
    require(given.empty() || count == 0 || given.size() == count,
            "names needs one for each objective, or none");
    while (given.size() < count) given.push_back(usual_objective_name(given.size()));
    return given;
}

} // namespace cairn::detail
