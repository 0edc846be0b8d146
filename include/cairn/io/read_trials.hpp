#pragma once

#include <cairn/core/detail/objective_rules.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/core/outcome.hpp>
#include <cairn/io/csv_table.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn {

/// The rows of a sheet of experiments. A repeated row is there as often as in the sheet.
template <solution Solution>
struct trials {
    population<Solution> finished{}; ///< a failure has the value NaN
    std::vector<Solution> in_progress{};
};

/// Where a sheet has its results. Without a `value`, all trials are in progress.
struct result_columns {
    direction goal = direction::maximize;
    std::optional<std::size_t> value{};
    std::optional<std::size_t> violation{};
    std::vector<std::size_t> inequalities{};
    std::vector<std::size_t> equalities{};
    std::vector<std::size_t> further{};     ///< the objectives after the first
    std::vector<direction> further_goals{}; ///< theirs; that of the first if left out
};

/// Gives the solution in a row, or none for a row that is no trial. It refuses one with a `setting_error`.
template <class Reader, class Solution>
concept row_reader = requires(const Reader& read, const csv_row& row) {
    { read(row) } -> std::same_as<std::optional<Solution>>;
};

namespace detail {

inline double result_in(const csv_table& table, const csv_row& row, std::size_t column) {
    constexpr std::array<std::string_view, 5> failures{"failed", "fail", "failure", "error", "nan"};
    const std::string word = lower_case(row[column]);
    if (std::ranges::count(failures, word) > 0) return std::nan("");
    if (word == "inf" || word == "-inf") return word == "inf" ? HUGE_VAL : -HUGE_VAL;
    const auto number = table.find_number(row, column);
    if (!number)
        table.refuse(row, table.header().cells[column] + " is " + excerpt(row[column]) +
                              ": write a number, \"failed\", or nothing while the trial is in progress");
    return *number;
}

/// Beside 45%, a plain 0.5 may be a share or a percentage.
inline void refuse_mixed_percentages(const csv_table& table, std::size_t column) {
    const auto is_percentage = [&](const csv_row& row) { return row[column].ends_with('%'); };
    const auto first = std::ranges::find_if(table.rows(), is_percentage);
    if (first == table.rows().end()) return;
    for (const csv_row& row : table.rows())
        if (!is_percentage(row) && table.find_number(row, column).value_or(0) != 0)
            table.refuse(row, table.header().cells[column] + " is " + excerpt(row[column]) + ", but " +
                                  excerpt((*first)[column]) + " in line " + std::to_string(first->line) +
                                  ": write all with a percent sign, or none");
}

/// Reads the objectives. While only some are there, and none has failed, the trial is still in progress.
template <solution Solution>
std::optional<outcome<Solution>> values_in(const csv_table& table, const csv_row& row,
                                           const result_columns& results) {
    if (!results.value) return std::nullopt;
    std::vector<double> values;
    for (std::size_t objective = 0; objective <= results.further.size(); ++objective) {
        const std::size_t column = objective == 0 ? *results.value : results.further[objective - 1];
        if (!row[column].empty()) values.push_back(result_in(table, row, column));
    }
    if (std::ranges::any_of(values, [](double value) { return std::isnan(value); }))
        return outcome<Solution>{};
    if (values.size() <= results.further.size()) return std::nullopt;
    outcome<Solution> result = to_outcome<Solution>(std::move(values));
    orient(result, opposed_to(results.goal, results.further_goals));
    return result;
}

} // namespace detail

/// A row with no result is in progress, except that `csv_history` writes a failed evaluation so.
template <solution Solution, row_reader<Solution> Reader>
trials<Solution> read_trials(const csv_table& table, const Reader& solution_in,
                             const result_columns& results) {
    if (results.value) detail::refuse_mixed_percentages(table, *results.value);
    for (const std::size_t column : results.further) detail::refuse_mixed_percentages(table, column);
    const auto evaluation =
        table.find_column("best_violation") ? table.find_column("evaluation") : std::nullopt;
    trials<Solution> read;
    for (const csv_row& row : table.rows()) {
        std::optional<Solution> x;
        try {
            x = solution_in(row);
        } catch (const setting_error& error) {
            table.refuse(row, error.what());
        }
        const bool has_result = results.value && !row[*results.value].empty();
        if (!x && has_result) table.refuse(row, "the row has a result, but no parameters");
        if (!x) continue;
        const auto objectives = detail::values_in<Solution>(table, row, results);
        if (!objectives && (!evaluation || row[*evaluation].empty())) {
            read.in_progress.push_back(std::move(*x));
            continue;
        }
        outcome<Solution> result = objectives.value_or(outcome<Solution>{});
        const auto constraint_in = [&](std::size_t column) {
            if (row[column].empty())
                table.refuse(row, "the row has a value, and so needs a number for " +
                                      table.header().cells[column]);
            return detail::result_in(table, row, column);
        };
        if (results.violation && !std::isnan(result.value))
            result.violation = constraint_in(*results.violation);
        const auto listed = [&](const std::vector<std::size_t>& columns) {
            std::vector<double> values(std::isnan(result.value) ? 0 : columns.size());
            for (std::size_t index = 0; index < values.size(); ++index)
                values[index] = constraint_in(columns[index]);
            return values;
        };
        result.constraints = {listed(results.inequalities), listed(results.equalities)};
        detail::apply_tolerance(result, default_tolerance);
        read.finished.push_back({std::move(*x), result.scored(results.goal)});
    }
    return read;
}

} // namespace cairn
