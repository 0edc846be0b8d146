#pragma once

#include <cairn/core/detail/front/point_table.hpp>
#include <cairn/core/stop_check.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn {

/// Whether `a` is better than `b` in some objective and worse in none. As with one objective, feasible beats
/// infeasible, less violation beats more, and a failed evaluation loses to all others.
inline bool dominates(const score& a, const score& b) {
    if (a.failed() || b.failed() || a.violation != b.violation) return a > b;
    if (a.objectives() != b.objectives()) return false;
    bool ahead = false;
    for (std::size_t objective = 0; objective < a.objectives(); ++objective) {
        if (a.gain(objective) < b.gain(objective)) return false;
        ahead = ahead || a.gain(objective) > b.gain(objective);
    }
    return ahead;
}

namespace detail {

/// For each point, the sides of the box that its neighbours span. It is infinite at an end.
inline std::vector<double> crowding_distances(const point_table& points) {
    const objective_frame frame{points};
    std::vector<double> distances(points.size());
    std::vector<std::pair<double, std::size_t>> line(points.size());
    for (std::size_t axis = 0; axis < points.dimensions; ++axis) {
        for (std::size_t row = 0; row < line.size(); ++row)
            line[row] = {frame.shortfall(axis, points[row][axis]), row};
        std::sort(line.begin(), line.end());
        for (std::size_t at = 0; at < line.size(); ++at) {
            const bool is_end = at == 0 || at + 1 == line.size();
            distances[line[at].second] += is_end ? HUGE_VAL : line[at + 1].first - line[at - 1].first;
        }
    }
    return distances;
}

/// Sorts a layer, in which equal points are adjacent, with the loneliest first. Second copies follow all the
/// first ones, and so on, so that no point crowds the others out.
inline void sort_by_crowding(std::vector<std::size_t>& layer, const std::vector<score>& scores) {
    point_table distinct;
    std::vector<std::size_t> rows(layer.size());
    for (std::size_t at = 0; at < layer.size(); ++at) {
        const std::vector<double> point = gains_of(scores[layer[at]]);
        if (at == 0 || !std::ranges::equal(point, distinct[distinct.size() - 1])) distinct.add(point);
        rows[at] = distinct.size() - 1;
    }
    const std::vector<double> distances = crowding_distances(distinct);
    std::vector<std::tuple<std::size_t, double, std::size_t>> keys(layer.size());
    for (std::size_t at = 0, copy = 0; at < layer.size(); ++at) {
        copy = at > 0 && rows[at] == rows[at - 1] ? copy + 1 : 0;
        keys[at] = {copy, -distances[rows[at]], layer[at]};
    }
    std::sort(keys.begin(), keys.end());
    for (std::size_t at = 0; at < layer.size(); ++at) layer[at] = std::get<2>(keys[at]);
}

/// The order of `rank_by_dominance`. Sorted by each objective in turn, a score can only be dominated by
/// earlier ones, and its layer is found by bisection (Zhang et al., 2015).
inline std::vector<std::size_t> order_by_dominance(const std::vector<score>& scores, const stop_check& stop) {
    std::vector<std::size_t> order(scores.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    sort_stably(order, [&](std::size_t one, std::size_t other) {
        const score &a = scores[one], &b = scores[other];
        if (a != b || !a.feasible()) return a > b;
        std::size_t objective = 0;
        while (objective + 1 < a.objectives() && a.gain(objective) == b.gain(objective)) ++objective;
        return a.gain(objective) > b.gain(objective);
    });
    std::vector<std::vector<std::size_t>> layers;
    std::size_t feasible = 0;
    for (; feasible < order.size() && scores[order[feasible]].feasible(); ++feasible) {
        const score& own = scores[order[feasible]];
        const auto holds_better = [&](const std::vector<std::size_t>& layer) {
            // With two objectives, the latest of a layer is the best in the second.
            const std::size_t looks = own.objectives() <= 2 ? 1 : layer.size();
            stop.poll(8 * looks);
            return std::any_of(layer.rbegin(), layer.rbegin() + static_cast<std::ptrdiff_t>(looks),
                               [&](std::size_t member) { return dominates(scores[member], own); });
        };
        const auto place = std::partition_point(layers.begin(), layers.end(), holds_better);
        (place == layers.end() ? layers.emplace_back() : *place).push_back(order[feasible]);
    }
    auto next = order.begin();
    for (std::vector<std::size_t>& layer : layers) {
        sort_by_crowding(layer, scores);
        next = std::copy(layer.begin(), layer.end(), next);
    }
    return order;
}

} // namespace detail

/// Sorts best first, as NSGA-II does (Deb et al., 2002): those that none dominates, then those that only
/// these dominate, and so on, and within each such layer the least crowded first.
template <solution Solution>
void rank_by_dominance(population<Solution>& members, const stop_check& stop = {}) {
    std::vector<score> scores(members.size());
    for (std::size_t member = 0; member < members.size(); ++member) scores[member] = members[member].score;
    population<Solution> ranked;
    ranked.reserve(members.size());
    for (const std::size_t member : detail::order_by_dominance(scores, stop))
        ranked.push_back(std::move(members[member]));
    members = std::move(ranked);
}

} // namespace cairn
