#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/detail/search/timed_plans.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// A mutation for a plan that misses a deadline, a fixed start or a lag: it goes to the jobs that are to
/// blame, which a blind one would seldom hit in a large project (after squeaky wheel optimization; Joslin and
/// Clements, 1999).
class lateness_repair {
public:
    lateness_repair(const rule_model& model, const plan& decoded)
        : model_{model}, times_{timing_of(model, decoded)} {
        for (const lag_arc& arc : model.lags.arcs)
            if (slack_of(arc) < 0) late_.insert(late_.end(), {arc.from, arc.from, arc.to});
        for (ordinal job = 0; job < model.jobs.size(); ++job)
            if (model.end_of(times_, job) > model.jobs[job].deadline ||
                times_.starts[job] > model.jobs[job].fixed_start.value_or(never))
                late_.push_back(job);
    }

    bool needed() const { return !late_.empty(); }

    /// Hurries one late job. Returns a job whose mode it chose anew, or else one past the last. The order may
    /// no longer respect the precedences.
    ordinal apply(plan& child, random_engine& random) const {
        const ordinal late = late_[random.below(late_.size())];
        const std::vector<ordinal> chain = chain_behind(late);
        if (random.chance(0.5)) {
            bring_forward(child, late);
            if (random.chance(0.5)) return static_cast<ordinal>(model_.jobs.size());
        }
        ordinal job = chain[random.below(chain.size())];
        if (model_.jobs[job].fixed_start) job = fixed_beside(job, random);
        int& mode = child.modes()[job];
        const bool shortens = mode > 0 && !model_.jobs[job].fixed_start && random.chance(0.7);
        mode = static_cast<int>(random.below(shortens ? mode : model_.modes.count(job)));
        return job;
    }

private:
    ticks slack_of(const lag_arc& arc) const {
        const auto time_of = [&](ordinal job, bool end) {
            return end ? model_.end_of(times_, job) : times_.starts[job];
        };
        return time_of(arc.to, arc.to_end) - time_of(arc.from, arc.from_end) - arc.lag;
    }

    /// The job, the one that it waited for the longest, and so on.
    std::vector<ordinal> chain_behind(ordinal job) const {
        constexpr std::size_t longest = 12;
        std::vector<ordinal> chain{job};
        while (chain.size() < longest && !model_.lags.into[job].empty() &&
               times_.starts[job] > model_.jobs[job].earliest) {
            const auto slack_at = [&](ordinal arc) { return slack_of(model_.lags.arcs[arc]); };
            chain.push_back(
                job = model_.lags.arcs[*std::ranges::min_element(model_.lags.into[job], {}, slack_at)].from);
        }
        return chain;
    }

    /// Puts a job and all that it waits for first.
    void bring_forward(plan& child, ordinal late) const {
        std::vector<char> first(model_.jobs.size());
        first[late] = 1;
        for (std::vector<ordinal> open{late}; !open.empty();) {
            const ordinal job = open.back();
            open.pop_back();
            for (const ordinal arc : model_.lags.into[job])
                if (const ordinal from = model_.lags.arcs[arc].from;
                    std::exchange(first[from], 1) == 0 && !model_.jobs[from].fixed_start)
                    open.push_back(from);
        }
        sort_stably(child.order(), [&](int one, int other) { return first[one] > first[other]; });
    }

    /// Jobs of fixed start are placed before all others, so only they can be in each other's way.
    ordinal fixed_beside(ordinal job, random_engine& random) const {
        std::vector<ordinal> beside{job};
        for (ordinal other = 0; other < model_.jobs.size(); ++other)
            if (model_.jobs[other].fixed_start && times_.starts[other] <= times_.starts[job] &&
                model_.end_of(times_, other) > *model_.jobs[job].fixed_start)
                beside.push_back(other);
        return beside[random.below(beside.size())];
    }

    const rule_model& model_;
    timing times_;
    std::vector<ordinal> late_;
};

} // namespace cairn::scheduling::detail
