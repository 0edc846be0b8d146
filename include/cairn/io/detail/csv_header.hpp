#pragma once

#include <cairn/io/detail/csv_records.hpp>
#include <cairn/io/text_reader.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <unordered_set>
#include <vector>

namespace cairn::detail {

/// One spelling for "Best known", "best-known" and "best_known".
inline std::string folded_name(std::string_view name) {
    std::string folded = lower_case(trimmed_cell(name));
    std::ranges::replace_if(
        folded, [](char letter) { return letter == ' ' || letter == '\n' || letter == '-'; }, '_');
    return folded;
}

struct csv_header {
    char separator = ',';
    std::size_t line = 0;
    std::size_t named = 0; ///< how many of the names that were looked for it has
    std::size_t width = 0;

    bool beats(const csv_header& other) const {
        return std::tie(named, other.line, width) > std::tie(other.named, line, other.width);
    }
};

/// What Excel's first line "sep=;" declares, or else all that may part cells.
inline std::string separators_of(std::string_view text) {
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    if (text.starts_with('"')) text.remove_prefix(1);
    const bool declared = lower_case(text.substr(0, 4)) == "sep=" && text.find_first_of("\"\r\n") == 5;
    return declared ? std::string{text[4]} : ",;\t|";
}

/// The first record that has the most of `names`, with whichever separator that takes.
inline csv_header find_csv_header(std::string_view text, const std::vector<std::string>& names) {
    std::unordered_set<std::string> wanted;
    for (const std::string& name : names) wanted.insert(folded_name(name));
    csv_header best;
    std::vector<std::string> cells;
    for (const char separator : separators_of(text)) {
        csv_records records{text, separator};
        while (records.next(cells) && (best.named < wanted.size() || records.line() <= best.line)) {
            std::unordered_set<std::string> named;
            for (const std::string& cell : cells)
                if (const std::string name = folded_name(cell); wanted.contains(name)) named.insert(name);
            const csv_header found{separator, records.line(), named.size(), cells.size()};
            if (found.beats(best)) best = found;
        }
    }
    return best;
}

} // namespace cairn::detail
