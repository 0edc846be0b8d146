#pragma once

#include <cairn/scheduling/baseline.hpp>
#include <cairn/scheduling/detail/rules/lag_network.hpp>
#include <cairn/scheduling/detail/validation.hpp>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <map>
#include <numeric>
#include <optional>
#include <vector>

namespace cairn::scheduling::detail {

/// What has happened before today, going by an earlier schedule.
class history {
public:
    /// A job has not started after all if a link, with the durations as they are now, still holds it back
    /// today.
    history(const project& source, const baseline& earlier, ticks today)
        : source_{source}, today_{today}, begun_(source.jobs.size()) {
        for (std::size_t job = 0; job < earlier.jobs.size(); ++job) {
            if (!earlier.jobs[job] || earlier.jobs[job]->start >= today) continue;
            begun_[job] = earlier.jobs[job];
            require(begun_[job]->mode < source.jobs[job].modes.size(),
                    "job " + source.job_name(job) + " started in a mode that it no longer has");
        }
        const lag_network lags{source};
        std::vector<ordinal> open(source.jobs.size());
        std::iota(open.begin(), open.end(), ordinal{0});
        while (!open.empty()) {
            const ordinal job = open.back();
            open.pop_back();
            for (const ordinal index : lags.out_of[job]) {
                const lag_arc& arc = lags.arcs[index];
                if (arc.upper || arc.to_end || !begun_[arc.to] ||
                    time_of(job, arc.from_end) + arc.lag < today)
                    continue;
                begun_[arc.to].reset();
                open.push_back(arc.to);
            }
        }
    }

    const std::optional<assignment>& begun(std::size_t job) const { return begun_[job]; }

    /// When a job started or ends. If it has not started, this is the earliest that could be.
    ticks time_of(std::size_t job, bool end) const {
        const std::vector<mode>& modes = source_.jobs[job].modes;
        if (!end) return begun_[job] ? begun_[job]->start : today_;
        return begun_[job] ? begun_[job]->start + modes[begun_[job]->mode].duration
                           : today_ + std::ranges::min_element(modes, {}, &mode::duration)->duration;
    }

    /// Whether a link can no longer steer anything, and is not kept as things stand.
    bool overtook(const dependency& link) const {
        if (!begun_[link.to]) return false;
        const ticks reached = time_of(link.to, link.to_finish()),
                    gap = reached - time_of(link.from, link.from_finish());
        if (!begun_[link.from]) return reached <= today_ && gap < link.lag;
        return gap < link.lag || gap > link.max_lag.value_or(gap);
    }

    /// What a renewable resource must have had, where the jobs took more than its capacity.
    std::vector<capacity_change> overloads(std::size_t resource) const {
        std::map<ticks, amount> steps{{today_, 0}};
        for (std::size_t job = 0; job < begun_.size(); ++job) {
            if (!begun_[job]) continue;
            const amount load = source_.jobs[job].modes[begun_[job]->mode].demand(resource);
            steps[time_of(job, false)] += load;
            steps[time_of(job, true)] -= load;
        }
        const std::map<ticks, amount> capacities = capacity_over_time(source_.resources[resource]);
        for (const auto& [time, capacity] : capacities) steps.emplace(time, 0);
        std::vector<capacity_change> changes;
        amount load = 0;
        for (auto step = steps.begin(); step->first < today_; ++step) {
            load += step->second;
            if (load > value_at(capacities, step->first))
                changes.push_back({step->first, std::next(step)->first, load});
        }
        return changes;
    }

private:
    const project& source_;
    ticks today_;
    std::vector<std::optional<assignment>> begun_;
};

} // namespace cairn::scheduling::detail
