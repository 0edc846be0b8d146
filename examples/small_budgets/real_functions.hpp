#pragma once

#include <cairn/encodings.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

// Standard functions of reals, to minimize.
namespace small_budgets {

using point = std::vector<double>;

/// On [−5, 10] × [0, 15], with three minima of 0.397887.
inline double branin(const point& x) {
    using std::numbers::pi;
    const double valley = x[1] - 5.1 / (4 * pi * pi) * x[0] * x[0] + 5 / pi * x[0] - 6;
    return valley * valley + 10 * (1 - 1 / (8 * pi)) * std::cos(x[0]) + 10;
}

/// On [0, 1]⁶, with a minimum of −3.32237, and a second one of −3.2032.
inline double hartmann(const point& x) {
    struct well {
        double depth;
        std::array<double, 6> steepness, centre;
    };
    constexpr std::array<well, 4> wells{{
        {1.0, {10, 3, 17, 3.5, 1.7, 8}, {0.1312, 0.1696, 0.5569, 0.0124, 0.8283, 0.5886}},
        {1.2, {0.05, 10, 17, 0.1, 8, 14}, {0.2329, 0.4135, 0.8307, 0.3736, 0.1004, 0.9991}},
        {3.0, {3, 3.5, 1.7, 10, 17, 8}, {0.2348, 0.1451, 0.3522, 0.2883, 0.3047, 0.6650}},
        {3.2, {17, 8, 0.05, 10, 0.1, 14}, {0.4047, 0.8828, 0.8732, 0.5743, 0.1091, 0.0381}},
    }};
    double sum = 0;
    for (const well& each : wells) {
        double distance = 0;
        for (std::size_t i = 0; i < x.size(); ++i)
            distance += each.steepness[i] * std::pow(x[i] - each.centre[i], 2);
        sum -= each.depth * std::exp(-distance);
    }
    return sum;
}

/// On [−32.768, 32.768]ⁿ. Its minimum of 0 is moved off the centre, where many methods look first.
inline double ackley(const point& x) {
    double squares = 0, waves = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
        const double z = x[i] - 15 * std::sin(1.7 * static_cast<double>(i) + 1);
        squares += z * z / static_cast<double>(x.size());
        waves += std::cos(2 * std::numbers::pi * z) / static_cast<double>(x.size());
    }
    return 20 + std::numbers::e - 20 * std::exp(-0.2 * std::sqrt(squares)) - std::exp(waves);
}

inline double sphere(const point& x) {
    double sum = 0;
    for (const double z : x) sum += z * z;
    return sum;
}

} // namespace small_budgets
