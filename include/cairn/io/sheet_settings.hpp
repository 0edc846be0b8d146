#pragma once

#include <cairn/io/read_dates.hpp>

#include <functional>
#include <optional>
#include <string>

namespace cairn::scheduling {

/// What it takes to read the dates in a planner's sheets.
struct sheet_settings {
    std::optional<calendar> dates{}; ///< without it, times must be numbers of working days
    date_order order = date_order::unknown;
    std::function<void(const std::string&)> note{}; ///< is told which columns were not read
};

} // namespace cairn::scheduling
