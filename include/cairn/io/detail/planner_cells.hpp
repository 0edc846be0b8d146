#pragma once

#include <cairn/io/detail/csv_header.hpp>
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

// What planners write in cells.
namespace cairn::scheduling::detail {

using cairn::detail::folded_name;
using cairn::detail::trimmed_cell;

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
    if (parse_number<double>(text)) return {text, {}};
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

/// An id without the ".0" that programs for tables give to whole numbers.
inline std::string plain_id(std::string_view id) {
    const bool padded = id.ends_with(".0") && parse_number<std::size_t>(id.substr(0, id.size() - 2));
    return std::string{padded ? id.substr(0, id.size() - 2) : id};
}

/// Whether a cell begins a row of sums.
inline bool says_total(std::string_view cell) {
    const std::string word = folded_name(cell.substr(0, cell.find_last_not_of(':') + 1));
    return word == "total" || word == "totals" || word == "sum" || word == "subtotal" ||
           word == "grand_total" || word == "project_total";
}

inline std::string_view without_currency(std::string_view text) {
    for (const std::string_view sign : {"$", "€", "£", "¥", "USD", "EUR", "GBP", "CHF"}) {
        if (text.starts_with(sign)) text = trimmed_cell(text.substr(sign.size()));
        if (text.ends_with(sign)) text = trimmed_cell(text.substr(0, text.size() - sign.size()));
    }
    return text;
}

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
