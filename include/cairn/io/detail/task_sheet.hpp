#pragma once

#include <cairn/io/detail/project_fields.hpp>
#include <cairn/io/detail/task_rows.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Reads a sheet of tasks, with all demands in hundredths. A summary task is no job: its links and dates go
/// to the tasks below it.
class task_sheet {
public:
    task_sheet(const text_reader& text, std::vector<resource> resources, const sheet_settings& settings)
        : text_{text},
          sheet_{text, {task_ids, task_names, task_durations, predecessors, demands, costs}, settings},
          read_{.resources = std::move(resources), .dates = settings.dates} {
        for (const resource& each : read_.resources)
            resources_.emplace(folded_name(each.name), resources_.size());
    }

    project read() && {
        const std::string head = lower_case(sheet_.header().cells[duration_]);
        for (const char* unit : {"(h", "[h", "(week", "[week", "(month", "[month"})
            if (head.find(unit) != std::string::npos)
                sheet_.refuse(sheet_.header(),
                              "durations are in days, unless each cell names its unit: change " +
                                  excerpt(head));
        for (const task& each : rows_.tasks) {
            first_jobs_.push_back(read_.jobs.size());
            if (!each.summary) add_job(each);
        }
        first_jobs_.push_back(read_.jobs.size());
        if (read_.jobs.empty())
            sheet_.refuse(sheet_.header(), "there are only summary tasks below the header");
        for (std::size_t index = 0; index < rows_.tasks.size(); ++index) {
            add_dates(index);
            add_links(index);
        }
        refuse_contradiction(read_, text_, lines_);
        return std::move(read_);
    }

private:
    using task = task_rows::task;

    static inline const column_names predecessors{"predecessors", "predecessor", "depends on", "dependencies",
                                                  "after"},
        demands{"resources", "resource names", "resource"}, costs{"cost", "costs", "total cost"};

    void add_job(const task& given) {
        job& added = read_.jobs.emplace_back(job{.name = rows_.name_of(given), .id = given.id});
        lines_.push_back(given.rows.front()->line);
        for (const csv_row* row : given.rows) {
            if ((*row)[duration_].empty())
                sheet_.refuse(*row, rows_.label_of(given) + " has no duration: a milestone has 0");
            added.modes.push_back(
                {sheet_.duration(*row, duration_), demands_in(given, *row), sheet_.price(*row, cost_, 0)});
        }
        added.weight =
            rows_.agreed(given, weight_, [&](const csv_row& row) { return sheet_.price(row, weight_, 1); })
                .value_or(1);
        added.fixed_mode = rows_.agreed(given, fixed_mode_, [&](const csv_row& row) {
            const auto number = parse_number<std::size_t>(row[*fixed_mode_]).value_or(0);
            if (number < 1 || number > given.rows.size())
                sheet_.refuse(row, "the fixed mode of " + rows_.label_of(given) + " must be from 1 to " +
                                       std::to_string(given.rows.size()));
            return number - 1;
        });
    }

    std::vector<amount> demands_in(const task& of, const csv_row& row) const {
        std::vector<amount> needed(resources_.size());
        const auto unknown = take_items(sheet_.cell(row, demands_), [&](std::string_view item) {
            auto known = resources_.find(folded_name(item));
            std::string_view units = "1";
            if (const std::size_t open = item.rfind('[');
                known == resources_.end() && item.ends_with(']') && open != std::string_view::npos) {
                known = resources_.find(folded_name(item.substr(0, open)));
                units = item.substr(open + 1, item.size() - open - 2);
            }
            if (known == resources_.end()) return false;
            if (needed[known->second] > 0)
                sheet_.refuse(row, rows_.label_of(of) + " names a resource twice: " + excerpt(item));
            needed[known->second] = sheet_.hundredths(row, *demands_, units);
            return true;
        });
        if (unknown)
            sheet_.refuse(row,
                          rows_.label_of(of) + " needs " + excerpt(*unknown) +
                              (resources_.empty() ? ", but there is no sheet of resources"
                                                  : ", but the sheet of resources has none of that name"));
        return needed;
    }

    std::span<job> jobs_of(std::size_t index) {
        return std::span{read_.jobs}.subspan(first_jobs_[index],
                                             first_jobs_[rows_.tasks[index].end] - first_jobs_[index]);
    }

