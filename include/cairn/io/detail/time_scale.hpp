#pragma once

#include <cairn/io/charts/svg.hpp>
#include <cairn/io/detail/chart_axis.hpp>
#include <cairn/scheduling/project.hpp>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>

namespace cairn::scheduling::detail {

/// Cuts a long name short, between characters of UTF-8.
inline std::string short_label(const std::string& name, std::size_t length = 30) {
    if (name.size() <= length + 2) return name;
    while (length > 0 && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) --length;
    return name.substr(0, length) + "...";
}

/// Where a schedule's times lie on a picture. With dates, days off take room too.
class time_scale {
public:
    static constexpr double picture_width = 880, right = picture_width - 30;

    time_scale(const project& source, ticks last, double left)
        : dates_{source.dates}, last_{std::max<ticks>(last, 1)}, axis_{0, day_at_end(last_), left, right} {}

    ticks last() const { return last_; }
    double left() const { return axis_(0); }

    /// The place of what begins at `time`, and of what ends then. Days off lie between the two.
    double start(ticks time) const {
        return axis_(dates_ ? days_to(dates_->day_from(time)) : static_cast<double>(time));
    }
    double end(ticks time) const { return axis_(day_at_end(time)); }

    /// Lines from `top` to `bottom`, named at both ends.
    void draw_marks(svg& picture, double top, double bottom) const {
        const auto mark = [&](double value, const std::string& name) {
            picture.line(axis_(value), top - 4, axis_(value), bottom + 4, "#e3e3e3");
            for (const double level : {top - 14, bottom + 14})
                picture.text(axis_(value), level, name, "middle", "#666", 11);
        };
        if (!dates_) {
            for (const double value : axis_.ticks())
                if (value == std::floor(value)) mark(value, number_text(value));
            return;
        }
        const double days = day_at_end(last_);
        const auto stride = static_cast<int>(days <= 7 ? 1 : days <= 14 ? 2 : 7 * std::ceil(days / 56));
        for (int day = 0; day < days; day += stride)
            mark(day, date_text(dates_->day_from(0) + std::chrono::days{day}));
    }

    /// Veils the days off, where a day is wide enough to see.
    void draw_days_off(svg& picture, double top, double bottom) const {
        for (ticks time = 1; dates_ && axis_(1) - axis_(0) >= 0.7 && time < last_; ++time)
            if (start(time) > end(time))
                picture.add("rect", {{"x", end(time)},
                                     {"y", top},
                                     {"width", start(time) - end(time)},
                                     {"height", bottom - top},
                                     {"fill", "#e4e4e4"},
                                     {"fill-opacity", 0.62},
                                     {"pointer-events", "none"}});
    }

private:
    double days_to(date day) const { return static_cast<double>((day - dates_->day_from(0)).count()); }
    double day_at_end(ticks time) const {
        return dates_ && time > 0 ? days_to(dates_->day_until(time)) + 1 : static_cast<double>(time);
    }

    const std::optional<calendar>& dates_;
    ticks last_;
    cairn::detail::chart_axis axis_;
};

} // namespace cairn::scheduling::detail
