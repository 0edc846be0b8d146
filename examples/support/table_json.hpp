#pragma once

#include "support/json.hpp"
#include "support/printing.hpp"

#include <cairn/io/text_reader.hpp>

#include <cstddef>
#include <string>

namespace example {

/// One object for each row, with numbers as numbers.
inline json json_of(const cairn::text_table& table) {
    json rows = json::array();
    for (std::size_t row = 1; row < table.size(); ++row) {
        json& cells = rows.emplace_back();
        for (std::size_t column = 0; column < table[row].size(); ++column) {
            const std::string& text = table[row][column];
            const auto value = cairn::parse_number<double>(text);
            if (!text.empty() && text != "-") cells[table[0][column]] = value ? json(*value) : json(text);
        }
    }
    return {{"rows", rows}};
}

inline void print(const cairn::text_table& table, bool as_json) {
    if (as_json)
        print_json(json_of(table));
    else
        print(table);
}

} // namespace example
