#pragma once

#include <cairn/core/detail/ledger.hpp>
#include <cairn/core/effort.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/evaluation/detail/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace cairn::detail {

/// How many more calls fit before `end`, at the pace so far. A limit on feasible calls matters only to a
/// feasible answer.
inline double calls_until(const limits& end, const effort& spent, bool feasible) {
    const auto made = static_cast<double>(spent.evaluations);
    double left = end.evaluations ? static_cast<double>(*end.evaluations) - made : HUGE_VAL;
    if (end.feasible && feasible) left = std::min(left, static_cast<double>(*end.feasible - spent.feasible));
    if (end.cost && spent.cost > 0) left = std::min(left, made * (*end.cost / spent.cost - 1));
    if (end.seconds && spent.seconds > 0) left = std::min(left, made * (*end.seconds / spent.seconds - 1));
    return left;
}

/// How long a noisy run is, in calls.
template <solution Solution>
struct pace {
    const ledger<Solution>& record;
    limits horizon;
    bool found_feasible = false; ///< the answer seems so, or a candidate since

    double spent() const { return static_cast<double>(record.spent().evaluations); }

    [[gnu::noinline]] double span() const {
        const std::int64_t limit =
            std::min(record.stall_limit(), record.budget().feasible.value_or(INT64_MAX));
        return std::min(spent() + calls_left(), static_cast<double>(limit));
    }

    [[gnu::noinline]] double calls_left() const {
        const double to_horizon = calls_until(horizon, record.spent(), found_feasible);
        return std::min({calls_until(record.budget(), record.spent(), found_feasible),
                         to_horizon > 0 ? to_horizon : HUGE_VAL,
                         static_cast<double>(record.calls_to_stall())});
    }
};

/// What a noisy run of so many calls keeps for its last race, and for measuring the winner.
struct closing_calls {
    using tuning = noise_tuning;

    explicit closing_calls(double run)
        : race{std::clamp(tuning::shortest_race, tuning::race_share * run, tuning::most_last_share * run)},
          draws{std::min(std::max(tuning::fewest_last_draws, tuning::last_draws_per_root * std::sqrt(run)),
                         tuning::most_last_share * run)} {}

    double both() const { return unfused(race) + unfused(draws); }

    double race;
    double draws;
};

/// The part of a horizon that is left to the optimizer of a noisy function.
inline limits for_the_search(limits horizon) {
    const auto run = static_cast<double>(horizon.evaluations.value_or(10'000));
    const double share = (1 - closing_calls{run}.both() / run) /
                         (1 + noise_tuning::race_share + noise_tuning::measuring_share);
    for (auto* count : {&horizon.evaluations, &horizon.feasible})
        if (*count) *count = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(**count)));
    for (auto* amount : {&horizon.cost, &horizon.seconds})
        if (*amount) **amount *= share;
    return horizon;
}

} // namespace cairn::detail
