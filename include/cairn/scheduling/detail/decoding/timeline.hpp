#pragma once

#include <cairn/scheduling/detail/decoding/free_capacity.hpp>

#include <algorithm>
#include <numeric>
#include <vector>

namespace cairn::scheduling::detail {

/// A schedule in the making: jobs are placed and lifted, and it says where one may go among the others.
class timeline {
public:
    explicit timeline(const rule_model& model)
        : model_{&model}, free_{model}, placed_(model.jobs.size()),
          now_{std::vector<ordinal>(model.jobs.size()), std::vector<ticks>(model.jobs.size())} {}

    const rule_model& model() const { return *model_; }
    const free_capacity& free() const { return free_; }
    const timing& now() const { return now_; }
    bool placed(ordinal job) const { return placed_[job] != 0; }
    ticks duration(ordinal mode) const { return model_->modes.durations[mode]; }

    void clear() {
        free_.clear();
        std::ranges::fill(placed_, 0);
    }

    void assign(const timing& x) {
        clear();
        std::vector<ordinal> by_start(placed_.size()); // so that steps are added near the end
        std::iota(by_start.begin(), by_start.end(), ordinal{0});
        std::ranges::sort(by_start, {}, [&](ordinal job) { return x.starts[job]; });
        for (const ordinal job : by_start) place(job, x.modes[job], x.starts[job]);
    }

    void place(ordinal job, ordinal mode, ticks start) {
        free_.take(mode, start);
        now_.modes[job] = mode;
        now_.starts[job] = start;
        placed_[job] = 1;
    }

    void lift(ordinal job) {
        free_.take(now_.modes[job], now_.starts[job], -1);
        placed_[job] = 0;
    }

    /// The earliest start that an arc from a placed job allows to a mode of the other.
    ticks start_after(const lag_arc& arc, ordinal mode) const {
        return now_.starts[arc.from] + arc.between_starts(duration(now_.modes[arc.from]), duration(mode));
    }

    /// The earliest start that its release and the placed jobs allow, resources aside.
    ticks ready(ordinal job, ordinal mode) const {
        ticks start = model_->jobs[job].earliest;
        for (const ordinal index : model_->lags.into[job])
            if (const lag_arc& arc = model_->lags.arcs[index]; placed(arc.from))
                start = std::max(start, start_after(arc, mode));
        return start;
    }

    /// The latest start, likewise, if it is also to be done by `end`.
    ticks latest(ordinal job, ordinal mode, ticks end) const {
        const job_rules& held = model_->jobs[job];
        ticks start =
            std::min(std::min(end, held.deadline) - duration(mode), held.fixed_start.value_or(never));
        for (const ordinal index : model_->lags.out_of[job])
            if (const lag_arc& arc = model_->lags.arcs[index]; placed(arc.to))
                start = std::min(start, now_.starts[arc.to] -
                                            arc.between_starts(duration(mode), duration(now_.modes[arc.to])));
        return start;
    }

private:
    const rule_model* model_;
    free_capacity free_;
    std::vector<char> placed_;
    timing now_;
};

} // namespace cairn::scheduling::detail
