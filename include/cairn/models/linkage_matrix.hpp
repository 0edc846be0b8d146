#pragma once

#include <cairn/core/score.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/models/detail/linkage/entropy.hpp>

#include <algorithm>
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

inline std::vector<std::uint16_t> linkage_cells(const std::vector<linkage_column>& columns,
                                                std::size_t sample, const stop_check& stop) {
    entropy_counter entropy{sample};
    const std::size_t size = columns.size();
    std::vector<std::uint16_t> cells(size * size);
    std::vector<std::int64_t> alone(size);
    for (std::size_t row = 0; row < size; ++row) {
        alone[row] = entropy.of(columns[row]);
        stop.poll(row * sample);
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
                               std::size_t max_rows, random_engine& random, const stop_check& stop = {}) {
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
        stop.poll(32 + 4 * sample.size());
        for (std::size_t at = 0; at < sample.size(); ++at)
            values[at] = members[sample[at]].solution[variable];
        detail::linkage_column column{values};
        if (column.counts.size() < 2) continue;
        matrix.variables.push_back(variable);
        columns.push_back(std::move(column));
    }
    matrix.cells = detail::linkage_cells(columns, sample.size(), stop);
    return matrix;
}

} // namespace cairn
