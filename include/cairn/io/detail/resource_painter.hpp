#pragma once

#include <cairn/io/detail/job_bars.hpp>

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// The view by resource: for each renewable one, the jobs that hold it, and its load against its capacity.
class resource_painter {
public:
    resource_painter(const job_bars& bars, const time_scale& time)
        : bars_{bars}, source_{bars.source}, time_{time} {
        for (std::size_t index = 0; index < source_.resources.size(); ++index) {
            if (!source_.resources[index].limits_load()) continue;
            panel& added =
                panels_.emplace_back(panel{index, height_, load_over_time(source_, bars.timed, index)});
            std::vector<ticks> lanes;
            for (const std::size_t job : bars.by_start) {
                if (source_.jobs.size() > most_jobs_in_lanes) break;
                if (bars.mode_of(job).demand(index) == 0 || bars.mode_of(job).duration == 0) continue;
                auto open =
                    std::ranges::find_if(lanes, [&](ticks end) { return end <= bars.timed.jobs[job].start; });
                if (open == lanes.end()) open = lanes.insert(open, 0);
                *open = bars.end_of(job);
                added.jobs.emplace_back(job, height_ + head +
                                                 lane * (static_cast<double>(open - lanes.begin()) + 0.5));
            }
            added.floor = height_ += head + lane * static_cast<double>(lanes.size()) + load_height;
        }
    }

    double height() const { return height_; }

    void paint(svg& picture, double top) const {
        for (const panel& each : panels_) {
            for (const auto& [job, level] : each.jobs)
                picture.box(bars_.left(job, time_), top + level - lane / 2, std::max(0.5, width_of(job) - 1),
                            lane - 1, bars_.colour(job), bars_.hint(job));
            const std::map<ticks, amount> capacities = capacity_over_time(source_.resources[each.resource]);
            const double floor = top + each.floor;
            const cairn::detail::chart_axis level{
                0, static_cast<double>(std::max<amount>(peak_of(capacities), 1)), floor,
                floor - load_height + 8};
            const auto outline = [&](const std::map<ticks, amount>& steps) {
                std::string path;
                for (const auto& [time, value] : steps)
                    if (time < time_.last())
                        path += 'H' + number_text(time_.start(time)) + 'V' +
                                number_text(level(static_cast<double>(value)));
                return path + 'H' + number_text(time_scale::right);
            };
            const std::string origin = 'M' + number_text(time_.left()) + ' ';
            picture.add("path", {{"d", origin + number_text(floor) + outline(each.load) + 'V' +
                                           number_text(floor) + 'Z'},
                                 {"fill", "#9db4c6"}});
            picture.line(time_.left(), floor, time_scale::right, floor, "#666");
            picture.add("path", {{"d", origin + number_text(level(static_cast<double>(capacities.at(0)))) +
                                           outline(capacities)},
                                 {"fill", "none"},
                                 {"stroke", limit_colour},
                                 {"stroke-width", 1.5}});
        }
    }

    /// The words, which go on top of all else.
    void label(svg& picture, double top) const {
        for (const panel& each : panels_) {
            const resource& shown = source_.resources[each.resource];
            picture.text(time_.left(), top + each.top + head - 11,
                         short_label(source_.resource_name(each.resource), 60) + ": capacity " +
                             std::to_string(shown.capacity) + shown.unit + ", peak load " +
                             std::to_string(peak_of(each.load)) + shown.unit);
            for (const auto& [job, level] : each.jobs)
                if (const std::string id = source_.job_id(job);
                    width_of(job) > 2 + 5.5 * static_cast<double>(id.size()))
                    picture.text(bars_.left(job, time_) + 1, top + level, id, "start", "#fff", 9);
        }
    }

private:
    static constexpr double head = 34, lane = 13, load_height = 48;
    static constexpr std::size_t most_jobs_in_lanes = 330;

    struct panel {
        std::size_t resource;
        double top;
        std::map<ticks, amount> load;
        std::vector<std::pair<std::size_t, double>> jobs{}; ///< each with the middle of its lane
        double floor = 0;
    };

    static amount peak_of(const std::map<ticks, amount>& steps) {
        return std::ranges::max_element(steps, {}, [](const auto& step) { return step.second; })->second;
    }

    double width_of(std::size_t job) const { return bars_.right(job, time_) - bars_.left(job, time_); }

    const job_bars& bars_;
    const project& source_;
    const time_scale& time_;
    std::vector<panel> panels_;
    double height_ = 0;
};

} // namespace cairn::scheduling::detail
