#pragma once

#include <cairn/learners/random_forest.hpp>
#include <cairn/recommend/selector.hpp>

namespace cairn {

template <regressor Model>
struct regression_ranker {
    std::vector<Model> regrets{}; ///< by optimizer: its cost beyond the least in the row
    double typical_regret = 1;

    /// An optimizer that is expected to lose by the typical regret gets 1/e of the favourite's share.
    std::vector<double> preferences(feature_row features) const {
        std::vector<double> shares(regrets.size());
        for (std::size_t index = 0; index < shares.size(); ++index)
            shares[index] = regrets[index].predict(features);
        const double least = std::ranges::min(shares);
        for (double& share : shares) share = std::exp((least - share) / typical_regret);
        return detail::as_shares(shares);
    }

    bool sound() const { return !regrets.empty() && typical_regret > 0; }

    void fields(auto& archive) {
        archive("regrets", regrets);
        archive("typical_regret", typical_regret);
    }
};

/// Predicts each optimizer's cost, as in SATzilla (Xu, Hutter, Hoos and Leyton-Brown, 2008). It learns the
/// cost beyond the best, since how hard an instance is for all has no bearing on the choice.
template <regression_learner Learner = random_forest>
struct by_regression {
    Learner method{};

    void check() const { detail::check_method(method); }

    auto fit(const cost_table& table, std::uint64_t seed = 1) const {
        table.check();
        const auto cheapest = detail::cheapest_by_row(table.costs);
        const auto fit_one = detail::repeated_fitter(method, table.features);
        regression_ranker<detail::fitted_model<Learner, regression_data>> fitted;
        regression_data data{table.features, std::vector<double>(table.size())};
        std::vector<double> mean_regrets;
        random_engine random{seed};
        for (std::size_t optimizer = 0; optimizer < table.optimizers(); ++optimizer) {
            for (std::size_t row = 0; row < table.size(); ++row)
                data.targets[row] = table.costs(row, optimizer) - table.costs(row, cheapest[row]);
            fitted.regrets.push_back(fit_one(data, random()));
            mean_regrets.push_back(detail::mean_of(data.targets));
        }
        if (const double least = std::ranges::min(mean_regrets); least > 0) fitted.typical_regret = least;
        return fitted;
    }
};

template <regression_learner Learner>
by_regression(Learner) -> by_regression<Learner>;

} // namespace cairn
