#pragma once

#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Turns priorities into an order in which jobs can be placed: the jobs of a cycle structure together, each
/// structure after those that it waits for, and within it each job after those that start before it.
class structure_order {
public:
    explicit structure_order(const rule_model& model)
        : model_{&model}, between_{model.structures.size()}, within_{model.jobs.size()},
          first_places_(model.structures.size()), places_(model.jobs.size()), all_(model.structures.size()) {
        const auto shortest = [&](ordinal job) { return model.modes.durations[model.modes.first[job]]; };
        for (const lag_arc& arc : model.lags.arcs) {
            const job_rules &from = model.jobs[arc.from], &to = model.jobs[arc.to];
            if (arc.loose || from.fixed_start || to.fixed_start) continue;
            if (model.structure_of[arc.from] != model.structure_of[arc.to])
                between_.add(model.structure_of[arc.from], model.structure_of[arc.to]);
            else if (arc.between_starts(shortest(arc.from), shortest(arc.to)) >= 0 &&
                     std::tie(from.earliest, arc.from) < std::tie(to.earliest, arc.to))
                within_.add(arc.from, arc.to);
        }
        for (ordinal index = 0; index < all_.size(); ++index) all_[index] = index;
    }

    /// Calls `visit` with the jobs of each structure in turn.
    void visit_all(const std::vector<int>& priorities, auto visit) {
        for (auto place = static_cast<ordinal>(priorities.size()); place-- > 0;)
            first_places_[model_->structure_of[priorities[place]]] = places_[priorities[place]] = place;
        for (const ordinal structure : between_.sorted(all_, first_places_))
            visit(within_.sorted(model_->structures[structure], places_));
    }

private:
    /// Kahn's topological sort, which takes the first by priority of those that are ready.
    class graph {
    public:
        explicit graph(std::size_t size) : later_(size), earlier_(size), waiting_(size) {
            ready_.reserve(size);
            sorted_.reserve(size);
        }

        void add(ordinal from, ordinal to) {
            later_[from].push_back(to);
            ++earlier_[to];
        }

        std::span<const ordinal> sorted(const std::vector<ordinal>& nodes,
                                        const std::vector<ordinal>& places) {
            if (nodes.size() == 1) return nodes;
            const auto release = [&](ordinal node) {
                ready_.push_back(std::uint64_t{places[node]} << 32U | node);
                std::ranges::push_heap(ready_, std::greater{});
            };
            for (const ordinal node : nodes) {
                waiting_[node] = earlier_[node];
                if (waiting_[node] == 0) release(node);
            }
            for (sorted_.clear(); !ready_.empty();) {
                std::ranges::pop_heap(ready_, std::greater{});
                sorted_.push_back(static_cast<ordinal>(ready_.back()));
                ready_.pop_back();
                for (const ordinal next : later_[sorted_.back()])
                    if (--waiting_[next] == 0) release(next);
            }
            return sorted_;
        }

    private:
        std::vector<std::vector<ordinal>> later_;
        std::vector<ordinal> earlier_, waiting_, sorted_;
        std::vector<std::uint64_t> ready_;
    };

    const rule_model* model_;
    graph between_, within_;
    std::vector<ordinal> first_places_, places_, all_;
};

} // namespace cairn::scheduling::detail
