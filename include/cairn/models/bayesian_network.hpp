#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/models/detail/network/learning.hpp>
#include <cairn/models/model.hpp>
#include <cairn/models/network.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <type_traits>

namespace cairn {

/// How a variable depends on its parents.
enum class local_structure {
    table,         ///< on every configuration of them
    decision_tree, ///< on only those that matter in each case (Friedman and Goldszmidt, 1996)
};

/// Learns a Bayesian network greedily, as BOA does (Pelikan, Goldberg and Cantú-Paz, 1999).
template <network_score Score = bic, local_structure Local = local_structure::table>
struct bayesian_network {
    Score score{};
    std::optional<std::int64_t> max_parents{};
    double pseudo_count = 0; ///< added to every count, so that unseen values stay possible
    instruction_set instructions = widest_instruction_set();

    template <discrete_encoding Space>
    void check(const Space& space) const {
        require(space.size() <= detail::max_network_variables,
                "a Bayesian network takes at most 30000 variables");
        require(max_parents.value_or(0) >= 0, "max_parents must be at least 0");
        require(pseudo_count >= 0 && std::isfinite(pseudo_count), "pseudo_count must be at least 0");
        require(instructions <= widest_instruction_set(),
                "instructions names a set that this processor lacks");
        check_settings(score, space);
        score.penalty(1, space.size());
    }

    template <discrete_encoding Space>
    network<Space> learn(const Space& space, std::span<const solution_of<Space>> selected,
                         const stop_check& stop = {}) const {
        check(space);
        const detail::sample_columns data{space, selected, stop};
        const detail::growth_rules rules{.by_leaf = Local == local_structure::decision_tree,
                                         .max_parents =
                                             static_cast<std::size_t>(max_parents.value_or(INT64_MAX)),
                                         .pseudo_count = pseudo_count};
        return {space,
                detail::learn_network(data, {score, data.rows(), space.size()}, instructions, rules, stop)};
    }

    template <discrete_encoding Space>
    network<Space> learn(const Space& space, std::span<const solution_of<Space>> selected,
                         random_engine& /*random*/, const stop_check& stop = {}) const {
        return learn(space, selected, stop);
    }

    friend std::string stored_name(std::type_identity<bayesian_network> /*type*/) {
        return detail::composite_name<Score>(Local == local_structure::table ? "bayesian_network"
                                                                             : "decision_tree_network");
    }
};

/// The model of hierarchical BOA (Pelikan and Goldberg, 2001).
template <network_score Score = bic>
using decision_tree_network = bayesian_network<Score, local_structure::decision_tree>;

} // namespace cairn
