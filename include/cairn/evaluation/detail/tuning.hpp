#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants of the check for noise.
struct check_tuning {
    /// A shorter run has no calls to spare.
    static constexpr std::int64_t least_horizon = 10;
    /// The best solution is repeated after 16, 256, 4,096... calls, which costs a logarithm of the run.
    static constexpr std::int64_t growth = 16;
    /// In a run of up to this many, a call is worth about a hundredth of the answer's rank, or more.
    static constexpr std::int64_t short_run = 150;
    /// A recent best shows little of a drift, so from here on the first solution is repeated too.
    static constexpr std::int64_t long_run = 65'536;
    /// The last check leaves room to measure the best solution, should it show noise.
    static constexpr double last_at = 0.9;
    /// A wide batch waits here for the first check, for the same reason.
    static constexpr double most_unchecked = 0.75;
    /// A check ends when its repeats would agree by chance this seldom, which takes one, and at most three.
    static constexpr double tolerated_chance = 0.1, most_chance = 0.45;
    /// By then two more calls for a violation of exactly 0 cost only a hundredth of the run.
    static constexpr double doubt_zero_from = 200;
    /// Noise of three equally likely values then escapes once in 27 runs that end early.
    static constexpr int agreements_of_whole_numbers = 3;
    /// A function that fails, or gives another improved solution, on so many repeats in a row may do so on
    /// all.
    static constexpr int attempts = 3;
    /// Every repeat compares all objectives, and each further check costs calls.
    static constexpr std::size_t further_objectives = 3;
};

/// The constants of a run on a noisy function. Amounts are calls.
struct noise_tuning {
    // The optimizer's turns.

    /// A turn is half as long as the run so far, so that a run that is cut short has a recent answer.
    static constexpr double shortest_turn = 40, turn_share = 0.5;
    /// Once a draw meets the target, the turn ends this many times sooner.
    static constexpr double haste = 4;
    /// A candidate gets one more draw for each three of √(calls / variables) times the ratio of the noise's
    /// variance to that of the differences between candidates. More draws than that cost more search than
    /// they save.
    static constexpr double draws_per_ratio = 1.0 / 3, most_noise_ratio = 2;
    /// In deviations. One jump in value must not hide that most differences are small.
    static constexpr double largest_difference = 20;
    /// The differences that are looked at are about the latest hundred.
    static constexpr double forgetting = 0.01;
    /// A candidate that seems to be the optimizer's best may be lucky, and gets up to this many times the
    /// draws.
    static constexpr std::int64_t draws_for_record = 4;
    /// In standard errors. A larger lead is no luck.
    static constexpr double clear_lead = 6;

    // The race for the answer, and its measurement.

    static constexpr std::size_t contenders = 16;
    /// Of the turn before it; and of the whole run, for the last race.
    static constexpr double race_share = 0.1;
    /// Before the first race, measuring far better solutions takes at most one call in so many.
    static constexpr double calls_between_heirs = 10;
    /// Two draws for two contenders.
    static constexpr double shortest_race = 4;
    /// Of the turn before it. Three draws are the fewest that say anything of their scatter.
    static constexpr double measuring_share = 0.02, fewest_draws = 3;
    /// In the end the answer is drawn 1.2 √calls times, and at least ten, but for no more than a fifth of the
    /// run.
    static constexpr double last_draws_per_root = 1.2, fewest_last_draws = 10, most_last_share = 0.2;
    /// When the optimizer has finished, a close race may go on for so long, or for as long as the search
    /// took.
    static constexpr double longest_tiebreak = 1000;

    /// Of the draws before the last race, as many as this still count toward the size of the noise.
    static constexpr double remembered_draws = 8;

    // Confidence, in standard errors.

    /// The races keep a wider margin than the verdict needs, so that the winner passes it. The optimizer's
    /// scores are of so few draws that a narrower one is wide enough.
    static constexpr double margin_in_search = 1.5, margin_in_race = 2.5, margin_in_verdict = 2;
    /// The target and the lead are tested again and again, so each test must seldom err.
    static constexpr double proof = 3;
    /// A few draws cannot show a spike that comes once in twenty. A short run makes do with a tenth of its
    /// calls.
    static constexpr double draws_for_proof = 100;
};

/// The constants of a noisy run with several objectives, where they differ from those for one.
struct front_noise_tuning {
    /// Of the run: half for the last race, and half for measuring the front.
    static constexpr double closing_share = 0.24;
    /// Of the turn before it.
    static constexpr double measuring_share = 0.08;
    /// Members of the front so far that the optimizer starts again from.
    static constexpr std::size_t starts = 32;
    /// The most newcomers that wait for a race, and the calls that a race has for each entrant.
    static constexpr std::size_t contenders = 512;
    static constexpr double calls_per_entrant = 4;
    static constexpr double heats = 3, kept_share = 0.7;
    /// More calls buy both more members and surer means: 100 measure 20 members five times each.
    static constexpr double members_per_root = 2;
    /// Of the front's range. A smaller step does not count against `max_stall`.
    static constexpr double least_advance = 0.01;
};

/// The constants for failed calls.
struct failure_tuning {
    /// With half of the calls failing at random, one candidate in 16 then fails for the optimizer.
    static constexpr std::int64_t most_attempts = 4;
    /// Each failure that passed pays for so many retries in vain.
    static constexpr std::int64_t retries_per_recovery = 4;
    /// After so many failures in a row, a solution that has worked is tried. While it still works, the gap
    /// grows.
    static constexpr std::int64_t first_gap = 8, widest_gap = 64;
    /// An outage is so many failures in a row, with several of a solution that has worked.
    static constexpr std::int64_t outage = 64, failed_probes = 3;
    /// Where failures are common, it is also so many times the usual gap between successes.
    static constexpr std::int64_t usual_gaps = 12;
    /// At the end of a run, it is a streak of failures that their usual rate gives less often than this.
    static constexpr double chance_of_streak = 1e-4;
    /// A cache tries a failed solution again with at most one call in so many, unless that pays.
    static constexpr std::int64_t calls_per_second_chance = 32;
};

} // namespace cairn::detail
