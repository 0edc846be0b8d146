#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/io/detail/escape.hpp>
#include <cairn/io/detail/undirected.hpp>
#include <cairn/models/graph.hpp>

#include <boost/graph/graphviz.hpp>

#include <cstddef>
#include <locale>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn {

/// The links in Graphviz's language. Variables are labelled with `names`, or else x0, x1 and so on.
template <linked_variables Structure>
std::string to_dot(const Structure& structure, const std::vector<std::string>& names = {}) {
    require(names.empty() || names.size() == structure.size(),
            "to_dot needs one name for each variable, or none");
    using arrows =
        std::conditional_t<detail::undirected<Structure>, boost::undirectedS, boost::bidirectionalS>;
    boost::adjacency_list<boost::vecS, boost::vecS, arrows> graph{structure.size()};
    for (const auto& [from, to] : structure.edges()) boost::add_edge(from, to, graph);
    std::ostringstream text;
    text.imbue(std::locale::classic());
    boost::write_graphviz(text, graph, [&](std::ostream& out, std::size_t variable) {
        out << " [label="
            << detail::dot_string(names.empty() ? "x" + std::to_string(variable) : names[variable]) << ']';
    });
    return text.str();
}

} // namespace cairn
