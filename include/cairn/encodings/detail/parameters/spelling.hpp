#pragma once

#include <cairn/core/text.hpp>
#include <cairn/encodings/detail/parameters/domain.hpp>

#include <cmath>
#include <cstddef>
#include <string>
#include <string_view>

namespace cairn::detail {

inline std::string_view without_blanks_around(std::string_view text) {
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

/// How unlike its label a person or a spreadsheet has written a text.
enum class spelling_gap { blanks, letter_case, number };

[[gnu::cold]] inline bool spells(std::string_view text, const parameter_value& label, spelling_gap gap) {
    const std::string written = label.text();
    const std::string_view own = without_blanks_around(written);
    // An apostrophe is what keeps a label such as -O2 from being taken for a formula.
    if (gap == spelling_gap::blanks) return text == own || (text.starts_with('\'') && text.substr(1) == own);
    if (gap == spelling_gap::letter_case)
        return lower_case(text) == lower_case(own) || (label == nullptr && lower_case(text) == "none");
    const auto number = parse_number<double>(text);
    if (label.type() == parameter_value::kind::boolean) {
        const std::string word = lower_case(text);
        return number == label.number() ||
               (label.number() == 0 ? word == "no" || word == "off" : word == "yes" || word == "on");
    }
    const auto meant = parse_number<double>(own);
    const double slack = label.type() == parameter_value::kind::real ? 1e-14 : 0;
    return number && meant && std::abs(*number - *meant) <= slack * std::abs(*meant);
}

/// The code that a cell of a sheet stands for, or `inactive_code`. A label is the only one that is spelled
/// most like it.
[[gnu::cold]] inline double code_of_text(const parameter_domain& domain, const std::string& cell) {
    const std::string_view text = without_blanks_around(cell);
    if (!domain.has_labels()) {
        const auto number = parse_number<double>(text);
        return number ? domain.code_of(*number) : inactive_code;
    }
    if (const double exact = domain.code_of_label(cell); !std::isnan(exact)) return exact;
    const auto& labels = domain.meaning().labels;
    for (const spelling_gap gap : {spelling_gap::blanks, spelling_gap::letter_case, spelling_gap::number}) {
        std::size_t matches = 0, last = 0;
        for (std::size_t index = 0; index < labels.size(); ++index)
            if (spells(text, labels[index], gap)) {
                ++matches;
                last = index;
            }
        if (matches > 0) return matches == 1 ? static_cast<double>(last) : inactive_code;
    }
    return inactive_code;
}

} // namespace cairn::detail
