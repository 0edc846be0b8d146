#pragma once

#include <cstddef>

namespace cairn::detail {

/// The constants of `pareto_search`, on n variables. Lengths among objectives are shares of the front's
/// range.
struct front_tuning {
    // The front that is searched.
    /// A larger one would spread the effort thinly. The run's own front misses nothing meanwhile.
    static constexpr std::size_t capacity = 2000, least_capacity = 16;
    static constexpr std::size_t first_samples = 10;
    /// The reference point of its hypervolume lies so far behind the worst values.
    static constexpr double margin = 0.1;
    /// A value so many times further from the best than the median is no part of the range.
    static constexpr double absurd_gap = 1e6;
    /// Enough to tell which method gains more.
    static constexpr int rays = 256;

    // Pareto local search.
    /// The shares of parents that a ray finds, and that are among the latest. The others are drawn evenly.
    static constexpr double by_ray = 0.55, by_recency = 0.25;
    static constexpr std::size_t latest = 16;
    /// Of the rays, these go for an end of the front.
    static constexpr double axis_rays = 0.2;
    /// The first weights of a kick, a linkage set and each step of numbers, where the encoding's moves
    /// have 1.
    static constexpr double kick = 0.15, graft = 1, step = 0.35;
    /// Children that are drawn for a new one; then a random solution is taken.
    static constexpr int draws_for_new = 20;
    /// After so many of those in a row were known too, the space is all but surely searched through.
    static constexpr int known_until_dry = 2000;

    // Turns.
    static constexpr double turns_in_run = 8, shortest_turn = 10, turn_in_batches = 4;
    /// Beside the best method's 1. A descent often pays only in the next turn of local search.
    static constexpr double least_share = 0.15;
    /// Past this share of the run, term learning that is not yet done must share the rest.
    static constexpr double learning_trial = 0.6;
    /// The surrogate leaves more reals than this to the sweeps, once the budget holds two passes and a
    /// little.
    static constexpr double few_reals = 8, base_for_sweeps = 100, sweeps_per_real = 10;

    // Weighted descents and sweeps.
    /// A smaller gain does not count as one.
    static constexpr double least_gain = 0.01;
    /// A descent waits for a gain from so many evaluations for each variable up to a share of the run so far.
    static constexpr double patience = 6, patience_share = 0.3;
    /// It takes at most so many times its patience, or as long as the run so far, and a share of what is
    /// left.
    static constexpr double longest_descent = 25, most_of_rest = 0.7;
    /// For an end of the front, the other objectives only break ties.
    static constexpr double least_weight = 0.01;
    /// The chance that a later descent starts from a random solution.
    static constexpr double afresh = 0.4;
    /// Rounds the largest shortfall off within about a twentieth of the range.
    static constexpr double sharpness = 20;

    // Noise.
    /// A member gets one more draw for each 5 of √(calls / n), and fewer where the noise is below `loud`.
    static constexpr double draws_per_root = 0.2, loud = 0.05;
    /// The surrogate averages noise out, and so keeps the whole of a budget up to this.
    static constexpr double noisy_surrogate_budget = 2000;
    /// Beyond this, sweeps and descents would only chase lucky draws.
    static constexpr double deafening = 0.1;
};

/// The constants of the sweeps along axes. Steps are shares of an axis.
struct sweep_tuning {
    /// Enough to pass the top of a parabola, and to land on it.
    static constexpr int calls = 5;
    static constexpr double first_step = 0.25, least_step = 1e-9;
    /// A top that is predicted within this share of the nearest gap is taken as found.
    static constexpr double near_enough = 0.02;
    /// A pass that gains less than this share of the best one has stalled.
    static constexpr double stall = 0.1;
    /// Ripples are taken as shown by one climb in so many.
    static constexpr std::size_t axes_per_ripple = 6;
    /// A climb in another valley stays within it, and needs more calls.
    static constexpr double valley_step = 0.012;
    static constexpr int valley_calls = 8;
    /// Where other valleys were no better, they are tried again only with every fourth weights.
    static constexpr std::size_t weights_per_hop = 4;
    /// Spreading ends when so many more tries have failed than succeeded, at first and after any streak of
    /// successes. It also ends with the turn, though not before n and a few.
    static constexpr double spare_tries = 3, most_spare_tries = 12;
    static constexpr std::size_t base_spread = 8;
};

/// The constants of the search on learned models. Work is counted in moves that are looked at.
struct model_front_tuning {
    /// Members, within so many values in all.
    static constexpr std::size_t most_members = 2000, fewest_members = 32, most_cells = std::size_t{1} << 22U;
    /// A few milliseconds.
    static constexpr std::size_t work_per_round = 200'000;
    /// All pairs of changes of 140 bits, and a sample of more.
    static constexpr std::size_t work_per_member = 20'000;
    /// Weighted sums come first. Later ones end after so many in vain, and twice as many as the last gain
    /// took.
    static constexpr std::size_t opening_sums = 24, sums_in_vain = 48;
    /// For an end of the front, the other objectives only break ties.
    static constexpr double leading_weight = 1e4;
    /// Rounds of tabu search for a sum, with constraints and without.
    static constexpr int constrained_rounds = 2, rounds = 4;
    /// Members whose parts each member tries.
    static constexpr int partners = 4;
    /// Members that are evaluated for each round while the search has not settled.
    static constexpr std::size_t early_members = 4;
};

/// The constants of Bayesian optimization with several objectives.
struct front_surrogate_tuning {
    static constexpr std::size_t rays = 32, boxes_per_ray = 4;
    /// The furthest box ends so far beyond the front.
    static constexpr double reach = 0.3;
    /// The reference point lies from a tenth of the range to three ranges behind the front.
    static constexpr double farthest_margin = 30;
    /// Ranks count for the rest where there is no continuum. A volume needs more of the values than a best
    /// does.
    static constexpr double value_share = 0.5;
    /// Each costs a model.
    static constexpr std::size_t most_constraints = 8;
};

} // namespace cairn::detail
