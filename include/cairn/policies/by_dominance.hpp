#pragma once

#include <cairn/core/dominance.hpp>

#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// A replacement for several objectives. It ranks a first population, and leaves each later one ranked too.
/// Selections go by that order, and so by dominance.
template <class Replacement>
concept front_replacement = requires(const Replacement& policy, population<int>& members) {
    policy.rank(members);
} && Replacement::several_objectives;

/// Keeps the best of old and new by dominance, and then by crowding distance (Deb et al., 2002).
struct by_dominance {
    static constexpr bool several_objectives = true;

    template <solution Solution>
    void rank(population<Solution>& members) const {
        rank_by_dominance(members);
    }

    /// Newcomers go first and so win ties, which lets the population drift across plateaus.
    template <encoding Space>
    void replace(const Space& /*space*/, population<solution_of<Space>>& ranked,
                 population<solution_of<Space>> newcomers, random_engine& /*random*/,
                 const stop_check& stop = {}) const {
        newcomers.insert(newcomers.end(), ranked.begin(), ranked.end());
        rank_by_dominance(newcomers, stop);
        newcomers.resize(ranked.size());
        ranked = std::move(newcomers);
    }

    friend std::string stored_name(std::type_identity<by_dominance> /*type*/) { return "by_dominance"; }
};

} // namespace cairn
