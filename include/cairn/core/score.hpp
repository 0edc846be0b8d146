#pragma once

#include <cairn/core/constraint_values.hpp>
#include <cairn/core/encoding.hpp>
#include <cairn/core/further_values.hpp>
#include <cairn/core/sorting.hpp>

#include <cmath>
#include <compare>
#include <cstddef>
#include <limits>
#include <vector>

namespace cairn {

enum class direction { maximize, minimize };

/// How good a solution is. `a > b` means that `a` is better, whichever way the run goes:
/// feasible beats infeasible, less violation beats more, and a failed evaluation ranks below everything.
/// Of several objectives it compares only the first: see `dominates`.
struct score {
    double value = std::numeric_limits<double>::quiet_NaN(); ///< as the function returned it
    double violation = 0;
    direction goal = direction::maximize;
    double slack = 0;                ///< how far below 0 the function put the violation
    constraint_values constraints{}; ///< each by itself, where the function lists them
    further_values further{};        ///< where there are several objectives, all but the first

    /// The value, signed so that more is better.
    double gain() const { return goal == direction::maximize ? value : -value; }

    /// Objectives are counted from 0, which is `value`.
    std::size_t objectives() const { return 1 + further.size(); }
    double value_of(std::size_t objective) const { return objective == 0 ? value : further[objective - 1]; }
    direction goal_of(std::size_t objective) const {
        const bool opposed = objective > 0 && (further.opposed() >> (objective - 1) & 1U) != 0;
        return (goal == direction::maximize) != opposed ? direction::maximize : direction::minimize;
    }
    double gain(std::size_t objective) const {
        return goal_of(objective) == direction::maximize ? value_of(objective) : -value_of(objective);
    }
    std::vector<double> values() const {
        std::vector<double> all(objectives());
        for (std::size_t objective = 0; objective < all.size(); ++objective)
            all[objective] = value_of(objective);
        return all;
    }

    bool failed() const { return std::isnan(value); }
    bool feasible() const { return !failed() && violation == 0; }

    friend std::weak_ordering operator<=>(const score& a, const score& b) {
        if (a.failed() || b.failed()) return b.failed() <=> a.failed();
        if (a.violation != b.violation)
            return a.violation < b.violation ? std::weak_ordering::greater : std::weak_ordering::less;
        if (a.value == b.value) return std::weak_ordering::equivalent;
        return a.gain() > b.gain() ? std::weak_ordering::greater : std::weak_ordering::less;
    }
    friend bool operator==(const score& a, const score& b) { return std::is_eq(a <=> b); }
};

/// A solution that has been evaluated.
template <cairn::solution Solution>
struct individual {
    Solution solution{};
    cairn::score score{};
};

template <solution Solution>
using population = std::vector<individual<Solution>>;

/// Orders individuals best first, for the standard algorithms.
struct better_first {
    template <solution Solution>
    bool operator()(const individual<Solution>& a, const individual<Solution>& b) const {
        return a.score > b.score;
    }
};

/// Sorts best first. Equals keep their order.
template <solution Solution>
void rank(population<Solution>& members) {
    sort_stably(members, better_first{});
}

} // namespace cairn
