#pragma once

#include <cairn/core/random.hpp>

#include <cmath>
#include <cstddef>
#include <numbers>
#include <numeric>
#include <vector>

// Functions of reals and of orders whose optima are known. All are minimized.
namespace landscape {

using point = std::vector<double>;

/// `x`, seen from an optimum that lies off the centre.
inline point shifted(point x) {
    for (std::size_t axis = 0; axis < x.size(); ++axis)
        x[axis] -= 3 * std::sin(static_cast<double>(axis + 1));
    return x;
}

/// `x`, turned in every plane of two axes.
inline point rotated(point x) {
    for (std::size_t a = 0; a < x.size(); ++a)
        for (std::size_t b = 0; b < a; ++b) {
            const double first = x[a];
            x[a] = 0.8 * first - 0.6 * x[b];
            x[b] = 0.6 * first + 0.8 * x[b];
        }
    return x;
}

inline double sphere(const point& x) {
    const point y = shifted(x);
    return std::inner_product(y.begin(), y.end(), y.begin(), 0.0);
}

/// Its curvatures differ a millionfold.
inline double rotated_ellipsoid(const point& x) {
    const double growth = std::pow(1e6, 1 / static_cast<double>(x.size() - 1));
    double sum = 0;
    for (const double y : rotated(shifted(x))) sum = sum * growth + y * y;
    return sum;
}

inline double rosenbrock(const point& x) {
    double sum = 0;
    for (std::size_t axis = 1; axis < x.size(); ++axis)
        sum += 100 * std::pow(x[axis] - x[axis - 1] * x[axis - 1], 2) + std::pow(1 - x[axis - 1], 2);
    return sum;
}

inline double rastrigin(const point& x) {
    double sum = 0;
    for (const double y : shifted(x)) sum += 10 + y * y - 10 * std::cos(2 * std::numbers::pi * y);
    return sum;
}

/// A tour of points that lie evenly on a circle, and are numbered at random.
class circle {
public:
    explicit circle(std::size_t points) : places_{cairn::random_engine{points}.order(points)} {}

    double distance(int a, int b) const {
        return chord(std::abs(static_cast<double>(places_[a]) - static_cast<double>(places_[b])));
    }

    double operator()(const std::vector<int>& tour) const {
        double length = distance(tour.back(), tour.front());
        for (std::size_t at = 1; at < tour.size(); ++at) length += distance(tour[at - 1], tour[at]);
        return length;
    }

    /// The optimum, with room for rounding.
    double shortest() const { return static_cast<double>(places_.size()) * chord(1) + 1e-9; }

private:
    double chord(double steps) const {
        return 2 * std::sin(std::numbers::pi * steps / static_cast<double>(places_.size()));
    }

    std::vector<std::size_t> places_;
};

/// How far the items stand from their places in a hidden order.
inline double displacement(const std::vector<int>& order) {
    const auto hidden = cairn::random_engine{7}.order(order.size());
    double sum = 0;
    for (std::size_t at = 0; at < order.size(); ++at)
        sum += std::abs(order[at] - static_cast<int>(hidden[at]));
    return sum;
}

} // namespace landscape
