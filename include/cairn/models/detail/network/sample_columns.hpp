#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/encodings/bit_string.hpp>
#include <cairn/models/detail/network/bit_matrix.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

namespace cairn::detail {

/// A variable with more values than this stays independent in a network. Telling one link between two such
/// variables from chance would take some hundred thousand solutions.
inline constexpr int max_linked_values = 256;

/// Solutions stored by column: for each value of each variable, the set of rows that have it.
class sample_columns {
public:
    template <discrete_encoding Space>
    sample_columns(const Space& space, std::span<const solution_of<Space>> sample, const stop_check& stop)
        : rows_{sample.size()}, columns_{1, rows_} {
        require(!sample.empty(), "a model needs at least one solution to learn from");
        for (const auto& x : sample) {
            stop.poll(space.size() / 8);
            require(space.contains(x), "a model was given a solution outside its space");
        }
        counts_.reserve(space.size());
        std::size_t columns = 1;
        for (std::size_t variable = 0; variable < space.size(); ++variable) {
            stop.poll(32);
            counts_.emplace_back(space.values(variable));
            first_column_.push_back(columns);
            if (linkable(variable)) columns += counts_.back().size();
        }
        columns_.reserve_columns(columns, stop);
        for (std::size_t row = 0; row < rows_; ++row) columns_.set(0, row);
        fill(sample, stop);
    }

    std::size_t rows() const { return rows_; }
    std::size_t variables() const { return counts_.size(); }
    std::size_t values(std::size_t variable) const { return counts_[variable].size(); }
    std::span<const int> counts(std::size_t variable) const { return counts_[variable]; }

    /// Whether the variable can tell anything about another.
    bool informative(std::size_t variable) const {
        const int commonest = *std::max_element(counts_[variable].begin(), counts_[variable].end());
        return linkable(variable) && static_cast<std::size_t>(commonest) < rows_;
    }

    bit_column all_rows() const { return columns_[0]; }
    bit_column rows_with(std::size_t variable, std::size_t value) const {
        return columns_[first_column_[variable] + value];
    }

private:
    bool linkable(std::size_t variable) const { return values(variable) <= max_linked_values; }

    template <solution Solution>
    void fill(std::span<const Solution> sample, const stop_check& stop) {
        for (std::size_t row = 0; row < rows_; ++row) {
            stop.poll(variables());
            for (std::size_t variable = 0; variable < variables(); ++variable) {
                const auto value = static_cast<std::size_t>(sample[row][variable]);
                ++counts_[variable][value];
                if (linkable(variable)) columns_.set(first_column_[variable] + value, row);
            }
        }
    }

    void fill(std::span<const bit_string> sample, const stop_check& stop) {
        for (std::size_t band = 0; band < words_for(rows_); ++band) {
            const auto strings = sample.subspan(64 * band, std::min<std::size_t>(64, rows_ - 64 * band));
            for (std::size_t word = 0; word < words_for(variables()); ++word) {
                stop.poll(256);
                bit_square square{};
                for (std::size_t row = 0; row < strings.size(); ++row)
                    square[row] = strings[row].words()[word];
                transpose(square);
                for (std::size_t variable = 64 * word; variable < std::min(64 * word + 64, variables());
                     ++variable) {
                    const std::uint64_t ones = square[variable % 64];
                    columns_.word(first_column_[variable], band) = columns_.word(0, band) & ~ones;
                    columns_.word(first_column_[variable] + 1, band) = ones;
                    counts_[variable][1] += count_ones(ones);
                }
            }
        }
        for (std::vector<int>& counts : counts_) counts[0] = static_cast<int>(rows_) - counts[1];
    }

    std::size_t rows_;
    bit_matrix columns_;
    std::vector<std::vector<int>> counts_;
    std::vector<std::size_t> first_column_;
};

} // namespace cairn::detail
