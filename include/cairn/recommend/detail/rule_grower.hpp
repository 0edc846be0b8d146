#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/recommend/detail/cost_matrix.hpp>
#include <cairn/recommend/detail/regression_ranker.hpp>
#include <cairn/recommend/rule_tree.hpp>
#include <cairn/recommend/selector.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace cairn::detail {

/// The number with the fewest digits that is at least `low` and below `high`.
inline double roundest_between(double low, double high) {
    if (low <= 0 && high > 0) return 0;
    for (int places = -15; places <= 15; ++places) {
        const double unit = std::pow(10.0, std::abs(places)), middle = low / 2 + high / 2;
        const double rounded =
            places < 0 ? std::round(middle / unit) * unit : std::round(middle * unit) / unit;
        if (rounded >= low && rounded < high) return rounded;
    }
    return low;
}

/// Grows a `rule_tree` greedily. A set of rows costs what its cheapest optimizer loses on them.
class rule_grower {
public:
    using rows = std::vector<std::size_t>;

    rule_grower(const cost_table& table, double least_gain, std::size_t smallest_leaf)
        : features_{table.features}, regrets_{table.costs}, smallest_leaf_{smallest_leaf} {
        regrets_.colwise() -= table.costs.rowwise().minCoeff();
        gap_ = std::ranges::min(column_means(regrets_));
        least_saving_ = least_gain * gap_ * static_cast<double>(table.size());
    }

    rule_tree grow(const rows& members, std::size_t depth) const {
        const std::vector<double> means = column_means(pick_rows(regrets_, members));
        rule_tree tree{shares_by_regret(means, gap_ > 0 ? gap_ : 1)};
        if (depth == 0) return tree;
        split best{unfused(std::ranges::min(means) * static_cast<double>(members.size())) - least_saving_};
        for (Eigen::Index feature = 0; feature < features_.cols(); ++feature) sweep(members, feature, best);
        if (!best.feature) return tree;
        tree.feature = *best.feature;
        tree.threshold = best.threshold;
        std::array<rows, 2> sides;
        for (const std::size_t row : members)
            if (const double value = features_(row, tree.feature); !is_missing(value))
                sides[value > tree.threshold ? 1 : 0].push_back(row);
        tree.branches = {grow(sides[0], depth - 1), grow(sides[1], depth - 1)};
        return tree;
    }

private:
    struct split {
        double loss;
        std::optional<std::size_t> feature{};
        double threshold = 0;
    };

    /// Tries each threshold. Rows that lack the feature keep the choice that they have without a split.
    void sweep(const rows& members, Eigen::Index feature, split& best) const {
        Eigen::RowVectorXd below = Eigen::RowVectorXd::Zero(regrets_.cols()), known = below, unknown = below;
        rows order;
        for (const std::size_t row : members) {
            const bool lacks = is_missing(features_(row, feature));
            (lacks ? unknown : known) += regrets_.row(row);
            if (!lacks) order.push_back(row);
        }
        Eigen::Index unsplit = 0;
        (known + unknown).minCoeff(&unsplit);
        sort_stably(order, [&](std::size_t a, std::size_t b) {
            return features_(a, feature) < features_(b, feature);
        });
        for (std::size_t count = 1; count + smallest_leaf_ <= order.size(); ++count) {
            below += regrets_.row(order[count - 1]);
            const double low = features_(order[count - 1], feature), high = features_(order[count], feature);
            const double loss = below.minCoeff() + (known - below).minCoeff() + unknown[unsplit];
            if (count >= smallest_leaf_ && low < high && loss < best.loss)
                best = {loss, feature, roundest_between(low, high)};
        }
    }

    const data_matrix& features_;
    data_matrix regrets_;
    std::size_t smallest_leaf_;
    double gap_ = 0, least_saving_ = 0;
};

} // namespace cairn::detail
