#pragma once

#include <cairn/scheduling/job_sorter.hpp>
#include <cairn/scheduling/prices.hpp>
#include <cairn/scheduling/slot_profile.hpp>
#include <cairn/scheduling/step_profile.hpp>

#include <algorithm>
#include <limits>
#include <utility>
#include <variant>
#include <vector>

namespace cairn::scheduling::detail {

/// The serial schedule generation scheme (Kelley, 1963): each job in turn starts as early as it can.
class serial_pass {
public:
    std::vector<ordinal> chosen; ///< the mode of each job, which a pass may change
    std::vector<amount> spare;   ///< what they leave of each budget
    std::vector<ticks> ends;     ///< of each job, in the direction of the last pass
    std::size_t tried = 0;       ///< start times assigned or tried
    job_sorter sorter;

    serial_pass(const instance& problem, const mode_prices& prices)
        : chosen(problem.jobs()), spare(problem.modes().budgets.size()), ends(problem.jobs() + 1),
          sorter{problem.jobs()}, problem_{&problem}, prices_{prices.resources.data()},
          profile_{profile_for(problem.modes())} {}

    /// Returns the makespan, or something above `limit` as soon as the makespan is sure to be.
    /// It makes `order` respect the precedences, where it does not.
    ticks run(heading facing, std::vector<int>& order, double haste, ticks limit) {
        return std::visit([&](auto& profile) { return place_all(profile, facing, order, haste, limit); },
                          profile_);
    }

private:
    using any_profile = std::variant<slot_profile<1>, slot_profile<2>, slot_profile<0>, step_profile>;

    static any_profile profile_for(const mode_table& modes) {
        if (slot_profile<1>::suits(modes)) return slot_profile<1>{modes};
        if (slot_profile<2>::suits(modes)) return slot_profile<2>{modes};
        if (slot_profile<0>::suits(modes)) return slot_profile<0>{modes};
        return step_profile{modes};
    }

    [[gnu::flatten]] ticks place_all(auto& profile, heading facing, std::vector<int>& order, double haste,
                                     ticks limit) {
        constexpr ticks unplaced = std::numeric_limits<ticks>::max();
        const precedence_network& precedences = problem_->precedences(facing);
        const ticks* const durations = problem_->modes().durations.data();
        const ticks* const tails = problem_->tails(facing).data();
        std::fill(ends.begin(), ends.end() - 1, unplaced);
        retries_left_ = haste > 0 ? order.size() : 0;
        ticks makespan = 0;
        const int* const last = order.data() + order.size() - 1;
        ticks ready = precedences.latest_before(order.front(), ends.data());
        ordinal way = chosen[order.front()];
        for (const int* next = order.data(); next <= last; ++next) {
            if (ready == unplaced) [[unlikely]] {
                sorter.by_precedence(order, *problem_, facing); // in place, and the jobs placed so far stay
                ready = precedences.latest_before(*next, ends.data());
                way = chosen[*next];
            }
            const int job = *next;
            ticks start = profile.earliest_fit(way, ready);
            if (retries_left_ > 0 && start > ready) [[unlikely]] {
                start = retry(profile, job, ready, start, haste);
                way = chosen[job];
            }
            ends[job] = start + durations[way];
            makespan = std::max(makespan, ends[job] + tails[job]);
            if (makespan > limit) [[unlikely]] {
                tried -= last - next;
                break;
            }
            // The next job is looked up first, so that its loads need not wait for the profile's stores.
            const int following = next[next < last ? 1 : 0];
            ready = precedences.latest_before(following, ends.data());
            profile.occupy(std::exchange(way, chosen[following]), start);
        }
        tried += order.size();
        profile.clear(makespan);
        return makespan;
    }

    /// Gives a delayed job another mode, if one is within budget and ends enough sooner for its price.
    [[gnu::noinline]] ticks retry(auto& profile, ordinal job, ticks ready, ticks start, double haste) {
        const mode_table& modes = problem_->modes();
        const ordinal planned = chosen[job];
        const auto pays = [&](ordinal way, ticks from) {
            const ticks sooner = start + modes.durations[chosen[job]] - from - modes.durations[way];
            return sooner > 0 && haste * static_cast<double>(sooner) > prices_[way] - prices_[chosen[job]];
        };
        for (ordinal way = modes.first[job]; way < modes.first[job + 1] && retries_left_ > 0; ++way) {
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
    std::size_t retries_left_ = 0;
};

} // namespace cairn::scheduling::detail
