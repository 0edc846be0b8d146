#pragma once

#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <iterator>
#include <numeric>
#include <optional>
#include <queue>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A variable to eliminate, and the variables that its best value then depends on.
struct elimination_step {
    std::size_t variable = 0;
    std::vector<std::size_t> scope{};
};

using neighbour_lists = std::vector<std::vector<std::size_t>>;

/// The sorted neighbours of each variable. It breaks off once there are more than `max_entries` in all.
inline neighbour_lists neighbours_in(const polynomial& function, std::size_t max_entries,
                                     const stop_check& stop) {
    const auto terms_of = function.terms_by_variable(stop);
    neighbour_lists neighbours;
    neighbours.reserve(function.size());
    std::vector<std::size_t> listed_for(function.size(), function.size());
    for (std::size_t variable = 0, entries = 0; variable < function.size() && entries <= max_entries;
         ++variable) {
        stop.poll(32 + 8 * terms_of[variable].size());
        auto& list = neighbours.emplace_back();
        listed_for[variable] = variable;
        for (const term* each : terms_of[variable])
            for (const literal& factor : each->literals)
                if (std::exchange(listed_for[factor.variable], variable) != variable)
                    list.push_back(factor.variable);
        std::sort(list.begin(), list.end());
        entries += list.size();
    }
    return neighbours;
}

/// The minimum-degree order (Tinney and Walker, 1967), or nothing if its tables would hold more than
/// `max_cells` in all. Boost.Graph's ordering cannot give up early: see docs/design.md.
inline std::optional<std::vector<elimination_step>>
elimination_order(const polynomial& function, std::size_t max_cells, const stop_check& stop) {
    // Each variable takes a cell for each of its values, at the least.
    if (std::accumulate(function.sizes().begin(), function.sizes().end(), std::size_t{0}) > max_cells)
        return std::nullopt;
    // A long clause is refused before it becomes a clique.
    if (function.degree() >= 64) return std::nullopt;
    neighbour_lists neighbours = neighbours_in(function, max_cells, stop);
    if (neighbours.size() != function.size()) return std::nullopt;
    // An entry whose degree has changed stays in the queue, and is passed over.
    using degree_and_variable = std::pair<std::size_t, std::size_t>;
    std::priority_queue<degree_and_variable, std::vector<degree_and_variable>, std::greater<>> by_degree;
    for (std::size_t variable = 0; variable < function.size(); ++variable) {
        stop.poll(8);
        by_degree.emplace(neighbours[variable].size(), variable);
    }

    std::vector<elimination_step> steps;
    steps.reserve(function.size());
    std::vector<bool> eliminated(function.size());
    auto cells_left = static_cast<double>(max_cells);
    while (steps.size() < function.size()) {
        stop.poll(64);
        const std::size_t degree = by_degree.top().first;
        const std::size_t variable = by_degree.top().second;
        by_degree.pop();
        if (eliminated[variable] || degree != neighbours[variable].size()) continue;
        eliminated[variable] = true;
        std::vector<std::size_t> scope = std::move(neighbours[variable]);
        double cells = function.sizes()[variable];
        for (const std::size_t other : scope) cells *= function.sizes()[other];
        if (cells > cells_left) return std::nullopt;
        cells_left -= cells;

        for (const std::size_t other : scope) {
            stop.poll(64 + neighbours[other].size());
            std::vector<std::size_t> joined;
            std::set_union(scope.begin(), scope.end(), neighbours[other].begin(), neighbours[other].end(),
                           std::back_inserter(joined));
            std::erase_if(joined, [&](std::size_t each) { return each == variable || each == other; });
            if (joined.size() != neighbours[other].size()) by_degree.emplace(joined.size(), other);
            neighbours[other] = std::move(joined);
        }
        steps.push_back({variable, std::move(scope)});
    }
    return steps;
}

} // namespace cairn::detail
