#pragma once

#include <cairn/learners/data_matrix.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace cairn::detail {

inline double sum_of(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0);
}

inline double mean_of(std::span<const double> values) {
    return sum_of(values) / static_cast<double>(values.size());
}

/// A stored number up to this size overflows in no sum or product that a model makes.
inline constexpr double largest_stored = 1e100;

inline bool all_within(std::span<const double> values, double low, double high = largest_stored) {
    return std::ranges::all_of(values, [&](double value) { return value >= low && value <= high; });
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

} // namespace cairn::detail
