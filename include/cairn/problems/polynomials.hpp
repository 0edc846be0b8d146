#pragma once

#include <cairn/core/stop_check.hpp>
#include <cairn/models/polynomial.hpp>
#include <cairn/problems/graphs.hpp>
#include <cairn/problems/max_sat.hpp>
#include <cairn/problems/nk.hpp>

#include <cmath>
#include <cstddef>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cairn {
namespace detail {

inline constexpr std::size_t steps_per_term = 64;

/// `factor` times the weight of the edges whose ends differ, which for bits is x + y - 2 x y.
inline polynomial cut_polynomial(std::size_t size, const std::vector<weighted_edge>& edges, double factor,
                                 const stop_check& stop) {
    polynomial sum{size};
    std::vector<double> linear(size);
    for (const auto& [from, to, weight] : edges) {
        stop.poll(steps_per_term);
        if (from == to) continue;
        sum.add(-2 * factor * weight, {{from}, {to}});
        linear[from] += weight;
        linear[to] += weight;
    }
    for (std::size_t variable = 0; variable < size; ++variable) {
        stop.poll(steps_per_term);
        sum.add(factor * linear[variable], {{variable}});
    }
    return sum;
}

/// Minus the weight that is left false. A clause of any length is one term, which holds when the clause
/// fails. A hard clause that fails costs more than all the soft ones are worth.
inline polynomial loss_polynomial(const max_sat& formula, const stop_check& stop) {
    double soft = 0;
    for (const clause& each : formula.clauses) soft += each.hard ? 0 : std::abs(each.weight);
    polynomial sum{formula.size};
    for (const clause& each : formula.clauses) {
        stop.poll(steps_per_term);
        std::vector<literal> failing;
        failing.reserve(each.literals.size());
        for (const int signed_variable : each.literals)
            failing.push_back(
                {static_cast<std::size_t>(std::abs(signed_variable)) - 1, signed_variable < 0 ? 1 : 0});
        sum.add(each.hard ? -(soft > 0 ? 2 * soft : 1) : -each.weight, std::move(failing));
    }
    return sum;
}

} // namespace detail

inline polynomial to_polynomial(const max_cut& graph, const stop_check& stop = {}) {
    return detail::cut_polynomial(graph.size, graph.edges, 1, stop);
}

inline polynomial to_polynomial(const ising& glass, const stop_check& stop = {}) {
    polynomial sum = detail::cut_polynomial(glass.size, glass.couplings, -2, stop);
    for (const weighted_edge& coupling : glass.couplings) sum.add(coupling.weight);
    return sum;
}

/// Each table becomes its monomials, by the Möbius transform.
inline polynomial to_polynomial(const nk_landscape& landscape, const stop_check& stop = {}) {
    polynomial sum{landscape.size};
    for (auto [variables, values] : landscape.tables) {
        require(variables.size() < 32 && values.size() == std::size_t{1} << variables.size(),
                "a table of k variables must have 2^k values");
        for (std::size_t bit = 1; bit < values.size(); bit *= 2)
            for (std::size_t index = 0; index < values.size(); ++index)
                if ((index & bit) != 0) values[index] -= values[index ^ bit];
        for (std::size_t index = 0; index < values.size(); ++index) {
            stop.poll(detail::steps_per_term);
            std::vector<literal> literals;
            for (std::size_t place = 0; place < variables.size(); ++place)
                if ((index >> place & 1U) != 0) literals.push_back({variables[variables.size() - 1 - place]});
            sum.add(values[index], std::move(literals));
        }
    }
    return sum;
}

inline polynomial to_polynomial(const max_sat& formula, const stop_check& stop = {}) {
    polynomial sum = detail::loss_polynomial(formula, stop);
    for (const clause& each : formula.clauses) sum.add(each.hard ? 0 : each.weight);
    return sum;
}

} // namespace cairn
