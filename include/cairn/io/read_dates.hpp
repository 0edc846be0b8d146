#pragma once

#include <cairn/io/detail/csv_records.hpp>
#include <cairn/io/detail/date_parts.hpp>
#include <cairn/io/text_reader.hpp>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::scheduling {

/// How to read a date such as 03/04/2027.
enum class date_order { unknown, day_first, month_first };

/// The date that `text` is, if it is one. A time of day after it is passed over. One that could be read in
/// two ways throws a `setting_error`.
inline std::optional<date> parse_date(std::string_view text, date_order order = date_order::unknown) {
    const detail::date_parts parts{text};
    const std::vector<date> found =
        parts.readings(order != date_order::month_first, order != date_order::day_first);
    if (found.size() > 1)
        throw setting_error{excerpt(text) + " may be " + date_text(found[0]) + " or " + date_text(found[1]) +
                            ": write it in that form, or give the date order"};
    return found.empty() ? std::nullopt : std::optional{found.front()};
}

/// Days of the week, as in "mon-fri", "sun-thu" or "mon,wed,fri".
inline std::vector<std::chrono::weekday> parse_week(std::string_view text) {
    std::vector<std::chrono::weekday> week;
    for (bool runs_on = false; !text.empty();) {
        const std::size_t end = std::min(text.find_first_of(",;-"), text.size());
        const auto day = detail::weekday_named(lower_case(cairn::detail::trimmed_cell(text.substr(0, end))));
        require(day.has_value(),
                excerpt(text.substr(0, end)) + " is no day of the week: write it as in mon-fri or mon,wed");
        while (runs_on && week.back() != *day) week.push_back(week.back() + std::chrono::days{1});
        if (!runs_on) week.push_back(*day);
        runs_on = text.substr(end).starts_with('-');
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return week;
}

namespace detail {

/// The dates in a line's cells, or else one that is followed by a name.
inline std::vector<date> dates_in_line(std::string_view line, date_order order) {
    std::vector<date> found;
    for (const char separator : std::string_view{"\n;\t,"}) {
        std::vector<std::string> cells;
        if (found.empty()) cairn::detail::csv_records{line, separator}.next(cells);
        for (const std::string& cell : cells)
            if (const auto day = parse_date(cell, order)) found.push_back(*day);
    }
    if (const auto day = parse_date(line.substr(0, line.find_last_of("0123456789") + 1), order);
        day && found.empty())
        found.push_back(*day);
    return found;
}

} // namespace detail

/// A date on each line, beside which other cells may stand. Lines above the first date are titles, if their
/// only number is a year.
inline std::vector<date> read_holidays(text_reader text, date_order order = date_order::unknown) {
    std::vector<date> holidays;
    while (text.next_line()) {
        const std::string_view line = text.rest_of_line();
        std::vector<date> found;
        try {
            found = detail::dates_in_line(line, order);
        } catch (const setting_error& doubt) {
            text.refuse(doubt.what());
        }
        std::string digits{line};
        std::erase_if(digits, [](char letter) { return !detail::is_digit(letter); });
        const bool has_year =
            digits.size() == 4 && digits.starts_with("20") && line.find(digits) != std::string_view::npos;
        const bool is_title = holidays.empty() && (digits.empty() || has_year);
        if (found.size() > 1) text.refuse("give each holiday a line of its own");
        if (found.empty() && !is_title && line.find_first_not_of(",;\t\" ") != std::string_view::npos)
            text.refuse("expected a date such as 2027-12-25, found " + excerpt(line));
        holidays.insert(holidays.end(), found.begin(), found.end());
    }
    return holidays;
}

} // namespace cairn::scheduling
