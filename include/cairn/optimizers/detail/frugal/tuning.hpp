#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants of `frugal`. Those of its learning are in `term_tuning`.
struct frugal_tuning {
    /// After so many evaluations for each flip, a run is long enough to afford whole climbs.
    static constexpr double full_climbs_per_flip = 20;
    /// Eighths of the memory. The cache and the terms both grow with the run, and populations more slowly.
    static constexpr std::size_t for_cache = 3, for_learning = 3, for_pyramid = 1, for_umda = 1;
    /// Workers idle at the end of a turn, so turns grow with the batch and with the run.
    static constexpr double turn_in_batches = 8, turns_in_run = 20;
    /// Each strand of the pyramid finishes its solution, so for each a turn holds a few.
    static constexpr double pyramid_turn_per_flip = 4;
    /// A landmark takes at most this share of the budget. That of `umda` is about as long as a first
    /// population.
    static constexpr double landmark_share = 0.15, landmark_base = 150, landmark_per_flip = 3;
    /// The walk's landmark ends after so many evaluations without a gain.
    static constexpr double walk_per_flip = 1.5;
    /// So many answers from the cache are charged as one evaluation.
    static constexpr std::int64_t known_per_evaluation = 8;
    /// A converged first population of `umda` then still changes one or two variables of each sample.
    static constexpr double strays = 25, largest_pseudo_count = 0.3;

    // Under constraints.
    /// Random solutions that are drawn for a start that `only_if` allows.
    static constexpr int draws_for_allowed = 20;
    /// Learning has the run to itself up to this share of the budget, while it looks promising.
    static constexpr double learning_trial = 0.7;
    /// With fewer evaluations for each flip, a summed violation cannot be learned.
    static constexpr double ample_per_flip = 40;
    /// With fewer, listed constraints are learned only if they seem linear, and the value too.
    static constexpr double tight_per_flip = 4;
};

} // namespace cairn::detail
