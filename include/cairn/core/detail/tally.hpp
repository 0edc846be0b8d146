#pragma once

#include <cairn/core/effort.hpp>

#include <cstdint>
#include <optional>

namespace cairn::detail {

/// NaN would put a budget out of reach.
inline double counted_cost(double cost) { return cost >= 0 ? cost : 1; }

/// The effort of a search, and the best that it has bought.
template <solution Solution>
struct tally {
    effort spent;
    std::optional<individual<Solution>> best;

    /// Keeps the first of equals, and says whether the best changed.
    bool consider(const Solution& x, const score& quality) {
        if (best && quality <= best->score) return false;
        best = {x, quality};
        return true;
    }

    bool count(const Solution& x, const score& quality, double cost, std::int64_t calls = 1) {
        spent.evaluations += calls;
        spent.feasible += quality.feasible() ? calls : 0;
        spent.cost += counted_cost(cost);
        return consider(x, quality);
    }
};

} // namespace cairn::detail
