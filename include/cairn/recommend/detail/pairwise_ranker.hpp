#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/learners/learner.hpp>
#include <cairn/recommend/detail/cost_matrix.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn::detail {

/// A classifier for two optimizers. Class 0 means that the first costs less.
template <classifier Model>
struct pair_classifier {
    std::size_t first = 0;
    std::size_t second = 0;
    Model model{};

    void fields(auto& archive) {
        archive("first", first);
        archive("second", second);
        archive("model", model);
    }
};

template <classifier Model>
struct pairwise_ranker {
    std::vector<int> shortlisted{}; ///< by optimizer: 1 if it takes part
    std::vector<pair_classifier<Model>> pairs{};

    /// Couples the duels as Price, Knerr, Personnaz and Dreyfus (1994) do: a share falls with the sum of the
    /// odds against it. No duel is taken as certain.
    std::vector<double> preferences(feature_row features) const {
        constexpr double doubt = 0.05;
        std::vector<double> odds_against(shortlisted.size(), 1);
        for (const auto& [first, second, model] : pairs) {
            const std::vector<double> chances = model.probabilities(features);
            odds_against[first] += (chances.at(1) + doubt) / (chances.at(0) + doubt);
            odds_against[second] += (chances.at(0) + doubt) / (chances.at(1) + doubt);
        }
        std::vector<double> shares(shortlisted.size());
        for (std::size_t index = 0; index < shares.size(); ++index)
            shares[index] = shortlisted[index] / odds_against[index];
        return as_shares(shares);
    }

    bool sound() const {
        return std::ranges::all_of(shortlisted, [](int mark) { return mark == 0 || mark == 1; }) &&
               std::ranges::all_of(pairs, [&](const auto& pair) {
                   return std::max(pair.first, pair.second) < shortlisted.size();
               });
    }

    void fields(auto& archive) {
        archive("shortlisted", shortlisted);
        archive("duels", pairs);
    }

    friend std::string stored_name(std::type_identity<pairwise_ranker> /*type*/) {
        return composite_name<Model>("pairwise_ranker");
    }
};

/// Up to `most` optimizers, each in turn the one that most lowers the cost of the best for each row. One that
/// lowers nothing is left out, so any two of them differ somewhere.
inline std::vector<std::size_t> shortlist_of(const data_matrix& costs, std::size_t most) {
    std::vector<std::size_t> chosen{by_mean_cost(costs).front()};
    std::vector<double> least(costs.rows(), std::numeric_limits<double>::infinity());
    while (chosen.size() < most) {
        std::vector<double> savings(costs.cols());
        for (Eigen::Index row = 0; row < costs.rows(); ++row) {
            least[row] = std::min(least[row], costs(row, chosen.back()));
            for (Eigen::Index other = 0; other < costs.cols(); ++other)
                savings[other] += std::max(0.0, least[row] - costs(row, other));
        }
        if (std::ranges::max(savings) == 0) break;
        chosen.push_back(index_of_largest(savings));
    }
    return chosen;
}

} // namespace cairn::detail
