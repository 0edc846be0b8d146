#pragma once

#include <cairn/io/detail/sheet_number.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

struct csv_row {
    std::size_t line = 0; ///< where it begins in the file
    std::vector<std::string> cells{};

    /// A row may end early, and is empty from there on.
    std::string_view operator[](std::size_t column) const {
        return column < cells.size() ? std::string_view{cells[column]} : std::string_view{};
    }
};

/// Cells as one line, without its end. Text that a spreadsheet would run as a formula gets an apostrophe.
inline std::string csv_line(const std::vector<std::string>& cells, char separator = ',') {
    std::string line;
    for (const std::string& cell : cells) {
        if (&cell != cells.data()) line += separator;
        const bool formula = cell.find_first_of("=+-@") == 0 && !detail::sheet_number(cell, '.') &&
                             !detail::sheet_number(cell, ',');
        const bool quoted = cell.find_first_of(std::string{separator, '"', '\r', '\n'}) != std::string::npos;
        if (quoted) line += '"';
        if (formula) line += '\'';
        for (const char letter : cell) line.append(letter == '"' ? 2 : 1, letter);
        if (quoted) line += '"';
    }
    return line;
}

} // namespace cairn
