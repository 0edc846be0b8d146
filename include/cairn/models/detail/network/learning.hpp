#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/models/detail/network/conditional.hpp>
#include <cairn/models/detail/network/sample_columns.hpp>
#include <cairn/models/detail/network/score_tables.hpp>
#include <cairn/models/instruction_set.hpp>

#include <cstddef>

namespace cairn::detail {

/// Learning takes time and memory in the square of the variables.
inline constexpr std::size_t max_network_variables = 30'000;

struct growth_rules {
    bool by_leaf; ///< split one leaf at a time, for a decision tree, or all together, for a table
    std::size_t max_parents;
    double pseudo_count;
};

CAIRN_DECL network_parameters learn_network(const sample_columns& data, score_tables scores,
                                            instruction_set instructions, const growth_rules& rules,
                                            const stop_check& stop);

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/models/detail/network/learning.ipp>
#endif
