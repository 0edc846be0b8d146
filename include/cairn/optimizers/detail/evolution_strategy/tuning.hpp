#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants of `evolution_strategy`, on n axes. Its learning rates are the published ones, in
/// `strategy_rates`.
struct evolution_tuning {
    /// Of each range: two deviations then reach either bound from the centre.
    static constexpr double spread = 0.25;
    /// With more, most samples would fall outside the bounds.
    static constexpr double widest_spread = 0.5;
    /// With less, all samples round to the same point.
    static constexpr double narrowest_spread = 1e-15;
    /// A full matrix for more variables takes too long to learn.
    static constexpr std::size_t most_correlated = 100;
    /// A sample that is a sixth of the range past a bound then ranks about last.
    static constexpr double overshoot_weight = 32;
    /// In steps of 1. With less, a whole number would hardly ever change. Among many axes it is 1.5 / √n, so
    /// that few change at once.
    static constexpr double whole_deviation = 0.2, whole_deviation_times_root = 1.5;
    /// The penalty keeps this share of the samples feasible, which holds the mean near the boundary. It moves
    /// by 1 / (4 + n) in a generation, more slowly than the distribution does.
    static constexpr double feasible_share = 0.4, penalty_delay = 4;
    /// With noise, a mean on the boundary could never be shown to be feasible.
    static constexpr double noisy_feasible_share = 0.8;
    /// Times the usual. A larger population averages the noise, and keeps its steps long enough to show
    /// through it.
    static constexpr std::size_t noisy_population = 3;
    /// With noise, about the last quarter of the means is averaged: the earlier ones were still on their way.
    static constexpr double averaged_part = 4;

    // When a run is stuck. A window is 10 + 30 n / population generations, as in CMA-ES (Hansen, 2016).

    static constexpr std::size_t base_window = 10, window_per_axis = 30;
    /// Generous, since a run that is learning its shape can stand still for long.
    static constexpr std::size_t idle_windows = 4;
    /// Its best values differ only by rounding, or by too little ever to catch up with the best of all runs.
    static constexpr double level_by_rounding = 1e-13, level_beside_gap = 0.03;

    // Restarts.

    /// Large populations get more of the evaluations, as they smooth out local optima.
    static constexpr double large_to_small = 2;
    /// A large population converges in about so many generations.
    static constexpr double base_generations = 50, generations_per_axis = 12;
    /// One that is fitted to the budget has at most 2 n² members at first, so that a long run gets several
    /// tries.
    static constexpr double first_large_per_square = 2;
    /// Of the population, as in BIPOP-CMA-ES.
    static constexpr unsigned most_doublings = 9;
    /// In one population, which bounds its memory.
    static constexpr std::size_t most_numbers = 1U << 21U;
    /// Of the first spread, for a small population, as in BIPOP-CMA-ES.
    static constexpr double least_spread = 0.01;
    /// This share of the small populations start anywhere, and the others around the best.
    static constexpr double small_afresh = 0.7;
    /// Every third run stays feasible, in case the penalty misleads.
    static constexpr std::int64_t strict_period = 3;
    /// When whole runs have drawn so many known solutions, and no other, the space is all but surely searched
    /// through.
    static constexpr std::int64_t known_until_dry = 30'000;
};

} // namespace cairn::detail
