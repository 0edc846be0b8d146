#pragma once

#include <cairn/models/detail/network/bit_counting.hpp>
#include <cairn/models/detail/network/sample_columns.hpp>
#include <cairn/models/detail/network/score_tables.hpp>
#include <cairn/models/network_scores.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The rows that reach a leaf of a variable's tree, and how often each of its values occurs among them.
struct cell {
    std::size_t leaf = 0;
    std::vector<std::pair<std::size_t, std::size_t>> path{}; ///< each parent asked for, and its value
    std::vector<int> counts{};
};

/// Scores the split of a variable's cells by every other variable. This is where learning spends its time.
class split_scorer {
public:
    split_scorer(const sample_columns& data, score_tables tables, instruction_set instructions)
        : data_{&data}, tables_{std::move(tables)}, count_common_{counter_for(instructions)},
          masks_{0, data.rows()} {}

    /// What splitting all of `cells` by each of `parents` adds to the fit, before any penalty.
    /// The table that they belong to has `configurations` cells, empty ones included.
    std::vector<std::int64_t> gains(std::size_t child, std::span<const cell> cells, double configurations,
                                    std::span<const std::size_t> parents, const stop_check& stop) {
        const std::size_t values = data_->values(child);
        build_masks(child, cells);
        const std::int64_t unsplit = -most_gain(cells, configurations);

        std::vector<std::int64_t> gained;
        gained.reserve(parents.size());
        score_tables::table after{};
        std::size_t ways = 0;
        for (const std::size_t parent : parents) {
            if (std::exchange(ways, data_->values(parent)) != data_->values(parent))
                after = tables_.table_for(configurations * static_cast<double>(ways), values);
            const bool binary = values == 2 && ways == 2;
            if (!binary) stop.poll(cells.size() * values * ways * data_->all_rows().size());
            gained.push_back((binary ? binary_fit(cells, parent, after) : split_fit(cells, parent, after)) -
                             unsplit);
        }
        return gained;
    }

    /// The most that any split can add, since no fit is above zero.
    std::int64_t most_gain(std::span<const cell> cells, double configurations) {
        const score_tables::table table = tables_.table_for(configurations, cells.front().counts.size());
        std::int64_t missing = 0;
        for (const cell& part : cells) missing -= fit(part.counts, table);
        return missing;
    }

    /// The cells that `parent` splits one cell into, one for each of its values.
    std::vector<cell> split(std::size_t child, const cell& whole, std::size_t parent) {
        build_masks(child, {&whole, 1});
        std::vector<cell> parts(data_->values(parent), whole);
        for (std::size_t value = 0; value < parts.size(); ++value) {
            parts[value].path.emplace_back(parent, value);
            count(0, data_->rows_with(parent, value), parts[value].counts);
        }
        return parts;
    }

    std::int64_t penalty() const { return tables_.penalty(); }

private:
    /// One mask for each value of the child in each cell.
    void build_masks(std::size_t child, std::span<const cell> cells) {
        const std::size_t values = data_->values(child);
        masks_.reserve_columns(cells.size() * values + 1);
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto rows = masks_[index * values];
            std::copy(data_->all_rows().begin(), data_->all_rows().end(), rows.begin());
            for (const auto& [parent, value] : cells[index].path)
                intersect(rows, rows, data_->rows_with(parent, value));
            for (std::size_t value = values; value-- > 0;)
                intersect(masks_[index * values + value], rows, data_->rows_with(child, value));
        }
    }

    std::pair<int, int> count_two(std::size_t first_mask, bit_column column) const {
        const std::uint64_t both =
            count_common_(column, masks_[first_mask].data(), masks_[first_mask + 1].data());
        return {static_cast<int>(both & 0xffffffffU), static_cast<int>(both >> 32U)};
    }

    void count(std::size_t first_mask, bit_column column, std::span<int> counts) const {
        for (std::size_t value = 0; value < counts.size(); value += 2) {
            const auto [first, second] = count_two(first_mask + value, column);
            counts[value] = first;
            if (value + 1 < counts.size()) counts[value + 1] = second;
        }
    }

    static std::int64_t fit(std::span<const int> counts, score_tables::table table) {
        std::int64_t sum = -table.of_total[std::accumulate(counts.begin(), counts.end(), 0)];
        for (const int count : counts) sum += table.of_count[count];
        return sum;
    }

    /// The parent's first value is not counted: it has the rows that the others leave.
    std::int64_t split_fit(std::span<const cell> cells, std::size_t parent, score_tables::table table) {
        std::int64_t sum = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            left_over_ = cells[index].counts;
            counted_.resize(left_over_.size());
            for (std::size_t value = 1; value < data_->values(parent); ++value) {
                count(index * counted_.size(), data_->rows_with(parent, value), counted_);
                std::transform(left_over_.begin(), left_over_.end(), counted_.begin(), left_over_.begin(),
                               std::minus{});
                sum += fit(counted_, table);
            }
            sum += fit(left_over_, table);
        }
        return sum;
    }

    /// `split_fit` for two bits, with everything in registers.
    std::int64_t binary_fit(std::span<const cell> cells, std::size_t parent,
                            score_tables::table table) const {
        const auto fit_of = [table](int zeros, int ones) {
            return table.of_count[zeros] + table.of_count[ones] - table.of_total[zeros + ones];
        };
        const bit_column column = data_->rows_with(parent, 1);
        std::int64_t sum = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto [zeros, ones] = count_two(2 * index, column);
            sum +=
                fit_of(zeros, ones) + fit_of(cells[index].counts[0] - zeros, cells[index].counts[1] - ones);
        }
        return sum;
    }

    const sample_columns* data_;
    score_tables tables_;
    common_row_counter count_common_;
    bit_matrix masks_;
    std::vector<int> counted_;
    std::vector<int> left_over_;
};

} // namespace cairn::detail
