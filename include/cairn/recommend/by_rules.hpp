#pragma once

#include <cairn/recommend/detail/rule_grower.hpp>

#include <cstddef>
#include <cstdint>

namespace cairn {

/// Learns a few rules that a person can read. It grows a small tree, whose splits save the most cost.
struct by_rules {
    std::size_t max_depth = 3;      ///< the most conditions in a rule
    std::size_t smallest_leaf = 20; ///< the fewest rows that a rule is learned from
    double least_gain = 0.03; ///< of a split, as a share of the gap between single best and virtual best

    void check() const {
        require(smallest_leaf >= 1, "smallest_leaf must be at least 1");
        require(least_gain >= 0, "least_gain must not be negative");
    }

    rule_tree fit(const cost_table& table, std::uint64_t /*seed*/ = 1) const {
        check();
        table.check();
        return detail::rule_grower{table, least_gain, smallest_leaf}.grow(detail::first_indices(table.size()),
                                                                          max_depth);
    }
};

} // namespace cairn
