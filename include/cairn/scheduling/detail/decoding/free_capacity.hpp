#pragma once

#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn::scheduling::detail {

/// What is free of each renewable resource, as steps in time. Unlike the faster profiles, it starts from
/// capacities that change, and jobs can be taken out again.
class free_capacity {
public:
    explicit free_capacity(const rule_model& model) : model_{&model}, width_{model.modes.loads.size()} {
        times_.reserve(model.capacity_times.size() + 2 * model.jobs.size() + 4);
        free_.reserve(times_.capacity() * width_);
        clear();
    }

    void clear() {
        times_.assign(model_->capacity_times.begin(), model_->capacity_times.end());
        times_.push_back(2 * never);
        free_.assign(model_->capacities.begin(), model_->capacities.end());
    }

    /// The first start from `low` to `high` at which a mode fits, or `never`.
    ticks earliest_fit(ordinal mode, ticks low, ticks high = never - 1) const {
        const ticks duration = model_->modes.durations[mode];
        for (std::size_t step = step_at(low); low <= high && times_[step] < low + duration; ++step)
            if (lacks(step, mode)) low = times_[step + 1];
        return low <= high ? low : never;
    }

    /// The last such start, or `never`.
    ticks latest_fit(ordinal mode, ticks low, ticks high) const {
        const ticks duration = model_->modes.durations[mode];
        if (low <= high && duration > 0)
            for (std::size_t after = step_at(high + duration - 1) + 1; low <= high && times_[after] > high;
                 --after)
                if (lacks(after - 1, mode)) high = times_[after - 1] - duration;
        return low <= high ? high : never;
    }

    /// The first time from `time` on with no room for a mode, or `limit` if that comes first.
    ticks room_until(ordinal mode, ticks time, ticks limit) const {
        for (std::size_t step = step_at(time); times_[step] < limit; ++step)
            if (lacks(step, mode)) return std::max(time, times_[step]);
        return limit;
    }

    /// Takes a mode's loads from `start` on or, with a `sign` of -1, gives them back.
    void take(ordinal mode, ticks start, amount sign = 1) {
        const ticks duration = model_->modes.durations[mode];
        if (duration == 0 || width_ == 0) return;
        const std::size_t first = split(start), last = split(start + duration);
        const amount* const loads = model_->modes.loads[mode];
        for (std::size_t step = first; step < last; ++step)
            for (std::size_t resource = 0; resource < width_; ++resource)
                free_[step * width_ + resource] -= sign * loads[resource];
        join(last);
        join(first);
    }

private:
    std::size_t step_at(ticks time) const {
        return std::ranges::upper_bound(times_, time) - times_.begin() - 1;
    }
    auto row(std::size_t step) { return free_.begin() + static_cast<std::ptrdiff_t>(step * width_); }

    bool lacks(std::size_t step, ordinal mode) const {
        const amount* const loads = model_->modes.loads[mode];
        bool lacking = false;
        for (std::size_t resource = 0; resource < width_; ++resource)
            lacking |= loads[resource] > free_[step * width_ + resource];
        return lacking;
    }

    /// The step that begins at `time`, which it makes if there is none.
    std::size_t split(ticks time) {
        const std::size_t step = step_at(time);
        if (times_[step] == time) return step;
        times_.insert(times_.begin() + static_cast<std::ptrdiff_t>(step) + 1, time);
        free_.resize(free_.size() + width_);
        std::copy_backward(row(step), free_.end() - static_cast<std::ptrdiff_t>(width_), free_.end());
        return step + 1;
    }

    void join(std::size_t step) {
        if (step == 0 || !std::equal(row(step - 1), row(step), row(step))) return;
        times_.erase(times_.begin() + static_cast<std::ptrdiff_t>(step));
        free_.erase(row(step), row(step + 1));
    }

    const rule_model* model_;
    std::size_t width_;
    std::vector<ticks> times_; ///< at which each step begins, and one past all
    std::vector<amount> free_;
};

} // namespace cairn::scheduling::detail
