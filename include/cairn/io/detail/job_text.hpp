#pragma once

#include <cairn/scheduling/detail/rule_text.hpp>
#include <cairn/scheduling/job_days.hpp>

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Each job's start and end: as dates, if the project has them.
inline std::vector<std::pair<std::string, std::string>> times_text(const project& source,
                                                                   const schedule& timed) {
    std::vector<std::pair<std::string, std::string>> times;
    if (source.dates)
        for (const auto& [first, last] : days_of(source, timed))
            times.emplace_back(date_text(first), date_text(last));
    else
        for (const auto& [mode, start] : timed.jobs)
            times.emplace_back(std::to_string(start),
                               std::to_string(start + source.jobs.at(times.size()).modes.at(mode).duration));
    return times;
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
