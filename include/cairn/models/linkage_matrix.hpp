#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/score.hpp>
#include <cairn/encodings/bit_string.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace cairn {

/// How strongly each two variables go together in a population: their mutual information over their joint
/// entropy, from 0 to `full`. Its rows are the `variables` that vary there.
struct linkage_matrix {
    static constexpr int full = 1 << 15;

    std::vector<std::size_t> variables{};
    std::vector<std::uint16_t> cells{};

    std::size_t size() const { return variables.size(); }
    int operator()(std::size_t row, std::size_t column) const { return cells[row * size() + column]; }
};

namespace detail {

/// One variable over a sample: its values, renumbered from 0, and as bits if there are just two.
struct linkage_column {
    std::vector<std::uint16_t> codes;
    std::vector<std::uint64_t> ones;
    std::vector<std::size_t> counts;

    explicit linkage_column(const std::vector<int>& values) : ones((values.size() + 63) / 64) {
        std::vector<int> distinct;
        codes.reserve(values.size());
        for (const int value : values) {
            const std::size_t code = std::find(distinct.begin(), distinct.end(), value) - distinct.begin();
            if (code == distinct.size()) {
                distinct.push_back(value);
                counts.push_back(0);
            }
            ++counts[code];
            ones[codes.size() / 64] |= (code & 1U) << (codes.size() % 64);
            codes.push_back(static_cast<std::uint16_t>(code));
        }
    }
};

/// Entropies of a sample, times its size, as whole numbers: they order alike under every compiler.
class entropy_counter {
public:
    explicit entropy_counter(std::size_t sample) : count_log_count_(sample + 1) {
        for (std::size_t count = 2; count <= sample; ++count)
            count_log_count_[count] = std::llround(0x1p24 * count * std::log(static_cast<double>(count)));
    }

    std::int64_t of(const linkage_column& column) const {
        std::int64_t entropy = count_log_count_.back();
        for (const std::size_t count : column.counts) entropy -= count_log_count_[count];
        return entropy;
    }

    std::int64_t of(const linkage_column& a, const linkage_column& b) {
        std::int64_t entropy = count_log_count_.back();
        if (a.counts.size() == 2 && b.counts.size() == 2) {
            std::size_t both = 0;
            for (std::size_t word = 0; word < a.ones.size(); ++word)
                both += count_ones(a.ones[word] & b.ones[word]);
            return entropy - count_log_count_[both] - count_log_count_[a.counts[1] - both] -
                   count_log_count_[b.counts[1] - both] - count_log_count_[a.counts[0] + both - b.counts[1]];
        }
        table_.resize(std::max(table_.size(), a.counts.size() * b.counts.size()));
        const auto cell = [&](std::size_t at) -> auto& {
            return table_[a.codes[at] * b.counts.size() + b.codes[at]];
        };
        for (std::size_t at = 0; at < a.codes.size(); ++at) ++cell(at);
        for (std::size_t at = 0; at < a.codes.size(); ++at)
            entropy -= count_log_count_[std::exchange(cell(at), 0)];
        return entropy;
    }

private:
    std::vector<std::int64_t> count_log_count_;
    std::vector<std::uint16_t> table_;
};

inline std::vector<std::uint16_t> linkage_cells(const std::vector<linkage_column>& columns,
                                                std::size_t sample) {
    entropy_counter entropy{sample};
    const std::size_t size = columns.size();
    std::vector<std::uint16_t> cells(size * size);
    std::vector<std::int64_t> alone(size);
    for (std::size_t row = 0; row < size; ++row) {
        alone[row] = entropy.of(columns[row]);
        for (std::size_t column = 0; column < row; ++column) {
            const std::int64_t joint = entropy.of(columns[row], columns[column]);
            const std::int64_t mutual = std::max<std::int64_t>(0, alone[row] + alone[column] - joint);
            cells[row * size + column] = cells[column * size + row] =
                static_cast<std::uint16_t>(mutual * linkage_matrix::full / joint);
        }
    }
    return cells;
}

} // namespace detail

/// Measures linkage on a random sample of at most 2,048 of `members`, for at most `max_rows` variables, which
/// are chosen and ordered at random.
template <discrete_encoding Space>
linkage_matrix measure_linkage(const Space& space, const population<solution_of<Space>>& members,
                               std::size_t max_rows, random_engine& random) {
    constexpr std::size_t max_sample = 2048;
    std::vector<std::size_t> sample(std::min(members.size(), max_sample));
    std::iota(sample.begin(), sample.end(), std::size_t{0});
    if (members.size() > max_sample)
        for (std::size_t& member : sample) member = random.below(members.size());

    linkage_matrix matrix;
    std::vector<detail::linkage_column> columns;
    std::vector<int> values(sample.size());
    for (const std::size_t variable : random.order(space.size())) {
        if (columns.size() == max_rows) break;
        for (std::size_t at = 0; at < sample.size(); ++at)
            values[at] = members[sample[at]].solution[variable];
        detail::linkage_column column{values};
        if (column.counts.size() < 2) continue;
        matrix.variables.push_back(variable);
        columns.push_back(std::move(column));
    }
    matrix.cells = detail::linkage_cells(columns, sample.size());
    return matrix;
}

} // namespace cairn
