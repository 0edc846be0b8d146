#pragma once

#include <cairn/io/detail/planner_cells.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace cairn::scheduling::detail {

/// "+2 days" or "-1w". Nothing if it is no signed number, with or without a word after it.
inline std::optional<ticks> parse_lag(std::string text, const sheet_settings& settings) {
    const auto [digits, unit] = number_and_unit(text);
    const auto number = parse_number<double>(digits);
    const auto in_unit = [](char letter) { return is_letter(letter) || letter == '%'; };
    if (!number || !std::ranges::all_of(unit, in_unit)) return std::nullopt;
    return whole_days(*number, unit, text, settings);
}

/// What follows a task in a list of predecessors: "SS", "FS+2 days", "+2", or "FF-1..3" with a maximum lag.
inline std::optional<dependency> parse_link_suffix(std::string_view given, const sheet_settings& settings) {
    std::string text = lower_case(given);
    std::erase(text, ' ');
    if (const std::size_t minus = text.find("\xE2\x88\x92"); minus != std::string::npos)
        text.replace(minus, 3, "-");
    constexpr std::array<std::string_view, 4> kinds{"fs", "ss", "ff", "sf"};
    const auto* const kind = std::ranges::find(kinds, text.substr(0, 2));
    dependency link;
    if (kind != kinds.end()) {
        link.kind = static_cast<link_kind>(kind - kinds.begin());
        text.erase(0, 2);
    }
    if (text.empty()) return link;
    // Without a kind, 3-5 may be meant as three tasks.
    if (!text.starts_with('+') && !(text.starts_with('-') && kind != kinds.end())) return std::nullopt;
    const std::size_t dots = text.find("..");
    const auto lag = parse_lag(text.substr(0, dots), settings);
    if (dots != std::string::npos) link.max_lag = parse_lag(text.substr(dots + 2), settings);
    if (!lag || (dots != std::string::npos && !link.max_lag)) return std::nullopt;
    link.lag = *lag;
    return link;
}

} // namespace cairn::scheduling::detail
