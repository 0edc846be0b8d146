#pragma once

#include <cairn/scheduling/project.hpp>

#include <cstddef>
#include <vector>

namespace cairn::scheduling {

/// A job's first and last working day.
struct job_days {
    date first{};
    date last{};
};

/// The dates of a schedule's jobs. A milestone lies between two working days, and has the earlier one if it
/// marks the end of something.
inline std::vector<job_days> days_of(const project& source, const schedule& timed) {
    require(source.dates.has_value(), "days_of needs a project with dates");
    const auto end_of = [&](std::size_t job) {
        return timed.jobs.at(job).start + source.jobs.at(job).modes.at(timed.jobs[job].mode).duration;
    };
    std::vector<char> marks_end(timed.jobs.size());
    for (std::size_t job = 0; job < timed.jobs.size(); ++job)
        for (const std::size_t later : source.jobs[job].successors)
            if (end_of(job) == end_of(later) && end_of(job) > source.jobs[job].release) marks_end[later] = 1;
    for (const dependency& link : source.links)
        if (link.from_finish() && end_of(link.from) + link.lag == end_of(link.to)) marks_end[link.to] = 1;
    std::vector<job_days> days;
    for (std::size_t job = 0; job < timed.jobs.size(); ++job) {
        const ticks start = timed.jobs[job].start, end = end_of(job);
        const scheduling::job& held = source.jobs[job];
        const bool in_morning = start == held.release || (marks_end[job] == 0 && end != held.deadline);
        const date first = source.dates->day_from(start), last = source.dates->day_until(end);
        days.push_back(start < end ? job_days{first, last}
                                   : job_days{in_morning ? first : last, in_morning ? first : last});
    }
    return days;
}

} // namespace cairn::scheduling
