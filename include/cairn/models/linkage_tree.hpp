#pragma once

#include <cairn/core/stop_check.hpp>
#include <cairn/models/detail/linkage/clustering.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// Variables to be copied as one, and the variables outside that they depend on most.
struct linkage_set {
    std::vector<std::uint32_t> variables{};
    std::vector<std::uint32_t> neighbours{};
};

/// Turns measured linkage into the sets that optimal mixing tries.
template <class Model>
concept linkage_model = requires(const Model& model, const linkage_matrix& matrix) {
    { model.sets(matrix) } -> std::same_as<std::vector<linkage_set>>;
};

/// The linkage tree (Thierens, 2010): every cluster that arises as the most linked variables are joined.
/// Clusters that never vary apart from their parent are left out (Goldman and Punch, 2014).
struct linkage_tree {
    /// A set's neighbours are linked to it at least this share as strongly as its strongest.
    double neighbour_share = 0.8;

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        require(neighbour_share >= 0 && neighbour_share <= 1, "neighbour_share must be from 0 to 1");
    }

    std::vector<linkage_set> sets(const linkage_matrix& matrix, const stop_check& stop = {}) const {
        std::vector<detail::linkage_cluster> clusters(matrix.size());
        const auto cluster_at = [&](std::size_t row) -> detail::linkage_cluster& {
            if (clusters[row].variables.empty()) clusters[row] = leaf(matrix, row);
            return clusters[row];
        };
        std::vector<linkage_set> found;
        for (detail::agglomeration tree{matrix}; tree.clusters() > 1;) {
            stop.poll(8 * matrix.size());
            const auto [kept, absorbed, inseparable] = tree.merge();
            if (!inseparable)
                for (const std::size_t row : {kept, absorbed})
                    found.push_back(set_of(matrix, cluster_at(row)));
            cluster_at(kept).absorb(std::move(cluster_at(absorbed)));
        }
        return found;
    }

    friend std::string stored_name(std::type_identity<linkage_tree> /*type*/) { return "linkage_tree"; }

private:
    static detail::linkage_cluster leaf(const linkage_matrix& matrix, std::size_t row) {
        const auto first = matrix.cells.begin() + static_cast<std::ptrdiff_t>(row * matrix.size());
        detail::linkage_cluster single{{static_cast<std::uint32_t>(matrix.variables[row])},
                                       {first, first + static_cast<std::ptrdiff_t>(matrix.size())}};
        single.pull[row] = -1;
        return single;
    }

    linkage_set set_of(const linkage_matrix& matrix, const detail::linkage_cluster& cluster) const {
        linkage_set set{cluster.variables};
        const double least = neighbour_share * *std::max_element(cluster.pull.begin(), cluster.pull.end());
        for (std::size_t row = 0; row < matrix.size(); ++row)
            if (cluster.pull[row] > 0 && cluster.pull[row] >= least)
                set.neighbours.push_back(static_cast<std::uint32_t>(matrix.variables[row]));
        return set;
    }
};

} // namespace cairn
