#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/learners/dataset.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn {

/// A C4.5 tree, or any branch of one. `io/tree_text.hpp` prints it as rules or DOT.
struct decision_tree {
    std::vector<double> class_weights{};   ///< of the training cases that arrive here
    std::vector<decision_tree> branches{}; ///< none at a leaf; else up to the threshold, and above it
    std::size_t feature = 0;
    double threshold = 0;
    std::size_t width = 0; ///< the number of features

    bool is_leaf() const { return branches.empty(); }
    double weight() const { return detail::sum_of(class_weights); }
    std::size_t majority() const { return index_of_largest(class_weights); }
    double errors() const { return weight() - class_weights[majority()]; }
    std::size_t leaves() const { return is_leaf() ? 1 : branches[0].leaves() + branches[1].leaves(); }

    /// Where the tested value is missing, both branches answer, by their shares of the training cases.
    std::vector<double> probabilities(feature_row features) const {
        detail::require_width(features, width);
        if (is_leaf()) return detail::as_shares(class_weights);
        if (!is_missing(features[feature]))
            return branches[features[feature] > threshold].probabilities(features);
        std::vector<double> mixed(class_weights.size());
        for (const decision_tree& branch : branches) {
            const auto answer = branch.probabilities(features);
            for (std::size_t label = 0; label < mixed.size(); ++label)
                mixed[label] += unfused(branch.weight() * answer[label]);
        }
        return detail::as_shares(mixed);
    }

    bool sound() const {
        const auto matches = [&](const auto& branch) {
            return branch.class_weights.size() == class_weights.size() && branch.width == width;
        };
        if (class_weights.empty() || !detail::all_within(class_weights, 0)) return false;
        return is_leaf() ||
               (branches.size() == 2 && feature < width && std::ranges::all_of(branches, matches));
    }

    void fields(auto& archive) {
        archive("class_weights", class_weights);
        archive("branches", branches);
        archive("feature", feature);
        archive("threshold", threshold);
        archive("width", width);
    }

    friend std::string stored_name(std::type_identity<decision_tree> /*type*/) { return "decision_tree"; }
};

} // namespace cairn
