#pragma once

#include <cairn/cairn.hpp>

#include <cmath>
#include <cstddef>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace example {

using numbers = std::vector<double>;
using number_table = std::vector<numbers>;

/// A function to maximize.
template <cairn::encoding Space>
using objective = std::function<cairn::outcome<cairn::solution_of<Space>>(const cairn::solution_of<Space>&)>;

/// A way to generate problems of any size.
template <cairn::encoding Space>
struct family {
    std::string name;
    std::function<objective<Space>(std::size_t size, cairn::random_engine& random)> generate;
    double noise = 0; ///< as a share of the deviation of the values of random solutions
};

/// Takes a function that returns any kind of value.
template <cairn::encoding Space, cairn::fitness_function<cairn::solution_of<Space>> Function>
objective<Space> objective_of(Function function) {
    return [function = std::move(function)](const cairn::solution_of<Space>& x) {
        return cairn::call(function, x, cairn::cutoff::none(cairn::direction::maximize));
    };
}

inline double between(double low, double high, cairn::random_engine& random) {
    return low + (high - low) * random.uniform();
}

/// As likely to lie between 1 and 2 as between 10 and 20.
inline double of_any_scale(double low, double high, cairn::random_engine& random) {
    return low * std::pow(high / low, random.uniform());
}

inline numbers random_numbers(std::size_t count, double low, double high, cairn::random_engine& random) {
    numbers drawn(count);
    for (double& number : drawn) number = between(low, high, random);
    return drawn;
}

/// Whole numbers, of which all but a share of `density` are 0.
inline number_table random_table(std::size_t rows, std::size_t columns, int low, int high,
                                 cairn::random_engine& random, double density = 1) {
    number_table drawn(rows, numbers(columns));
    for (numbers& row : drawn)
        for (double& number : row) number = random.chance(density) ? random.between(low, high) : 0;
    return drawn;
}

/// The distances between random points of a square, which lie in so many clusters if that is not 0.
inline number_table random_distances(std::size_t points, std::size_t clusters, cairn::random_engine& random) {
    number_table places = random_table(points, 2, 0, 1000, random), distances(points, numbers(points));
    for (std::size_t point = clusters; clusters > 0 && point < points; ++point)
        for (const std::size_t axis : {0, 1})
            places[point][axis] = places[point % clusters][axis] + 60 * random.normal();
    for (std::size_t from = 0; from < points; ++from)
        for (std::size_t to = 0; to < points; ++to)
            distances[from][to] =
                std::round(std::hypot(places[from][0] - places[to][0], places[from][1] - places[to][1]));
    return distances;
}

inline double dot(const numbers& weights, const auto& x) {
    double sum = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) sum += weights[index] * x[index];
    return sum;
}

inline double squared(double number) { return number * number; }

} // namespace example
