#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/io/detail/job_text.hpp>
#include <cairn/io/detail/time_scale.hpp>
#include <cairn/scheduling/floats.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

inline constexpr std::string_view limit_colour = "#b3261e";

/// How the jobs of a valid schedule look, in every view of it.
struct job_bars {
    static constexpr std::string_view critical = "#d55e00", usual = "#0072b2", fixed = "#6b6b6b";

    const project& source;
    const schedule& timed;
    std::vector<job_float> slack = floats(source, timed);
    std::vector<std::pair<std::string, std::string>> times = times_text(source, timed);
    std::vector<std::size_t> by_start = sorted_by_start();

    const mode& mode_of(std::size_t job) const { return source.jobs[job].modes[timed.jobs[job].mode]; }
    ticks end_of(std::size_t job) const { return timed.jobs[job].start + mode_of(job).duration; }
    bool is_critical(std::size_t job) const { return slack[job].total == 0; }

    double right(std::size_t job, const time_scale& time) const {
        const bool in_morning =
            mode_of(job).duration == 0 && times[job].first == start_text(source, end_of(job));
        return in_morning ? std::min(time.start(end_of(job)), time_scale::right) : time.end(end_of(job));
    }
    double left(std::size_t job, const time_scale& time) const {
        return mode_of(job).duration == 0 ? right(job, time) : time.start(timed.jobs[job].start);
    }

    std::string_view colour(std::size_t job) const {
        if (source.jobs[job].fixed_start) return fixed;
        return is_critical(job) ? critical : usual;
    }

    std::string hint(std::size_t job) const {

        return "job " + source.job_name(job) + ", mode " + std::to_string(timed.jobs[job].mode + 1) +
               ", from " + times[job].first + " to " + times[job].second + ", float " +
               std::to_string(slack[job].total);
    }

    std::vector<std::size_t> sorted_by_start() const {
        std::vector<std::size_t> jobs(source.jobs.size());
        std::iota(jobs.begin(), jobs.end(), std::size_t{0});
        sort_stably(jobs, [&](std::size_t one, std::size_t other) {
            return timed.jobs[one].start < timed.jobs[other].start;
        });
        return jobs;
    }
};

} // namespace cairn::scheduling::detail
