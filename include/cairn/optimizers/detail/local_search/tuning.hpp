#pragma once

#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The constants of `iterated_local_search`, on n variables.
struct local_search_tuning {
    /// A descent ends after so many moves in vain for each variable. The first has no better solution to fall
    /// back on, and so also tries an eighth of all pairs.
    static constexpr double patience = 3, first_patience = 10, first_share_of_pairs = 0.125;
    /// A move to a known solution costs only time.
    static constexpr double known_move = 0.3;
    /// A worse local optimum is accepted as in annealing, at this share of their usual loss.
    static constexpr double temperature = 0.3;
    /// Means follow about the last fifty numbers.
    static constexpr double forgetting = 0.02;
    /// It starts again when n kicks, and half as many as led to its best, have found nothing better.
    static constexpr double kicks_until_restart = 1, restart_after_age = 0.5;
    /// By then the whole space is all but surely searched through.
    static constexpr std::int64_t known_until_dry = 30'000;
};

/// The constants of the forecast for the moves of an order. A doubt of 1 is that of an unknown trait.
struct order_tuning {
    /// Moves that are imagined for each evaluation. More follow the forecast's errors.
    static constexpr int candidates = 16;
    /// A move counts with its forecast and so many standard deviations, so that doubtful ones are tried.
    static constexpr double optimism = 2;
    /// What no trait explains, and what never gets surer.
    static constexpr double unexplained = 0.05, least_doubt = 0.05;
    /// The doubt that n accepted moves add. The worth of a link seldom depends on the rest of the order, and
    /// that of a position does.
    static constexpr double position_drift = 1.5, link_drift = 0.1, zone_drift = 0.3;
    /// A shifted item is known by its third of the order, and its ninth.
    static constexpr std::size_t coarse_zones = 3, fine_zones = 9;
    /// A move that failed is not tried again for a quarter of n accepted moves.
    static constexpr double rest = 0.25;
    /// An item's own errors count beside two of the usual size, and over about ten moves.
    static constexpr double usual_errors = 2, item_memory = 10;
    /// Each kind is tried so often first, and later keeps this share of the tries.
    static constexpr double first_tries = 4, least_share = 0.01;
    /// Keeps the table under 16 MiB. In longer orders, traits take each other's places.
    static constexpr std::size_t most_traits = std::size_t{1} << 19U;
};

} // namespace cairn::detail
