#pragma once

#include <cairn/io/detail/task_rows.hpp>
#include <cairn/scheduling/baseline.hpp>
#include <cairn/scheduling/detail/search/fingerprint.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Summed over the rows of a written schedule, this shows whether the column of starts was edited.
inline std::uint64_t row_digest(std::string_view id, ticks start) {
    digest sum;
    for (const char letter : plain_id(id)) sum.add(static_cast<unsigned char>(letter));
    sum.add(start);
    return sum.value;
}

/// Reads an earlier schedule. Its rows are matched by name as well as id, since inserting a task may renumber
/// all.
class baseline_sheet {
public:
    baseline_sheet(const text_reader& text, const project& source, date_order order)
        : source_{source}, sheet_{text, {task_ids, {"mode", "start", "start date"}}, {source.dates, order}},
          follows_(source.jobs.size()) {
        for (std::size_t job = 0; job < source.jobs.size(); ++job) {
            by_id_.emplace(folded_name(plain_id(source.job_id(job))), job);
            by_name_.emplace(folded_name(source.jobs[job].name), job);
            for (const std::size_t later : source.jobs[job].successors) follows_[later] = 1;
        }
        for (const dependency& link : source.links)
            if (link.from_finish()) follows_[link.to] = 1;
    }

    baseline read() && {
        std::string check;
        std::uint64_t starts = 0;
        for (const csv_row& row : sheet_.rows()) {
            if (!sheet_.cell(row, check_).empty()) check = row[*check_];
            starts += row_digest(row[id_], parse_number<ticks>(row[start_]).value_or(0));
        }
        const std::size_t cut = std::min(check.rfind('_'), check.size());
        read_.check = check.substr(0, cut);
        starts_as_written_ = check.substr(cut) == '_' + std::to_string(starts);
        read_.jobs.resize(source_.jobs.size());
        std::vector<const csv_row*> strangers;
        for (const csv_row& row : sheet_.rows()) {
            if (sheet_.cell(row, start_).empty() && sheet_.cell(row, dated_).empty()) continue;
            if (const auto job = job_of(row))
                take(row, *job);
            else
                strangers.push_back(&row);
        }
        for (const csv_row* row : strangers)
            if (const auto job = with_id_of(*row); job && !read_.jobs[*job])
                sheet_.refuse(*row, "id " + source_.job_id(*job) + " was " + excerpt((*row)[*name_]) +
                                        " and is now " + excerpt(source_.jobs[*job].name) +
                                        ": change the name here, or delete the row if the task is gone");
        if (std::ranges::count(read_.jobs, std::optional<assignment>{}) == std::ssize(read_.jobs))
            sheet_.refuse(sheet_.header(), "no row has the id and the start of a job of the project");
        return std::move(read_);
    }

private:
    std::optional<std::size_t> with_id_of(const csv_row& row) const {
        const auto known = by_id_.find(folded_name(plain_id(row[id_])));
        return known == by_id_.end() ? std::nullopt : std::optional{known->second};
    }

    std::optional<std::size_t> job_of(const csv_row& row) const {
        const std::optional<std::size_t> job = with_id_of(row);
        const std::string name = folded_name(name_ ? row[*name_] : "");
        if (name.empty() ||
            (job && (source_.jobs[*job].name.empty() || folded_name(source_.jobs[*job].name) == name)))
            return job;
        const auto [first, last] = by_name_.equal_range(name);
        if (first != last && std::next(first) != last)
            sheet_.refuse(row, "several tasks are named " + excerpt(row[*name_]) +
                                   ", and none has this id: give the id that it has now");
        return first == last ? std::nullopt : std::optional{first->second};
    }

    void take(const csv_row& row, std::size_t job) {
        const scheduling::job& held = source_.jobs[job];
        const std::string name = "job " + source_.job_name(job);
        if (read_.jobs[job]) sheet_.refuse(row, name + " has an earlier row");
        const std::size_t mode = sheet_.mode_index(row, mode_, held.modes.size(), name);
        const bool milestone = held.modes[mode].duration == 0;
        // A milestone's date leaves open whether it is in the morning or the evening.
        const auto times_in = [&](sheet_column column) {
            sheet_.refuse_before_start(row, column);
            const auto morning = sheet_.time(row, column, time_of_day::morning);
            return std::pair{morning, milestone ? sheet_.time(row, column, time_of_day::evening) : morning};
        };
        auto [early, late] = times_in(sheet_.cell(row, start_).empty() ? dated_ : start_);
        if (const auto [morning, evening] = times_in(dated_);
            morning && (*late < *morning || *early > *evening)) {
            if (!starts_as_written_)
                sheet_.refuse(row, "the start and the start date of " + name +
                                       " disagree: empty the one that is out of date");
            early = morning, late = evening; // the date was edited, or the calendar has changed
        }
        const bool marks_end =
            follows_[job] != 0 && (held.release == 0 || held.release != early || held.deadline == late);
        read_.jobs[job] = assignment{mode, marks_end ? *late : *early};
    }

    const project& source_;
    planner_sheet sheet_;
    std::size_t id_ = sheet_.needed(task_ids), start_ = sheet_.needed({"start", "start date"});
    sheet_column name_ = sheet_.find(task_names), mode_ = sheet_.find({"mode"}),
                 dated_ = sheet_.find({"start date"}), check_ = sheet_.find({"check"});
    std::map<std::string, std::size_t> by_id_;
    std::multimap<std::string, std::size_t> by_name_;
    std::vector<char> follows_; ///< whether each job waits for the end of another
    bool starts_as_written_ = false;
    baseline read_;
};

} // namespace cairn::scheduling::detail
