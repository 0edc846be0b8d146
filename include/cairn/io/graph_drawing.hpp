#pragma once

#include <cairn/io/charts/svg.hpp>
#include <cairn/io/detail/graph_layout.hpp>
#include <cairn/io/detail/undirected.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <string>

namespace cairn {

struct graph_style {
    bool arrows = true;           ///< on links that have a direction
    std::size_t first_number = 0; ///< the label of variable 0
    double width = 880;
};

/// Draws the linked groups of variables side by side, largest first, each in its own colour.
/// The time that it takes grows as the variables times the links.
template <linked_variables Structure>
svg draw_graph(const Structure& structure, const graph_style& style = {}) {
    const structure_graph graph = to_graph(structure);
    const detail::graph_layout layout = detail::lay_out(graph, style.width);
    svg picture{style.width, layout.height};
    for (const auto edge : boost::make_iterator_range(boost::edges(graph))) {
        const detail::placed_vertex& from = layout.vertices[boost::source(edge, graph)];
        const detail::placed_vertex& to = layout.vertices[boost::target(edge, graph)];
        picture.line(from.x, from.y, to.x, to.y, "#aaa", std::min(1.0, to.radius / 8));
        if (!style.arrows || detail::undirected<Structure>) continue;
        const double degrees = std::atan2(to.y - from.y, to.x - from.x) * 180 / std::numbers::pi;
        picture.add("path",
                    {{"d", "M-1 0l-.7 -.3v.6z"},
                     {"fill", "#666"},
                     {"transform", "translate(" + number_text(to.x) + ' ' + number_text(to.y) + ") rotate(" +
                                       number_text(degrees) + ") scale(" + number_text(to.radius) + ')'}});
    }
    for (std::size_t variable = 0; variable < layout.vertices.size(); ++variable) {
        const detail::placed_vertex& vertex = layout.vertices[variable];
        const std::string name = std::to_string(variable + style.first_number);
        const bool alone = boost::degree(variable, graph) == 0;
        picture.dot(vertex.x, vertex.y, vertex.radius, alone ? "#b5b5b5" : chart_colour(vertex.group % 6),
                    name);
        if (vertex.radius >= 7)
            picture.text(vertex.x, vertex.y, name, "middle", "#fff", vertex.radius * 0.95);
    }
    return picture;
}

} // namespace cairn
