#pragma once

#include <cairn/io/charts/html_page.hpp>
#include <cairn/io/detail/job_text.hpp>
#include <cairn/io/detail/write_file.hpp>
#include <cairn/io/read_baseline.hpp>

#include <cairn/scheduling/floats.hpp>

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace cairn::scheduling {
namespace detail {

/// All that there is to say of each job of a valid schedule.
inline text_table schedule_rows(const project& source, const schedule& timed) {
    const std::vector<job_float> slack = floats(source, timed);
    const auto times = times_text(source, timed);
    text_table rows{{"id", "name", "mode", "start", "end", "duration", "cost", "float", "free float",
                     "critical", "resources"}};
    if (source.dates) rows[0].insert(rows[0].begin() + 5, {"start date", "end date"});
    for (std::size_t job = 0; job < timed.jobs.size(); ++job) {
        const auto [number, start] = timed.jobs[job];
        const mode& chosen = source.jobs[job].modes[number];
        const ticks end = start + chosen.duration;
        rows.push_back({source.job_id(job), source.jobs[job].name, std::to_string(number + 1),
                        std::to_string(start), std::to_string(end), std::to_string(chosen.duration),
                        number_text(chosen.cost, 15), std::to_string(slack[job].total),
                        std::to_string(slack[job].free),
                        source.jobs[job].fixed_start ? "fixed"
                        : slack[job].total == 0      ? "yes"
                                                     : "no",
                        demands_text(source, chosen)});
        if (source.dates) rows.back().insert(rows.back().begin() + 5, {times[job].first, times[job].second});
    }
    return rows;
}

} // namespace detail

/// A row for each job, with its id, name, mode, times, dates, cost, floats and resources. The first row also
/// holds the answer's `check`.
inline std::string schedule_csv(const project& source, const answer& told) {
    text_table rows = detail::schedule_rows(source, told);
    for (auto& row : rows) row.emplace_back();
    rows[0].back() = "check";
    std::uint64_t starts = 0;
    for (std::size_t job = 0; job < told.jobs.size(); ++job)
        starts += detail::row_digest(source.job_id(job), told.jobs[job].start);
    rows[1].back() = told.check + '_' + std::to_string(starts);
    std::string text;
    for (const auto& row : rows) text += csv_line(row) + '\n';
    return text;
}

inline void write_schedule(const std::filesystem::path& file, const project& source, const answer& told) {
    cairn::detail::write_file(file, schedule_csv(source, told));
}

} // namespace cairn::scheduling
