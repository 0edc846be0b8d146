#pragma once

#include <cstddef>

namespace cairn::detail {

/// The constants of `frugal`. Those of its learning are in `term_tuning`.
struct frugal_tuning {
    /// After so many evaluations for each flip, a run is long enough to afford whole climbs.
    static constexpr std::size_t full_climbs_per_flip = 20;
    /// After so many steps in vain for each flip, most single flips have been tried.
    static constexpr std::size_t walk_patience_per_flip = 2;
    /// Eighths of the memory. The cache and the terms both grow with the run, and the pyramid more slowly.
    static constexpr std::size_t for_cache = 3, for_learning = 3, for_pyramid = 2;

    // Under constraints.
    /// Of the budget, as annealing plans its coolings.
    static constexpr double annealing_share = 0.85;
    /// Learning has the run to itself up to this share of the budget, while it looks promising.
    static constexpr double learning_trial = 0.7;
    /// With fewer evaluations for each flip, the pyramid gains nothing, and a summed violation cannot be
    /// learned.
    static constexpr double ample_per_flip = 40;
    /// With fewer, listed constraints are learned only if they seem linear, and the value too.
    static constexpr double tight_per_flip = 4;
    /// The other methods' turn, as a share of annealing's. It depends on who found the best solution.
    static constexpr double behind_annealing = 0.15, ahead_of_annealing = 2;
};

} // namespace cairn::detail
