#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/learners/learner.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn::detail {

/// An optimizer that is expected to lose by the typical regret gets 1/e of the favourite's share.
inline std::vector<double> shares_by_regret(std::vector<double> regrets, double typical) {
    const double least = std::ranges::min(regrets);
    for (double& regret : regrets) regret = std::exp((least - regret) / typical);
    return as_shares(regrets);
}

template <regressor Model>
struct regression_ranker {
    std::vector<Model> regrets{}; ///< by optimizer: its cost beyond the least in the row
    double typical_regret = 1;

    std::vector<double> preferences(feature_row features) const {
        std::vector<double> expected(regrets.size());
        for (std::size_t index = 0; index < expected.size(); ++index)
            expected[index] = regrets[index].predict(features);
        return shares_by_regret(expected, typical_regret);
    }

    bool sound() const { return !regrets.empty() && typical_regret > 0; }

    void fields(auto& archive) {
        archive("regrets", regrets);
        archive("typical_regret", typical_regret);
    }

    friend std::string stored_name(std::type_identity<regression_ranker> /*type*/) {
        return composite_name<Model>("regression_ranker");
    }
};

} // namespace cairn::detail
