#pragma once

#include <boost/graph/adjacency_list.hpp>

#include <concepts>
#include <cstddef>
#include <ranges>

namespace cairn {

/// Something with links between numbered variables, such as a learned network.
template <class Structure>
concept linked_variables = requires(const Structure& structure) {
    { structure.size() } -> std::convertible_to<std::size_t>;
    { structure.edges() } -> std::ranges::forward_range;
};

using structure_graph = boost::adjacency_list<boost::vecS, boost::vecS, boost::bidirectionalS>;

/// The links as a Boost.Graph graph, in which vertex i is variable i and an edge runs from parent to child.
template <linked_variables Structure>
structure_graph to_graph(const Structure& structure) {
    structure_graph graph{structure.size()};
    for (const auto& [parent, child] : structure.edges()) boost::add_edge(parent, child, graph);
    return graph;
}

} // namespace cairn
