#pragma once

#include <cairn/io/detail/gantt_painter.hpp>
#include <cairn/scheduling/validate.hpp>

namespace cairn::scheduling {

/// A bar for each job, with links, floats, deadlines and days off. Below them is each renewable resource,
/// with its jobs and its load. The schedule must be valid.
inline svg gantt_chart(const project& source, const schedule& timed) {
    const auto broken = validate(source, timed);
    if (broken) throw setting_error{"a Gantt chart needs a valid schedule: " + broken->message};
    return detail::gantt_painter{source, timed}.paint();
}

} // namespace cairn::scheduling
