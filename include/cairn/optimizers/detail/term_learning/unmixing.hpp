#pragma once

#include <cairn/core/score.hpp>
#include <cairn/models/learned_function.hpp>
#include <cairn/optimizers/detail/common/outputs.hpp>
#include <cairn/optimizers/detail/term_learning/term_table.hpp>
#include <cairn/optimizers/detail/term_learning/value_transform.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// For each term, the outputs that it is in, with its coefficient there.
using term_shares = std::vector<std::vector<std::pair<std::size_t, double>>>;

/// Takes the known terms within `set` from what is `left` of each output, and returns how many they are.
inline double take_sub_terms(const term_table& terms, const flip_set& set, const term_shares& shares,
                             std::vector<double>& left) {
    double count = 0;
    for (std::size_t chosen = 1; chosen + 1 < std::size_t{1} << set.size(); ++chosen) {
        const auto within = terms.index_of(subset_of(set, chosen));
        if (!within) continue;
        ++count;
        for (const auto& [output, coefficient] : shares[*within]) left[output] -= coefficient;
    }
    return count;
}

/// Gives each output its own polynomial, from the terms of their mix. Each term's flips
/// were once evaluated, as `scores` has it, and what its sub-terms leave of that is its coefficient.
[[gnu::cold]] inline learned_function unmixed(const term_table& terms, std::span<const literal> flips,
                                              const score& base, std::span<const score> scores,
                                              const value_transform& transform,
                                              const std::vector<int>& sizes) {
    const auto& entries = terms.entries();
    std::vector<polynomial> outputs(count_outputs(base), polynomial{sizes});
    for (std::size_t output = 0; output < outputs.size(); ++output)
        outputs[output].add(output_of(base, output));
    std::vector<std::pair<std::size_t, std::size_t>> by_size(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index)
        by_size[index] = {entries[index].flips.size(), index};
    std::sort(by_size.begin(), by_size.end());
    term_shares shares(entries.size());
    std::vector<double> left(outputs.size());
    for (const auto& [size, index] : by_size) {
        for (std::size_t output = 0; output < left.size(); ++output)
            left[output] = output_of(scores[index], output) - output_of(base, output);
        const double parts = 2 + take_sub_terms(terms, entries[index].flips, shares, left);
        const double rounding = size == 1 ? 0 : parts * transform.error_at(std::abs(base.value));
        std::vector<literal> literals(size);
        for (std::size_t at = 0; at < size; ++at) literals[at] = flips[entries[index].flips[at]];
        for (std::size_t output = 0; output < left.size(); ++output) {
            const double weight = output == 0 ? 1 : transform.mix[output - 1];
            if (!std::isfinite(left[output]) || weight * std::abs(left[output]) <= rounding) continue;
            shares[index].emplace_back(output, left[output]);
            outputs[output].add(left[output], literals);
        }
    }
    learned_function learned{std::move(outputs[0])};
    for (std::size_t output = 1; output < outputs.size(); ++output) {
        polynomial& own = outputs[output];
        if (output >= first_further_output(base))
            learned.further_models.push_back(std::move(own));
        else if (!base.constraints.empty())
            (output <= base.constraints.inequalities().size() ? learned.inequalities : learned.equalities)
                .push_back(std::move(own));
        else if (!own.terms().empty() || own.constant() > 0)
            learned.inequalities.push_back(std::move(own));
    }
    return learned;
}

} // namespace cairn::detail
