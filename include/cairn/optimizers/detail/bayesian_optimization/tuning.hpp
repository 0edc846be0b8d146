#pragma once

#include <cstddef>

namespace cairn::detail {

/// The constants of `bayesian_optimization`. Lengths are differences of keys.
struct surrogate_tuning {
    // What bounds the cost of a proposal.

    static constexpr std::size_t most_variables = 1000;
    /// The solutions that a model learns from. Of those, the best third stay however old they are.
    static constexpr std::size_t remembered = 192;
    static constexpr double kept_share = 0.33;
    /// Candidates out at once, and those of them that the model allows for.
    static constexpr std::size_t widest_batch = 256, most_believed = 64;

    /// Solutions before the first fit. More than this gain nothing by the hundredth evaluation.
    static constexpr std::size_t design = 10;

    // Targets.

    /// With no continuum, ranks count for the rest. The values add how far ahead the best are.
    static constexpr double value_share = 0.25;
    /// In median gaps to the best: up to the first a gap counts about as it is, and past the second no more.
    static constexpr double linear_gaps = 2, largest_gap = 100;

    // Candidates.

    /// The best solutions, whose changes are candidates.
    static constexpr std::size_t parents = 5;
    static constexpr std::size_t single_changes = 400, double_changes = 100, random_draws = 100;
    /// On a continuum: so many steps along one axis, and as many along all, of the region's width halved up
    /// to 7 times.
    static constexpr std::size_t steps = 100, halvings = 7;
    /// Then rounds around the leader. More of them find more worth, but no better solutions.
    static constexpr std::size_t rounds = 8, round_size = 32, round_kept = 8;
    static constexpr double longest_refinement = 0.3, shrinking = 0.75;

    // The trust region.

    /// Its model learns from so few, and so sees detail that the far solutions would drown.
    static constexpr std::size_t near_base = 10, near_per_variable = 3;
    /// Times the distance within which there are just enough solutions to tell a slope.
    static constexpr double reach = 1.5;
    /// Every third turn goes to the whole space, where a better valley may be.
    static constexpr std::size_t turns_per_global = 3;
    /// By then a smooth function's value has about five digits right.
    static constexpr double converged_radius = 0.004;
};

} // namespace cairn::detail
