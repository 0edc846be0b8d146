#pragma once

#include <cstddef>

namespace cairn::detail {

/// The constants of `surrogate_first`. Amounts are evaluations.
struct opening_tuning {
    /// Up to this budget the surrogate may have all of it. Past it, its share falls with the square of the
    /// budget, since the other methods then catch up, and its time would show on a cheap function.
    static constexpr double whole_budget = 500, largest_budget = 5000;
    /// Of a proposal, with a margin. A call that is quicker is better spent than saved.
    static constexpr double seconds_to_propose = 1e-3;
    /// A failed call may be far quicker than others, so up to this many look for one that works.
    static constexpr int calls_to_time = 5;
    /// Calls of each worker, after which the pace is taken again.
    static constexpr double between_timings = 25;
    /// A proposal then takes 3 ms.
    static constexpr std::size_t most_variables = 200;
    /// Annealing searches a longer one better.
    static constexpr int longest_order = 8;
    /// Bounds so far out are written where there are none.
    static constexpr double vast_both_ways = 1e5, vast = 1e9;
    /// On more discrete variables than this, term learning does better once it can try each flip a few times.
    static constexpr std::size_t few_variables = 24;
    static constexpr double most_per_flip = 4;
    /// What the next optimizer needs to scan every real axis, or to learn short terms. It gets that where the
    /// surrogate still has enough.
    static constexpr double left_per_axis = 50, left_per_flip = 10, enough = 150;

    // Turns with the quasi-Newton descent.

    /// The descent has a candidate for each axis at most, and would leave most of a wider batch idle.
    static constexpr double widest_per_axis = 4;
    /// The surrogate first looks for a valley, but for no more than a share of the run.
    static constexpr double first_turn = 10, first_turn_per_axis = 4, first_turn_share = 0.5;
    /// Under constraints the descent goes first, if the budget holds so many of its steps.
    static constexpr double steps_to_follow = 5;
    /// About as long as two steps of the descent.
    static constexpr double shortest_turn = 8, turn_per_axis = 2;
    /// The descent speeds up as it learns the curvature, so it may be this much slower, for so many steps.
    static constexpr double head_start = 3;
    static constexpr int patience = 2;
    /// After each descent that does not pay, the next waits twice as many turns.
    static constexpr int longest_wait = 64;
    /// As shares of the gap from the median to the best. A smaller gain is polish, which can wait, and with a
    /// larger error in the values differences tell little.
    static constexpr double least_gain = 1e-3, most_error = 1e-2;
    /// The end of a run is left to the descent: this share, and at least one step with its test and its line
    /// search.
    static constexpr double last_share = 0.15, beside_slopes = 6;
};

} // namespace cairn::detail
