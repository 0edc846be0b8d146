#pragma once

#include <cairn/scheduling/detail/rules/lag_network.hpp>

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/strong_components.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Longest paths by passes in depth-first order over the arcs that are tight or broken (Goldberg and Radzik,
/// 1993), so that a long chain takes one pass however its jobs are numbered. Point 2j is job j's start.
class path_closer {
public:
    path_closer(const lag_network& network, std::vector<ticks> times, const std::vector<ticks>& shortest,
                const std::vector<ticks>& longest)
        : steps_(times.size()), raised_by_(times.size()), seen_(times.size()), times_{std::move(times)} {
        for (ordinal job = 0; job < shortest.size(); ++job) {
            steps_[2 * job].push_back({2 * job, 2 * job + 1, shortest[job], nullptr});
            steps_[2 * job + 1].push_back({2 * job + 1, 2 * job, -longest[job], nullptr});
        }
        for (const lag_arc& arc : network.arcs) {
            const ordinal from = 2 * arc.from + (arc.from_end ? 1 : 0);
            steps_[from].push_back({from, 2 * arc.to + (arc.to_end ? 1 : 0), arc.lag, &arc});
        }
    }

    longest_paths run() && {
        std::vector<ordinal> raised(times_.size());
        std::iota(raised.begin(), raised.end(), ordinal{0});
        for (std::size_t work = 0; !raised.empty();) {
            const std::vector<ordinal> order = reached_from(raised);
            raised.clear();
            for (const ordinal point : order)
                for (const step& next : steps_[point])
                    if (times_[point] + next.length > times_[next.to]) {
                        times_[next.to] = times_[point] + next.length;
                        raised_by_[next.to] = &next;
                        raised.push_back(next.to);
                    }
            work += order.size();
            if (work < times_.size()) continue;
            work = 0;
            if (std::vector<lag_arc> cycle = find_cycle(); !cycle.empty()) return {.cycle = std::move(cycle)};
        }
        return {.times = std::move(times_)};
    }

private:
    struct step {
        ordinal from, to;
        ticks length;
        const lag_arc* arc; ///< none within a job
    };

    /// Each point before those that it leads to.
    std::vector<ordinal> reached_from(const std::vector<ordinal>& points) {
        std::vector<ordinal> order;
        std::vector<std::pair<ordinal, std::size_t>> path;
        const auto enter = [&](ordinal point) {
            if (std::exchange(seen_[point], 1) == 0) path.emplace_back(point, 0);
        };
        for (const ordinal first : points)
            for (enter(first); !path.empty();) {
                const auto [point, taken] = path.back();
                if (++path.back().second > steps_[point].size()) {
                    order.push_back(point);
                    path.pop_back();
                } else if (const step& next = steps_[point][taken];
                           times_[point] + next.length >= times_[next.to]) {
                    enter(next.to);
                }
            }
        for (const ordinal point : order) seen_[point] = 0;
        std::ranges::reverse(order);
        return order;
    }

    /// Points that have raised each other in a ring lie on a cycle of positive length.
    std::vector<lag_arc> find_cycle() const {
        std::vector<ordinal> walk(times_.size());
        std::vector<lag_arc> cycle;
        for (ordinal first = 0; first < times_.size() && cycle.empty(); ++first) {
            ordinal point = first;
            for (; walk[point] == 0 && raised_by_[point] != nullptr; point = raised_by_[point]->from)
                walk[point] = first + 1;
            for (; walk[point] == first + 1; point = raised_by_[point]->from) {
                walk[point] = 0;
                if (raised_by_[point]->arc != nullptr) cycle.push_back(*raised_by_[point]->arc);
            }
        }
        std::ranges::reverse(cycle);
        return cycle;
    }

    std::vector<std::vector<step>> steps_;
    std::vector<const step*> raised_by_;
    std::vector<char> seen_;
    std::vector<ticks> times_;
};

CAIRN_DECL lag_network::lag_network(const project& source, ticks unit)
    : into(source.jobs.size()), out_of(source.jobs.size()) {
    for (ordinal job = 0; job < source.jobs.size(); ++job)
        for (const std::size_t later : source.jobs[job].successors) add({job, static_cast<ordinal>(later)});
    for (const dependency& link : source.links) {
        const auto from = static_cast<ordinal>(link.from), to = static_cast<ordinal>(link.to);
        add({from, to, link.from_finish(), link.to_finish(), link.lag / unit});
        if (link.max_lag) add({to, from, link.to_finish(), link.from_finish(), -*link.max_lag / unit, true});
    }
}

CAIRN_DECL void lag_network::add(const lag_arc& arc) {
    into[arc.to].push_back(static_cast<ordinal>(arcs.size()));
    out_of[arc.from].push_back(static_cast<ordinal>(arcs.size()));
    arcs.push_back(arc);
}

CAIRN_DECL std::vector<std::vector<ordinal>> lag_network::structures(const std::vector<char>& apart) const {
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
    for (const auto& list : out_of)
        for (const ordinal arc : list)
            if (!arcs[arc].loose && apart[arcs[arc].from] == 0 && apart[arcs[arc].to] == 0)
                pairs.emplace_back(arcs[arc].from, arcs[arc].to);
    const boost::compressed_sparse_row_graph<> graph{boost::edges_are_sorted, pairs.begin(), pairs.end(),
                                                     into.size()};
    std::vector<std::size_t> component(into.size());
    std::vector<std::vector<ordinal>> found(boost::strong_components(
        graph, boost::make_iterator_property_map(component.begin(), get(boost::vertex_index, graph))));
    for (ordinal job = 0; job < into.size(); ++job) found[found.size() - 1 - component[job]].push_back(job);
    return found;
}

CAIRN_DECL longest_paths lag_network::close(std::vector<ticks> times, const std::vector<ticks>& shortest,
                                            const std::vector<ticks>& longest) const {
    return path_closer{*this, std::move(times), shortest, longest}.run();
}

CAIRN_DECL lag_network lag_network::mirrored() const {
    lag_network turned = *this;
    turned.into.swap(turned.out_of);
    for (lag_arc& arc : turned.arcs) arc = {arc.to, arc.from, !arc.to_end, !arc.from_end, arc.lag, arc.upper};
    return turned;
}

} // namespace cairn::scheduling::detail
