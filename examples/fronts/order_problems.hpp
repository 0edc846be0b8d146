#pragma once

#include "fronts/problem.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace fronts {

using order = std::vector<int>;
using matrix = std::vector<std::vector<double>>;

inline matrix random_matrix(std::size_t rows, std::size_t columns, cairn::random_engine& random) {
    matrix made(rows, std::vector<double>(columns));
    for (auto& row : made)
        for (double& cell : row) cell = random.between(1, 99);
    return made;
}

/// The length of one tour on two maps.
inline problem tours(std::size_t size, std::uint64_t seed) {
    cairn::random_engine random{seed};
    const matrix places = random_matrix(size, 4, random);
    return problem_on(cairn::permutation{size}, cairn::direction::minimize, [=](const order& x) {
        cairn::subject_to lengths{std::vector{0.0, 0.0}};
        for (std::size_t stop = 0; stop < size; ++stop) {
            const auto &from = places[x[stop]], &to = places[x[(stop + 1) % size]];
            lengths.value[0] += std::hypot(from[0] - to[0], from[1] - to[1]);
            lengths.value[1] += std::hypot(from[2] - to[2], from[3] - to[3]);
        }
        return lengths;
    });
}

/// Quadratic assignment with two kinds of flow.
inline problem assignments(std::size_t size, std::uint64_t seed) {
    cairn::random_engine random{seed};
    const matrix distance = random_matrix(size, size, random), flows = random_matrix(2 * size, size, random);
    return problem_on(cairn::permutation{size}, cairn::direction::minimize, [=](const order& x) {
        cairn::subject_to costs{std::vector{0.0, 0.0}};
        for (std::size_t row = 0; row < 2 * size; ++row)
            for (std::size_t to = 0; to < size; ++to)
                costs.value[row / size] += flows[row][to] * distance[x[row % size]][x[to]];
        return costs;
    });
}

/// A flow shop's makespan against its total tardiness.
inline problem flow_shop(std::size_t size, std::uint64_t seed) {
    constexpr std::size_t machines = 10;
    cairn::random_engine random{seed};
    const matrix times = random_matrix(size, machines + 1, random);
    return problem_on(cairn::permutation{size}, cairn::direction::minimize, [=](const order& x) {
        std::vector<double> free(machines + 1);
        double tardiness = 0;
        for (const int job : x) {
            for (std::size_t machine = 1; machine <= machines; ++machine)
                free[machine] = std::max(free[machine], free[machine - 1]) + times[job][machine];
            tardiness += std::max(free.back() - 500 - times[job][0] * static_cast<double>(size) / 2, 0.0);
        }
        return cairn::subject_to{std::vector{free.back(), tardiness}};
    });
}

inline std::vector<family> order_families() {
    return {{"tours-50", [](std::uint64_t seed) { return tours(50, seed); }},
            {"assignments-25", [](std::uint64_t seed) { return assignments(25, seed); }},
            {"flow-shop-30", [](std::uint64_t seed) { return flow_shop(30, seed); }}};
}

} // namespace fronts
