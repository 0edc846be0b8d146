#pragma once

#include <cairn/core/detail/front/point_table.hpp>
#include <cairn/core/stop_check.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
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

/// Sorts a layer by crowding distance, the loneliest first. Of equal points, all but one count as crowded.
inline void sort_by_crowding(std::vector<std::size_t>& layer, const std::vector<score>& scores) {
    point_table points;
    std::vector<std::size_t> distinct, copies;
    for (const std::size_t member : layer) {
        const std::vector<double> point = gains_of(scores[member]);
        const bool is_copy = points.size() > 0 && std::ranges::equal(point, points[points.size() - 1]);
        (is_copy ? copies : distinct).push_back(member);
        if (!is_copy) points.add(point);
    }
    const objective_frame frame{points};
    std::vector<std::pair<double, std::size_t>> crowding(points.size()), line(points.size());
    for (std::size_t axis = 0; axis < points.dimensions; ++axis) {
        for (std::size_t row = 0; row < line.size(); ++row)
            line[row] = {frame.shortfall(axis, points[row][axis]), row};
        std::sort(line.begin(), line.end());
        for (std::size_t at = 0; at < line.size(); ++at) {
            const bool is_end = at == 0 || at + 1 == line.size();
            crowding[line[at].second].first -= is_end ? HUGE_VAL : line[at + 1].first - line[at - 1].first;
            crowding[line[at].second].second = distinct[line[at].second];
        }
    }
    std::sort(crowding.begin(), crowding.end());
    for (std::size_t at = 0; at < layer.size(); ++at)
        layer[at] = at < crowding.size() ? crowding[at].second : copies[at - crowding.size()];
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
