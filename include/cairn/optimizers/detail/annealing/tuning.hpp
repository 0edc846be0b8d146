#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants of `annealing`, on a space of n variables.
struct annealing_tuning {
    // The lengths of the coolings, in evaluations.

    /// The unit of length is enough to try most single moves.
    static constexpr double base_length = 100, length_per_variable = 10;
    /// The opening descent only serves easy problems. So it gets ten units or a tenth of the budget,
    /// whichever is less, but at least a quarter of a unit.
    static constexpr double descent_lengths = 10, descent_part = 10, shortest_descent_part = 4;
    /// All earlier coolings together then cost a third of the latest.
    static constexpr double growth = 4;
    /// With less than this left, one more cooling would leave too little for the last.
    static constexpr double lengths_for_last = 24;
    /// A random start needs about 2 n² evaluations to catch up with the best.
    static constexpr double fresh_start_per_pair = 2;
    /// A start from the best accepts this share of the usual worsening moves, and so keeps its shape.
    static constexpr double reheating = 0.25;
    /// Where the evaluations left are a guess, it errs high, so that the run's progress ends the cooling.
    static constexpr double pace_margin = 1.25;
    /// Beside other methods, a cooling leaves them a part of the budget to polish its result.
    static constexpr double most_when_shared = 0.8;
    /// No cooling gets under ten evaluations, or under a tenth of those left: it could achieve nothing.
    static constexpr double least_allowance = 10, least_part_of_rest = 10;
    /// Every third cooling stays feasible, in case the penalty misleads.
    static constexpr std::int64_t strict_period = 3;

    // One cooling.

    /// The rest of a cooling takes its best solution to a local optimum.
    static constexpr double descent_from = 0.96;
    /// A descent ends after 100 + n min(n, 30) moves in vain, which samples the neighbours if they are many.
    static constexpr std::size_t base_patience = 100, patience_per_variable = 30;
    /// Divided by n, so that the penalty changes little while each variable is tried once.
    static constexpr double penalty_step = 0.15;
    /// The same sum in another order differs by about this share.
    static constexpr double rounding = 1e-14;
    /// So many earlier solutions are varied enough to learn from, and still recent.
    static constexpr std::size_t guides = 32;
    /// A guide is the walk's own past. Where traits of different solutions do not combine, as in assignment,
    /// following it only undoes the last steps, and holds the walk in its valley. So guided moves rest while
    /// over a fifth of their last hundred led to known solutions, but for a few that tell when this ends.
    static constexpr double most_circling = 0.2, circling_step = 0.01, guided_when_circling = 0.02;
    /// Observers hear of a generation every n evaluations, but not so often that it costs time.
    static constexpr std::size_t shortest_generation = 32;

    /// A move that `only_if` forbids is drawn again, so that it takes no place in a batch.
    static constexpr int draws_for_allowed = 16;

    // The temperature.

    /// So many in a cooling are enough to follow its schedule.
    static constexpr double corrections = 60;
    /// It starts cold, since heating up loses nothing that has been found.
    static constexpr double first_loss_in_temperatures = 8;
    /// A share of fewer accepted moves than this is mostly chance.
    static constexpr double least_evidence = 3;
    /// An error of this share is corrected without waiting for the next correction.
    static constexpr double far_off = 0.7;

    // Neighbours in a row that the cache already knows.

    /// Each so many add a move to the next try, to leave a region that is searched through.
    static constexpr std::int64_t known_per_move = 12;
    /// By then nothing nearby is new.
    static constexpr std::int64_t known_until_random = 100;
    /// By then the whole space is all but surely searched through.
    static constexpr std::int64_t known_until_dry = 30'000;
};

/// The constants of the forecast that screens moves.
struct forecast_tuning {
    /// A forecast is judged by about its last fifty trials, and not at all by fewer than six.
    static constexpr double forgetting = 0.02, least_count = 6;
    /// The first change of a feature sets its effects, and each later one still moves them by a fifth.
    static constexpr double first_doubt = 1e9, least_doubt = 0.3;
    /// Times the usual error. Errors have long tails, and a move that is never tried is never corrected.
    static constexpr double daring = 1.5;
    /// Trials of no step ago, and of up to 7, 31 and any number of steps ago, are judged apart.
    static constexpr std::size_t ages = 4;
    /// Moves that are imagined for each evaluation. Where solutions are long or constraints many they are
    /// fewer, to keep within so many numbers.
    static constexpr std::size_t most_tries = 60, fewest_tries = 4, most_work = 20000;
    /// After so many known solutions in a row, it takes any step to get away.
    static constexpr std::int64_t known_until_forced = 3;
    /// Forbidden steps between two evaluations, which bounds their time.
    static constexpr std::size_t most_crossings = 4;
    /// A descent ends after 100 + 3 n screened moves in vain.
    static constexpr std::size_t patience_per_variable = 3;
    /// Screened moves are good ones, so the penalty can follow them faster, and a smaller share of the usual
    /// acceptance is enough.
    static constexpr double penalty_step = 0.02, acceptance = 0.3;
    /// The temperature then settles within a few accepted moves.
    static constexpr double heat_step = 0.03;
    /// So many in a row seldom keep the violation by chance.
    static constexpr std::size_t neutral_exchanges = 12;
    /// These keep the model under 32 MiB, and the memory under 8.
    static constexpr std::size_t most_numbers = 4000000, numbers_per_feature = 8, most_remembered = 262144;
};

} // namespace cairn::detail
