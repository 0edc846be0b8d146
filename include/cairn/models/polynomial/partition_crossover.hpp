#pragma once

#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace cairn {

/// Partition crossover (Tinós, Whitley and Chicano, 2015). The variables where two points differ fall into
/// groups that share no term, so each group can be taken from the point that is better there, and from
/// `challenger` at a tie. The child is at least as good as both.
inline assignment partition_crossover(const polynomial& function, assignment holder,
                                      const assignment& challenger, const stop_check& stop = {}) {
    require(function.admits(holder) && function.admits(challenger),
            "a parent must have a valid value for each variable");
    std::vector<std::size_t> parent(holder.size());
    std::iota(parent.begin(), parent.end(), std::size_t{0});
    const auto group_of = [&](std::size_t variable) {
        while (parent[variable] != variable) variable = parent[variable] = parent[parent[variable]];
        return variable;
    };
    const auto in_reach = [&](literal each) {
        return holder[each.variable] == each.value || challenger[each.variable] == each.value;
    };
    const auto differs = [&](literal each) { return holder[each.variable] != challenger[each.variable]; };

    std::vector<double> gains(holder.size());
    for (const term& each : function.terms()) {
        stop.poll(8 * each.literals.size());
        const auto first = std::ranges::find_if(each.literals, differs);
        if (first == each.literals.end() || !std::ranges::all_of(each.literals, in_reach)) continue;
        const std::size_t group = group_of(first->variable);
        for (const literal& other : each.literals) {
            if (!differs(other) || group_of(other.variable) == group) continue;
            gains[group] += gains[group_of(other.variable)];
            parent[group_of(other.variable)] = group;
        }
        if (each.holds(challenger)) gains[group] += each.coefficient;
        if (each.holds(holder)) gains[group] -= each.coefficient;
    }
    for (std::size_t variable = 0; variable < holder.size(); ++variable)
        if (gains[group_of(variable)] >= 0) holder[variable] = challenger[variable];
    return holder;
}

} // namespace cairn
