#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/budget_search.hpp>

#include <algorithm>
#include <vector>

namespace cairn::scheduling {

/// How many amounts the search for affordable modes looks at before it gives up, which takes a few seconds.
inline constexpr std::size_t default_mode_effort = 40'000'000;

namespace detail {

/// Changes one or two modes at a time, as long as that adds nothing to the excess.
inline void reduce_excess(const mode_table& modes, std::vector<ordinal>& chosen, std::size_t attempts) {
    random_engine random{attempts};
    std::vector<amount> spare;
    modes.find_spare(chosen, spare);
    for (; attempts > 0 && overspent(spare); --attempts) {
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

} // namespace detail

/// Finds modes that stay within every budget, or proves that there are none. The question is NP-complete
///, so the answer is `unknown` once about `effort` amounts have been looked at.
inline affordable_modes find_affordable_modes(const mode_table& modes,
                                              std::size_t effort = default_mode_effort) {
    const detail::surrogate_budget surrogate{modes};
    affordable_modes result{.chosen = surrogate.cheapest()};
    std::vector<amount> spare;
    modes.find_spare(result.chosen, spare);
    if (surrogate.cost_of(spare.data()) < 0) return {affordability::impossible, result.chosen};
    const std::size_t size = modes.budgets.demands.size();
    for (std::size_t width = 16; result.verdict == affordability::unknown; width *= 4) {
        const std::size_t work = std::min(width * size, effort);
        detail::reduce_excess(modes, result.chosen, work / (4 * spare.size() + 1));
        modes.find_spare(result.chosen, spare);
        if (!overspent(spare)) return {affordability::found, result.chosen};
        result =
            detail::budget_search{modes, surrogate, result.chosen}.run(std::max<std::size_t>(work / size, 1));
        if (work == effort) break;
    }
    return result;
}

} // namespace cairn::scheduling
