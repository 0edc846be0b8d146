#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/learners/learner.hpp>

namespace cairn {

/// What a selector learns from: for each row, its features and the cost of each optimizer. Less is better.
struct cost_table {
    data_matrix features{};
    data_matrix costs{};

    std::size_t size() const { return costs.rows(); }
    std::size_t optimizers() const { return costs.cols(); }

    cost_table subset(std::span<const std::size_t> rows) const {
        return {detail::pick_rows(features, rows), detail::pick_rows(costs, rows)};
    }

    void check() const {
        require(size() > 0 && optimizers() > 0, "costs must have at least one row and one optimizer");
        require(features.rows() == costs.rows(), "features and costs must have the same number of rows");
        require(std::none_of(costs.data(), costs.data() + costs.size(), is_missing), "costs must be finite");
    }
};

/// A fitted selector. It gives each optimizer a share of its preference; the shares sum to 1.
template <class Model>
concept ranker = requires(const Model& model, feature_row features) {
    { model.preferences(features) } -> std::convertible_to<std::vector<double>>;
};

/// Settings from which `fit(table, seed)` makes a ranker.
template <class Selector>
concept selector = requires(const Selector& settings, const cost_table& table, std::uint64_t seed) {
    { settings.fit(table, seed) } -> ranker;
};

template <selector Selector>
using ranker_of =
    decltype(std::declval<const Selector&>().fit(std::declval<const cost_table&>(), std::uint64_t{}));

namespace detail {

template <class Learner, class Data>
using fitted_model =
    decltype(std::declval<const Learner&>().fit(std::declval<const Data&>(), std::uint64_t{}));

inline std::vector<double> column_means(const data_matrix& matrix) {
    std::vector<double> means(matrix.cols());
    for (Eigen::Index row = 0; row < matrix.rows(); ++row)
        for (Eigen::Index column = 0; column < matrix.cols(); ++column) means[column] += matrix(row, column);
    for (double& mean : means) mean /= static_cast<double>(matrix.rows());
    return means;
}

/// The column with the least cost in each row; the first at a tie.
inline std::vector<int> cheapest_by_row(const data_matrix& costs) {
    std::vector<int> cheapest(costs.rows());
    for (std::size_t row = 0; row < cheapest.size(); ++row)
        cheapest[row] = static_cast<int>(index_of_smallest(row_of(costs, row)));
    return cheapest;
}

inline std::vector<std::size_t> first_indices(std::size_t count) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), std::size_t{0});
    return indices;
}

/// The optimizers by mean cost, the single best first.
inline std::vector<std::size_t> by_mean_cost(const data_matrix& costs) {
    const auto means = column_means(costs);
    auto order = first_indices(means.size());
    sort_stably(order, [&](std::size_t one, std::size_t other) { return means[one] < means[other]; });
    return order;
}

} // namespace detail
} // namespace cairn
