#pragma once

#include <cairn/io/detail/baseline_sheet.hpp>

namespace cairn::scheduling {

/// Reads what `schedule_csv` wrote, or any sheet with an id, a mode, and a start or a start date. Rows of
/// jobs that the project no longer has are passed over.
inline baseline read_baseline(const text_reader& text, const project& source,
                              date_order order = date_order::unknown) {
    return detail::baseline_sheet{text, source, order}.read();
}

} // namespace cairn::scheduling