    void add_dates(std::size_t index) {
        const task& given = rows_.tasks[index];
        const auto time_in = [&](sheet_column column, time_of_day when) {
            return rows_.agreed(given, column,
                                [&](const csv_row& row) { return *sheet_.time(row, column, when); });
        };
        auto release = time_in(release_, time_of_day::morning),
             fixed = time_in(fixed_start_, time_of_day::morning);
        auto deadline = time_in(deadline_, time_of_day::evening), due = time_in(due_, time_of_day::evening);
        const auto sooner = [](std::optional<ticks> one, std::optional<ticks> other) {
            return one && other ? std::min(one, other) : std::max(one, other);
        };
        const std::string constraint = folded_name(sheet_.cell(*given.rows.front(), constraint_));
        if (constraint == "start_no_earlier_than")
            release = std::max(release, time_in(constraint_date_, time_of_day::morning));
        else if (constraint == "finish_no_later_than")
            deadline = sooner(deadline, time_in(constraint_date_, time_of_day::evening));
        else if (constraint == "must_start_on")
            fixed = time_in(constraint_date_, time_of_day::morning);
        else if (!constraint.empty() && !constraint.starts_with("as_"))
            sheet_.refuse(*given.rows.front(), rows_.label_of(given) +
                                                   " has a constraint type that is not read: give it a "
                                                   "release, a deadline or a fixed start");
        if (given.summary && (fixed || !sheet_.cell(*given.rows.front(), demands_).empty()))
            sheet_.refuse(*given.rows.front(),
                          rows_.label_of(given) +
                              " is a summary: give its fixed start or resources to the tasks below it");
        for (job& held : jobs_of(index)) {
            held.release = std::max(held.release, release.value_or(0));
            held.deadline = sooner(held.deadline, deadline);
            held.due = sooner(held.due, due);
            if (fixed) held.fixed_start = fixed;
        }
    }

    void add_links(std::size_t index) {
        const task& given = rows_.tasks[index];
        const sheet_column column = predecessors_ ? predecessors_ : successors_;
        const auto listed = rows_.agreed(
            given, column, [&](const csv_row& row) { return rows_.links_in(given, row, *column); });
        for (dependency link : listed.value_or(std::vector<dependency>{})) {
            link.to = index;
            if (!predecessors_) std::swap(link.from, link.to);
            add_link(link, *given.rows.front());
        }
    }

    /// Its ends are tasks, and each of their jobs gets it.
    void add_link(const dependency& link, const csv_row& row) {
        const task &from = rows_.tasks[link.from], &to = rows_.tasks[link.to];
        if (link.from < to.end && link.to < from.end)
            sheet_.refuse(row,
                          rows_.label_of(to) + " is linked to " +
                              (&from == &to ? "itself" : "its own summary or part, " + rows_.label_of(from)));
        if (((from.summary || to.summary) && link.max_lag) || (from.summary && !link.from_finish()) ||
            (to.summary && link.to_finish()) || jobs_of(link.from).empty() || jobs_of(link.to).empty())
            sheet_.refuse(row, "the link from " + rows_.label_of(from) + " to " + rows_.label_of(to) +
                                   " must name a task below the summary");
        if ((arcs_ += jobs_of(link.from).size() * jobs_of(link.to).size()) > most_arcs)
            sheet_.refuse(row, "there are more than " + std::to_string(most_arcs) +
                                   " links between tasks: join summaries by a milestone");
        for (std::size_t earlier = first_jobs_[link.from]; earlier < first_jobs_[from.end]; ++earlier)
            for (std::size_t later = first_jobs_[link.to]; later < first_jobs_[to.end]; ++later)
                if (link == dependency{link.from, link.to})
                    read_.add_precedence(earlier, later);
                else
                    read_.links.push_back({earlier, later, link.kind, link.lag, link.max_lag});
    }

    static constexpr std::size_t most_arcs = 2'000'000;

    const text_reader& text_;
    planner_sheet sheet_;
    project read_;
    task_rows rows_{sheet_};
    std::size_t duration_ = sheet_.needed(task_durations);
    sheet_column predecessors_ = sheet_.find(predecessors), successors_ = sheet_.find({"successors"}),
                 demands_ = sheet_.find(demands), cost_ = sheet_.find(costs),
                 release_ = sheet_.find({"release", "release date", "not before", "start no earlier than"}),
                 deadline_ = sheet_.find({"deadline", "finish no later than"}),
                 due_ = sheet_.find({"due", "due date"}), weight_ = sheet_.find({"weight"}),
                 fixed_start_ = sheet_.find({"fixed start", "must start on"}),
                 fixed_mode_ = sheet_.find({"fixed mode"}), constraint_ = sheet_.find({"constraint type"}),
                 constraint_date_ = sheet_.find({"constraint date"});
    std::map<std::string, std::size_t> resources_;
    std::vector<std::size_t> first_jobs_; ///< for each task, how many jobs come before it
    std::vector<std::size_t> lines_;      ///< of each job
    std::size_t arcs_ = 0;
};

} // namespace cairn::scheduling::detail
