#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_programme.hpp>

#include <cstddef>
#include <vector>

namespace cairn::scheduling::detail {

/// Changes one or two modes at a time, as long as that adds nothing to the excess.
inline void reduce_excess(const mode_table& modes, std::vector<ordinal>& chosen, std::size_t attempts,
                          const stop_check& stop) {
    random_engine random{attempts};
    std::vector<amount> spare;
    modes.find_spare(chosen, spare);
    for (; attempts > 0 && overspent(spare) && !stop.raised(32); --attempts) {
        const double before = excess_after(modes, spare, 0, 0);
        const auto one = static_cast<ordinal>(random.below(modes.jobs()));
        const auto other = static_cast<ordinal>(random.below(modes.jobs()));
        const ordinal kept = chosen[one];
        if (random.chance(0.7))
            modes.change(chosen[one], modes.first[one] + random.below(modes.count(one)), spare);
        const ordinal to = modes.first[other] + random.below(modes.count(other));
        if (excess_after(modes, spare, chosen[other], to) <= before)
            modes.change(chosen[other], to, spare);
        else
            modes.change(chosen[one], kept, spare);
    }
}

} // namespace cairn::scheduling::detail
