#pragma once

#include <cairn/core/errors.hpp>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling {

using date = std::chrono::sys_days;

/// "2027-03-01"
inline std::string date_text(date day) {
    const std::chrono::year_month_day parts{day};
    const auto two_digits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(parts.year())) + '-' +
           two_digits(static_cast<unsigned>(parts.month())) + '-' +
           two_digits(static_cast<unsigned>(parts.day()));
}

/// Which dates are working days. A project counts only those, from 0, so its jobs pause over days off.
class calendar {
public:
    explicit calendar(date start,
                      std::vector<std::chrono::weekday> week = {std::chrono::Monday, std::chrono::Tuesday,
                                                                std::chrono::Wednesday, std::chrono::Thursday,
                                                                std::chrono::Friday},
                      const std::vector<date>& holidays = {})
        : start_{start} {
        for (const std::chrono::weekday day : week) week_ |= 1U << day.c_encoding();
        require(week_ != 0 && week_ < 128, "a calendar must have a working day in its week");
        for (const date day : holidays)
            if (day >= start && in_week(day)) holidays_.push_back(day);
        std::ranges::sort(holidays_);
        holidays_.erase(std::unique(holidays_.begin(), holidays_.end()), holidays_.end());
    }

    date start() const { return start_; }
    bool works_on(date day) const { return in_week(day) && !std::ranges::binary_search(holidays_, day); }
    int days_a_week() const { return std::popcount(week_); }

    /// The time of a date's morning: the working days before it. That is 0 up to the start.
    std::int64_t morning(date day) const {
        if (day <= start_) return 0;
        const std::int64_t days = (day - start_).count();
        std::int64_t worked = days / 7 * days_a_week();
        for (int back = 1; back <= days % 7; ++back) worked += in_week(day - std::chrono::days{back}) ? 1 : 0;
        return worked - (std::ranges::lower_bound(holidays_, day) - holidays_.begin());
    }

    /// The time of a date's evening, as a deadline means it.
    std::int64_t evening(date day) const { return morning(day + std::chrono::days{1}); }

    /// The date of the working day that begins at `time`.
    date day_from(std::int64_t time) const {
        date low = start_, high = std::chrono::year{9999} / 12 / 31;
        require(time < evening(high), "a schedule with dates must end by the year 9999");
        while (low < high) {
            const date middle = low + (high - low) / 2;
            if (evening(middle) > time)
                high = middle;
            else
                low = middle + std::chrono::days{1};
        }
        return low;
    }

    /// The date of the working day that ends at `time`, or the first.
    date day_until(std::int64_t time) const { return day_from(std::max<std::int64_t>(time - 1, 0)); }

    bool operator==(const calendar&) const = default;

private:
    bool in_week(date day) const { return (week_ >> std::chrono::weekday{day}.c_encoding() & 1U) != 0; }

    date start_;
    unsigned week_ = 0;
    std::vector<date> holidays_; ///< those that would be working days
};

} // namespace cairn::scheduling
