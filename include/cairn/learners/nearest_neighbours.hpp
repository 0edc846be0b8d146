#pragma once

#include <cairn/learners/cross_validation.hpp>
#include <cairn/learners/detail/scaler.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// The scaled training rows, and the k that was chosen.
struct neighbours_model {
    std::size_t k = 1;
    detail::scaler scaling{};
    dataset examples{};

    /// The neighbours' shares by weight. A tie leans, by a hair, to the class of the nearer neighbour.
    std::vector<double> probabilities(feature_row features) const {
        const auto point = scaling.scale(features);
        std::vector<std::pair<double, std::size_t>> by_distance(examples.size());
        for (std::size_t row = 0; row < examples.size(); ++row)
            by_distance[row] = {squared_distance(point, row_of(examples.features, row)), row};
        const std::size_t count = std::min(k, by_distance.size());
        std::partial_sort(by_distance.begin(), by_distance.begin() + count, by_distance.end());

        std::vector<double> votes(examples.classes);
        double hair = 1e-9;
        for (const auto& [distance, row] : std::span{by_distance}.first(count))
            votes[examples.labels[row]] += examples.weights[row] + (hair /= 2);
        return detail::as_shares(votes);
    }

    bool sound() const {
        const auto known = [&](int label) { return static_cast<std::size_t>(label) < examples.classes; };
        constexpr std::size_t most_classes = 1'000'000; // each takes memory, whether or not it has an example
        return k > 0 && examples.classes <= most_classes && examples.features.allFinite() &&
               detail::all_within(examples.weights, 0) &&
               examples.features.rows() == std::ssize(examples.labels) &&
               examples.features.cols() == std::ssize(scaling.means) &&
               examples.weights.size() == examples.size() && std::ranges::all_of(examples.labels, known);
    }

    void fields(auto& archive) {
        archive("k", k);
        archive("scaling", scaling);
        archive("features", examples.features);
        archive("labels", examples.labels);
        archive("weights", examples.weights);
        archive("classes", examples.classes);
    }

    friend std::string stored_name(std::type_identity<neighbours_model> /*type*/) {
        return "neighbours_model";
    }

private:
    static double squared_distance(feature_row one, feature_row other) {
        double sum = 0;
        for (std::size_t column = 0; column < one.size(); ++column)
            sum += unfused((one[column] - other[column]) * (one[column] - other[column]));
        return sum;
    }
};

/// Cover and Hart, "Nearest neighbor pattern classification", 1967, on standardized features.
struct nearest_neighbours {
    std::vector<std::size_t> k{2, 3, 4, 5, 7}; ///< Of several, the one that validates best is used.
    std::size_t tuning_folds = 5;

    void check() const {
        require(!k.empty() && std::ranges::min(k) > 0, "k must hold at least one number, each 1 or more");
        require(tuning_folds >= 2, "tuning_folds must be at least 2");
    }

    neighbours_model fit(const dataset& data, std::uint64_t seed = 1) const {
        check();
        best_of<with_one_k> grid{.folds = tuning_folds};
        for (const std::size_t count : k) grid.candidates.push_back({count});
        return grid.fit(data, seed);
    }

private:
    struct with_one_k {
        std::size_t k;

        neighbours_model fit(const dataset& data, std::uint64_t /*seed*/) const {
            const auto weights = data.checked_weights();
            const auto scaling = detail::scaler::fitted_to(data.features, weights);
            return {
                k, scaling, {scaling.scale_rows(data.features), data.labels, weights, data.class_count()}};
        }
    };
};

} // namespace cairn
