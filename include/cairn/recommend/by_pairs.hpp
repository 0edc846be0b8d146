#pragma once

#include <cairn/learners/random_forest.hpp>
#include <cairn/recommend/selector.hpp>

namespace cairn {

/// A classifier for two optimizers. Class 0 means that the first costs less.
template <classifier Model>
struct duel {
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
    std::vector<duel<Model>> duels{};

    /// Couples the duels as Price, Knerr, Personnaz and Dreyfus (1994) do: a share falls with the sum of the
    /// odds against it. No duel is taken as certain.
    std::vector<double> preferences(feature_row features) const {
        constexpr double doubt = 0.05;
        std::vector<double> odds_against(shortlisted.size(), 1);
        for (const auto& [first, second, model] : duels) {
            const std::vector<double> chances = model.probabilities(features);
            odds_against[first] += (chances.at(1) + doubt) / (chances.at(0) + doubt);
            odds_against[second] += (chances.at(0) + doubt) / (chances.at(1) + doubt);
        }
        std::vector<double> shares(shortlisted.size());
        for (std::size_t index = 0; index < shares.size(); ++index)
            shares[index] = shortlisted[index] / odds_against[index];
        return detail::as_shares(shares);
    }

    bool sound() const {
        return std::ranges::all_of(
            duels, [&](const auto& pair) { return std::max(pair.first, pair.second) < shortlisted.size(); });
    }

    void fields(auto& archive) {
        archive("shortlisted", shortlisted);
        archive("duels", duels);
    }
};

namespace detail {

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

} // namespace detail

/// One classifier for each pair of optimizers, with every row weighted by what the wrong choice would lose
/// there (Xu, Hutter, Shen, Hoos and Leyton-Brown, "SATzilla2012").
template <learner Learner = random_forest>
struct by_pairs {
    Learner method{};
    std::size_t shortlist = 12; ///< Of more optimizers, only so many that complement each other are compared.

    void check() const {
        require(shortlist > 0, "shortlist must be at least 1");
        detail::check_method(method);
    }

    auto fit(const cost_table& table, std::uint64_t seed = 1) const {
        check();
        table.check();
        const auto entrants = detail::shortlist_of(table.costs, shortlist);
        const auto fit_one = detail::repeated_fitter(method, table.features);
        pairwise_ranker<detail::fitted_model<Learner, dataset>> fitted{std::vector<int>(table.optimizers())};
        dataset data{table.features, std::vector<int>(table.size()), std::vector<double>(table.size()), 2};
        random_engine random{seed};
        for (const std::size_t second : entrants) {
            fitted.shortlisted[second] = 1;
            for (const std::size_t first : entrants) {
                if (first == second) break;
                for (std::size_t row = 0; row < table.size(); ++row) {
                    data.labels[row] = table.costs(row, second) < table.costs(row, first) ? 1 : 0;
                    data.weights[row] = std::abs(table.costs(row, first) - table.costs(row, second));
                }
                fitted.duels.push_back({first, second, fit_one(data, random())});
            }
        }
        return fitted;
    }
};

template <learner Learner>
by_pairs(Learner) -> by_pairs<Learner>;

/// The default: pairwise forests, with as many trees as a fixed amount of work allows.
struct default_selector {
    /// The budget, in trees times rows times the square root of the features. This much takes under a second.
    double work = 2e7;

    void check() const { require(work > 0, "work must be more than 0"); }

    pairwise_ranker<forest_model> fit(const cost_table& table, std::uint64_t seed = 1) const {
        check();
        table.check();
        by_pairs<random_forest> pairs{{.out_of_bag = false}};
        const auto entrants = static_cast<double>(detail::shortlist_of(table.costs, pairs.shortlist).size());
        const double one_tree_each = entrants * std::max(entrants - 1, 1.0) / 2 *
                                     static_cast<double>(table.size()) *
                                     std::sqrt(static_cast<double>(table.features.cols() + 1));
        pairs.method.trees = static_cast<std::size_t>(std::clamp(work / one_tree_each, 8.0, 400.0));
        return pairs.fit(table, seed);
    }
};

/// A selector, or a learner, which then selects by pairs.
template <class Method>
concept selection_method = selector<Method> || learner<Method>;

template <selection_method Method>
auto as_selector(Method method) {
    if constexpr (selector<Method>)
        return method;
    else
        return by_pairs<Method>{std::move(method)};
}

template <selection_method Method>
using ranker_for = ranker_of<decltype(as_selector(std::declval<Method>()))>;

} // namespace cairn
