#pragma once

#include "support/catch.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/models/polynomial.hpp>
#include <cairn/optimize.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <limits>
#include <vector>

/// One function type for each encoding keeps the tests quick to compile.
using on_bits = std::function<double(const cairn::bit_string&)>;
using on_values = std::function<double(const std::vector<int>&)>;

inline cairn::polynomial random_polynomial(const std::vector<int>& sizes, int terms, std::size_t degree,
                                           cairn::random_engine& random) {
    cairn::polynomial sum{sizes};
    sum.add(random.normal());
    for (; terms > 0; --terms) {
        std::vector<cairn::literal> literals(1 + random.below(degree));
        for (cairn::literal& each : literals) {
            each.variable = random.below(sizes.size());
            each.value = static_cast<int>(random.below(sizes[each.variable]));
        }
        sum.add(random.normal(), literals);
    }
    return sum;
}

inline std::vector<int> random_sizes(std::size_t count, int most, cairn::random_engine& random) {
    std::vector<int> sizes(count);
    for (int& size : sizes) size = random.between(1, most);
    return sizes;
}

inline double brute_force_maximum(const cairn::polynomial& function) {
    double best = -std::numeric_limits<double>::infinity();
    cairn::assignment values(function.size());
    for (;;) {
        best = std::max(best, function(values));
        std::size_t variable = 0;
        while (variable < values.size() && ++values[variable] == function.sizes()[variable])
            values[variable++] = 0;
        if (variable == values.size()) return best;
    }
}
