#pragma once

#include <cairn/io/csv_table.hpp>
#include <cairn/io/detail/planner_cells.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// The names that one column may go by, the likeliest first.
using column_names = std::vector<std::string>;
using sheet_column = std::optional<std::size_t>;

/// A `csv_table` whose columns have several names, and whose cells hold times, amounts and money.
class planner_sheet : public csv_table {
public:
    planner_sheet(const text_reader& text, const std::vector<column_names>& columns, sheet_settings settings)
        : csv_table{text, joined(columns)}, name_{text.name()}, settings_{std::move(settings)} {}

    const sheet_settings& settings() const { return settings_; }

    /// A remark in brackets, as in "Cost (EUR)", is no part of a column's name.
    sheet_column find(const column_names& names) const {
        for (const std::string& name : names) {
            if (const sheet_column exact = find_column(name)) return use(*exact);
            for (const std::string& head : header().cells)
                if (folded_name(head.substr(0, head.find_first_of("(["))) == folded_name(name))
                    return use(column(head));
        }
        return std::nullopt;
    }

    /// The columns whose names hold one of `words`.
    std::vector<std::size_t> find_like(const column_names& words) const {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < header().cells.size(); ++index)
            if (std::ranges::any_of(words, [&](const std::string& word) {
                    return lower_case(header().cells[index]).find(word) != std::string::npos;
                }))
                found.push_back(use(index));
        return found;
    }

    bool is_read(std::size_t column) const { return used_.contains(column); }

    /// Names the columns that nobody has looked for, in case one was meant to count.
    void note_unread() const {
        std::string names;
        for (std::size_t index = 0; index < header().cells.size(); ++index)
            if (!is_read(index) && !header().cells[index].empty())
                names += (names.empty() ? "" : ", ") + excerpt(header().cells[index]);
        if (!names.empty() && settings_.note)
            settings_.note(name_ + ": these columns are not read: " + names);
    }

    std::size_t needed(const column_names& names) const {
        const sheet_column found = find(names);
        return found ? *found : column(names.front());
    }

    /// Empty if the column is missing, or the cell says that it holds nothing.
    static std::string_view cell(const csv_row& row, sheet_column column) {
        const std::string folded = column ? lower_case(row[*column]) : "";
        const bool blank = !column || folded == "na" || folded == "n/a" || folded == "-" ||
                           folded == "none" || folded == "–" || folded == "—";
        return blank ? std::string_view{} : row[*column];
    }

    /// Runs `read`, and gives what it refuses the row's line and the column's name.
    auto in_cell(const csv_row& row, std::size_t column, auto read) const {
        try {
            return read();
        } catch (const setting_error& fault) {
            refuse(row, header().cells[column] + ": " + fault.what());
        }
    }

    /// A number that is only a part of a cell.
    double number_within(const csv_row& row, std::size_t column, std::string_view digits) const {
        csv_row part{row.line, std::vector<std::string>(column + 1)};
        part.cells[column] = digits;
        return number(find_number(part, column) ? part : row, column);
    }

    ticks duration(const csv_row& row, std::size_t column) const {
        return in_cell(row, column, [&] {
            const auto [digits, unit] = number_and_unit(row[column]);
            const ticks days = whole_days(number_within(row, column, digits), unit, row[column], settings_);
            require(days >= 0, excerpt(row[column]) + " is negative");
            return days;
        });
    }

    /// The index of the mode that a cell gives, counting from 1.
    std::size_t mode_index(const csv_row& row, sheet_column column, std::size_t modes,
                           const std::string& of) const {
        const double given =
            cell(row, column).empty() ? (modes == 1 ? 1 : 0) : find_number(row, *column).value_or(0);
        if (given < 1 || given > static_cast<double>(modes) || given != std::floor(given))
            refuse(row, "the mode of " + of + " must be from 1 to " + std::to_string(modes));
        return static_cast<std::size_t>(given) - 1;
    }

    /// A date, or a number of working days from the start.
    std::optional<ticks> time(const csv_row& row, sheet_column column, time_of_day when) const {
        const std::string_view text = cell(row, column);
        if (text.empty()) return std::nullopt;
        return in_cell(row, *column, [&] {
            if (const auto dated = time_of_date(text, when, settings_)) return *dated;
            const auto [digits, unit] = number_and_unit(text);
            require(!digits.empty() && days_in(unit, settings_) > 0 && std::ranges::count(digits, '.') < 2 &&
                        digits.find('-', 1) == std::string_view::npos,
                    excerpt(text) + " is neither a valid date nor a number of days");
            const ticks days = duration(row, *column);
            require(!settings_.dates || days < 30'000,
                    excerpt(text) +
                        " may be a date that a spreadsheet saved as a number: format it as a date");
            return days;
        });
    }

    void refuse_before_start(const csv_row& row, sheet_column column) const {
        if (!column || !settings_.dates) return;
        in_cell(row, *column, [&] {
            require(parse_date(row[*column], settings_.order).value_or(date::max()) >=
                        settings_.dates->start(),
                    excerpt(row[*column]) + " is before the project's start");
        });
    }

    /// A number from 0, with or without a currency.
    double price(const csv_row& row, sheet_column column, double otherwise) const {
        const std::string_view given = cell(row, column), text = without_currency(given);
        if (text.empty() || text == "-") return otherwise;
        // Money has no third decimal, and a sheet that commas part has no decimal comma unless its numbers
        // show one.
        const char mark = given.starts_with('$') || given.starts_with("£") ? '.' : decimal_mark();
        const bool is_clear = text != given || (separator() == ',' && mark == '.');
        const auto clear = is_clear ? cairn::detail::sheet_number(text, mark) : std::nullopt;
        const double value = clear ? *clear : number_within(row, *column, text);
        if (value < 0 || value > largest::cost)
            refuse(row, header().cells[*column] + " must be from 0 to 1e13");
        return value;
    }

    /// An amount such as 2, 0.5, 200% or "5 tons", in hundredths.
    amount hundredths(const csv_row& row, std::size_t column, std::string_view text) const {
        const auto [digits, unit] = number_and_unit(without_currency(trimmed_cell(text)));
        const double value = number_within(row, column, digits) * (unit == "%" ? 1 : 100);
        if (value < 0 || value > largest::demand || std::abs(value - std::round(value)) > 1e-6 ||
            unit == "k" || unit.find('/') != std::string_view::npos)
            refuse(row, "the amount " + excerpt(text) +
                            " must be a number from 0 to 1e12, with at most two decimals, and no rate");
        return std::llround(value);
    }

private:
    static column_names joined(const std::vector<column_names>& columns) {
        column_names all;
        for (const column_names& names : columns) all.insert(all.end(), names.begin(), names.end());
        return all;
    }

    std::size_t use(std::size_t index) const { return *used_.insert(index).first; }

    std::string name_;
    sheet_settings settings_;
    mutable std::set<std::size_t> used_;
};

} // namespace cairn::scheduling::detail
