#pragma once

#include <cairn/cairn.hpp>

#include <cstddef>
#include <vector>

namespace constraints {

using point = std::vector<double>;

/// Items with profits, and weights in several units that differ vastly.
struct knapsack {
    std::vector<std::vector<double>> amounts; ///< the profits first
    std::vector<double> capacities;

    knapsack(std::size_t items, std::size_t limits, std::uint64_t seed)
        : amounts(1 + limits), capacities(limits) {
        cairn::random_engine random{seed};
        for (std::size_t row = 0; row <= limits; ++row) {
            const double unit = row < 2 ? 1 : std::ldexp(1, random.between(-20, 20));
            while (amounts[row].size() < items) amounts[row].push_back(unit * random.between(1, 60));
            if (row > 0) capacities[row - 1] = unit * 10 * static_cast<double>(items);
        }
    }

    cairn::bits space() const { return cairn::bits(amounts[0].size()); }

    double sum(std::size_t row, const auto& x) const {
        double total = 0;
        for (std::size_t item = 0; item < x.size(); ++item) total += x[item] * amounts[row][item];
        return total;
    }

    cairn::subject_to<> operator()(const auto& x) const {
        cairn::subject_to packed{sum(0, x)};
        for (std::size_t limit = 0; limit < capacities.size(); ++limit)
            packed.inequalities.push_back(sum(limit + 1, x) - capacities[limit]);
        return packed;
    }

    /// By dynamic programming on the first limit, with so many `copies` of each item.
    double optimum(int copies = 1) const {
        std::vector<double> best(static_cast<std::size_t>(capacities[0]) + 1);
        for (std::size_t item = 0; item < copies * amounts[0].size(); ++item) {
            const auto weight = static_cast<std::size_t>(amounts[1][item / copies]);
            for (std::size_t room = best.size() - 1; room >= weight; --room)
                best[room] = std::max(best[room], best[room - weight] + amounts[0][item / copies]);
        }
        return best.back();
    }
};

/// The highest score of all strings of so many bits.
inline cairn::score brute_force(std::size_t size, const auto& function) {
    cairn::score best;
    cairn::bit_string x(size);
    for (; x.words()[0] < std::uint64_t{1} << size; ++x.words()[0])
        best = std::max(best, cairn::call(function, x, {}).scored(cairn::direction::maximize));
    return best;
}

} // namespace constraints
