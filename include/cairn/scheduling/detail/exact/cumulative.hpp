#pragma once

#include <cairn/scheduling/detail/exact/bound_trail.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// One renewable resource. It adds up the times at which jobs are sure to run, pushes the others out of them,
/// and says why (timetabling with explanations; Schutt, Feydy, Stuckey and Wallace, 2011).
class cumulative {
public:
    /// One that takes no time has no load.
    struct task {
        term start, end, duration, load;
    };

    std::vector<task> tasks;
    std::vector<std::pair<ticks, amount>> capacity_changes; ///< by how much it falls at each time, from 0

    bool propagate(bound_trail& trail) {
        if (!add_up(trail)) return false;
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            const task& each = tasks[index];
            if (trail.high(each.load) <= least_free_) continue;
            trail.effort += std::bit_width(steps_.size()); // for the searches among the steps
            if (!each.load.constant() && !limit_load(trail, index)) return false;
            if (trail.low(each.load) <= least_free_) continue;
            if (!push<false>(trail, index) || !push<true>(trail, index)) return false;
        }
        return true;
    }

private:
    /// When a task is sure to run, and with what load at least.
    struct part {
        ticks begin, end;
        amount load;
    };

    struct step {
        ticks begin;
        amount free;
    };

    static constexpr ticks endless = ticks{1} << 61U;

    bool add_up(bound_trail& trail) {
        parts_.resize(tasks.size());
        turns_.clear();
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            const task& each = tasks[index];
            const part& sure =
                parts_[index] = {trail.high(each.start), trail.low(each.end), trail.low(each.load)};
            if (sure.begin >= sure.end || sure.load == 0) continue;
            turns_.emplace_back(sure.begin, sure.load);
            turns_.emplace_back(sure.end, -sure.load);
        }
        std::ranges::sort(turns_, {}, &std::pair<ticks, amount>::first);
        trail.effort +=
            static_cast<std::int64_t>(2 * tasks.size() + 5 * turns_.size() + capacity_changes.size());
        turns_.emplace_back(endless, 0);
        steps_.clear();
        least_free_ = endless;
        step now{};
        auto change = capacity_changes.begin();
        for (auto turn = turns_.begin(); now.begin < endless;) {
            for (; turn->first == now.begin; ++turn) now.free -= turn->second;
            for (; change != capacity_changes.end() && change->first == now.begin; ++change)
                now.free -= change->second;
            steps_.push_back(now);
            least_free_ = std::min(least_free_, now.free);
            now.begin = change == capacity_changes.end() ? turn->first : std::min(turn->first, change->first);
        }
        steps_.push_back(now);
        if (least_free_ >= 0) return true;
        const auto full = std::ranges::find(steps_, least_free_, &step::free);
        const ticks middle = (full->begin + (full + 1)->begin - 1) / 2;
        blame(trail, middle, middle + 1, tasks.size(), -full->free - 1);
        return trail.set(!always, trail.listed());
    }

    std::size_t step_at(ticks time) const {
        return std::ranges::upper_bound(steps_, time, {}, &step::begin) - steps_.begin() - 1;
    }

    /// What the other tasks leave free in a step.
    amount room(std::size_t at, std::size_t index) const {
        const part& own = parts_[index];
        return steps_[at].free + (own.begin <= steps_[at].begin && steps_[at].begin < own.end ? own.load : 0);
    }

    /// Lists why the other tasks run from `begin` to `end`, but for a load of up to `spare`.
    void blame(bound_trail& trail, ticks begin, ticks end, std::size_t index, amount spare) const {
        trail.effort += static_cast<std::int64_t>(tasks.size());
        for (std::size_t other = 0; other < tasks.size(); ++other) {
            const part& sure = parts_[other];
            if (other == index || sure.begin > begin || sure.end < end) continue;
            if (sure.load <= spare) {
                spare -= sure.load;
                continue;
            }
            trail.because(tasks[other].start <= begin);
            trail.because(tasks[other].end >= end);
            trail.because(tasks[other].load >= sure.load);
        }
    }

    bool limit_load(bound_trail& trail, std::size_t index) const {
        const task& limited = tasks[index];
        const part& own = parts_[index];
        if (own.begin >= own.end) return true;
        for (std::size_t at = step_at(own.begin); steps_[at].begin < own.end; ++at) {
            if (room(at, index) >= trail.high(limited.load)) continue;
            const ticks time = std::max(steps_[at].begin, own.begin);
            blame(trail, time, time + 1, index, 0);
            trail.because(limited.start <= time);
            trail.because(limited.end >= time + 1);
            if (!trail.set(limited.load <= room(at, index), trail.listed())) return false;
        }
        return true;
    }

    /// Moves a task's earliest start past the steps that have no room for it. Mirrored, time runs backward.
    template <bool Mirrored>
    bool push(bound_trail& trail, std::size_t index) const {
        const task& pushed = tasks[index];
        const term start = Mirrored ? -pushed.end : pushed.start, end = Mirrored ? -pushed.start : pushed.end;
        const amount load = trail.low(pushed.load);
        const ticks duration = trail.low(pushed.duration);
        if (load == 0 || trail.low(start) == trail.high(start)) return true;
        for (std::size_t at = step_at(Mirrored ? -trail.low(start) - 1 : trail.low(start));
             at < steps_.size() - 1; Mirrored ? --at : ++at) {
            const ticks from = Mirrored ? -steps_[at + 1].begin : steps_[at].begin;
            const ticks until = Mirrored ? -steps_[at].begin : steps_[at + 1].begin;
            const ticks reach = std::max(trail.low(end), trail.low(start) + duration);
            if (from >= reach) break;
            if (room(at, index) >= load) continue;
            const ticks time = std::min(until, reach) - 1;
            blame(trail, Mirrored ? -until : time, Mirrored ? -time : until, index,
                  load - room(at, index) - 1);
            trail.because(pushed.load >= load);
            if (trail.low(end) > time) {
                trail.because(end >= time + 1);
            } else {
                trail.because(start >= time + 1 - duration);
                trail.because(pushed.duration >= duration);
            }
            if (!trail.set(start >= until, trail.listed())) return false;
        }
        return true;
    }

    std::vector<part> parts_;
    std::vector<std::pair<ticks, amount>> turns_;
    std::vector<step> steps_;
    amount least_free_ = 0;
};

} // namespace cairn::scheduling::detail
