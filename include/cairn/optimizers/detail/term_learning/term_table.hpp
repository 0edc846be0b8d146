#pragma once

#include <cairn/core/random.hpp>
#include <cairn/encodings/bit_string.hpp>
#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A flip gives one variable a value other than the base's. Sets of flips are sorted, and change each
/// variable at most once.
using flip = std::uint32_t;
using flip_set = std::vector<flip>;

inline flip_set with(flip_set set, flip added) {
    set.insert(std::upper_bound(set.begin(), set.end(), added), added);
    return set;
}

inline flip_set without(flip_set set, flip removed) {
    std::erase(set, removed);
    return set;
}

/// The flips at the positions of the bits of `chosen`.
inline flip_set subset_of(const flip_set& set, std::size_t chosen) {
    flip_set subset;
    for (std::size_t at = 0; at < set.size(); ++at)
        if ((chosen >> at & 1U) != 0) subset.push_back(set[at]);
    return subset;
}

/// The key of a set is the sum of these, so one flip more or less changes it in constant time.
inline std::uint64_t key_of(flip single) { return scramble(single + 0x9e3779b97f4a7c15U); }

inline std::uint64_t key_of(const flip_set& set) {
    std::uint64_t key = 0;
    for (const flip each : set) key += key_of(each);
    return key;
}

/// A sum of coefficients, with what bounds its rounding error.
struct predicted_value {
    double value = 0;
    double magnitude = 0;
    std::size_t terms = 0;

    void add(double coefficient) {
        value += coefficient;
        magnitude += std::abs(coefficient);
        ++terms;
    }
};

/// The terms learned so far, as a polynomial in the flips, and the variables that they link.
class term_table {
public:
    struct entry {
        flip_set flips;
        double coefficient;
    };

    /// `flips` are in order of their variables.
    term_table(std::size_t variables, std::vector<literal> flips)
        : flips_{std::move(flips)}, first_flip_(variables + 1), led_by_(flips_.size()), links_(variables) {
        for (const literal& each : flips_) ++first_flip_[each.variable + 1];
        for (std::size_t variable = 0; variable < variables; ++variable)
            first_flip_[variable + 1] += first_flip_[variable];
    }

    std::size_t variables() const { return links_.size(); }
    std::size_t flip_count() const { return flips_.size(); }
    std::size_t variable_of(flip single) const { return flips_[single].variable; }
    /// A variable's flips run from this to the next variable's.
    flip first_flip(std::size_t variable) const { return first_flip_[variable]; }
    const std::vector<std::uint32_t>& links(std::size_t variable) const { return links_[variable]; }
    const std::vector<entry>& entries() const { return entries_; }
    bool holds(std::uint64_t key) const { return index_.contains(key); }

    std::optional<std::size_t> index_of(const flip_set& set) const {
        const auto found = index_.find(key_of(set));
        return found == index_.end() ? std::nullopt : std::optional{found->second};
    }

    double coefficient(const flip_set& set) const {
        const auto index = index_of(set);
        return index ? entries_[*index].coefficient : 0;
    }

    void set_coefficient(const flip_set& set, double value) {
        const auto [found, is_new] = index_.try_emplace(key_of(set), entries_.size());
        if (is_new) {
            led_by_[set.front()].emplace_back(entries_.size(), set.back());
            entries_.push_back({set, value});
            for (const flip one : set)
                for (const flip other : set) link(variable_of(one), variable_of(other));
        }
        entries_[found->second].coefficient = value;
    }

    /// One flip each of `count` random variables, less those that have none.
    flip_set random_set(std::size_t count, random_engine& random) const {
        flip_set set;
        for (std::size_t variable = 0; variable < variables() && count > 0; ++variable) {
            if (random.below(variables() - variable) >= count) continue;
            --count;
            const flip choices = first_flip(variable + 1) - first_flip(variable);
            if (choices > 0) set.push_back(first_flip(variable) + static_cast<flip>(random.below(choices)));
        }
        return set;
    }

    /// `members` marks the flips of `set`.
    predicted_value predict(const flip_set& set, const bit_string& members) const {
        predicted_value sum;
        for (const flip leader : set)
            for (const auto& [index, last] : led_by_[leader])
                if (members[last] &&
                    std::ranges::all_of(entries_[index].flips, [&](flip each) { return members[each]; }))
                    sum.add(entries_[index].coefficient);
        return sum;
    }

private:
    void link(std::size_t from, std::size_t to) {
        auto& known = links_[from];
        const auto place = std::lower_bound(known.begin(), known.end(), to);
        if (from != to && (place == known.end() || *place != to))
            known.insert(place, static_cast<std::uint32_t>(to));
    }

    std::vector<literal> flips_;
    std::vector<flip> first_flip_;
    std::vector<entry> entries_;
    std::unordered_map<std::uint64_t, std::size_t> index_;
    /// For each flip, the index and the last flip of each term that it is the first of.
    std::vector<std::vector<std::pair<std::size_t, std::size_t>>> led_by_;
    std::vector<std::vector<std::uint32_t>> links_;
};

} // namespace cairn::detail
