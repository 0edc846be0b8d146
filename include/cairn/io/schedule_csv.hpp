#pragma once

#include <cairn/io/charts/html_page.hpp>
#include <cairn/io/detail/job_text.hpp>
#include <cairn/io/detail/task_rows.hpp>
#include <cairn/io/detail/write_file.hpp>
#include <cairn/scheduling/baseline.hpp>
#include <cairn/scheduling/floats.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cairn::scheduling {
namespace detail {

/// All that there is to say of each job of a valid schedule.
inline text_table schedule_rows(const project& source, const schedule& timed) {
    const std::vector<job_float> slack = floats(source, timed);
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
                        std::to_string(slack[job].free), slack[job].total == 0 ? "yes" : "no",
                        demands_text(source, chosen)});
        if (source.dates)
            rows.back().insert(rows.back().begin() + 5,
                               {first_day_text(source, start, end), end_text(source, end)});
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
    rows[1].back() = told.check;
    std::string text;
    for (const auto& row : rows) text += csv_line(row) + '\n';
    return text;
}

inline void write_schedule(const std::filesystem::path& file, const project& source, const answer& told) {
    cairn::detail::write_file(file, schedule_csv(source, told));
}

/// Reads what `schedule_csv` wrote, or any sheet with an id, a mode, and a start or a start date. Rows of
/// jobs that the project no longer has are passed over.
inline baseline read_baseline(const text_reader& text, const project& source,
                              date_order order = date_order::unknown) {
    const detail::planner_sheet sheet{
        text, {detail::task_ids, {"mode", "start", "start date"}}, {source.dates, order}};
    const std::size_t id = sheet.needed(detail::task_ids), start = sheet.needed({"start", "start date"});
    const auto mode = sheet.find({"mode"}), dated = sheet.find({"start date"}), check = sheet.find({"check"});
    std::map<std::string, std::size_t> places;
    for (std::size_t job = 0; job < source.jobs.size(); ++job)
        places.emplace(detail::folded_name(source.job_id(job)), job);
    baseline read;
    read.jobs.resize(source.jobs.size());
    for (const csv_row& row : sheet.rows()) {
        if (!sheet.cell(row, check).empty()) read.check = row[*check];
        const auto place = places.find(detail::folded_name(row[id]));
        const auto time = sheet.time(row, start, detail::time_of_day::morning);
        const auto by_date = sheet.time(row, dated, detail::time_of_day::morning);
        if (place == places.end() || (!time && !by_date)) continue;
        const std::vector<scheduling::mode>& modes = source.jobs[place->second].modes;
        const std::string name = "job " + source.job_name(place->second);
        const std::size_t number = sheet.cell(row, mode).empty()
                                       ? (modes.size() == 1 ? 1 : 0)
                                       : parse_number<std::size_t>(row[*mode]).value_or(0);
        if (number < 1 || number > modes.size())
            sheet.refuse(row, name + " needs a mode from 1 to " + std::to_string(modes.size()));
        // A milestone is dated by the evening before it.
        if (time && by_date && time != by_date && (modes[number - 1].duration > 0 || *time != *by_date + 1))
            sheet.refuse(row, "the start and the start date of " + name +
                                  " disagree: empty the one that is out of date");
        if (read.jobs[place->second]) sheet.refuse(row, name + " has an earlier row");
        read.jobs[place->second] = assignment{number - 1, time ? *time : *by_date};
    }
    if (std::ranges::count(read.jobs, std::optional<assignment>{}) == std::ssize(read.jobs))
        sheet.refuse(sheet.header(), "no row has the id and the start of a job of the project");
    return read;
}

} // namespace cairn::scheduling
