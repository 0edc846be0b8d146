#pragma once

#include <cairn/scheduling/affordable.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_descent.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_programme.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn::scheduling {

CAIRN_DECL affordable_modes find_affordable_modes(const detail::mode_table& modes, std::size_t effort,
                                                  const stop_check& stop) {
    const detail::surrogate_constraint surrogate{modes};
    affordable_modes result{.chosen = surrogate.cheapest()};
    std::vector<amount> spare;
    modes.find_spare(result.chosen, spare);
    if (surrogate.cost_of(spare.data()) < 0) return {affordability::impossible, result.chosen};
    const std::size_t size = modes.nonrenewables.demands.size();
    // The first round takes linear time, and settles all but contrived projects, so it is always finished.
    constexpr std::size_t first_width = 16;
    const stop_check never;
    for (std::size_t width = first_width; result.verdict == affordability::unknown; width *= 4) {
        const stop_check& heeded = width == first_width ? never : stop;
        const std::size_t work = std::min(width * size, effort);
        detail::reduce_excess(modes, result.chosen, work / (4 * spare.size() + 1), heeded);
        modes.find_spare(result.chosen, spare);
        if (!detail::overspent(spare)) return {affordability::found, result.chosen};
        result = detail::mode_programme{modes, surrogate, result.chosen}.run(
            std::max<std::size_t>(work / size, 1), heeded);
        if (work == effort || heeded.raised()) break;
    }
    return result;
}

} // namespace cairn::scheduling
