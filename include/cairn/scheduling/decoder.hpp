#pragma once

#include <cairn/scheduling/detail/decoding/mode_repair.hpp>
#include <cairn/scheduling/detail/decoding/serial_pass.hpp>
#include <cairn/scheduling/encoding.hpp>

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

namespace cairn::scheduling {

struct decoder_settings {
    bool repair = true;      ///< changes modes until no nonrenewable resource is overspent
    bool retry_modes = true; ///< lets a delayed job change its mode, as the plan's `time_weight` says
    /// Follows the pass with one in the opposite direction, which never lengthens the schedule
    /// (Valls, Ballestín and Quintanilla, European Journal of Operational Research 165, 2005).
    bool justify = true;

    /// The most schedules that one call can count for.
    int largest_cost() const { return (justify ? 2 : 1) * (retry_modes ? 2 : 1); }
};

/// What a call of the decoder found.
struct decoding {
    ticks makespan = 0;     ///< in the project's unit; if `abandoned`, only a bound above the limit
    double overspent = 0;   ///< 0 if every nonrenewable resource is met
    double schedules = 0;   ///< start times assigned or tried, over the number of jobs
    bool abandoned = false; ///< the first pass went past the limit
};

/// Turns plans into schedules. A call allocates nothing. Decoders share only what never changes, so each
/// thread may have its own.
class decoder {
public:
    /// On a large project it asks `time_is_up` now and then. Once that says so, the call ends quickly, with a
    /// schedule that is valid but may be longer.
    explicit decoder(order_and_modes space, decoder_settings settings = {},
                     std::function<bool()> time_is_up = {})
        : space_{std::move(space)}, settings_{settings}, pass_{space_.problem(), space_.prices()} {
        pass_.backfill = detail::backfill_limit{std::move(time_is_up)};
        decoded_.order().resize(space_.problem().jobs());
        decoded_.modes().resize(space_.problem().jobs());
        decoded_.starts.resize(space_.problem().jobs());
    }

    /// Decodes a plan of the encoding, and gives up once its first pass is sure to end after `limit`.
    decoding decode(const plan& x, ticks limit = std::numeric_limits<ticks>::max()) {
        const instance& problem = space_.problem();
        const double excess = choose_modes(x);
        const double time_weight =
            settings_.retry_modes && !space_.prices().flexible.empty() ? x.time_weight : 0;
        // Only affordable plans have to beat the limit: the others are compared by their excess.
        limit = excess > 0 ? std::numeric_limits<ticks>::max() : limit / problem.time_unit();
        order_ = x.order();
        pass_.tried = 0;
        ticks makespan = pass_.run(x.facing, order_, time_weight, limit);
        const bool abandoned = makespan > limit;
        if (!abandoned) makespan = finish(x, makespan);
        return {.makespan = makespan * problem.time_unit(),
                .overspent = excess > 0 ? repair().excess() : 0,
                .schedules = static_cast<double>(pass_.tried) / problem.jobs(),
                .abandoned = abandoned};
    }

    /// The last plan that was not abandoned, as it came out: with its modes and start times, and its jobs
    /// in an order that respects the precedences. Once justified, that is the order of their starts.
    const plan& decoded() const { return decoded_; }

private:
    detail::mode_repair repair() { return {space_.problem(), space_.prices(), pass_.chosen, pass_.spare}; }

    double choose_modes(const plan& x) {
        const detail::mode_table& modes = space_.problem().modes();
        std::ranges::transform(modes.shortest(), x.modes(), pass_.chosen.begin(),
                               std::plus<detail::ordinal>{});
        modes.find_spare(pass_.chosen, pass_.spare);
        if (!detail::overspent(pass_.spare)) return 0;
        if (settings_.repair) {
            std::uint64_t digest = 0; // a seed, so that the same modes are always repaired alike
            for (const detail::ordinal mode : pass_.chosen) digest = digest * 31 + mode;
            random_engine random{digest};
            repair().insist(random);
        }
        return repair().excess();
    }

    /// Sorts the jobs by their ends, last first, as a pass in the opposite direction takes them.
    void turn_around(ticks makespan) {
        std::ranges::reverse(order_);
        pass_.sorter.by_time(order_, makespan, [&](int job) { return makespan - pass_.ends[job]; });
    }

    ticks finish(const plan& x, ticks makespan) {
        decoded_.facing = x.facing;
        decoded_.time_weight = x.time_weight;
        const bool justifies = settings_.justify && !pass_.backfill.applies();
        // A second pass that is hurried may come out longer, and then the first one stands.
        if (!justifies || pass_.backfill.may_apply_to(order_.size())) record(x.facing, makespan);
        if (!justifies) return makespan;
        turn_around(makespan);
        const ticks justified = pass_.run(detail::opposite(x.facing), order_, 0, makespan);
        if (justified > makespan) return makespan;
        turn_around(justified);
        record(detail::opposite(x.facing), justified);
        return justified;
    }

    void record(heading last, ticks makespan) {
        const detail::mode_table& modes = space_.problem().modes();
        std::ranges::transform(pass_.chosen, modes.first, decoded_.modes().begin(), std::minus<int>{});
        const auto start_of = [durations = modes.durations.data()](detail::ordinal mode, ticks end) {
            return end - durations[mode];
        };
        const auto mirrored = [makespan](detail::ordinal /*mode*/, ticks end) { return makespan - end; };
        if (last == heading::forward)
            std::ranges::transform(pass_.chosen, pass_.ends, decoded_.starts.begin(), start_of);
        else
            std::ranges::transform(pass_.chosen, pass_.ends, decoded_.starts.begin(), mirrored);
        std::ranges::copy(order_, decoded_.order().begin());
    }

    order_and_modes space_;
    decoder_settings settings_;
    detail::serial_pass pass_;

    std::vector<int> order_ = std::vector<int>(space_.problem().jobs());
    plan decoded_;
};

} // namespace cairn::scheduling
