#pragma once

#include <cairn/io/csv_table.hpp>
#include <cairn/io/sheet_settings.hpp>
#include <cairn/scheduling/project.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

using cairn::detail::folded_name;
using cairn::detail::trimmed_cell;

/// The names that one column may go by, the likeliest first.
using column_names = std::vector<std::string>;
using sheet_column = std::optional<std::size_t>;

/// How many working days a unit of MS Project is, or 0 if it is none.
inline double days_in(std::string_view unit, const sheet_settings& settings) {
    const auto is_any = [word = lower_case(unit)](std::initializer_list<std::string_view> spellings) {
        return std::ranges::count(spellings, word) > 0;
    };
    if (is_any({"", "d", "dy", "dys", "day", "days", "wd", "working days", "workdays"})) return 1;
    if (is_any({"w", "wk", "wks", "week", "weeks"}))
        return settings.dates ? settings.dates->days_a_week() : 5;
    if (is_any({"mo", "mon", "mons", "month", "months"})) return 20;
    return is_any({"h", "hr", "hrs", "hour", "hours"}) ? 0.125 : 0;
}

/// "2.5 days" as "2.5" and "days".
inline std::pair<std::string_view, std::string_view> number_and_unit(std::string_view text) {
    if (text.ends_with('?')) text.remove_suffix(1); // MS Project's mark of an estimate
    const std::size_t end = text.find_last_of("0123456789") + 1;
    const std::size_t first_word = std::min(text.find_first_not_of("0123456789+-.,' "), end);
    const std::size_t cut = text.substr(0, first_word).find_last_of("0123456789") + 1;
    return {text.substr(0, cut), trimmed_cell(text.substr(cut))};
}

/// A time as a sheet gives it, in working days.
inline ticks whole_days(double number, std::string_view unit, std::string_view text,
                        const sheet_settings& settings) {
    const double days = number * days_in(unit, settings);
    require(days_in(unit, settings) > 0, excerpt(text) + " must be in working days, weeks, months or hours");
    require(days == std::floor(days),
            excerpt(text) + " is no whole number of days: round it, or count all times in a smaller unit");
    require(std::abs(days) <= largest::duration,
            excerpt(text) + " is more than " + std::to_string(largest::duration) + " days");
    return static_cast<ticks>(days);
}

/// A date that begins something stands for its morning, and one that ends something for its evening.
enum class time_of_day { morning, evening };

/// The time that a date stands for, if `text` is a date.
inline std::optional<ticks> time_of_date(std::string_view text, time_of_day when,
                                         const sheet_settings& settings) {
    const std::optional<date> day = parse_date(text, settings.order);
    if (!day) return std::nullopt;
    require(settings.dates.has_value(), excerpt(text) + " is a date, so the project needs a start date");
    return when == time_of_day::morning ? settings.dates->morning(*day) : settings.dates->evening(*day);
}

/// A `csv_table` whose columns have several names, and whose cells hold times, amounts and money.
class planner_sheet : public csv_table {
public:
    planner_sheet(const text_reader& text, const std::vector<column_names>& columns, sheet_settings settings)
        : csv_table{text, joined(columns)}, settings_{std::move(settings)} {}

    const sheet_settings& settings() const { return settings_; }

    /// A remark in brackets, as in "Cost (EUR)", is no part of a column's name.
    sheet_column find(const column_names& names) const {
        for (const std::string& name : names) {
            if (const sheet_column exact = find_column(name)) return exact;
            for (const std::string& head : header().cells)
                if (folded_name(head.substr(0, head.find_first_of("(["))) == folded_name(name))
                    return column(head);
        }
        return std::nullopt;
    }

    std::size_t needed(const column_names& names) const {
        const sheet_column found = find(names);
        return found ? *found : column(names.front());
    }

