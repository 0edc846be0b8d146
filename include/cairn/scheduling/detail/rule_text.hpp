#pragma once

#include <cairn/scheduling/project.hpp>

#include <cstdlib>
#include <string>

// Rules in words, for messages.
namespace cairn::scheduling::detail {

/// A time at which something begins: its date, if the project has dates.
inline std::string start_text(const project& source, ticks time) {
    return source.dates ? date_text(source.dates->day_from(time)) : std::to_string(time);
}

inline std::string end_text(const project& source, ticks time) {
    return source.dates ? date_text(source.dates->day_until(time)) : std::to_string(time);
}

/// "walls starts at least 2 after dig finishes", or with `upper` the maximum lag.
inline std::string link_text(const project& source, const dependency& link, bool upper) {
    const ticks lag = upper ? *link.max_lag : link.lag;
    const std::string unit = !source.dates ? "" : std::abs(lag) == 1 ? " day" : " days";
    const std::string gap = lag == 0 ? (upper ? "no later than " : "no sooner than ")
                                     : (upper == (lag > 0) ? "at most " : "at least ") +
                                           std::to_string(std::abs(lag)) + unit +
                                           (lag > 0 ? " after " : " before ");
    const auto point = [&](std::size_t job, bool finish) {
        return "job " + source.job_name(job) + (finish ? " finishes" : " starts");
    };
    return point(link.to, link.to_finish()) + ' ' + gap + point(link.from, link.from_finish());
}

} // namespace cairn::scheduling::detail
