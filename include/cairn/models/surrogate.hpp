#pragma once

#include <cairn/encodings/keys.hpp>

#include <concepts>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn {

/// Solutions as a surrogate model sees them: a row for each, with a key in [0, 1] for each variable, or NaN
/// where the variable is inactive.
struct key_table {
    std::span<const key_scale> scales{};
    std::vector<double> keys{}; ///< row after row

    std::size_t columns() const { return scales.size(); }
    std::size_t rows() const { return keys.size() / columns(); }
    std::span<const double> row(std::size_t index) const {
        return std::span{keys}.subspan(index * columns(), columns());
    }
    void add(std::span<const double> added) {
        for (const double key : added) keys.push_back(key);
    }
};

/// What a model expects of a solution, and how unsure it is.
struct prediction {
    double mean = 0;
    double deviation = 0;
};

/// What a surrogate model has learned: something that gives a prediction for each row.
template <class Predictor>
concept predictor =
    std::copy_constructible<Predictor> && requires(const Predictor& fitted, const key_table& solutions) {
        { fitted.predict(solutions) } -> std::same_as<std::vector<prediction>>;
    };

/// A way to learn a predictor from solutions and their targets, which lie around 0 with a deviation near 1,
/// and of which more is better. Each run has its own copy of the model, so `fit` may remember earlier calls.
template <class Model>
concept surrogate_model =
    std::copy_constructible<Model> && requires(Model& learner, const key_table& solutions,
                                               std::span<const double> targets, random_engine& random) {
        { learner.fit(solutions, targets, random) } -> predictor;
    };

} // namespace cairn
