#pragma once

#include <cairn/core/errors.hpp>

#include <Eigen/Core>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace cairn {

/// One row for each example. A value that is not finite is missing.
using data_matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using feature_row = std::span<const double>;

inline constexpr double missing = std::numeric_limits<double>::quiet_NaN();

inline bool is_missing(double value) { return !std::isfinite(value); }

inline feature_row row_of(const data_matrix& matrix, std::size_t row) {
    const auto width = static_cast<std::size_t>(matrix.cols());
    return {matrix.data() + row * width, width};
}

/// The index of the largest value; the first at a tie.
inline std::size_t index_of_largest(std::span<const double> values) {
    return std::ranges::max_element(values) - values.begin();
}

/// The index of the smallest value; the first at a tie.
inline std::size_t index_of_smallest(std::span<const double> values) {
    return std::ranges::min_element(values) - values.begin();
}

/// Rows of equal length as a matrix.
inline data_matrix matrix_of(const std::vector<std::vector<double>>& rows) {
    data_matrix matrix(rows.size(), rows.empty() ? 0 : rows.front().size());
    double* next = matrix.data();
    for (const auto& row : rows) {
        require(row.size() == rows.front().size(), "rows must be of one length");
        next = std::copy(row.begin(), row.end(), next);
    }
    return matrix;
}

namespace detail {

inline double sum_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

inline double mean_of(std::span<const double> values) {
    return sum_of(values) / static_cast<double>(values.size());
}

/// The values scaled to sum to 1; equal shares if they are all zero.
inline std::vector<double> as_shares(std::vector<double> values) {
    const double total = sum_of(values);
    for (double& value : values) value = total > 0 ? value / total : 1 / static_cast<double>(values.size());
    return values;
}

inline data_matrix pick_rows(const data_matrix& matrix, std::span<const std::size_t> rows) {
    data_matrix picked(rows.size(), matrix.cols());
    double* next = picked.data();
    for (const std::size_t row : rows) next = std::copy_n(row_of(matrix, row).data(), matrix.cols(), next);
    return picked;
}

/// An empty list stands for a default for every row, and stays empty.
template <class Value>
std::vector<Value> pick_rows(const std::vector<Value>& values, std::span<const std::size_t> rows) {
    std::vector<Value> picked;
    if (!values.empty())
        for (const std::size_t row : rows) picked.push_back(values[row]);
    return picked;
}

/// Checks the weights of `rows` examples, and scales them so that those above zero average 1.
inline std::vector<double> unit_weights(std::vector<double> weights, std::size_t rows) {
    require(rows > 0, "features must have at least one row");
    if (weights.empty()) weights.assign(rows, 1);
    require(weights.size() == rows, "weights must be empty or have one entry for each row of features");
    const auto usable = [](double weight) { return std::isfinite(weight) && weight >= 0; };
    require(std::ranges::all_of(weights, usable), "weights must be finite and not negative");
    const auto counted = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
    require(counted > 0, "weights must not all be zero");
    const double mean = sum_of(weights) / static_cast<double>(counted);
    for (double& weight : weights) weight /= mean;
    return weights;
}

inline void require_width(feature_row row, std::size_t width) {
    require(row.size() == width, "features must be as many as the model was fitted to");
}

} // namespace detail

/// Examples with their classes, which are numbered from 0.
struct dataset {
    data_matrix features{};
    std::vector<int> labels{};
    std::vector<double> weights{}; ///< Only their ratios matter. Left out, they are equal.
    std::size_t classes = 0;       ///< Left out, the largest label plus one.

    std::size_t size() const { return labels.size(); }

    std::size_t class_count() const {
        return classes > 0 || labels.empty() ? classes : std::ranges::max(labels) + std::size_t{1};
    }

    /// Refuses data that make no sense, and returns the weights scaled to average 1.
    std::vector<double> checked_weights() const {
        require(std::ssize(labels) == features.rows(), "labels must have one entry for each row of features");
        const auto known = [count = class_count()](int label) {
            return label >= 0 && static_cast<std::size_t>(label) < count;
        };
        require(std::ranges::all_of(labels, known), "labels must lie from 0 to classes - 1");
        return detail::unit_weights(weights, size());
    }

    dataset subset(std::span<const std::size_t> rows) const {
        return {detail::pick_rows(features, rows), detail::pick_rows(labels, rows),
                detail::pick_rows(weights, rows), class_count()};
    }
};

/// Examples with a number to predict.
struct regression_data {
    data_matrix features{};
    std::vector<double> targets{};
    std::vector<double> weights{};

    /// Refuses data that make no sense, and returns the weights scaled to average 1.
    std::vector<double> checked_weights() const {
        require(std::ssize(targets) == features.rows(),
                "targets must have one entry for each row of features");
        require(std::ranges::none_of(targets, is_missing), "targets must be finite");
        return detail::unit_weights(weights, targets.size());
    }
};

} // namespace cairn
