#pragma once

// Problems from Hock and Schittkowski (1981), with their starts and optima. They write inequalities as 0 or
// more, and here they are 0 or less. A variable that they leave free lies between -10 and 10 here, or -100
// and 100.

#include <cairn/cairn.hpp>

#include <cmath>
#include <string>
#include <vector>

namespace example {

using point = std::vector<double>;

struct smooth_problem {
    std::string name;
    cairn::reals space;
    point start;
    double optimum;
    cairn::subject_to<> (*function)(const point&);
};

namespace hock_schittkowski {

inline double square(double number) { return number * number; }

inline cairn::subject_to<> hs6(const point& x) {
    return {square(1 - x[0]), {}, {10 * (x[1] - square(x[0]))}};
}

inline cairn::subject_to<> hs14(const point& x) {
    return {
        square(x[0] - 2) + square(x[1] - 1), {square(x[0]) / 4 + square(x[1]) - 1}, {x[0] - 2 * x[1] + 1}};
}

inline cairn::subject_to<> hs35(const point& x) {
    return {9 - 8 * x[0] - 6 * x[1] - 4 * x[2] + 2 * square(x[0]) + 2 * square(x[1]) + square(x[2]) +
                2 * x[0] * (x[1] + x[2]),
            {x[0] + x[1] + 2 * x[2] - 3}};
}

inline cairn::subject_to<> hs39(const point& x) {
    return {-x[0], {}, {x[1] - std::pow(x[0], 3) - square(x[2]), square(x[0]) - x[1] - square(x[3])}};
}

inline cairn::subject_to<> hs43(const point& x) {
    const double a = square(x[0]), b = square(x[1]), c = square(x[2]), d = square(x[3]);
    return {a + b + 2 * c + d - 5 * x[0] - 5 * x[1] - 21 * x[2] + 7 * x[3],
            {a + b + c + d + x[0] - x[1] + x[2] - x[3] - 8, a + 2 * b + c + 2 * d - x[0] - x[3] - 10,
             2 * a + b + c + 2 * x[0] - x[1] - x[3] - 5}};
}

inline cairn::subject_to<> hs65(const point& x) {
    return {square(x[0] - x[1]) + square(x[0] + x[1] - 10) / 9 + square(x[2] - 5),
            {square(x[0]) + square(x[1]) + square(x[2]) - 48}};
}

inline cairn::subject_to<> hs71(const point& x) {
    return {x[0] * x[3] * (x[0] + x[1] + x[2]) + x[2],
            {25 - x[0] * x[1] * x[2] * x[3]},
            {square(x[0]) + square(x[1]) + square(x[2]) + square(x[3]) - 40}};
}

inline cairn::subject_to<> hs77(const point& x) {
    return {square(x[0] - 1) + square(x[0] - x[1]) + square(x[2] - 1) + std::pow(x[3] - 1, 4) +
                std::pow(x[4] - 1, 6),
            {},
            {square(x[0]) * x[3] + std::sin(x[3] - x[4]) - 2 * std::sqrt(2),
             x[1] + std::pow(x[2], 4) * square(x[3]) - 8 - std::sqrt(2)}};
}

inline cairn::subject_to<> hs100(const point& x) {
    return {square(x[0] - 10) + 5 * square(x[1] - 12) + std::pow(x[2], 4) + 3 * square(x[3] - 11) +
                10 * std::pow(x[4], 6) + 7 * square(x[5]) + std::pow(x[6], 4) - 4 * x[5] * x[6] - 10 * x[5] -
                8 * x[6],
            {2 * square(x[0]) + 3 * std::pow(x[1], 4) + x[2] + 4 * square(x[3]) + 5 * x[4] - 127,
             7 * x[0] + 3 * x[1] + 10 * square(x[2]) + x[3] - x[4] - 282,
             23 * x[0] + square(x[1]) + 6 * square(x[5]) - 8 * x[6] - 196,
             4 * square(x[0]) + square(x[1]) - 3 * x[0] * x[1] + 2 * square(x[2]) + 5 * x[5] - 11 * x[6]}};
}

inline cairn::subject_to<> hs106(const point& x) {
    return {x[0] + x[1] + x[2],
            {0.0025 * (x[3] + x[5]) - 1, 0.0025 * (x[4] + x[6] - x[3]) - 1, 0.01 * (x[7] - x[4]) - 1,
             833.33252 * x[3] + 100 * x[0] - x[0] * x[5] - 83333.333,
             1250 * (x[4] - x[3]) + x[1] * (x[3] - x[6]), 1250000 + x[2] * (x[4] - x[7]) - 2500 * x[4]}};
}

inline cairn::subject_to<> hs113(const point& x) {
    return {square(x[0]) + square(x[1]) + x[0] * x[1] - 14 * x[0] - 16 * x[1] + square(x[2] - 10) +
                4 * square(x[3] - 5) + square(x[4] - 3) + 2 * square(x[5] - 1) + 5 * square(x[6]) +
                7 * square(x[7] - 11) + 2 * square(x[8] - 10) + square(x[9] - 7) + 45,
            {4 * x[0] + 5 * x[1] - 3 * x[6] + 9 * x[7] - 105, 10 * x[0] - 8 * x[1] - 17 * x[6] + 2 * x[7],
             -8 * x[0] + 2 * x[1] + 5 * x[8] - 2 * x[9] - 12,
             3 * square(x[0] - 2) + 4 * square(x[1] - 3) + 2 * square(x[2]) - 7 * x[3] - 120,
             5 * square(x[0]) + 8 * x[1] + square(x[2] - 6) - 2 * x[3] - 40,
             square(x[0] - 8) / 2 + 2 * square(x[1] - 4) + 3 * square(x[4]) - x[5] - 30,
             square(x[0]) + 2 * square(x[1] - 2) - 2 * x[0] * x[1] + 14 * x[4] - 6 * x[5],
             -3 * x[0] + 6 * x[1] + 12 * square(x[8] - 8) - 7 * x[9]}};
}

inline std::vector<smooth_problem> all() {
    const auto free = [](std::size_t size) { return cairn::reals(size, -10, 10); };
    const cairn::bounds<double> area{1000, 10000}, heat{10, 1000};
    return {{"HS6", free(2), {-1.2, 1}, 0, hs6},
            {"HS14", free(2), {2, 2}, 9 - 2.875 * std::sqrt(7), hs14},
            {"HS35", cairn::reals(3, 0, 10), {0.5, 0.5, 0.5}, 1.0 / 9, hs35},
            {"HS39", free(4), {2, 2, 2, 2}, -1, hs39},
            {"HS43", free(4), {0, 0, 0, 0}, -44, hs43},
            // Their start, (-5, 5, 0), lies outside their bounds.
            {"HS65", cairn::reals({{-4.5, 4.5}, {-4.5, 4.5}, {-5, 5}}), {-4.5, 4.5, 0}, 0.9535288567, hs65},
            {"HS71", cairn::reals(4, 1, 5), {1, 5, 5, 1}, 17.0140173, hs71},
            {"HS77", free(5), {2, 2, 2, 2, 2}, 0.24150513, hs77},
            {"HS100", free(7), {1, 2, 0, 4, 0, 1, 1}, 680.6300573, hs100},
            // The book has 7049.331, which is not quite the optimum.
            {"HS106",
             cairn::reals({{100, 10000}, area, area, heat, heat, heat, heat, heat}),
             {5000, 5000, 5000, 200, 350, 150, 225, 425},
             7049.248021,
             hs106},
            {"HS113", cairn::reals(10, -100, 100), {2, 3, 5, 5, 1, 2, 7, 3, 6, 10}, 24.3062091, hs113}};
}

} // namespace hock_schittkowski

/// The sum of i times the square of share i, over shares that sum to 1. At best, share i goes as 1 / i.
inline smooth_problem shares(std::size_t count) {
    double harmonic = 0;
    for (std::size_t share = 1; share <= count; ++share) harmonic += 1 / static_cast<double>(share);
    const auto risk = [](const point& x) {
        cairn::subject_to<> sums{0, {}, {-1}};
        for (std::size_t share = 0; share < x.size(); ++share) {
            sums.value += static_cast<double>(share + 1) * x[share] * x[share];
            sums.equalities[0] += x[share];
        }
        return sums;
    };
    return {"shares", cairn::reals(count, 0, 1), point(count, 0.5), 1 / harmonic, risk};
}

} // namespace example