    /// Empty if the column is missing, or the cell says that it holds nothing.
    static std::string_view cell(const csv_row& row, sheet_column column) {
        const std::string folded = column ? lower_case(row[*column]) : "";
        const bool blank = !column || folded == "na" || folded == "n/a" || folded == "-" || folded == "none";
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

    /// A date, or a number of working days from the start.
    std::optional<ticks> time(const csv_row& row, sheet_column column, time_of_day when) const {
        const std::string_view text = cell(row, column);
        if (text.empty()) return std::nullopt;
        return in_cell(row, *column, [&] {
            if (const auto dated = time_of_date(text, when, settings_)) return *dated;
            const auto [digits, unit] = number_and_unit(text);
            require(!digits.empty() && days_in(unit, settings_) > 0 && std::ranges::count(digits, '.') < 2 &&
                        digits.find('-', 1) == std::string_view::npos,
                    excerpt(text) + " is neither a date nor a number of days");
            const ticks days = duration(row, *column);
            require(!settings_.dates || days < 30'000,
                    excerpt(text) +
                        " may be a date that a spreadsheet saved as a number: format it as a date");
            return days;
        });
    }

    /// A number from 0, with or without a currency.
    double price(const csv_row& row, sheet_column column, double otherwise) const {
        std::string_view text = cell(row, column);
        const bool has_point = text.starts_with('$') || text.starts_with("£");
        for (const std::string_view sign : {"$", "€", "£", "¥", "USD", "EUR", "GBP", "CHF"}) {
            if (text.starts_with(sign)) text = trimmed_cell(text.substr(sign.size()));
            if (text.ends_with(sign)) text = trimmed_cell(text.substr(0, text.size() - sign.size()));
        }
        if (text.empty() || text == "-") return otherwise;
        const auto pointed = has_point ? cairn::detail::sheet_number(text, '.') : std::nullopt;
        const double value = pointed ? *pointed : number_within(row, *column, text);
        if (value < 0 || value > largest::cost)
            refuse(row, header().cells[*column] + " must be from 0 to 1e13");
        return value;
    }

    /// An amount such as 2, 0.5, 200% or "5 tons", in hundredths.
    amount hundredths(const csv_row& row, std::size_t column, std::string_view text) const {
        const auto [digits, unit] = number_and_unit(trimmed_cell(text));
        const double value = number_within(row, column, digits) * (unit == "%" ? 1 : 100);
        if (value < 0 || value > largest::demand || std::abs(value - std::round(value)) > 1e-6 || unit == "k")
            refuse(row, "the amount " + excerpt(text) +
                            " must be a number from 0 to 1e12, with at most two decimals");
        return std::llround(value);
    }

private:
    static column_names joined(const std::vector<column_names>& columns) {
        column_names all;
        for (const column_names& names : columns) all.insert(all.end(), names.begin(), names.end());
        return all;
    }

    sheet_settings settings_;
};

/// Parts a cell at commas, semicolons and line ends. An item may hold those too, so `take` is offered the
/// longest run of pieces first, and says whether it knows it. Returns the first piece that is not known, if
/// any.
inline std::optional<std::string_view> take_items(std::string_view cell, auto take) {
    constexpr std::size_t most_pieces = 6;
    for (std::vector<std::size_t> ends; !cell.empty();
         cell.remove_prefix(std::min(ends.back() + 1, cell.size()))) {
        ends.assign(1, std::min(cell.find_first_of(",;\n"), cell.size()));
        const std::string_view first = trimmed_cell(cell.substr(0, ends.back()));
        if (first.empty()) continue;
        while (ends.size() < most_pieces && ends.back() < cell.size())
            ends.push_back(std::min(cell.find_first_of(",;\n", ends.back() + 1), cell.size()));
        while (!ends.empty() && !take(trimmed_cell(cell.substr(0, ends.back())))) ends.pop_back();
        if (ends.empty()) return first;
    }
    return std::nullopt;
}

} // namespace cairn::scheduling::detail
