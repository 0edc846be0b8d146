#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace cairn::detail {

using whole_weight = boost::multiprecision::int256_t;
using whole_weights = std::vector<whole_weight>;

/// Weights up to this total add up exactly in a double, with room for the penalties of hard clauses.
inline constexpr std::int64_t roomy_total = std::int64_t{1} << 50U;

inline whole_weight total_of(const whole_weights& weights) {
    whole_weight total = 0;
    for (const whole_weight& weight : weights) total += abs(weight);
    return total;
}

inline whole_weight largest_of(const whole_weights& weights) {
    whole_weight largest = 0;
    for (const whole_weight& weight : weights) largest = std::max(largest, abs(weight));
    return largest;
}

inline whole_weight nearest_quotient(const whole_weight& weight, const whole_weight& unit) {
    return (weight + weight.sign() * (unit / 2)) / unit;
}

/// Smaller weights under which any two subsets compare as they did. Each weight is a multiple of a unit plus
/// a remainder. If all remainders together weigh less than the unit, they only break ties, and the unit can
/// shrink to just above their total. Units are tried as in Euclid's algorithm, which ends at a common
/// divisor.
inline whole_weights reduced_weights(const whole_weights& weights) {
    whole_weight unit = largest_of(weights);
    if (unit == 0) return weights;
    whole_weights remainders;
    for (whole_weight total = 0; remainders.size() < weights.size();) {
        const whole_weight& weight = weights[remainders.size()];
        remainders.push_back(weight - nearest_quotient(weight, unit) * unit);
        total += abs(remainders.back());
        if (total < unit) continue;
        unit = largest_of(remainders);
        remainders.clear();
        total = 0;
    }
    whole_weights reduced = reduced_weights(remainders);
    const whole_weight least_unit = total_of(reduced) + 1;
    for (std::size_t index = 0; index < weights.size(); ++index)
        reduced[index] += nearest_quotient(weights[index], unit) * least_unit;
    return reduced;
}

/// For weights that are each light or heavy, and cannot be reduced: drops the last digits of the heavy ones
/// to make room for the light. Heavy weights that are nearly equal keep their differences.
inline whole_weights coarsened_weights(whole_weights weights) {
    constexpr int light = 1 << 24;
    constexpr int fewest_steps = 1 << 16; // that a heavy weight may be rounded to
    std::map<whole_weight, whole_weight> base_of;
    for (const whole_weight& weight : weights) base_of.try_emplace(weight);
    whole_weight base = 0;
    for (auto& [weight, own_base] : base_of) own_base = base = weight - base < light ? base : weight;

    whole_weight least_unit = 1;
    for (const whole_weight& weight : weights) least_unit += weight - base_of[weight];
    const whole_weight step = total_of(weights) * least_unit / roomy_total + 1;
    const auto too_coarse = [&](const auto& entry) {
        return entry.second > 0 && entry.second < step * fewest_steps;
    };
    if (std::ranges::any_of(base_of, too_coarse)) return weights;
    for (whole_weight& weight : weights)
        weight += nearest_quotient(base_of[weight], step) * least_unit - base_of[weight];
    return weights;
}

} // namespace cairn::detail
