#pragma once

#include "binary_mix.hpp"
#include "support/decimals.hpp"

#include <cairn/cairn.hpp>
#include <cairn/io/charts/html_page.hpp>
#include <cairn/optimizers/one_plus_one.hpp>
#include <cairn/optimizers/pyramid.hpp>
#include <cairn/recommend/collect.hpp>
#include <cairn/recommend/selection_score.hpp>

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace example {

/// The default beside the optimizers that one might name instead.
class fixed_choices {
public:
    fixed_choices(const std::vector<binary_instance>& instances, cairn::landmarks settings) {
        const cairn::portfolio optimizers{cairn::named{"default", default_optimizer(instances.front().space)},
                                          cairn::frugal{}, cairn::pyramid<>{}, cairn::one_plus_one{},
                                          cairn::named{"umda", cairn::eda{cairn::univariate{0.25}}}};
        settings.samples = 1;
        settings.full_runs = 2;
        names_ = optimizers.names();
        costs_ = cairn::collect(optimizers, instances, settings).costs_alone();
        for (Eigen::Index row = 0; row < costs_.rows(); ++row) {
            const std::string& group = instances[row].group;
            rows_[group.substr(0, group.find('-'))].push_back(row);
        }
    }

    /// The optimizer that is best on average, of all but the default.
    const std::string& single_best() const { return names_[1 + best_fixed()]; }

    cairn::selection_score score() const {
        return {costs_.col(1 + best_fixed()).mean(), fixed().rowwise().minCoeff().mean(),
                costs_.col(0).mean()};
    }

    /// The mean costs by family.
    cairn::text_table table() const {
        cairn::text_table lines{{"mean cost"}};
        lines.front().insert(lines.front().end(), names_.begin(), names_.end());
        const auto add = [&](const std::string& title, const cairn::data_matrix& costs) {
            lines.push_back({title});
            for (const auto& column : costs.colwise())
                lines.back().push_back(example::fixed(column.mean(), 3));
        };
        for (const auto& [family, rows] : rows_) add(family, costs_(rows, Eigen::seqN(0, costs_.cols())));
        add("all", costs_);
        return lines;
    }

private:
    cairn::data_matrix fixed() const { return costs_.rightCols(costs_.cols() - 1); }

    Eigen::Index best_fixed() const {
        Eigen::Index best = 0;
        fixed().colwise().sum().minCoeff(&best);
        return best;
    }

    std::vector<std::string> names_;
    cairn::data_matrix costs_;
    std::map<std::string, std::vector<Eigen::Index>> rows_; ///< by family
};

} // namespace example
