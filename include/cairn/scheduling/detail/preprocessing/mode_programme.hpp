#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/affordability.hpp>
#include <cairn/scheduling/detail/preprocessing/surrogate_constraint.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// The sum of the shares by which nonrenewable resources are overspent after a change from one mode to
/// another.
inline double excess_after(const mode_table& modes, std::span<const amount> spare, ordinal from, ordinal to) {
    double excess = 0;
    for (std::size_t resource = 0; resource < spare.size(); ++resource) {
        const amount over =
            modes.nonrenewables[to][resource] - modes.nonrenewables[from][resource] - spare[resource];
        excess +=
            static_cast<double>(std::max<amount>(over, 0)) / (modes.nonrenewables.capacities[resource] + 1.0);
    }
    return excess;
}

/// Dynamic programming over the jobs. A state is what is spare if the later jobs keep their modes in
/// `guide`. It is dropped if they cannot make up for it, or if its neighbour in sorted order has no less
/// of anything, which with two nonrenewable resources leaves just the Pareto front.
class mode_programme {
public:
    mode_programme(const mode_table& modes, const surrogate_constraint& surrogate, std::vector<ordinal> guide)
        : modes_{modes}, surrogate_{surrogate}, guide_{std::move(guide)},
          nonrenewables_{modes.nonrenewables.size()}, savings_(nonrenewables_) {
        for (ordinal job = 0; job < modes.jobs(); ++job) count_savings(job, 1);
        modes.find_spare(guide_, states_);
    }

    /// Keeps at most `width` states a job. The verdict is `impossible` only if none had to go for that.
    affordable_modes run(std::size_t width, const stop_check& stop) && {
        for (ordinal job = 0; job < modes_.jobs(); ++job) {
            if (stop.raised(64 * states_.size())) return {affordability::unknown, guide_};
            count_savings(job, -1);
            extend(job, width);
            if (states_.empty())
                return {narrowed_ ? affordability::unknown : affordability::impossible, guide_};
        }
        std::size_t state = 0;
        for (ordinal job = modes_.jobs(); job-- > 0; state = steps_[job][state].parent)
            guide_[job] = steps_[job][state].mode;
        return {affordability::found, guide_};
    }

private:
    struct step {
        ordinal parent;
        ordinal mode;
    };

    /// Adds or removes the most that a job can save against its guide.
    void count_savings(ordinal job, int sign) {
        const auto most_saved = [&](auto cost_of) {
            auto least = cost_of(guide_[job]);
            for (ordinal mode = modes_.first[job]; mode < modes_.first[job + 1]; ++mode)
                least = std::min(least, cost_of(mode));
            return sign * (cost_of(guide_[job]) - least);
        };
        for (std::size_t resource = 0; resource < nonrenewables_; ++resource)
            savings_[resource] +=
                most_saved([&](ordinal mode) { return modes_.nonrenewables[mode][resource]; });
        surrogate_savings_ +=
            most_saved([&](ordinal mode) { return surrogate_.cost_of(modes_.nonrenewables[mode]); });
    }

    bool recoverable(std::span<const amount> spare) const {
        return std::ranges::equal(spare, savings_,
                                  [](amount left, amount saved) { return left + saved >= 0; }) &&
               surrogate_.cost_of(spare.data()) + surrogate_savings_ >= 0;
    }

    void extend(ordinal job, std::size_t width) {
        std::vector<amount> next;
        std::vector<step> taken;
        for (ordinal parent = 0; parent < states_.size() / nonrenewables_; ++parent)
            for (ordinal mode = modes_.first[job]; mode < modes_.first[job + 1]; ++mode) {
                const auto from = row(states_, parent);
                next.insert(next.end(), from.begin(), from.end());
                ordinal chosen = guide_[job];
                modes_.change(chosen, mode, row(next, taken.size()));
                if (recoverable(row(next, taken.size())))
                    taken.push_back({parent, mode});
                else
                    next.resize(next.size() - nonrenewables_);
            }
        states_.clear();
        auto& steps = steps_.emplace_back();
        for (const ordinal kept : survivors(next, width)) {
            const auto spare = row(next, kept);
            states_.insert(states_.end(), spare.begin(), spare.end());
            steps.push_back(taken[kept]);
        }
    }

    std::vector<ordinal> survivors(std::vector<amount>& next, std::size_t width) {
        std::vector<ordinal> sorted(next.size() / nonrenewables_);
        std::iota(sorted.begin(), sorted.end(), ordinal{0});
        sort_stably(sorted, [&](ordinal one, ordinal other) {
            return std::ranges::lexicographical_compare(row(next, other), row(next, one));
        });
        std::vector<ordinal> kept;
        for (const ordinal state : sorted)
            if (kept.empty() ||
                !std::ranges::equal(row(next, kept.back()), row(next, state), std::greater_equal{}))
                kept.push_back(state);
        if (kept.size() <= width) return kept;
        narrowed_ = true;
        std::vector<double> excess(sorted.size());
        for (const ordinal state : kept) excess[state] = excess_after(modes_, row(next, state), 0, 0);
        sort_stably(kept, [&](ordinal one, ordinal other) { return excess[one] < excess[other]; });
        kept.resize(width);
        return kept;
    }

    std::span<amount> row(std::vector<amount>& states, std::size_t state) const {
        return {states.data() + state * nonrenewables_, nonrenewables_};
    }

    const mode_table& modes_;
    const surrogate_constraint& surrogate_;
    std::vector<ordinal> guide_;
    std::size_t nonrenewables_;
    std::vector<amount> savings_;
    surrogate_constraint::cost surrogate_savings_ = 0;
    std::vector<amount> states_;
    std::vector<std::vector<step>> steps_;
    bool narrowed_ = false;
};

} // namespace cairn::scheduling::detail
