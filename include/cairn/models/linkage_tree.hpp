#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/models/linkage_matrix.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <numeric>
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

namespace detail {

/// Average-linkage clustering in O(n²), by chains of nearest neighbours (Gronau and Moran, 2007).
class agglomeration {
public:
    struct merger {
        std::size_t kept, absorbed;
        bool inseparable;
    };

    explicit agglomeration(const linkage_matrix& matrix)
        : side_{matrix.size()}, similarity_{matrix.cells}, sizes_(side_, 1), alive_(side_) {
        std::iota(alive_.begin(), alive_.end(), std::size_t{0});
    }

    std::size_t clusters() const { return alive_.size(); }

    /// Joins two clusters that are each other's nearest. A cluster goes by the number of one of its rows.
    merger merge() {
        if (chain_.empty()) chain_.push_back(alive_.back());
        for (;;) {
            const std::size_t last = chain_.back();
            const std::size_t next = nearest(last);
            if (chain_.size() > 1 && at(last, chain_[chain_.size() - 2]) >= at(last, next)) break;
            chain_.push_back(next);
        }
        const std::size_t absorbed = chain_.back();
        const std::size_t kept = chain_[chain_.size() - 2];
        chain_.resize(chain_.size() - 2);
        const bool inseparable = at(kept, absorbed) == linkage_matrix::full;
        std::erase(alive_, absorbed);
        for (const std::size_t other : alive_)
            at(kept, other) = at(other, kept) = static_cast<std::uint16_t>(
                (sizes_[kept] * at(kept, other) + sizes_[absorbed] * at(absorbed, other)) /
                (sizes_[kept] + sizes_[absorbed]));
        sizes_[kept] += sizes_[absorbed];
        return {kept, absorbed, inseparable};
    }

private:
    std::uint16_t& at(std::size_t row, std::size_t column) { return similarity_[row * side_ + column]; }

    std::size_t nearest(std::size_t cluster) {
        std::size_t best = cluster;
        int most = -1;
        for (const std::size_t other : alive_) {
            if (other == cluster || at(cluster, other) <= most) continue;
            best = other;
            most = at(cluster, other);
        }
        return best;
    }

    std::size_t side_;
    std::vector<std::uint16_t> similarity_;
    std::vector<std::uint32_t> sizes_;
    std::vector<std::size_t> alive_;
    std::vector<std::size_t> chain_;
};

/// A cluster's variables, and the sum of its rows, which is negative at its own.
struct linkage_cluster {
    std::vector<std::uint32_t> variables;
    std::vector<int> pull;

    void absorb(linkage_cluster other) {
        variables.insert(variables.end(), other.variables.begin(), other.variables.end());
        for (std::size_t row = 0; row < pull.size(); ++row)
            pull[row] = pull[row] < 0 || other.pull[row] < 0 ? -1 : pull[row] + other.pull[row];
    }
};

} // namespace detail

/// The linkage tree (Thierens, 2010): every cluster that arises as the most linked variables are joined.
/// Clusters that never vary apart from their parent are left out (Goldman and Punch, 2014).
struct linkage_tree {
    /// A set's neighbours are linked to it at least this share as strongly as its strongest.
    double neighbour_share = 0.8;

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        require(neighbour_share >= 0 && neighbour_share <= 1, "neighbour_share must be from 0 to 1");
    }

    std::vector<linkage_set> sets(const linkage_matrix& matrix) const {
        std::vector<detail::linkage_cluster> clusters(matrix.size());
        const auto cluster_at = [&](std::size_t row) -> detail::linkage_cluster& {
            if (clusters[row].variables.empty()) clusters[row] = leaf(matrix, row);
            return clusters[row];
        };
        std::vector<linkage_set> found;
        for (detail::agglomeration tree{matrix}; tree.clusters() > 1;) {
            const auto [kept, absorbed, inseparable] = tree.merge();
            if (!inseparable)
                for (const std::size_t row : {kept, absorbed})
                    found.push_back(set_of(matrix, cluster_at(row)));
            cluster_at(kept).absorb(std::move(cluster_at(absorbed)));
        }
        return found;
    }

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
