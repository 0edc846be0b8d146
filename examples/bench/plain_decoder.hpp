#pragma once

#include <cairn/scheduling/project.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace example {

/// The serial scheme as textbooks give it, with a table of what is used in each unit of time. The real
/// decoder must give the same schedules.
class plain_decoder {
public:
    using ticks = cairn::scheduling::ticks;

    explicit plain_decoder(const cairn::scheduling::project& project)
        : project_{project}, predecessors_(project.jobs.size()) {
        for (std::size_t job = 0; job < project.jobs.size(); ++job)
            for (const std::size_t later : project.jobs[job].successors) predecessors_[later].push_back(job);
    }

    /// Takes, again and again, the first job of `order` whose predecessors are done. `timed` brings the
    /// modes.
    cairn::scheduling::schedule decode(std::vector<int> order, cairn::scheduling::schedule timed) {
        std::vector<ticks> ends(order.size(), -1);
        const auto eligible = [&](int job) {
            return std::ranges::all_of(predecessors_[job],
                                       [&](std::size_t other) { return ends[other] >= 0; });
        };
        ticks horizon = 0;
        for (const int job : order) horizon += project_.jobs[job].modes[timed.jobs[job].mode].duration;
        used_.assign(horizon * project_.resources.size(), 0);
        timed.makespan = 0;
        while (!order.empty()) {
            const auto next = std::ranges::find_if(order, eligible);
            ticks ready = 0;
            for (const std::size_t other : predecessors_[*next]) ready = std::max(ready, ends[other]);
            const auto& mode = project_.jobs[*next].modes[timed.jobs[*next].mode];
            timed.jobs[*next].start = place(mode, ready);
            ends[*next] = timed.jobs[*next].start + mode.duration;
            timed.makespan = std::max(timed.makespan, ends[*next]);
            order.erase(next);
        }
        return timed;
    }

private:
    bool fits(const cairn::scheduling::mode& mode, ticks start) const {
        const auto& resources = project_.resources;
        for (ticks time = start; time < start + mode.duration; ++time)
            for (std::size_t index = 0; index < resources.size(); ++index)
                if (resources[index].limits_load() &&
                    used_[time * resources.size() + index] + mode.demand(index) > resources[index].capacity)
                    return false;
        return true;
    }

    ticks place(const cairn::scheduling::mode& mode, ticks start) {
        while (!fits(mode, start)) ++start;
        for (ticks time = start; time < start + mode.duration; ++time)
            for (std::size_t index = 0; index < project_.resources.size(); ++index)
                used_[time * project_.resources.size() + index] += mode.demand(index);
        return start;
    }

    const cairn::scheduling::project& project_;
    std::vector<std::vector<std::size_t>> predecessors_;
    std::vector<cairn::scheduling::amount> used_;
};

} // namespace example
