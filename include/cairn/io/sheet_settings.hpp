#pragma once

#include <cairn/io/read_dates.hpp>

#include <optional>

namespace cairn::scheduling {

/// What it takes to read the dates in a planner's sheets.
struct sheet_settings {
    std::optional<calendar> dates{}; ///< without it, times must be numbers of working days
    date_order order = date_order::unknown;
};

} // namespace cairn::scheduling
