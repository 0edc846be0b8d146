#pragma once

#include <cairn/learners/detail/forest/bagging.hpp>
#include <cairn/learners/learner.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// A fitted forest: the mean of its trees.
struct forest_model {
    std::vector<detail::random_tree> trees{};
    std::size_t outputs = 1;
    std::vector<double>
        importances{}; ///< Each feature's share of the fall in impurity; all 0 if no tree split.
    /// On rows that a tree did not draw: the weighted share misclassified, or the mean squared error.
    double out_of_bag_error = missing;

    std::vector<double> probabilities(feature_row features) const {
        detail::require_width(features, importances.size());
        std::vector<double> sums(outputs);
        for (const auto& tree : trees) tree.vote(features, sums);
        for (double& sum : sums) sum /= static_cast<double>(trees.size());
        return sums;
    }

    const std::vector<double>& importance() const { return importances; }

    bool sound() const { return sound_within(0, 1 + 1e-9); }

    void fields(auto& archive) {
        archive("trees", trees);
        archive("outputs", outputs);
        archive("importances", importances);
        archive("out_of_bag_error", out_of_bag_error);
    }

    friend std::string stored_name(std::type_identity<forest_model> /*type*/) { return "forest_model"; }

protected:
    bool sound_within(double low, double high) const {
        const auto fits = [&](const auto& tree) {
            return tree.sound(importances.size(), outputs) && detail::all_within(tree.outputs, low, high);
        };
        return outputs > 0 && !trees.empty() && std::ranges::all_of(trees, fits);
    }
};

/// A forest fitted to numbers.
struct regression_forest_model : private forest_model {
    regression_forest_model() = default;
    explicit regression_forest_model(forest_model forest) : forest_model{std::move(forest)} {}

    double predict(feature_row features) const { return probabilities(features).front(); }

    /// The standard deviation of the trees' predictions.
    double disagreement(feature_row features) const {
        const double mean = predict(features);
        double squares = 0;
        for (const auto& tree : trees) {
            double gap = -mean;
            tree.vote(features, {&gap, 1});
            squares += unfused(gap * gap);
        }
        return std::sqrt(squares / static_cast<double>(trees.size()));
    }

    bool sound() const { return sound_within(-1e300, 1e300); }

    using forest_model::fields;
    using forest_model::importance;
    using forest_model::out_of_bag_error;

    friend std::string stored_name(std::type_identity<regression_forest_model> /*type*/) {
        return "regression_forest_model";
    }
};

/// Breiman, "Random forests", Machine Learning 45, 2001: for classes by Gini impurity, and for numbers by
/// squared error. Missing values take the side that a split learns for them.
struct random_forest {
    std::size_t trees = 100;
    /// Features tried at each split. Left out: the square root of their number, or a third for regression.
    std::size_t features_per_split = 0;
    std::size_t smallest_split = 2; ///< A node with fewer distinct rows is a leaf.
    std::size_t bins = 1024;        ///< Splits are exact on a feature with at most so many distinct values.
    bool out_of_bag = true;         ///< Whether to measure the out-of-bag error.

    void check() const {
        require(trees > 0, "trees must be at least 1");
        detail::binned_features::check_bins(bins);
    }

    detail::binned_features prepare(const data_matrix& features) const { return {features, bins}; }

    forest_model fit(const dataset& data, std::uint64_t seed = 1) const {
        return fit(prepare(data.features), data, seed);
    }

    regression_forest_model fit(const regression_data& data, std::uint64_t seed = 1) const {
        return fit(prepare(data.features), data, seed);
    }

    /// As above, with `prepare(data.features)` at hand.
    forest_model fit(const detail::binned_features& prepared, const dataset& data, std::uint64_t seed) const {
        const auto weights = data.checked_weights();
        const auto tries =
            static_cast<std::size_t>(std::sqrt(static_cast<double>(prepared.columns().size())));
        return grow(prepared, data.features, {data.labels, data.class_count()}, weights, tries, seed);
    }

    regression_forest_model fit(const detail::binned_features& prepared, const regression_data& data,
                                std::uint64_t seed) const {
        const auto weights = data.checked_weights();
        const std::size_t tries = (prepared.columns().size() + 2) / 3;
        return regression_forest_model{
            grow(prepared, data.features, {.numbers = data.targets}, weights, tries, seed)};
    }

private:
    forest_model grow(const detail::binned_features& prepared, const data_matrix& features,
                      detail::tree_targets targets, const std::vector<double>& weights,
                      std::size_t usual_tries, std::uint64_t seed) const {
        check();
        require(prepared.columns().empty() || prepared.columns().front().bins.size() == weights.size(),
                "prepared features must be those of the data");
        forest_model forest{.outputs = targets.output_count(),
                            .importances = std::vector<double>(features.cols())};
        detail::tree_grower grower{prepared, targets,
                                   features_per_split > 0 ? features_per_split : usual_tries, smallest_split};
        random_engine random{seed};
        detail::bootstrap bag{weights};
        detail::out_of_bag_votes votes{features, targets};
        for (std::size_t tree = 0; tree < trees; ++tree) {
            forest.trees.push_back(grower.grow(bag.draw(random), forest.importances, random));
            if (out_of_bag) votes.add(forest.trees.back(), bag.left_out());
        }
        forest.out_of_bag_error = votes.error(weights);
        if (detail::sum_of(forest.importances) > 0)
            forest.importances = detail::as_shares(forest.importances);
        return forest;
    }
};

} // namespace cairn
