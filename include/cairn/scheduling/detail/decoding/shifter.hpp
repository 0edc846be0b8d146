#pragma once

#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/detail/decoding/timeline.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/heading.hpp>

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Improves a valid schedule by moving one job at a time, so that it is valid after every move.
class shifter {
public:
    explicit shifter(const rule_model& model) : model_{&model}, order_(model.jobs.size()) {
        spare_.resize(model.modes.nonrenewables.size());
    }

    struct aims {
        ticks end = 0;           ///< by which all jobs stay done
        bool saves = false;      ///< jobs take cheaper modes where those fit
        bool keeps_plan = false; ///< jobs stay where they were planned, or go back there
    };

    /// Moves each job as far as it can go, those in front first. Returns whether any changed its mode, or
    /// moved to an earlier time.
    bool sweep(timeline& line, heading facing, const aims& wanted, const stop_check& stop) {
        const timing& now = line.now();
        const ticks sign = facing == heading::forward ? 1 : -1;
        const auto place_of = [&](ordinal job) {
            const ticks start = now.starts[job], end = model_->end_of(now, job);
            return std::tuple{sign > 0 ? start : -end, sign > 0 ? end : -start,
                              sign * model_->structure_of[job], job};
        };
        std::iota(order_.begin(), order_.end(), ordinal{0});
        std::ranges::sort(order_, {}, place_of);
        model_->modes.find_spare(now.modes, spare_);
        bool gained = false;
        for (const ordinal job : order_) {
            if (stop.raised(order_.size())) break;
            const ordinal mode = now.modes[job];
            const ticks start = now.starts[job];
            if (!wanted.keeps_plan || !model_->as_planned(now, job)) move(line, job, facing, wanted);
            gained = gained || now.modes[job] != mode || now.starts[job] < start;
        }
        return gained;
    }

    /// Takes the savings that cost no time, and leaves every job as early as it can go. Returns its sweeps.
    int tidy(timeline& line, const stop_check& stop) {
        const int most = std::clamp(static_cast<int>(rule_tuning::jobs_in_tidying / order_.size()), 2, 32);
        int sweeps = 0;
        const auto go = [&](heading facing) {
            ++sweeps;
            return sweep(line, facing, {model_->value_of(line.now(), measure::makespan), true, true}, stop);
        };
        for (bool gained = true; gained && sweeps < most;) {
            const timing before = line.now();
            if (model_->levels.size() > 1) go(heading::backward);
            for (int left = most; left > 0 && go(heading::forward);) --left;
            gained = model_->values_of(line.now()) < model_->values_of(before);
            if (!stop.raised()) continue;
            line.assign(before); // or jobs would be left late
            break;
        }
        return sweeps;
    }

private:
    void move(timeline& line, ordinal job, heading facing, const aims& wanted) {
        const job_rules& held = model_->jobs[job];
        const mode_table& modes = model_->modes;
        const ticks end = std::min(wanted.end, std::max(held.due, model_->end_of(line.now(), job)));
        ordinal chosen = line.now().modes[job];
        line.lift(job);
        const auto fit = [&](ordinal mode, ticks low, ticks high) {
            low = std::max(low, line.ready(job, mode));
            high = std::min(high, line.latest(job, mode, end));
            return facing == heading::forward ? line.free().earliest_fit(mode, low, high)
                                              : line.free().latest_fit(mode, low, high);
        };
        ticks start = fit(chosen, 0, never);
        for (ordinal mode = modes.first[job]; wanted.saves && mode < modes.first[job + 1]; ++mode) {
            if (price(mode) >= price(chosen) || !modes.affordable(chosen, mode, spare_)) continue;
            const ticks other = fit(mode, 0, never);
            if (other == never) continue;
            modes.change(chosen, mode, spare_);
            start = other;
        }
        const ordinal planned = held.planned_mode;
        if (wanted.keeps_plan && held.planned_start >= 0 && model_->costs[planned] <= model_->costs[chosen] &&
            modes.affordable(chosen, planned, spare_) &&
            fit(planned, held.planned_start, held.planned_start) != never) {
            modes.change(chosen, planned, spare_);
            start = held.planned_start;
        }
        line.place(job, chosen, start);
    }

    std::pair<amount, amount> price(ordinal mode) const {
        return {model_->costs[mode], model_->spending[mode]};
    }

    const rule_model* model_;
    std::vector<ordinal> order_;
    std::vector<amount> spare_;
};

} // namespace cairn::scheduling::detail
