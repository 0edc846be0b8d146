#pragma once

#include "fronts/problem.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace fronts {

using pair = std::array<double, 2>;
using pairs = std::vector<pair>;
using bit_values = std::vector<int>;

/// The pairs that no other beats in both numbers.
inline pairs undominated(pairs all) {
    std::sort(all.begin(), all.end(), std::greater{});
    pairs kept;
    for (const pair& each : all)
        if (kept.empty() || each[1] > kept.back()[1]) kept.push_back(each);
    return kept;
}

inline void add_shifted(pairs& into, const pairs& from, pair by) {
    for (const pair& each : from) into.push_back({each[0] + by[0], each[1] + by[1]});
}

/// The variables are shuffled, so that neighbours in the function are none in the string.
inline problem on_bits(std::size_t size, std::uint64_t seed, const pairs& exact,
                       std::function<cairn::subject_to<std::vector<double>>(const bit_values&)> function) {
    const auto shuffled = [order = cairn::random_engine{seed}.order(size),
                           function](const cairn::bit_string& x) {
        bit_values values(x.size());
        for (std::size_t at = 0; at < values.size(); ++at) values[at] = x[order[at]] ? 1 : 0;
        return function(values);
    };
    problem made = problem_on(cairn::bits{size}, cairn::direction::maximize, shuffled);
    for (const auto& [first, second] : exact)
        made.exact.push_back({0, score_of({first, second}, cairn::direction::maximize)});
    if (!exact.empty()) made.known = yardstick::of(made.exact);
    return made;
}

/// Deceptive blocks against their inverses. With blocks of 1 it is ones against zeros. `bend` is the power of
/// both sums: with any but 1 they have no short terms.
inline problem traps(std::size_t size, int block, std::uint64_t seed, double bend = 1) {
    const auto worth = [block](int ones) { return ones == block ? block : block - 1 - ones; };
    pairs exact;
    for (int full = 0, blocks = static_cast<int>(size) / block; full <= blocks; ++full)
        exact.push_back({std::pow(blocks * (block - 1) + full, bend), std::pow(blocks * block - full, bend)});
    return on_bits(size, seed, exact, [=](const bit_values& x) {
        pair sums{};
        for (auto first = x.begin(); first != x.end(); first += block) {
            const auto ones = static_cast<int>(std::count(first, first + block, 1));
            sums = {sums[0] + worth(ones), sums[1] + worth(block - ones)};
        }
        return cairn::subject_to{std::vector{std::pow(sums[0], bend), std::pow(sums[1], bend)}};
    });
}

/// Leading ones against trailing zeros.
inline problem lotz(int size, std::uint64_t seed) {
    pairs exact;
    for (int ones = 0; ones <= size; ++ones) exact.push_back({1.0 * ones, 1.0 * size - ones});
    return on_bits(size, seed, exact, [](const bit_values& x) {
        return cairn::subject_to{
            std::vector{static_cast<double>(std::find(x.begin(), x.end(), 0) - x.begin()),
                        static_cast<double>(std::find(x.rbegin(), x.rend(), 1) - x.rbegin())}};
    });
}

/// Two sums of tables over windows of five neighbours.
inline problem nk(std::size_t size, std::uint64_t seed, double bend = 1) {
    cairn::random_engine random{seed};
    std::vector<std::array<pair, 32>> tables(size - 4);
    std::vector<pairs> by_last_bits(16, pairs(1));
    for (auto& table : tables) {
        std::vector<pairs> next(16);
        for (std::size_t window = 0; window < table.size(); ++window) {
            table[window] = {1.0 * random.between(0, 999), 1.0 * random.between(0, 999)};
            add_shifted(next[window % 16], by_last_bits[window / 2], table[window]);
        }
        std::ranges::transform(next, by_last_bits.begin(), undominated);
    }
    pairs all;
    for (const pairs& each : by_last_bits) add_shifted(all, each, {});
    for (pair& each : all) each = {std::pow(each[0], bend), std::pow(each[1], bend)};
    return on_bits(size, seed, undominated(all), [=](const bit_values& x) {
        pair sums{};
        for (std::size_t at = 0, window = 0; at < size; ++at) {
            window = (2 * window + x[at]) % 32;
            if (at >= 4) sums = {sums[0] + tables[at - 4][window][0], sums[1] + tables[at - 4][window][1]};
        }
        return cairn::subject_to{std::vector{std::pow(sums[0], bend), std::pow(sums[1], bend)}};
    });
}

/// Two profits, and room for half of the weight. If `clipped`, the function does not tell how much room is
/// left.
inline problem knapsack(std::size_t size, std::uint64_t seed, bool clipped = false) {
    cairn::random_engine random{seed};
    std::vector<int> weights(size);
    pairs profits(size);
    int capacity = 0;
    for (std::size_t item = 0; item < size; ++item) {
        capacity += weights[item] = random.between(10, 100);
        profits[item] = {1.0 * random.between(10, 100), 1.0 * random.between(10, 100)};
    }
    capacity /= 2;
    std::vector<pairs> within(capacity + 1, pairs(1));
    for (std::size_t item = 0; item < size; ++item)
        for (int room = capacity; room >= weights[item]; --room) {
            add_shifted(within[room], within[room - weights[item]], profits[item]);
            within[room] = undominated(std::move(within[room]));
        }
    return on_bits(size, seed, within.back(), [=](const bit_values& x) {
        cairn::subject_to packed{std::vector{0.0, 0.0}, {-1.0 * capacity}};
        for (std::size_t item = 0; item < size; ++item) {
            packed.value = {packed.value[0] + x[item] * profits[item][0],
                            packed.value[1] + x[item] * profits[item][1]};
            packed.inequalities[0] += x[item] * weights[item];
        }
        if (clipped) packed.inequalities[0] = std::max(packed.inequalities[0], 0.0);
        return packed;
    });
}

inline std::vector<family> bit_families() {
    return {{"zeromax-onemax-100", [](std::uint64_t seed) { return traps(100, 1, seed); }},
            {"traps-50", [](std::uint64_t seed) { return traps(50, 5, seed); }},
            {"traps-100", [](std::uint64_t seed) { return traps(100, 5, seed); }},
            {"lotz-50", [](std::uint64_t seed) { return lotz(50, seed); }},
            {"nk-50", [](std::uint64_t seed) { return nk(50, seed); }},
            {"knapsack-100", [](std::uint64_t seed) { return knapsack(100, seed); }},
            {"bent-traps-50", [](std::uint64_t seed) { return traps(50, 5, seed, 2.5); }},
            {"bent-nk-50", [](std::uint64_t seed) { return nk(50, seed, 2.5); }},
            {"clipped-knapsack-100", [](std::uint64_t seed) { return knapsack(100, seed, true); }}};
}

} // namespace fronts
