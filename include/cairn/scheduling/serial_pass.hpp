#pragma once

#include <cairn/scheduling/prices.hpp>
#include <cairn/scheduling/slot_profile.hpp>
#include <cairn/scheduling/step_profile.hpp>

#include <algorithm>
#include <array>
#include <span>
#include <variant>
#include <vector>

namespace cairn::scheduling::detail {

/// The serial schedule generation scheme (Kelley, 1963): each job in turn starts as early as it can.
class serial_pass {
public:
    std::vector<index> chosen; ///< the mode of each job, which a pass may change
    std::vector<amount> spare; ///< what they leave of each budget
    std::vector<ticks> ends;   ///< of each job, in the direction of the last pass
    std::size_t tried = 0;     ///< start times assigned or tried

    serial_pass(const instance& problem, const mode_prices& prices)
        : chosen(problem.jobs()), spare(problem.modes().budgets.size()), ends(problem.jobs() + 1),
          problem_{&problem}, prices_{prices.resources.data()}, profile_{profile_for(problem.modes())} {
        const mode_table& modes = problem.modes();
        for (const heading facing : {heading::forward, heading::backward}) {
            std::vector<ticks>& tails = tails_[static_cast<std::size_t>(facing)];
            problem.precedences(opposite(facing)).earliest_ends(modes, modes.shortest(), tails);
            for (index job = 0; job < modes.jobs(); ++job) tails[job] -= modes.durations[modes.first[job]];
        }
    }

    /// Returns the makespan, or something above `limit` as soon as the makespan is sure to be.
    /// `order` must respect the precedences.
    ticks run(heading facing, std::span<const int> order, double haste, ticks limit) {
        return std::visit([&](auto& profile) { return place_all(profile, facing, order, haste, limit); },
                          profile_);
    }

private:
    using any_profile = std::variant<slot_profile, step_profile>;

    static any_profile profile_for(const mode_table& modes) {
        if (slot_profile::suits(modes)) return slot_profile{modes};
        return step_profile{modes};
    }

    ticks place_all(auto& profile, heading facing, std::span<const int> order, double haste, ticks limit) {
        const network& precedences = problem_->precedences(facing);
        const ticks* const durations = problem_->modes().durations.data();
        const ticks* const tails = tails_[static_cast<std::size_t>(facing)].data();
        profile.clear();
        retries_left_ = haste > 0 ? order.size() : 0;
        ticks makespan = 0;
        for (const int job : order) {
            const ticks ready = precedences.latest_before(job, ends.data());
            ticks start = profile.earliest_fit(chosen[job], ready);
            ++tried;
            if (retries_left_ > 0 && start > ready) start = retry(profile, job, ready, start, haste);
            const ticks end = start + durations[chosen[job]];
            if (end + tails[job] > limit) return end + tails[job];
            profile.occupy(chosen[job], start);
            ends[job] = end;
            makespan = std::max(makespan, end);
        }
        return makespan;
    }

    /// Gives a delayed job another mode, if one is within budget and ends enough sooner for its price.
    ticks retry(const auto& profile, index job, ticks ready, ticks start, double haste) {
        const mode_table& modes = problem_->modes();
        const index planned = chosen[job];
        const auto pays = [&](index way, ticks from) {
            const ticks sooner = start + modes.durations[chosen[job]] - from - modes.durations[way];
            return sooner > 0 && haste * static_cast<double>(sooner) > prices_[way] - prices_[chosen[job]];
        };
        for (index way = modes.first[job]; way < modes.first[job + 1] && retries_left_ > 0; ++way) {
            if (way == planned || !pays(way, ready) || !modes.affordable(chosen[job], way, spare)) continue;
            const ticks other_start = profile.earliest_fit(way, ready);
            ++tried;
            --retries_left_;
            if (!pays(way, other_start)) continue;
            modes.change(chosen[job], way, spare);
            start = other_start;
        }
        return start;
    }

    const instance* problem_;
    const double* prices_;
    any_profile profile_;
    std::array<std::vector<ticks>, 2> tails_; ///< the least time that must follow each job
    std::size_t retries_left_ = 0;
};

} // namespace cairn::scheduling::detail
