#pragma once

#include "fronts/problem.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <string>
#include <utility>
#include <vector>

// ZDT is from Zitzler, Deb and Thiele (2000), DTLZ2 from Deb, Thiele, Laumanns and Zitzler (2005), and the
// engineering problems RE from Tanabe and Ishibuchi (2020).
namespace fronts {

using numbers = std::vector<double>;
using std::numbers::pi;

/// The optimum of a distance variable is moved off the bound, where clipping alone would find it.
inline double offset(const numbers& x, std::size_t variable) {
    return x[variable] - (0.15 + 0.7 * std::fmod(0.6180339887498949 * static_cast<double>(variable), 1));
}

inline numbers zdt(int number, const numbers& x) {
    double distance = 1;
    for (std::size_t variable = 1; variable < x.size(); ++variable) {
        const double z = offset(x, variable);
        distance += number == 4 ? 10 + 100 * z * z - 10 * std::cos(40 * pi * z)
                                : 9 * std::abs(z) / static_cast<double>(x.size() - 1);
    }
    const double share = x[0] / distance;
    const double bulge =
        number == 2 ? share * share : std::sqrt(share) + (number == 3 ? share * std::sin(10 * pi * x[0]) : 0);
    return {x[0], distance * (1 - bulge)};
}

inline numbers dtlz2(const numbers& x) {
    double radius = 1;
    for (std::size_t variable = 2; variable < x.size(); ++variable)
        radius += offset(x, variable) * offset(x, variable);
    const double up = x[0] * pi / 2, round = x[1] * pi / 2;
    return {radius * std::cos(up) * std::cos(round), radius * std::cos(up) * std::sin(round),
            radius * std::sin(up)};
}

inline numbers four_bar_truss(const numbers& x) {
    const double root = std::numbers::sqrt2;
    return {200 * (2 * x[0] + root * x[1] + std::sqrt(x[2]) + x[3]),
            0.02 * (1 / x[0] + root / x[1] - root / x[2] + 1 / x[3])};
}

inline numbers hatch_cover(const numbers& x) {
    const double flange = x[0], height = x[1], bending = 4500 / (flange * height);
    double excess = 0;
    for (const double use : {bending / 700, 4 / height, 562 / (1050 * flange * height * height),
                             bending / (7000 * flange * flange)})
        excess += std::max(use - 1, 0.0);
    return {flange + 120 * height, excess};
}

inline numbers crashworthiness(const numbers& x) {
    const double a = x[0], b = x[1], c = x[2], d = x[3], e = x[4];
    return {1640.2823 + 2.3573285 * a + 2.3220035 * b + 4.5688768 * c + 7.7213633 * d + 4.4559504 * e,
            6.5856 + a * (1.15 - 0.1106 * a - 0.3695 * d + 0.0861 * e) + b * (0.3628 * d - 1.0427) +
                c * (0.9738 - 0.3437 * c) + d * (0.8364 + 0.1764 * d),
            -0.0551 + a * (0.0181 - 0.0073 * b) + b * (0.1024 - 0.0241 * b + 0.024 * c - 0.0118 * d) +
                c * (0.0421 - 0.0204 * d - 0.008 * e) + 0.0109 * d * d};
}

inline numbers rocket_injector(const numbers& x) {
    const double a = x[0], h = x[1], o = x[2], t = x[3];
    return {0.692 + a * (0.477 - 0.167 * a - 0.0129 * h - 0.0634 * o - 0.0521 * t) +
                h * (-0.687 + 0.0796 * h - 0.0257 * o + 0.00156 * t) +
                o * (-0.08 + 0.0877 * o + 0.00198 * t) + t * (-0.065 + 0.0184 * t),
            0.153 + a * (-0.322 + 0.175 * a + 0.0185 * h - 0.251 * o + 0.0134 * t) +
                h * (0.396 - 0.0701 * h + 0.179 * o + 0.0296 * t) + o * (0.424 + 0.015 * o + 0.0752 * t) +
                t * (0.0226 + 0.0192 * t),
            0.37 + a * (-0.205 - 0.135 * a + 0.0141 * h + 0.208 * o + 0.353 * t) +
                h * (0.0307 + 0.0998 * h - 0.0301 * o) + o * (0.108 - 0.226 * o - 0.0497 * t) +
                t * (1.019 - 0.423 * t) + a * a * (0.202 * h - 0.281 * o) - h * h * (0.342 * a + 0.245 * o) +
                0.281 * h * o * (o - a) - 0.184 * t * t * a};
}

/// `volume` is the front's with `ideal` at 0, `nadir` at 1 and the reference at 1.1.
inline family on_reals(std::string name, const cairn::reals& space,
                       std::function<numbers(const numbers&)> function, const numbers& ideal,
                       const numbers& nadir, double volume) {
    problem made = problem_on(space, cairn::direction::minimize,
                              [function](const numbers& x) { return cairn::subject_to{function(x)}; });
    made.known.volume = volume;
    for (std::size_t objective = 0; objective < ideal.size(); ++objective) {
        made.known.reference.push_back(1.1 * nadir[objective] - 0.1 * ideal[objective]);
        made.known.volume *= nadir[objective] - ideal[objective];
    }
    return {std::move(name), [made](std::uint64_t /*seed*/) { return made; }};
}

inline std::vector<family> real_families() {
    using cairn::reals;
    const auto zdt_of = [](int number) { return [number](const numbers& x) { return zdt(number, x); }; };
    const double root = std::numbers::sqrt2;
    return {on_reals("zdt1", reals(30, 0, 1), zdt_of(1), {0, 0}, {1, 1}, 0.87666),
            on_reals("zdt2", reals(30, 0, 1), zdt_of(2), {0, 0}, {1, 1}, 0.54333),
            on_reals("zdt3", reals(30, 0, 1), zdt_of(3), {0, -0.77336901}, {0.851835, 1}, 0.72745),
            on_reals("zdt4", reals(10, 0, 1), zdt_of(4), {0, 0}, {1, 1}, 0.87666),
            on_reals("dtlz2", reals(12, 0, 1), dtlz2, {0, 0, 0}, {1, 1, 1}, 0.8074),
            on_reals("re21", reals({{1, 3}, {root, 3}, {root, 3}, {1, 3}}), four_bar_truss,
                     {1237.8414, 0.0027614237}, {2886.3696, 0.04}, 0.88856),
            on_reals("re24", reals({{0.5, 4}, {0.5, 50}}), hatch_cover, {60.5, 0}, {481.60809, 44.281905},
                     1.17126),
            on_reals("re34", reals(5, 1, 3), crashworthiness, {1661.7078, 6.1428006, 0.0394},
                     {1695.2002, 10.745399, 0.264}, 1.05056),
            on_reals("re37", reals(4, 0, 1), rocket_injector, {0.0088934142, 0.00488, -0.4315},
                     {1.002, 1.0975173, 1.093806}, 0.90661)};
}

} // namespace fronts
