#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Files of numbers pass through spreadsheets, which part cells with commas in some countries, and in others
// write decimals with them.
namespace cairn::detail {

inline bool digit_at(std::string_view line, std::size_t place) {
    return place < line.size() && line[place] >= '0' && line[place] <= '9';
}

enum class cell_separator { comma, space, semicolon_or_tab };

/// What parts the numbers of a line. One that does not show it, such as "0,5", goes with the line `before`.
inline cell_separator separator_in(std::string_view line, cell_separator before) {
    for (std::size_t first = line.find_first_of(" \t;"), end = 0; first != std::string_view::npos;
         first = line.find_first_of(" \t;", end)) {
        end = line.find_first_not_of(" \t;", first);
        if (!digit_at(line, first - 1) || !digit_at(line, line.find_first_not_of("+-.", end))) continue;
        return line.substr(first, end - first).find_first_of(";\t") == std::string_view::npos
                   ? cell_separator::space
                   : cell_separator::semicolon_or_tab;
    }
    return std::ranges::count(line, ',') > 1 ? cell_separator::comma : before;
}

/// Whether the mark at `place` stands as in 1,234, which two countries read differently.
inline bool may_part_thousands(std::string_view line, std::size_t place) {
    std::size_t before = 0;
    while (before < 4 && digit_at(line, place - before - 1)) ++before;
    return before < 4 && line[place - before] != '0' && digit_at(line, place + 2) &&
           digit_at(line, place + 3) && !digit_at(line, place + 4);
}

/// Turns what parts cells into spaces, and decimal commas into points, and says whether there were any of
/// those. A comma that could be either stays, so that its number is refused.
inline bool part_line(std::span<char> letters, cell_separator separator) {
    const std::string_view line{letters.data(), letters.size()};
    bool has_decimal_comma = false;
    for (std::size_t place = 0; place < line.size(); ++place) {
        if (line[place] != ',' && line[place] != ';') continue;
        if (line[place] == ';' || separator == cell_separator::comma || !digit_at(line, place - 1) ||
            !digit_at(line, place + 1)) {
            letters[place] = ' ';
        } else if (separator == cell_separator::semicolon_or_tab && !may_part_thousands(line, place)) {
            letters[place] = '.';
            has_decimal_comma = true;
        }
    }
    return has_decimal_comma;
}

/// Parts every line. Where decimals have commas, 1.234 is as doubtful as 1,234, and is made into that.
inline void part_cells(std::string& text) {
    cell_separator separator = cell_separator::comma;
    bool has_decimal_comma = false;
    std::vector<std::size_t> doubtful_points;
    for (std::size_t first = 0, end = 0; first < text.size(); first = end + 1) {
        end = std::min(text.find_first_of("\r\n", first), text.size());
        const std::string_view line = std::string_view{text}.substr(first, end - first);
        separator = separator_in(line, separator);
        for (std::size_t place = 0; separator == cell_separator::semicolon_or_tab && place < line.size();
             ++place)
            if (line[place] == '.' && digit_at(line, place - 1) && digit_at(line, place + 1) &&
                may_part_thousands(line, place))
                doubtful_points.push_back(first + place);
        const bool is_data = digit_at(line, line.find_first_not_of(" \t+-"));
        if (part_line(std::span{text}.subspan(first, line.size()), separator) && is_data)
            has_decimal_comma = true;
    }
    if (!has_decimal_comma) return;
    for (const std::size_t place : doubtful_points) text[place] = ',';
}

} // namespace cairn::detail
