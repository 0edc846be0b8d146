#pragma once

#include <cairn/io/detail/resource_painter.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// A row for each job, and below them the view by resource.
class gantt_painter {
public:
    gantt_painter(const project& source, const schedule& timed)
        : bars_{source, timed}, source_{source}, timed_{timed}, levels_(source.jobs.size()),
          row_{std::clamp(3600.0 / static_cast<double>(levels_.size()), 0.1, 18.0)},
          bottom_{top + row_ * static_cast<double>(levels_.size())}, time_{source, last_shown(), margin()},
          resources_{bars_, time_}, picture_{time_scale::picture_width, bottom_ + resources_.height() + 34} {}

    svg paint() && {
        for (double level = top + row_ / 2; const std::size_t job : bars_.by_start)
            levels_[job] = std::exchange(level, level + row_);
        const double floor = bottom_ + resources_.height();
        draw_key();
        time_.draw_marks(picture_, top, floor);
        if (labelled()) draw_links();
        for (const std::size_t job : bars_.by_start) draw_job(job);
        resources_.paint(picture_, bottom_);
        time_.draw_days_off(picture_, top, floor);
        for (const std::size_t job : bars_.by_start) draw_labels(job);
        resources_.label(picture_, bottom_);
        if (source_.deadline && *source_.deadline <= time_.last())
            picture_.line(time_.end(*source_.deadline), top, time_.end(*source_.deadline), bottom_,
                          limit_colour, 1.5);
        return std::move(picture_);
    }

private:
    static constexpr double top = 58;

    bool labelled() const { return row_ >= 11; }

    std::string label(std::size_t job) const { return short_label(id_and_name(source_, job)); }

    double margin() const {
        std::size_t longest = 4;
        for (std::size_t job = 0; job < levels_.size() && labelled(); ++job)
            longest = std::max(longest, label(job).size());
        return 16 + 6.3 * static_cast<double>(longest);
    }

    /// The makespan, or a deadline soon after it.
    ticks last_shown() const {
        ticks last = timed_.makespan;
        const auto reach = [&](std::optional<ticks> time) {
            if (time && *time <= timed_.makespan + timed_.makespan / 4) last = std::max(last, *time);
        };
        reach(source_.deadline);
        for (const job& each : source_.jobs) reach(each.deadline), reach(each.due);
        return last;
    }

    void draw_key() {
        double x = 8;
        const auto name = [&](const std::string& words) {
            picture_.text(x + 22, 14, words, "start", "#444", 11);
            x += 40 + 6 * static_cast<double>(words.size());
        };
        const auto swatch = [&](std::string_view colour, const std::string& words, double height = 10) {
            picture_.box(x, 14 - height / 2, 16, height, colour);
            name(words);
        };
        const auto any = [&](auto member) {
            return std::ranges::any_of(source_.jobs,
                                       [&](const job& each) { return (each.*member).has_value(); });
        };
        swatch(job_bars::critical, "critical");
        swatch(job_bars::usual, "has float");
        if (any(&job::fixed_start)) swatch(job_bars::fixed, "fixed");
        swatch(float_colour, "total float", 4);
        if (any(&job::deadline)) draw_pointer(x + 8, 14, limit_colour, {}), name("deadline");
        if (any(&job::due)) draw_pointer(x + 8, 14, due_colour, {}), name("due");
        if (source_.deadline) picture_.line(x + 8, 7, x + 8, 21, limit_colour, 1.5), name("project deadline");
        if (source_.dates) swatch("#ececec", "day off");
    }

    void draw_pointer(double x, double level, std::string_view colour, const std::string& hint) {
        const double size = std::clamp(row_ / 3.5, 2.0, 5.0);
        picture_.add("path",
                     {{"d", 'M' + number_text(x) + ' ' + number_text(level + size) + 'l' + number_text(size) +
                                ' ' + number_text(-2 * size) + 'h' + number_text(-2 * size) + 'z'},
                      {"fill", colour}},
                     hint);
    }

    void draw_links() {
        for (std::size_t job = 0; job < levels_.size(); ++job)
            for (const std::size_t later : source_.jobs[job].successors) draw_link({job, later});
        for (const dependency& link : source_.links) draw_link(link);
    }

    void draw_link(const dependency& link) {
        const auto place = [&](std::size_t job, bool finish) {
            return finish ? bars_.right(job, time_) : bars_.left(job, time_);
        };
        const double from = place(link.from, link.from_finish()), to = place(link.to, link.to_finish());
        const double side = link.to_finish() ? 1 : -1;
        const double turn = link.from_finish() ? from + 2 : from - 4;
        const bool tight = bars_.is_critical(link.from) && bars_.is_critical(link.to);
        const std::string_view colour = tight ? "#a5764f" : "#aab4bc";
        const std::string tip = number_text(to) + ' ' + number_text(levels_[link.to]);
        picture_.add(
            "path",
            {{"d", 'M' + number_text(from) + ' ' + number_text(levels_[link.from]) + 'H' + number_text(turn) +
                       'V' + number_text(levels_[link.to]) + 'H' + number_text(to)},
             {"fill", "none"},
             {"stroke", colour},
             {"stroke-width", 0.8},
             {"stroke-dasharray", link.max_lag ? "3 2" : "none"}},
            link_text(source_, link, false) + (link.max_lag ? "; " + link_text(source_, link, true) : ""));
        picture_.add("path", {{"d", 'M' + tip + 'l' + number_text(4 * side) + " -2.5v5z"}, {"fill", colour}});
    }

    void draw_job(std::size_t job) {
        const double left = bars_.left(job, time_), right = bars_.right(job, time_), level = levels_[job];
        if (const ticks slack = bars_.slack[job].total; slack > 0)
            picture_.box(right, level - row_ / 9, time_.end(bars_.end_of(job) + slack) - right, row_ / 4.5,
                         float_colour);
        if (bars_.end_of(job) == timed_.jobs[job].start)
            picture_.dot(right, level, std::max(1.0, row_ / 4), bars_.colour(job), bars_.hint(job));
        else
            picture_.box(left, level - 0.36 * row_, std::max(0.5, right - left), 0.72 * row_,
                         bars_.colour(job), bars_.hint(job));
    }

    void draw_labels(std::size_t job) {
        const scheduling::job& held = source_.jobs[job];
        const double level = levels_[job];
        if (held.due && *held.due <= time_.last())
            draw_pointer(time_.end(*held.due), level, due_colour, "due " + end_text(source_, *held.due));
        if (held.deadline && *held.deadline <= time_.last())
            draw_pointer(time_.end(*held.deadline), level, limit_colour,
                         "deadline " + end_text(source_, *held.deadline));
        if (!labelled()) return;
        picture_.text(time_.left() - 8, level, label(job), "end", "#333", 11);
        // A first day is never a day off, so the number is not veiled.
        if (held.modes.size() > 1 && bars_.right(job, time_) - bars_.left(job, time_) > 8)
            picture_.text(bars_.left(job, time_) + 1.5, level, std::to_string(timed_.jobs[job].mode + 1),
                          "start", "#fff", 9);
    }

    static constexpr std::string_view float_colour = "#9cc7e0", due_colour = "#e69f00";

    job_bars bars_;
    const project& source_;
    const schedule& timed_;
    std::vector<double> levels_; ///< the middle of each job's row
    double row_;
    double bottom_;
    time_scale time_;
    resource_painter resources_;
    svg picture_;
};

} // namespace cairn::scheduling::detail
