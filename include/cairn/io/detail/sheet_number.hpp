#pragma once

#include <cairn/core/text.hpp>
#include <cairn/io/number_text.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// Numbers as spreadsheets show them, in countries that write 1,234.5 and in those that write 1.234,5.
namespace cairn::detail {

/// Takes what parts thousands off `text`, where three digits and no more follow it.
inline bool take_thousands_mark(std::string_view& text, char decimal_mark) {
    // After the apostrophes come the no-break spaces, wide and narrow.
    for (const std::string_view mark :
         {decimal_mark == '.' ? "," : ".", " ", "'", "\xE2\x80\x99", "\xC2\xA0", "\xE2\x80\xAF"})
        if (text.starts_with(mark) &&
            std::min(text.find_first_not_of("0123456789", mark.size()), text.size()) == mark.size() + 3) {
            text.remove_prefix(mark.size());
            return true;
        }
    return false;
}

/// The number that a cell holds, if `decimal_mark` is the one in use.
inline std::optional<double> sheet_number(std::string_view cell, char decimal_mark) {
    std::string plain;
    for (const std::string_view minus : {"-", "\xE2\x88\x92"})
        if (plain.empty() && cell.starts_with(minus)) plain = "-", cell.remove_prefix(minus.size());
    if (plain.empty() && cell.starts_with('+')) plain = "+", cell.remove_prefix(1);
    const std::string_view first = cell.substr(0, cell.find_first_not_of("0123456789"));
    plain += first;
    cell.remove_prefix(first.size());
    while (!first.empty() && first.size() <= 3 && first[0] != '0' &&
           take_thousands_mark(cell, decimal_mark)) {
        plain += cell.substr(0, 3);
        cell.remove_prefix(3);
    }
    if (cell.find(decimal_mark == '.' ? ',' : '.') != std::string_view::npos) return std::nullopt;
    plain += cell;
    std::ranges::replace(plain, ',', '.');
    return parse_number<double>(plain);
}

/// A number with the 15 digits that a spreadsheet keeps. 1,234 gets a fourth decimal, which leaves no doubt.
inline std::string sheet_text(double number, char decimal_mark) {
    std::string text = number_text(number, std::abs(number) < 1e15 ? 15 : 17);
    std::ranges::replace(text, '.', decimal_mark);
    const auto misread = sheet_number(text, decimal_mark == '.' ? ',' : '.');
    return misread && text.find(decimal_mark) != std::string::npos ? text + '0' : text;
}

/// A cell without its percent sign.
inline std::string_view without_percent(std::string_view cell) {
    if (!cell.ends_with('%')) return cell;
    cell.remove_suffix(1);
    for (const std::string_view space : {" ", "\xC2\xA0", "\xE2\x80\xAF"})
        if (cell.ends_with(space)) cell.remove_suffix(space.size());
    return cell;
}

/// How many cells can be read with one decimal mark only, as 0.5 and 0,5 can and 1,234 cannot.
struct decimal_marks {
    std::size_t points = 0;
    std::size_t commas = 0;

    void note(std::string_view cell) {
        if (cell.find_first_of(".,") == std::string_view::npos) return;
        const bool point = sheet_number(without_percent(cell), '.').has_value();
        const bool comma = sheet_number(without_percent(cell), ',').has_value();
        if (point != comma) ++(point ? points : commas);
    }

    bool any() const { return points + commas > 0; }
};

} // namespace cairn::detail
