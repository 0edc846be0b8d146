#pragma once

#include <cairn/io/detail/link_notation.hpp>
#include <cairn/io/detail/planner_sheet.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

inline const column_names task_ids{"id", "task id", "activity id", "job", "#", "no", "no.", "nr", "nr."},
    task_names{"name", "task name", "task", "activity name", "activity", "description"},
    task_durations{"duration", "days", "scheduled duration", "original duration"};

/// The rows of a sheet, gathered into tasks, and the tasks by id and by name.
class task_rows {
public:
    struct task {
        std::string id{};
        std::vector<const csv_row*> rows{}; ///< one for each mode
        bool summary = false;
        std::size_t end = 0; ///< the tasks up to here are this one and those that it sums up
    };

    std::vector<task> tasks;

    explicit task_rows(const planner_sheet& sheet) : sheet_{sheet} {
        for (const csv_row& row : sheet.rows()) take(row);
        if (tasks.empty()) sheet.refuse(sheet.header(), "there are no tasks below the header");
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            const auto [named, fresh] = by_name_.try_emplace(folded_name(name_of(tasks[index])), index);
            if (!fresh) named->second = several;
        }
        by_name_.erase("");
        if (!numbered_) by_id_.clear();
        find_summaries();
    }

    /// The value that `read` finds in a task's rows, of which any may leave it out.
    auto agreed(const task& of, sheet_column column, auto read) const {
        std::optional<decltype(read(*of.rows.front()))> found;
        std::size_t line = 0;
        for (const csv_row* row : of.rows) {
            if (sheet_.cell(*row, column).empty()) continue;
            if (found && *found != read(*row))
                sheet_.refuse(*row, "id " + of.id + " is also on line " + std::to_string(line) +
                                        ", and the two differ in " + sheet_.header().cells[*column] + ": " +
                                        excerpt(cell_on(of, line, *column)) + " and " +
                                        excerpt((*row)[*column]) +
                                        ". A further row of a task gives only another mode");
            found = read(*row);
            line = row->line;
        }
        return found;
    }

    std::string name_of(const task& of) const {
        agreed(of, name_, [&](const csv_row& row) { return folded_name(row[*name_]); });
        for (const csv_row* row : of.rows)
            if (name_ && !(*row)[*name_].empty()) return std::string{(*row)[*name_]};
        return {};
    }

    std::string label_of(const task& of) const {
        const std::string name = name_of(of);
        return "task " + of.id + (name.empty() ? "" : " (" + name + ")");
    }

    /// The links that a cell lists, each `from` a task.
    std::vector<dependency> links_in(const task& of, const csv_row& row, std::size_t column) const {
        std::vector<dependency> links;
        const auto take = [&](std::string_view item) { return take_link(item, links); };
        const auto unknown = sheet_.in_cell(row, column, [&] {
            return take_items(sheet_.cell(row, column),
                              [&](std::string_view item) { return take(item) || take_words(item, links); });
        });
        if (unknown)
            sheet_.refuse(row, label_of(of) + " is linked to " + excerpt(*unknown) +
                                   ", but no task has that id or name" +
                                   (id_ ? "" : "; the sheet has no column id"));
        std::ranges::sort(links, {}, [](const dependency& link) {
            return std::tie(link.from, link.kind, link.lag, link.max_lag);
        });
        return links;
    }

