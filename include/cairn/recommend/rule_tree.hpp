#pragma once

#include <cairn/learners/dataset.hpp>
#include <cairn/optimizers/choice_rules.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// What `by_rules` learns, or any branch of it: a small tree with a preference for each optimizer in each
/// node.
struct rule_tree {
    std::vector<double> shares{};
    std::vector<rule_tree> branches{}; ///< none at a leaf; else up to the threshold, and above it
    std::size_t feature = 0;
    double threshold = 0;

    /// Where the tested value is missing, the branch answers for all its leaves.
    std::vector<double> preferences(feature_row features) const {
        if (branches.empty()) return shares;
        require(feature < features.size(), "features must be as many as in training");
        if (is_missing(features[feature])) return shares;
        return branches[features[feature] > threshold ? 1 : 0].preferences(features);
    }

    /// A rule for each leaf, as `automatic` takes them. `plans` has the shares that each optimizer stands
    /// for.
    choice_rules rules(std::span<const std::string> feature_names,
                       std::span<const std::vector<member_share>> plans) const {
        require(plans.size() == shares.size(), "plans must be as many as the optimizers in training");
        if (branches.empty()) return {{{}, plans[index_of_largest(shares)]}};
        require(feature < feature_names.size(), "feature_names must name each feature");
        choice_rules all;
        for (const bool above : {false, true})
            for (choice_rule& rule : branches[above ? 1 : 0].rules(feature_names, plans)) {
                auto range = std::ranges::find(rule.when, feature_names[feature], &rule_condition::feature);
                if (range == rule.when.end())
                    range = rule.when.insert(rule.when.begin(), {feature_names[feature]});
                if (above) range->above = std::max(range->above, threshold);
                if (!above) range->at_most = std::min(range->at_most, threshold);
                all.push_back(std::move(rule));
            }
        return all;
    }

    bool sound() const {
        const auto matches = [&](const rule_tree& branch) { return branch.shares.size() == shares.size(); };
        return !shares.empty() && detail::all_within(shares, 0) &&
               (branches.empty() || (branches.size() == 2 && std::ranges::all_of(branches, matches)));
    }

    void fields(auto& archive) {
        archive("shares", shares);
        archive("branches", branches);
        archive("feature", feature);
        archive("threshold", threshold);
    }

    friend std::string stored_name(std::type_identity<rule_tree> /*type*/) { return "rule_tree"; }
};

} // namespace cairn
