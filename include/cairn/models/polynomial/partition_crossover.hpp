#pragma once

#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace cairn {

namespace detail {

/// The variables where two points differ, in groups that share no term.
class differing_groups {
public:
    std::vector<double> gains; ///< at each group's leader: what `challenger` gains there

    differing_groups(const polynomial& function, const assignment& holder, const assignment& challenger,
                     const stop_check& stop)
        : gains(holder.size()), parent_(holder.size()) {
        std::iota(parent_.begin(), parent_.end(), std::size_t{0});
        const auto in_reach = [&](literal each) {
            return holder[each.variable] == each.value || challenger[each.variable] == each.value;
        };
        const auto differs = [&](literal each) { return holder[each.variable] != challenger[each.variable]; };
        for (const term& each : function.terms()) {
            stop.poll(8 * each.literals.size());
            const auto first = std::ranges::find_if(each.literals, differs);
            if (first == each.literals.end() || !std::ranges::all_of(each.literals, in_reach)) continue;
            const std::size_t group = leader_of(first->variable);
            for (const literal& other : each.literals) {
                if (!differs(other) || leader_of(other.variable) == group) continue;
                gains[group] += gains[leader_of(other.variable)];
                parent_[leader_of(other.variable)] = group;
            }
            if (each.holds(challenger)) gains[group] += each.coefficient;
            if (each.holds(holder)) gains[group] -= each.coefficient;
        }
    }

    std::size_t leader_of(std::size_t variable) {
        while (parent_[variable] != variable) variable = parent_[variable] = parent_[parent_[variable]];
        return variable;
    }

    /// The groups of more than one variable.
    std::vector<std::vector<std::size_t>> linked() {
        std::vector<std::vector<std::size_t>> groups(parent_.size());
        for (std::size_t variable = 0; variable < groups.size(); ++variable)
            groups[leader_of(variable)].push_back(variable);
        std::erase_if(groups, [](const std::vector<std::size_t>& group) { return group.size() < 2; });
        return groups;
    }

private:
    std::vector<std::size_t> parent_;
};

} // namespace detail

/// Partition crossover (Tinós, Whitley and Chicano, 2015). The variables where two points differ fall into
/// groups that share no term, so each group can be taken from the point that is better there, and from
/// `challenger` at a tie. The child is at least as good as both.
inline assignment partition_crossover(const polynomial& function, assignment holder,
                                      const assignment& challenger, const stop_check& stop = {}) {
    require(function.admits(holder) && function.admits(challenger),
            "a parent must have a valid value for each variable");
    detail::differing_groups groups{function, holder, challenger, stop};
    for (std::size_t variable = 0; variable < holder.size(); ++variable)
        if (groups.gains[groups.leader_of(variable)] >= 0) holder[variable] = challenger[variable];
    return holder;
}

} // namespace cairn
