#pragma once

#include <cairn/problems/problem.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <unordered_set>
#include <utility>
#include <vector>

namespace cairn {

struct weighted_edge {
    std::size_t from = 0;
    std::size_t to = 0;
    double weight = 1;
};

namespace detail {

/// The sum of the weights, each times one of two factors: the first where its ends agree.
inline double sum_over_edges(const std::vector<weighted_edge>& edges, const bit_string& x,
                             std::array<double, 2> factors) {
    double sum = 0;
    for (const weighted_edge& edge : edges) sum += edge.weight * factors[x[edge.from] != x[edge.to] ? 1 : 0];
    return sum;
}

} // namespace detail

/// A spin glass: the sum of J s s over the couplings, with spins s = 2 x - 1. That is minus the energy.
struct ising {
    std::size_t size = 0;
    std::vector<weighted_edge> couplings{};

    bits space() const { return bits{size}; }
    double operator()(const bit_string& x) const { return detail::sum_over_edges(couplings, x, {1, -1}); }
};

/// The weight of the edges between the vertices that are 0 and those that are 1.
struct max_cut {
    std::size_t size = 0;
    std::vector<weighted_edge> edges{};

    bits space() const { return bits{size}; }
    double operator()(const bit_string& x) const { return detail::sum_over_edges(edges, x, {0, 1}); }
};

/// A torus of `side` by `side` spins, with couplings of 1 or -1.
inline ising random_ising(std::size_t side, std::uint64_t seed) {
    require(side >= 2 && side <= 3000, "the side of random_ising must be from 2 to 3000");
    random_engine random{seed};
    ising glass{.size = side * side};
    for (std::size_t spin = 0; spin < glass.size; ++spin) {
        const std::size_t right = spin - spin % side + (spin + 1) % side;
        for (const std::size_t neighbour : {right, (spin + side) % glass.size})
            glass.couplings.push_back({spin, neighbour, random.chance(0.5) ? 1.0 : -1.0});
    }
    return glass;
}

/// A graph of distinct random edges, with whole weights from 1 to 10.
inline max_cut random_max_cut(std::size_t size, std::size_t edges, std::uint64_t seed) {
    require(edges <=
                std::min(detail::checked_variables(size, "random_max_cut") * (size - 1) / 2, max_variables),
            "random_max_cut takes no more edges than there are pairs, and at most 10000000");
    random_engine random{seed};
    max_cut graph{.size = size};
    for (std::unordered_set<std::uint64_t> taken(edges); taken.size() < edges;) {
        const std::size_t from = random.below(size);
        const std::size_t to = random.below(size);
        if (from < to && taken.insert(std::uint64_t{from} * size + to).second)
            graph.edges.push_back({from, to, static_cast<double>(random.between(1, 10))});
    }
    return graph;
}

} // namespace cairn
