#pragma once

#include <cairn/scheduling/detail/rule_text.hpp>

#include <cstddef>
#include <string>

namespace cairn::scheduling::detail {

/// A milestone is dated by the day that it ends.
inline std::string first_day_text(const project& source, ticks start, ticks end) {
    return start == end ? end_text(source, end) : start_text(source, start);
}

/// "crane[2]; labour[50%]"
inline std::string demands_text(const project& source, const mode& chosen) {
    std::string text;
    for (std::size_t index = 0; index < source.resources.size(); ++index)
        if (chosen.demand(index) > 0)
            text += (text.empty() ? "" : "; ") + source.resource_name(index) + '[' +
                    std::to_string(chosen.demand(index)) + source.resources[index].unit + ']';
    return text;
}

/// "7 Walls"; a job with no name has only its id.
inline std::string id_and_name(const project& source, std::size_t job) {
    return source.job_id(job) + (source.jobs[job].name.empty() ? "" : ' ' + source.jobs[job].name);
}

} // namespace cairn::scheduling::detail
