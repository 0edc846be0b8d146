#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/bit_string.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn::detail {

/// A move as a linear model sees it: so much more of some features, and less of others.
struct feature_change {
    struct entry {
        std::size_t feature;
        double amount;
    };
    /// Moves of one shape are about equally predictable.
    enum shape_kind : std::size_t { one_up, one_down, exchange, any_other, shapes };

    std::vector<entry> entries;
    shape_kind shape = any_other;

    /// Whether it only takes one feature in, or only one out, or one in the place of another.
    bool is_simple() const {
        return !entries.empty() && entries.size() <= 2 && std::abs(entries[0].amount) == 1 &&
               (entries.size() == 1 || entries[0].amount == -entries[1].amount);
    }
};

template <class Space>
concept of_bit_strings = std::same_as<solution_of<Space>, bit_string>;

template <class Space>
concept of_whole_numbers = numeric_encoding<Space> && std::same_as<solution_of<Space>, std::vector<int>>;

template <class Space>
concept has_features = of_bit_strings<Space> || discrete_encoding<Space> || of_whole_numbers<Space>;

/// A bit and a whole number are one feature each, and a category has one for each of its values.
template <has_features Space>
class move_features {
public:
    explicit move_features(const Space& space) : first_(space.size() + 1) {
        for (std::size_t variable = 0; variable < space.size(); ++variable) {
            first_[variable + 1] = first_[variable] + 1;
            if constexpr (by_value) first_[variable + 1] += space.values(variable) - 1;
        }
    }

    std::size_t count() const { return first_.back(); }

    void describe(const solution_of<Space>& from, const solution_of<Space>& to,
                  feature_change& change) const {
        auto& entries = change.entries;
        entries.clear();
        if constexpr (of_bit_strings<Space>) {
            for (std::size_t word = 0; word < std::min(from.words().size(), to.words().size()); ++word)
                for (std::uint64_t left = from.words()[word] ^ to.words()[word]; left != 0;
                     left &= left - 1) {
                    const std::size_t bit = 64 * word + std::countr_zero(left);
                    entries.push_back({bit % count(), to[bit] ? 1.0 : -1.0});
                }
        } else {
            for (std::size_t variable = 0; variable + 1 < first_.size(); ++variable) {
                const int before = from[variable], after = to[variable];
                if (before == after) continue;
                if (by_value) entries.push_back({first_[variable] + before, -1});
                entries.push_back(
                    {first_[variable] + (by_value ? after : 0), by_value ? 1 : 1.0 * after - before});
            }
        }
        change.shape = shape_of(entries);
    }

private:
    static constexpr bool by_value = discrete_encoding<Space> && !of_bit_strings<Space>;

    static feature_change::shape_kind shape_of(const std::vector<feature_change::entry>& entries) {
        const std::size_t variables = entries.size() / (by_value ? 2 : 1);
        if (variables == 1)
            return entries.back().amount > 0 ? feature_change::one_up : feature_change::one_down;
        return variables == 2 && entries[0].amount == -entries[1].amount ? feature_change::exchange
                                                                         : feature_change::any_other;
    }

    std::vector<std::size_t> first_;
};

} // namespace cairn::detail