private:
    static constexpr std::size_t several = SIZE_MAX;

    static std::string_view cell_on(const task& of, std::size_t line, std::size_t column) {
        return (**std::ranges::find(of.rows, line, &csv_row::line))[column];
    }

    void take(const csv_row& row) {
        const bool named = !sheet_.cell(row, name_).empty(), timed = !row[duration_].empty();
        std::string id = plain_id(id_ ? row[*id_] : "");
        const bool may_be_sum = id_ || &row == &sheet_.rows().back();
        if (may_be_sum &&
            (id.empty() ? says_total(sheet_.cell(row, name_)) || says_total(row[0]) : says_total(id)))
            return;
        const auto filled = std::ssize(row.cells) - std::ranges::count(row.cells, "");
        if (id.empty() && !timed && (filled == 1 || !named)) { // a heading, or a sum of costs
            numbered_ = numbered_ && id_;
            return;
        }
        if (lower_case(sheet_.cell(row, active_)) == "no")
            sheet_.refuse(row,
                          "the task is not active: delete its row and the links to it, or make it active");
        if (id.empty() && name_ && !named && last_ < tasks.size()) {
            id = tasks[last_].id;
        } else if (!id_) {
            id = std::to_string(tasks.size() + 1);
        } else if (id.empty()) {
            sheet_.refuse(row, "the row has no id: give it one, or repeat the id of which it is a mode");
        }
        if (!timed && filled == 1) return; // MS Project's empty row
        const auto [place, fresh] = by_id_.try_emplace(folded_name(id), tasks.size());
        if (fresh) tasks.push_back({id});
        tasks[last_ = place->second].rows.push_back(&row);
        if (tasks.size() > largest::jobs || tasks[last_].rows.size() > largest::modes)
            sheet_.refuse(row, "there must be at most " + std::to_string(largest::jobs) +
                                   " tasks, each with at most " + std::to_string(largest::modes) + " modes");
    }

    void find_summaries() {
        const sheet_column level = sheet_.find({"outline level"}), marked = sheet_.find({"summary"});
        std::vector<std::pair<double, std::size_t>> open;
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            const csv_row& row = *tasks[index].rows.front();
            const double depth = sheet_.cell(row, level).empty() ? 1 : sheet_.number(row, *level);
            while (!open.empty() && open.back().first >= depth) open.pop_back();
            open.emplace_back(depth, index);
            for (const auto& [above, place] : open) tasks[place].end = index + 1;
            if (open.size() > 1) tasks[open[open.size() - 2].second].summary = true;
            tasks[index].summary = lower_case(sheet_.cell(row, marked)) == "yes";
        }
    }

    std::optional<std::size_t> find(std::string_view reference) const {
        if (const auto known = by_id_.find(folded_name(plain_id(reference))); known != by_id_.end())
            return known->second;
        if (const auto known = by_name_.find(folded_name(reference)); known != by_name_.end()) {
            require(known->second != several,
                    "several tasks are named " + excerpt(reference) + ": give the id");
            return known->second;
        }
        return std::nullopt;
    }

    /// The longest beginning that names a task, and is followed by a kind and a lag or by nothing.
    bool take_link(std::string_view item, std::vector<dependency>& links) const {
        constexpr std::size_t longest_suffix = 48;
        for (std::size_t cut = item.size(); cut > 0 && cut + longest_suffix >= item.size(); --cut) {
            if (cut < item.size() && std::string_view{"fFsS+"}.find(item[cut]) == std::string_view::npos)
                continue;
            const std::string_view reference = trimmed_cell(item.substr(0, cut));
            if (!by_id_.contains(folded_name(plain_id(reference))) &&
                !by_name_.contains(folded_name(reference)) && cut < item.size())
                continue;
            auto link = parse_link_suffix(item.substr(cut), sheet_.settings());
            const auto known = link ? find(reference) : std::nullopt;
            if (!known) continue;
            link->from = *known;
            links.push_back(*link);
            return true;
        }
        return false;
    }

    /// Ids or names that only spaces part.
    bool take_words(std::string_view item, std::vector<dependency>& links) const {
        if (item.find(' ') == std::string_view::npos || item.find_first_of(",;\n") != std::string_view::npos)
            return false;
        std::vector<dependency> listed;
        text_reader words{std::string{item}, {}};
        for (std::string_view word = words.word(); !word.empty(); word = words.word())
            if (!take_link(word, listed)) return false;
        links.insert(links.end(), listed.begin(), listed.end());
        return true;
    }

    const planner_sheet& sheet_;
    sheet_column id_ = sheet_.find(task_ids), name_ = sheet_.find(task_names);
    std::size_t duration_ = sheet_.needed(task_durations);
    sheet_column active_ = sheet_.find({"active"});
    bool numbered_ = id_ || !sheet_.find({"wbs"}); ///< whether it is clear what a number in a link means
    std::size_t last_ = several;
    std::map<std::string, std::size_t> by_id_, by_name_;
};

} // namespace cairn::scheduling::detail
