#pragma once

#include <cairn/io/detail/task_rows.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <utility>

namespace cairn::scheduling::detail {

/// Reads the release, deadline, due date and fixed start of tasks, from their own columns or MS Project's
/// constraints.
class task_dates {
public:
    task_dates(const planner_sheet& sheet, const task_rows& rows) : sheet_{sheet}, rows_{rows} {}

    /// `jobs` are the task's own, or all that it sums up.
    void apply(const task_rows::task& given, std::span<job> jobs) const {
        const csv_row& first = *given.rows.front();
        const std::string constraint = folded_name(sheet_.cell(first, constraint_));
        const auto constrained = [&](const char* type) {
            return constraint == type ? constraint_date_ : std::nullopt;
        };
        if (!constraint.empty() && !constraint.starts_with("as_") && !constrained("start_no_earlier_than") &&
            !constrained("finish_no_later_than") && !constrained("must_start_on"))
            sheet_.refuse(
                first,
                rows_.label_of(given) +
                    " has a constraint that is not read: give it a release, a deadline or a fixed start");
        const auto time_in = [&](sheet_column column, time_of_day when, bool may_be_early = false) {
            return rows_.agreed(given, column, [&](const csv_row& row) {
                if (!may_be_early) sheet_.refuse_before_start(row, column);
                return *sheet_.time(row, column, when);
            });
        };
        using enum time_of_day;
        auto release = std::max(time_in(release_, morning, true),
                                time_in(constrained("start_no_earlier_than"), morning, true));
        auto deadline =
            sooner(time_in(deadline_, evening), time_in(constrained("finish_no_later_than"), evening));
        const sheet_column fixing = constrained("must_start_on") ? constraint_date_ : fixed_start_;
        auto fixed = time_in(fixing, morning);
        if (fixed && given.summary)
            sheet_.refuse(first,
                          rows_.label_of(given) + " is a summary: give its fixed start to a task below it");
        // A milestone on a date may be in its morning or in its evening.
        if (const auto last = time_in(fixing, evening);
            last > fixed && std::ranges::all_of(jobs[0].modes, takes_no_time)) {
            release = std::max(release, std::exchange(fixed, std::nullopt));
            deadline = sooner(deadline, last);
        }
        const auto due = time_in(due_, evening, true);
        for (job& held : jobs) {
            held.release = std::max(held.release, release.value_or(0));
            held.deadline = sooner(held.deadline, deadline);
            held.due = sooner(held.due, due);
            if (fixed) held.fixed_start = fixed;
        }
    }

private:
    static bool takes_no_time(const mode& option) { return option.duration == 0; }

    static std::optional<ticks> sooner(std::optional<ticks> one, std::optional<ticks> other) {
        return one && other ? std::min(one, other) : std::max(one, other);
    }

    const planner_sheet& sheet_;
    const task_rows& rows_;
    sheet_column release_ = sheet_.find({"release", "release date", "not before", "start no earlier than"}),
                 deadline_ = sheet_.find({"deadline", "finish no later than"}),
                 due_ = sheet_.find({"due", "due date"}),
                 fixed_start_ = sheet_.find({"fixed start", "must start on"}),
                 constraint_ = sheet_.find({"constraint type"}),
                 constraint_date_ = sheet_.find({"constraint date"});
};

} // namespace cairn::scheduling::detail
