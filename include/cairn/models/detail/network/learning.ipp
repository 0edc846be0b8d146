#pragma once

#include <cairn/models/detail/network/ancestry.hpp>
#include <cairn/models/detail/network/conditional.hpp>
#include <cairn/models/detail/network/learning.hpp>
#include <cairn/models/detail/network/score_tables.hpp>
#include <cairn/models/detail/network/split_scoring.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <queue>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Greedy search: makes the split that gains most and closes no cycle, until none gains. Only the cells
/// that a split makes are scored anew. Of equal gains, the lower child and then the lower parent wins.
class network_grower {
public:
    network_grower(const sample_columns& data, split_scorer scorer, growth_rules rules,
                   const stop_check& stop)
        : data_{&data}, stop_{&stop}, scorer_{std::move(scorer)}, rules_{rules},
          ancestry_{data.variables(), stop} {
        for (std::size_t variable = 0; variable < data.variables(); ++variable) {
            trees_.emplace_back(data.counts(variable), rules.pseudo_count);
            if (data.informative(variable)) informative_.push_back(variable);
        }
    }

    network_parameters grow() && {
        for (const std::size_t child : informative_) {
            const auto counts = data_->counts(child);
            open({.child = child, .cells = {cell{.counts = {counts.begin(), counts.end()}}}});
        }
        std::map<std::pair<std::size_t, std::size_t>, double> gains;
        while (!offers_.empty()) {
            stop_->poll(32);
            const offer best = offers_.top();
            offers_.pop();
            if (allowed(best.parent, best.child)) {
                gains[{best.parent, best.child}] += static_cast<double>(best.gain) / score_tables::unit;
                split(best.tip, best.parent);
            } else {
                offer_next(best.tip);
            }
        }
        return {std::move(trees_), ancestry_.parents_first(), std::move(gains)};
    }

private:
    struct offer {
        std::int64_t gain;
        std::size_t child, parent, tip;
        bool operator<(const offer& other) const {
            return std::tie(gain, other.child, other.parent, other.tip) <
                   std::tie(other.gain, child, parent, tip);
        }
    };

    /// Cells that are split together.
    struct tip {
        std::size_t child = 0;
        std::vector<cell> cells{};
        double configurations = 1;
        std::vector<offer> offers{}; ///< best last
    };

    bool allowed(std::size_t parent, std::size_t child) const {
        return !ancestry_.closes_cycle(parent, child) &&
               (trees_[child].parents().size() < rules_.max_parents || trees_[child].has_parent(parent));
    }

    /// The parameters that the split adds, or 0 if it is not to be tried.
    std::int64_t parameters_added(const tip& growing, std::size_t parent) const {
        const auto& path = growing.cells.front().path;
        const auto asked = [parent](const auto& step) { return step.first == parent; };
        if (!allowed(parent, growing.child) || std::any_of(path.begin(), path.end(), asked)) return 0;
        const auto cells = static_cast<std::size_t>(rules_.by_leaf ? 1 : growing.configurations);
        const std::size_t values = data_->values(growing.child);
        // A table with more entries than four for each solution says nothing, and would cost much to score.
        if (cells * data_->values(parent) * values > 4 * data_->rows()) return 0;
        return static_cast<std::int64_t>(cells * (data_->values(parent) - 1) * (values - 1));
    }

    void open(tip growing) {
        stop_->poll(informative_.size() * (growing.cells.size() + 4) * data_->all_rows().size());
        std::vector<std::size_t> parents;
        std::vector<std::int64_t> penalties;
        const std::int64_t most_gain = scorer_.most_gain(growing.cells, growing.configurations);
        for (const std::size_t parent : informative_) {
            const std::int64_t added = parameters_added(growing, parent);
            if (added == 0 || added * scorer_.penalty() >= most_gain) continue;
            parents.push_back(parent);
            penalties.push_back(added * scorer_.penalty());
        }
        if (parents.empty()) return;
        const auto gains =
            scorer_.gains(growing.child, growing.cells, growing.configurations, parents, *stop_);
        for (std::size_t index = 0; index < parents.size(); ++index)
            if (gains[index] > penalties[index])
                growing.offers.push_back(
                    {gains[index] - penalties[index], growing.child, parents[index], tips_.size()});
        std::sort(growing.offers.begin(), growing.offers.end());
        tips_.push_back(std::move(growing));
        offer_next(tips_.size() - 1);
    }

    void offer_next(std::size_t index) {
        std::vector<offer>& offers = tips_[index].offers;
        if (offers.empty()) return;
        offers_.push(offers.back());
        offers.pop_back();
    }

    void split(std::size_t index, std::size_t parent) {
        const tip grown = std::move(tips_[index]);
        ancestry_.link(parent, grown.child, *stop_);
        conditional& tree = trees_[grown.child];
        const double configurations = grown.configurations * static_cast<double>(data_->values(parent));
        std::vector<cell> reached;
        for (const cell& whole : grown.cells) {
            tree.branch(whole.leaf, parent);
            for (cell& part : scorer_.split(grown.child, whole, parent)) {
                part.leaf = tree.add_leaf(part.counts, whole.leaf);
                const auto seen =
                    std::count_if(part.counts.begin(), part.counts.end(), [](int n) { return n > 0; });
                if (seen > (rules_.by_leaf ? 1 : 0)) reached.push_back(std::move(part));
            }
        }
        if (!rules_.by_leaf) return open({grown.child, std::move(reached), configurations});
        for (cell& part : reached) open({grown.child, {std::move(part)}, configurations});
    }

    const sample_columns* data_;
    const stop_check* stop_;
    split_scorer scorer_;
    growth_rules rules_;
    ancestry ancestry_;
    std::vector<conditional> trees_;
    std::vector<std::size_t> informative_;
    std::vector<tip> tips_;
    std::priority_queue<offer> offers_;
};

CAIRN_DECL network_parameters learn_network(const sample_columns& data, score_tables scores,
                                            instruction_set instructions, const growth_rules& rules,
                                            const stop_check& stop) {
    return network_grower{data, {data, std::move(scores), instructions}, rules, stop}.grow();
}

} // namespace cairn::detail
