#pragma once

#include <cairn/cairn.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <set>
#include <vector>

using values = std::vector<double>;
using value_set = std::set<values>;

/// By the definition, for more is better.
inline bool beats(const values& a, const values& b) {
    return a != b && std::ranges::equal(a, b, std::greater_equal{});
}

inline value_set naive_front(const std::vector<values>& all) {
    value_set kept;
    for (const values& each : all)
        if (std::ranges::none_of(all, [&](const values& other) { return beats(other, each); }))
            kept.insert(each);
    return kept;
}

value_set values_of(const auto& front) {
    value_set all;
    for (const auto& member : front) all.insert(member.values);
    return all;
}

inline cairn::population<int> scored(const std::vector<values>& all) {
    cairn::population<int> members(all.size());
    for (std::size_t index = 0; index < all.size(); ++index)
        members[index] = {
            static_cast<int>(index),
            {.value = all[index][0], .further = values(all[index].begin() + 1, all[index].end())}};
    return members;
}

/// Two sums of whole numbers over the same bits, with a few products in each.
inline std::array<double, 2> two_sums(const cairn::bit_string& x) {
    std::array<double, 2> sums{};
    for (std::size_t bit = 0; bit < x.size(); ++bit) {
        const bool both = x[bit] && x[(bit + 3) % x.size()];
        sums[0] += (x[bit] ? static_cast<double>(1 + bit * 7 % 11) : 0) - (both ? 3 : 0);
        sums[1] += (x[bit] ? 0 : static_cast<double>(1 + bit * 5 % 13)) + (both ? 2 : 0);
    }
    return sums;
}

/// To be minimized: its front is the line from (0, 1) to (1, 0).
inline values bowed_line(const values& x) { return {x[0], 1 - x[0] + x[1] * x[1] + x[2] * x[2]}; }

inline cairn::bit_string bits_of(std::size_t number, std::size_t size) {
    cairn::bit_string x(size);
    x.words()[0] = number;
    return x;
}
