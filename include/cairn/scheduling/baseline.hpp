#pragma once

#include <cairn/scheduling/answer.hpp>

#include <optional>
#include <string>
#include <vector>

namespace cairn::scheduling {

/// An earlier schedule, to replan from.
struct baseline {
    std::vector<std::optional<assignment>> jobs; ///< nothing for a job that is new, as those past the end are
    std::string check;                           ///< that of the `answer`, if it came from one

    baseline() = default;
    baseline(const schedule& timed) : jobs(timed.jobs.begin(), timed.jobs.end()) {}
    baseline(const answer& told) : jobs(told.jobs.begin(), told.jobs.end()), check{told.check} {}
};

} // namespace cairn::scheduling
