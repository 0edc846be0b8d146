#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants of `hybrid_search`.
struct hybrid_tuning {
    /// Shares of the budget for annealing, axis scans, the evolution strategy, discrete moves with new
    /// numbers to suit them, descents and large populations, where no rules apply. The more of the space is
    /// ordered, and the finer, the more goes to the evolution strategy.
    using shares = std::array<double, 6>;
    static constexpr shares reals{0, 0.1, 0.9, 0};
    static constexpr shares no_numbers{1, 0, 0, 0};
    static constexpr shares wide_integers{0.35, 0.05, 0.6, 0};
    static constexpr shares narrow_integers{0.8, 0.02, 0.18, 0}; ///< also beside other discrete variables
    static constexpr shares reals_and_integers{0.25, 0.05, 0.5, 0.2};
    static constexpr shares reals_and_choices{0.6, 0.03, 0.1, 0.27};
    /// The usual length of a turn, for each axis.
    static constexpr shares turn_per_axis{0, 50, 400, 0, 40, 1500};
    /// A large population is sized for so many times its share, since it mostly converges sooner. A descent
    /// from its result gets at most the second share of what is left.
    static constexpr double large_overdraft = 1.3, most_for_polish = 0.1;
    /// Under constraints, descents get this share beside those, since they meet what samples seldom do. They
    /// follow discrete moves, or with listed constraints start from random solutions.
    static constexpr double for_descents = 1;
    /// They have so many evaluations for each axis before a run of the evolution strategy, which is far
    /// longer.
    static constexpr double descents_first = 300;
    /// A normal distribution says little about a range of so few values.
    static constexpr double widest_narrow = 16;
    /// After so many random solutions, a descent gains more than further draws.
    static constexpr std::size_t most_first_samples = 10;

    // Which turns have paid.

    /// As a share of the value, since polishing the last digits should not count.
    static constexpr double least_gain = 1e-6;
    /// A scan that pays shows that the variables hardly interact, so further scans will pay too.
    static constexpr double scan_discount = 8;

    // Scans along one axis.

    /// At first, two points in each of a dozen valleys.
    static constexpr std::size_t scan_points = 24;
    /// The points double every second scan, to find narrower valleys.
    static constexpr std::size_t scan_doublings = 4;
    /// The grid may miss the top of the highest peak, so the next best are refined too.
    static constexpr std::size_t scan_peaks = 3;
    /// Enough to rank the peaks; the descent does the rest.
    static constexpr int scan_halvings = 4;

    // After a descent.

    /// A bowl is solved by then. Otherwise the opening descent goes on only where the ripple is small.
    static constexpr std::size_t steps_before_survey = 3;
    static constexpr double most_ripple = 0.5;
    /// A longer opening descent has met kinks or a narrow valley, so the evolution strategy goes on close by.
    static constexpr double crawl_per_axis = 50, spread_after_crawl = 1e-6;
    /// Ample for a smooth function.
    static constexpr std::size_t descent_steps = 100, descent_steps_per_axis = 10;
    /// Where a constraint stops the descent, the optimum is near, so the evolution strategy starts narrow.
    static constexpr double refining_spread = 0.03;
    /// Of the budget that is left, so that other methods still get a turn.
    static constexpr double most_for_refining = 0.7;

    // Discrete moves, after which the numbers are refitted.

    /// The chance of one move and not two. Two cross more ridges, but seldom pay.
    static constexpr double single_change = 0.75;
    /// Enough to draw a discrete move even where most moves are continuous.
    static constexpr std::size_t draws_for_change = 100;
    /// The evaluations of the shortest refit.
    static constexpr double refit_per_axis = 20;
    /// A refit is from 1 to so many times as long as the shortest, since no one length suits all problems.
    static constexpr std::size_t refit_efforts = 15;
    /// Under constraints, this share of the worse refits is accepted, and after so many in vain they start
    /// afresh.
    static constexpr double refit_acceptance = 0.2;
    static constexpr std::size_t refits_in_vain = 200;
    /// The evaluations that follow up a refit that paid: first on the choices, and then on the numbers.
    static constexpr double descent_per_variable = 20, polish_per_axis = 100;
};

