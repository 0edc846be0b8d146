#pragma once

#include <cairn/io/detail/project_fields.hpp>
#include <cairn/io/detail/task_dates.hpp>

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
        for (const resource& each : read_.resources) {
            resources_.emplace(folded_name(each.name), resources_.size());
            own_columns_.push_back(demands_ ? std::nullopt : sheet_.find({each.name}));
        }
    }

    project read() && {
        check_columns();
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
        sheet_.note_unread();
        return std::move(read_);
    }

private:
    using task = task_rows::task;

    static inline const column_names predecessors{"predecessors", "predecessor", "depends on", "dependencies",
                                                  "after"},
        demands{"resources", "resource names", "resource", "assigned to"},
        costs{"cost", "costs", "total cost"};

    bool is_filled(sheet_column column) const {
        return std::ranges::any_of(sheet_.rows(), [&](const csv_row& row) {
            return !sheet_.cell(row, column).empty() && row[*column] != "0";
        });
    }

    /// Several columns may list predecessors, and with none the successors count.
    std::vector<std::size_t> find_link_columns() const {
        const sheet_column usual = sheet_.find(predecessors);
        std::vector<std::size_t> columns = usual ? std::vector{*usual} : sheet_.find_like({"pred", "depend"});
        if (successors_ &&
            std::ranges::none_of(columns, [&](std::size_t column) { return is_filled(column); }))
            return {*successors_};
        return columns;
    }

    /// Refuses what would otherwise be passed over, though it changes the schedule.
    void check_columns() const {
        const std::string& head = sheet_.header().cells[duration_];
        text_reader remark{lower_case(head), {}};
        remark.also_part_words_at("()[].,");
        for (std::string_view word = remark.word(); !word.empty(); word = remark.word())
            if (const double days = days_in(word, sheet_.settings());
                (days != 0 && days != 1) || word.starts_with("min") || word.starts_with("year"))
                sheet_.refuse(sheet_.header(),
                              "durations are in days, unless each cell names its unit: change " +
                                  excerpt(head));
        if (is_filled(sheet_.find({"lag", "lags"})))
            sheet_.refuse(
                sheet_.header(),
                "lags are not read from a column of their own: write them with the predecessor, as in 3SS+2");
        if (demands_) return;
        for (const csv_row& row : sheet_.rows())
            for (std::size_t column = 0; column < row.cells.size(); ++column)
                if (!sheet_.is_read(column) &&
                    resources_.contains(folded_name(row[column].substr(0, row[column].find_first_of("[,;")))))
                    sheet_.refuse(row, "the column " + excerpt(sheet_.header().cells[column]) +
                                           " names a resource: call it resources, or remove it");
    }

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
            return sheet_.mode_index(row, fixed_mode_, given.rows.size(), rows_.label_of(given));
        });
    }

    std::vector<amount> demands_in(const task& of, const csv_row& row) const {
        std::vector<amount> needed;
        needed.reserve(own_columns_.size());
        for (const sheet_column column : own_columns_)
            needed.push_back(
                sheet_.cell(row, column).empty() ? 0 : sheet_.hundredths(row, *column, row[*column]));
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
        if (given.summary && !sheet_.cell(*given.rows.front(), demands_).empty())
            sheet_.refuse(*given.rows.front(),
                          rows_.label_of(given) + " is a summary: give its resources to the tasks below it");
        dates_.apply(given, jobs_of(index));
    }

    void add_links(std::size_t index) {
        const task& given = rows_.tasks[index];
        for (const std::size_t column : link_columns_) {
            const auto listed = rows_.agreed(
                given, column, [&](const csv_row& row) { return rows_.links_in(given, row, column); });
            for (dependency link : listed.value_or(std::vector<dependency>{})) {
                link.to = index;
                if (column == successors_) std::swap(link.from, link.to);
                add_link(link, *given.rows.front());
            }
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
        arcs_ += jobs_of(link.from).size() * jobs_of(link.to).size();
        if (arcs_ > most_arcs)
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
    task_dates dates_{sheet_, rows_};
    std::size_t duration_ = sheet_.needed(task_durations);
    sheet_column successors_ = sheet_.find({"successors"}), demands_ = sheet_.find(demands),
                 cost_ = sheet_.find(costs), weight_ = sheet_.find({"weight"}),

                 fixed_mode_ = sheet_.find({"fixed mode"});
    std::vector<std::size_t> link_columns_ = find_link_columns();
    std::vector<sheet_column> own_columns_; ///< for each resource, where there is no column that lists them
    std::map<std::string, std::size_t> resources_;
    std::vector<std::size_t> first_jobs_; ///< for each task, how many jobs come before it
    std::vector<std::size_t> lines_;      ///< of each job
    std::size_t arcs_ = 0;
};

} // namespace cairn::scheduling::detail
