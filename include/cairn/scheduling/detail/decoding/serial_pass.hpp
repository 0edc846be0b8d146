#pragma once

#include <cairn/scheduling/detail/decoding/backfill_limit.hpp>
#include <cairn/scheduling/detail/decoding/job_sorter.hpp>
#include <cairn/scheduling/detail/decoding/slot_profile.hpp>
#include <cairn/scheduling/detail/decoding/step_profile.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_prices.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <utility>
#include <variant>
#include <vector>

namespace cairn::scheduling::detail {

/// The serial schedule generation scheme (Kelley, 1963): each job in turn starts as early as it can.
class serial_pass {
public:
    std::vector<ordinal> chosen; ///< the mode of each job, which a pass may change
    std::vector<amount> spare;   ///< what they leave of each nonrenewable resource
    std::vector<ticks> ends;     ///< of each job, in the direction of the last pass
    std::size_t tried = 0;       ///< start times assigned or tried
    job_sorter sorter;
    backfill_limit backfill;

    serial_pass(const instance& problem, const mode_prices& prices)
        : chosen(problem.jobs()), spare(problem.modes().nonrenewables.size()), ends(problem.jobs() + 1),
          sorter{problem.jobs()}, problem_{&problem}, prices_{prices.resources.data()},
          profile_{profile_for(problem.modes())} {}

    /// Returns the makespan, or something above `limit` as soon as the makespan is sure to be.
    /// It makes `order` respect the precedences, where it does not.
    CAIRN_DECL ticks run(heading facing, std::vector<int>& order, double time_weight, ticks limit);

private:
    using any_profile = std::variant<slot_profile<1>, slot_profile<2>, slot_profile<0>, step_profile>;

    static any_profile profile_for(const mode_table& modes) {
        if (slot_profile<1>::suits(modes)) return slot_profile<1>{modes};
        if (slot_profile<2>::suits(modes)) return slot_profile<2>{modes};
        if (slot_profile<0>::suits(modes)) return slot_profile<0>{modes};
        return step_profile{modes};
    }

    [[gnu::flatten]] ticks place_all(auto& profile, heading facing, std::vector<int>& order,
                                     double time_weight, ticks limit) {
        constexpr ticks unplaced = std::numeric_limits<ticks>::max();
        const precedence_network& precedences = problem_->precedences(facing);
        const ticks* const durations = problem_->modes().durations.data();
        const ticks* const tails = problem_->tails(facing).data();
        std::fill(ends.begin(), ends.end() - 1, unplaced);
        retries_left_ = time_weight > 0 ? order.size() : 0;
        ticks makespan = 0;
        const int* const last = order.data() + order.size() - 1;
        ticks ready = precedences.latest_before(order.front(), ends.data());
        ordinal mode = chosen[order.front()];
        backfill.begin_pass();
        look_at_ =
            backfill.may_apply_to(order.size()) ? order.data() + backfill_limit::jobs_between_looks : nullptr;
        for (const int* next = order.data(); next <= last; ++next) {
            if (ready == unplaced) [[unlikely]] {
                sorter.by_precedence(order, *problem_, facing); // in place, and the jobs placed so far stay
                ready = precedences.latest_before(*next, ends.data());
                mode = chosen[*next];
            }
            if (next == look_at_) [[unlikely]]
                ready = std::max(ready, earliest_allowed(last));
            const int job = *next;
            ticks start = profile.earliest_fit(mode, ready);
            if (retries_left_ > 0 && start > ready) [[unlikely]] {
                start = retry(profile, job, ready, start, time_weight);
                mode = chosen[job];
            }
            ends[job] = start + durations[mode];
            makespan = std::max(makespan, ends[job] + tails[job]);
            if (makespan > limit) [[unlikely]] {
                tried -= last - next;
                break;
            }
            // The next job is looked up first, so that its loads need not wait for the profile's stores.
            const int following = next[next < last ? 1 : 0];
            ready = precedences.latest_before(following, ends.data());
            profile.occupy(std::exchange(mode, chosen[following]), start);
        }
        tried += order.size();
        profile.clear(makespan);
        return makespan;
    }

    /// Looks at the clock for the job at `look_at_`, and moves that on to the next job that needs this.
    [[gnu::noinline]] ticks earliest_allowed(const int* last) {
        if (backfill.look()) return backfill.after(ends[*(look_at_++ - 1)]);
        look_at_ += std::min<std::ptrdiff_t>(backfill_limit::jobs_between_looks, last - look_at_ + 1);
        return 0;
    }

    /// Gives a delayed job another mode, if one is affordable and ends enough sooner for its price.
    [[gnu::noinline]] ticks retry(auto& profile, ordinal job, ticks ready, ticks start, double time_weight) {
        const mode_table& modes = problem_->modes();
        const ordinal planned = chosen[job];
        const auto pays = [&](ordinal mode, ticks from) {
            const ticks sooner = start + modes.durations[chosen[job]] - from - modes.durations[mode];
            return sooner > 0 &&
                   time_weight * static_cast<double>(sooner) > prices_[mode] - prices_[chosen[job]];
        };
        for (ordinal mode = modes.first[job]; mode < modes.first[job + 1] && retries_left_ > 0; ++mode) {
            if (mode == planned || !pays(mode, ready) || !modes.affordable(chosen[job], mode, spare))
                continue;
            const ticks other_start = profile.earliest_fit(mode, ready);
            ++tried;
            --retries_left_;
            if (!pays(mode, other_start)) continue;
            modes.change(chosen[job], mode, spare);
            start = other_start;
        }
        return start;
    }

    const instance* problem_;
    const double* prices_;
    any_profile profile_;
    std::size_t retries_left_ = 0;
    const int* look_at_ = nullptr;
};

} // namespace cairn::scheduling::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/decoding/serial_pass.ipp>
#endif