/// The constants of the quasi-Newton descent. Lengths are shares of an axis's range.
struct descent_tuning {
    /// Evaluations cost more than arithmetic, so it remembers as many steps as a few megabytes hold.
    static constexpr std::size_t numbers_remembered = 200'000, fewest_pairs = 5, most_pairs = 100;
    /// With no curvature known, long enough to measure some and short enough to stay within the bounds.
    static constexpr double first_step = 0.1;
    /// Near the square root and the cube root of a double's precision, where each difference is most exact.
    static constexpr double one_sided_probe = 1e-8, central_probe = 1e-6;
    /// With noise, the cube root of that takes the place of the precision (Moré and Wild, 2012), up to this.
    static constexpr double widest_probe = 0.25;
    /// Where values are rounded or rough, a probe is so long that the function bends by so many errors along
    /// it.
    static constexpr double one_sided_bend = 4, central_bend = 100;
    /// Until it is measured, the curvature is that of a bowl whose values spread as the function's do.
    static constexpr double curvature_per_spread = 10;
    /// As a share of the values: a smaller error is that of double precision, which the shortest probes are
    /// made for.
    static constexpr double smooth_error = 1e-13;
    /// Five probes cover all heights of stairs.
    static constexpr double widening = 30;
    /// A failed step is tried again, at most so often, if a probe's length was off by more than so many
    /// doublings.
    static constexpr double doublings_to_retry = 1.5;
    static constexpr int retries = 2;
    /// Enough to keep all workers busy, without a copy of the solution for every axis.
    static constexpr std::size_t probes_at_once = 64, batches_at_once = 4;

    // When it gives up.

    /// As a share of the value: a smaller gain is near the rounding of the differences.
    static constexpr double least_gain = 1e-11;
    /// One slow step may only be a corner in the valley.
    static constexpr int slow_steps = 4;
    /// After so many gains that are smaller than the noise, the evolution strategy does better.
    static constexpr int drowned_steps = 2;
    /// A descent that is further behind the best than this has most likely found a worse valley.
    static constexpr double steps_to_catch_up = 10;

    // The search along a line. Factors are of the step that was last tried.

    /// By then the direction is at fault, and not the length.
    static constexpr int line_tries = 8;
    /// With the parabola's vertex in this range, another try would gain less than the next step does.
    static constexpr double near_from = 0.7, near_until = 1.6;
    /// A parabola is not trusted far from its points.
    static constexpr double least_factor = 0.1, factor_when_worse = 0.5, factor_when_better = 8;
};

/// The constants of the descent under constraints. Distances are in shares of the ranges.
struct sqp_tuning {
    /// Of axes times axes, or times constraints. A step may then take some seconds.
    static constexpr std::size_t most_slopes = 4'000'000;
    /// Longer than that of the free descent, since the model keeps it within the bounds.
    static constexpr double first_step = 0.5;
    /// Slopes are measured again if they show the error of a value to be under this share of what it seemed.
    static constexpr double error_to_retry = 1e-3;
    /// How far inside an inequality it aims: above rounding, and below what shows in the value.
    static constexpr double margin = 1e-11;
    /// How far outside a violation that is cut off: well beyond the reach of a probe.
    static constexpr double standoff = 1e-5;
    /// A side trip removes this share more than all of a violation, to make up for the error of old slopes.
    static constexpr double overshoot = 1e-3;
    /// Powell's: a step leaves at least this share of the curvature along it.
    static constexpr double damping = 0.2;
    /// Times its multiplier, at which a price would only just make a step worth it.
    static constexpr double price_factor = 1.5;
    /// Planes that contradict each other are asked for this share of their correction, at most so many times.
    static constexpr double relaxation = 0.25;
    static constexpr int relaxations = 5;
    /// Of the gain that the model expects (Armijo's rule).
    static constexpr double sufficient_gain = 1e-4;
    /// As shares of the merit. It ends when it expects less than the first, or a few times gets less than the
    /// second.
    static constexpr double least_gain = 1e-11, slow_gain = 1e-9;
    static constexpr int slow_steps = 3;
    /// Its steps are nearly whole ways, so one that is further behind a rival than so many will not catch up.
    static constexpr double steps_to_catch_up = 3;
    /// Evaluations between side trips, so that a run which is cut short has a recent feasible solution.
    static constexpr std::int64_t between_trips = 40;
    /// A side trip takes at most so many steps, each of which must halve the violation.
    static constexpr int corrections = 12;
    static constexpr double least_progress = 0.5;

    // The quadratic program.
    /// A limit that is broken by less holds. One that depends on others may be broken by the second.
    static constexpr double least_distance = 1e-13, harmless_distance = 1e-7;
    /// As a squared sine: at a smaller angle to the active limits, one depends on them.
    static constexpr double least_independence = 1e-11;
};

} // namespace cairn::detail
