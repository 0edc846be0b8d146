#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

/// A cell without the blanks around it. Text that is pasted from a page brings no-break spaces.
inline std::string_view trimmed_cell(std::string_view cell) {
    for (std::size_t before = std::string_view::npos; cell.size() != before;) {
        before = cell.size();
        for (const std::string_view blank : {" ", "\t", "\r", "\n", "\xC2\xA0", "\xEF\xBB\xBF"}) {
            if (cell.starts_with(blank)) cell.remove_prefix(blank.size());
            if (cell.ends_with(blank)) cell.remove_suffix(blank.size());
        }
    }
    return cell;
}

/// The records of RFC 4180, with any separator and any line ends. A quote is special only where a cell
/// begins.
class csv_records {
public:
    csv_records(std::string_view text, char separator) : rest_{text}, separator_{separator} {
        if (rest_.starts_with("\xEF\xBB\xBF")) rest_.remove_prefix(3);
    }

    /// Takes the next record. There is none at the end of the text, or at a quote that is left open.
    bool next(std::vector<std::string>& cells) {
        if (rest_.empty()) return false;
        cells.clear();
        line_ = next_line_;
        do {
            const auto cell = take_cell();
            if (!cell) return false;
            // The apostrophe is what keeps a spreadsheet from running the text as a formula.
            const bool guarded = cell->starts_with('\'') && cell->find_first_of("=+-@") == 1;
            cells.emplace_back(trimmed_cell(std::string_view{*cell}.substr(guarded ? 1 : 0)));
        } while (take(separator_));
        take('\r');
        take('\n');
        ++next_line_;
        return true;
    }

    /// Where the latest record began.
    std::size_t line() const { return line_; }
    bool quote_is_open() const { return quote_is_open_; }

private:
    bool take(char letter) {
        const bool found = rest_.starts_with(letter);
        if (found) rest_.remove_prefix(1);
        return found;
    }

    std::string_view take_until(std::string_view ends) {
        const std::string_view taken = rest_.substr(0, rest_.find_first_of(ends));
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::string_view take_plain() { return take_until(std::string{separator_, '\r', '\n'}); }

    std::optional<std::string> take_cell() {
        while (take(' ')) continue;
        if (!take('"')) return std::string{take_plain()};
        const std::size_t first_line = next_line_;
        std::string cell;
        for (;;) {
            cell += take_until("\"\r\n");
            if (rest_.empty()) return leave_open();
            if (take('"')) {
                if (!take('"')) break;
                cell += '"';
            } else {
                take('\r');
                take('\n');
                cell += '\n';
                ++next_line_;
            }
        }
        // A quote on a later line with text after it was meant to open another cell.
        const std::string_view after = take_plain();
        if (next_line_ > first_line && !trimmed_cell(after).empty()) return leave_open();
        return cell += after;
    }

    std::nullopt_t leave_open() {
        quote_is_open_ = true;
        rest_ = {};
        return std::nullopt;
    }

    std::string_view rest_;
    char separator_;
    std::size_t line_ = 0;
    std::size_t next_line_ = 1;
    bool quote_is_open_ = false;
};

} // namespace cairn::detail
