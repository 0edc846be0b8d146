#pragma once

#include <cairn/encodings/parameter_value.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

/// A code for each parameter: its number, the index of its label, or `inactive_code`.
using parameter_codes = std::vector<double>;

inline constexpr double inactive_code = std::numeric_limits<double>::quiet_NaN();

using text_index = std::map<std::string, std::size_t, std::less<>>;

/// What codes stand for. All configurations of a space share one.
struct legend {
    struct entry {
        std::string name{};
        bool whole = false;
        std::vector<parameter_value> labels{};

        parameter_value value(double code) const {
            if (!labels.empty()) return labels[static_cast<std::size_t>(code)];
            return whole ? parameter_value{static_cast<std::int64_t>(code)} : parameter_value{code};
        }
        double number(double code) const {
            return labels.empty() ? code : labels[static_cast<std::size_t>(code)].number();
        }
    };

    std::vector<entry> entries;
    text_index variables;
};

/// A name or label, fit for a message of one line.
[[gnu::cold]] inline std::string in_quotes(std::string_view text) {
    constexpr std::size_t longest = 100;
    std::string shown = "\"";
    for (const char letter : text.substr(0, longest))
        shown += static_cast<unsigned char>(letter) < 32 ? '?' : letter;
    return shown + (text.size() > longest ? "...\"" : "\"");
}

[[gnu::cold]] inline std::string shown_value(const parameter_value& value) {
    return value.type() == parameter_value::kind::text ? in_quotes(value.text()) : value.text();
}

} // namespace cairn::detail
