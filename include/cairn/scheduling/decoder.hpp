#pragma once

#include <cairn/scheduling/detail/decoding/mode_repair.hpp>
#include <cairn/scheduling/detail/decoding/rule_pass.hpp>
#include <cairn/scheduling/detail/decoding/serial_pass.hpp>
#include <cairn/scheduling/encoding.hpp>

#include <algorithm>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <utility>

namespace cairn::scheduling {

struct decoder_settings {
    bool repair = true;      ///< changes modes until no nonrenewable resource is overspent
    bool retry_modes = true; ///< lets a delayed job change its mode, as the plan's `time_weight` says
    /// Follows the pass with one in the opposite direction, which never lengthens the schedule
    /// (Valls, Ballestín and Quintanilla, European Journal of Operational Research 165, 2005).
    bool justify = true;

    /// The most schedules that one call can count for, on a project without further rules.
    int largest_cost() const { return (justify ? 2 : 1) * (retry_modes ? 2 : 1); }
};

/// What a call of the decoder found.
struct decoding {
    ticks makespan = 0;     ///< in the project's unit; if `abandoned`, only a bound above the limit
    double overspent = 0;   ///< 0 if every nonrenewable resource is met
    double schedules = 0;   ///< start times assigned or tried, over the number of jobs
    bool abandoned = false; ///< the first pass went past the limit
    double missed = 0;      ///< the time by which lags, deadlines and fixed starts are missed in all
    double value = 0;       ///< of the project's goal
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
        if (const detail::rule_model* rules = space_.problem().rules())
            ruled_.emplace(*rules, space_.problem().blocks());
        time_is_up_ = stop_check{time_is_up};
        pass_.backfill = detail::backfill_limit{std::move(time_is_up)};
        decoded_.order().resize(space_.problem().jobs());
        decoded_.modes().resize(space_.problem().jobs());
        decoded_.starts.resize(space_.problem().jobs());
    }

    /// Decodes a plan of the encoding, and gives up once its first pass is sure to end after `limit`.
    decoding decode(const plan& x, ticks limit = std::numeric_limits<ticks>::max()) {
        const instance& problem = space_.problem();
        const double excess = choose_modes(x);
        if (ruled_) return decode_with_rules(x);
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
                .abandoned = abandoned,
                .value = static_cast<double>(makespan * problem.time_unit())};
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

    /// It never gives up, and its result always faces forward.
    decoding decode_with_rules(const plan& x) {
        const detail::rule_model& model = *space_.problem().rules();
        const bool timed = x.facing == heading::timed;
        order_ = x.order();
        if (x.facing == heading::backward) std::ranges::reverse(order_);
        ruled_->tried = 0;
        const double missed =
            ruled_->run(order_, pass_.chosen, timed ? x.starts : std::span<const ticks>{}, time_is_up_);
        const detail::timing& made = ruled_->result();
        model.modes.find_spare(made.modes, pass_.spare);
        const double overspent = repair().excess();
        if (settings_.justify && !timed && missed + overspent == 0) ruled_->justify(time_is_up_);
        const ticks makespan = model.value_of(made, detail::measure::makespan);
        pass_.sorter.by_time(order_, makespan, [&](int job) { return made.starts[job]; });
        pass_.sorter.by_precedence(order_, space_.problem(), heading::forward);
        std::ranges::copy(order_, decoded_.order().begin());
        std::ranges::transform(made.modes, model.modes.first, decoded_.modes().begin(), std::minus<int>{});
        decoded_.starts = made.starts;
        return {.makespan = makespan * model.modes.time_unit,
                .overspent = overspent,
                .schedules = static_cast<double>(ruled_->tried) / static_cast<double>(order_.size()),
                .missed = missed * static_cast<double>(model.modes.time_unit),
                .value = model.in_project_units(model.value_of(made, model.levels.front()))};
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
    std::optional<detail::rule_pass> ruled_; ///< takes its place where the project has further rules
    stop_check time_is_up_;

    std::vector<int> order_ = std::vector<int>(space_.problem().jobs());
    plan decoded_;
};

} // namespace cairn::scheduling
