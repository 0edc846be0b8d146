#pragma once

#include "family.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

// Each function makes a random problem on n numbers from -1 to 1. Costs are negated.
namespace example::on_reals {

using cairn::random_engine;
using made = objective<cairn::reals>;

inline made of(auto cost) {
    return objective_of<cairn::reals>([cost](const numbers& x) { return -cost(x); });
}

/// The offsets from a random centre, along random directions that are stretched by up to `stretch`.
inline auto turned(std::size_t n, double stretch, random_engine& random) {
    number_table directions;
    while (directions.size() < n) {
        numbers next = random_numbers(n, -1, 1, random);
        for (const numbers& earlier : directions) {
            const double along = dot(next, earlier) / dot(earlier, earlier);
            for (std::size_t axis = 0; axis < n; ++axis) next[axis] -= along * earlier[axis];
        }
        const double factor = of_any_scale(1, stretch, random) / std::sqrt(dot(next, next));
        for (double& entry : next) entry *= factor;
        directions.push_back(next);
    }
    return [directions, centre = random_numbers(n, -0.7, 0.7, random)](numbers x) {
        for (std::size_t axis = 0; axis < x.size(); ++axis) x[axis] -= centre[axis];
        numbers offsets(x.size());
        std::ranges::transform(directions, offsets.begin(),
                               [&](const numbers& direction) { return dot(direction, x); });
        return offsets;
    };
}

/// The sum of a term for each of the offsets that `view` gives.
inline made sum_over(auto view, auto term) {
    return of([=](const numbers& x) {
        double sum = 0;
        for (const double offset : view(x)) sum += term(offset);
        return sum;
    });
}

inline auto shifted(std::size_t n, random_engine& random) {
    return [centre = random_numbers(n, -0.7, 0.7, random)](numbers x) {
        for (std::size_t axis = 0; axis < x.size(); ++axis) x[axis] -= centre[axis];
        return x;
    };
}

inline auto ripples(random_engine& random) {
    return [waves = between(6, 25, random), height = of_any_scale(0.05, 0.6, random)](double z) {
        return z * z + height * squared(std::sin(waves * z));
    };
}

inline made bowl(std::size_t n, random_engine& random) {
    return sum_over(turned(n, of_any_scale(1, 1000, random), random), squared);
}

inline made cusps(std::size_t n, random_engine& random) {
    return sum_over(turned(n, 10, random),
                    [power = between(0.6, 1.4, random)](double z) { return std::pow(std::abs(z), power); });
}

inline made stairs(std::size_t n, random_engine& random) {
    return sum_over(turned(n, 5, random), [steps = of_any_scale(5, 200, random)](double z) {
        return squared(std::round(steps * z));
    });
}

inline made separate_ripples(std::size_t n, random_engine& random) {
    const auto view = shifted(n, random);
    return sum_over(view, ripples(random));
}

inline made turned_ripples(std::size_t n, random_engine& random) {
    const auto view = turned(n, 3, random);
    return sum_over(view, ripples(random));
}

/// Each variable has two or three valleys.
inline made separate_wells(std::size_t n, random_engine& random) {
    const auto view = shifted(n, random);
    return sum_over(view,
                    [waves = between(5, 10, random)](double z) { return 0.3 * z * z - std::cos(waves * z); });
}

/// Each variable has a few narrow pits in a plain.
inline made separate_pits(std::size_t n, random_engine& random) {
    return sum_over(shifted(n, random),
                    [](double z) { return -std::pow(squared(std::cos(6 * z)), 4) / (1 + z * z); });
}

/// Wells in each variable, and a weak spring between neighbours.
inline made chained_wells(std::size_t n, random_engine& random) {
    return of(
        [wells = separate_wells(n, random), spring = of_any_scale(0.01, 0.3, random)](const numbers& x) {
            double sum = -wells(x).value;
            for (std::size_t axis = 1; axis < x.size(); ++axis)
                sum += spring * squared(x[axis] - x[axis - 1]);
            return sum;
        });
}

/// Ripples on ripples, at all scales.
inline made fractal(std::size_t n, random_engine& random) {
    const auto view = turned(n, 3, random);
    return sum_over(view, [height = of_any_scale(0.5, 4, random)](double z) {
        return std::abs(z) * (1 + height * squared(std::sin(9 * std::log(std::abs(z) + 1e-300))));
    });
}

inline made funnel(std::size_t n, random_engine& random) {
    return of([rippled = turned_ripples(n, random)](const numbers& x) {
        return -std::exp(-std::sqrt(-rippled(x).value));
    });
}

inline made worst_offset(std::size_t n, random_engine& random) {
    return of([view = turned(n, 10, random)](const numbers& x) {
        const auto [least, most] = std::ranges::minmax(view(x));
        return std::max(most, -least);
    });
}

inline made curved_valley(std::size_t n, random_engine& random) {
    return of([view = turned(n, 2, random), wall = of_any_scale(10, 1000, random)](const numbers& x) {
        const numbers z = view(x);
        double sum = squared(z[0]);
        for (std::size_t axis = 1; axis < z.size(); ++axis)
            sum += wall * squared(z[axis] - std::sin(2 * z[axis - 1]));
        return sum;
    });
}

/// Ripples that go by the distance from the centre, and so lie in rings.
inline made rings(std::size_t n, random_engine& random) {
    return of([squares = sum_over(turned(n, 5, random), squared),
               waves = between(10, 40, random)](const numbers& x) {
        const double radius = std::sqrt(-squares(x).value);
        return radius * (1 + squared(std::sin(waves * std::cbrt(radius))));
    });
}

/// Overlapping hills of different heights.
inline made hills(std::size_t n, random_engine& random) {
    std::vector<made> slopes(random.between(4, 12));
    for (made& each : slopes) each = sum_over(turned(n, 3, random), squared);
    return of([slopes, heights = random_numbers(slopes.size(), 0.3, 1, random)](const numbers& x) {
        double sum = 0;
        for (std::size_t index = 0; index < slopes.size(); ++index)
            sum -= heights[index] / (1 - 5 * slopes[index](x).value);
        return sum;
    });
}

/// The lowest of several bowls of different depths.
inline made craters(std::size_t n, random_engine& random) {
    std::vector<made> bowls(random.between(5, 25));
    for (made& each : bowls) each = sum_over(turned(n, 4, random), squared);
    return of([bowls, floors = random_numbers(bowls.size(), 0, 1, random)](const numbers& x) {
        double lowest = HUGE_VAL;
        for (std::size_t index = 0; index < bowls.size(); ++index)
            lowest = std::min(lowest, floors[index] - bowls[index](x).value);
        return lowest;
    });
}

/// Angles at which sums of sines take given values (Fletcher and Powell, 1963).
inline made angles(std::size_t n, random_engine& random) {
    const auto sines = [phases = random_numbers(n, 0, 6, random)](numbers x) {
        for (std::size_t axis = 0; axis < x.size(); ++axis)
            x[axis] = std::sin(3 * x[axis] + phases[axis]) + std::cos(6 * x[axis]) / 2;
        return x;
    };
    return of([sines, sums = random_table(n, n, -9, 9, random),
               wanted = sines(random_numbers(n, -1, 1, random))](const numbers& x) {
        const numbers found = sines(x);
        double error = 0;
        for (const numbers& weights : sums) error += squared(dot(weights, found) - dot(weights, wanted));
        return error;
    });
}

/// The heights and frequencies of waves whose sum is known at some times.
inline made wave_fit(std::size_t n, random_engine& random) {
    const auto curve = [](const numbers& x) {
        numbers samples(12);
        for (std::size_t time = 0; time < samples.size(); ++time)
            for (std::size_t wave = 0; wave < x.size(); wave += 2)
                samples[time] +=
                    x[(wave + 1) % x.size()] * std::sin((x[wave] + 1) * static_cast<double>(time + wave));
        return samples;
    };
    return of([curve, wanted = curve(random_numbers(n, -1, 1, random))](const numbers& x) {
        const numbers found = curve(x);
        return dot(found, found) - 2 * dot(found, wanted);
    });
}

/// Centres in a plane, near to some points.
inline made centres(std::size_t /*n*/, random_engine& random) {
    return of([points = random_table(30, 2, -100, 100, random)](const numbers& x) {
        double sum = 0;
        for (const numbers& point : points) {
            double nearest = HUGE_VAL;
            for (std::size_t first = 0; first + 1 < x.size(); first += 2)
                nearest = std::min(nearest, squared(100 * x[first] - point[0]) +
                                                squared(100 * x[first + 1] - point[1]));
            sum += nearest;
        }
        return sum;
    });
}

/// Points in a square, as far from each other and from a fixed one as can be.
inline made spreading(std::size_t /*n*/, random_engine& random) {
    return of([fixed = random_numbers(2, -1, 1, random)](numbers x) {
        x.insert(x.begin(), fixed.begin(), fixed.end());
        double nearest = HUGE_VAL;
        for (std::size_t one = 0; one + 1 < x.size(); one += 2)
            for (std::size_t other = 0; other < one; other += 2)
                nearest = std::min(nearest, squared(x[one] - x[other]) + squared(x[one + 1] - x[other + 1]));
        return -std::sqrt(nearest);
    });
}

inline std::vector<family<cairn::reals>> families() {
    return {{"bowl", bowl},
            {"cusps", cusps},
            {"stairs", stairs},
            {"separate ripples", separate_ripples},
            {"turned ripples", turned_ripples},
            {"separate wells", separate_wells},
            {"separate pits", separate_pits},
            {"chained wells", chained_wells},
            {"rings", rings},
            {"hills", hills},
            {"fractal", fractal},
            {"funnel", funnel},
            {"worst offset", worst_offset},
            {"curved valley", curved_valley},
            {"craters", craters},
            {"angles", angles},
            {"wave fit", wave_fit},
            {"centres", centres},
            {"spreading", spreading}};
}

} // namespace example::on_reals
