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
};

} // namespace cairn::detail
