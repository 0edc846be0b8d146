#pragma once

#include <cairn/core/score.hpp>
#include <cairn/models/term_learning/term_table.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <vector>

namespace cairn::detail {

/// A base solution, and the scores of its neighbours. Flips that gave no usable score are set apart.
template <class Solution>
struct expansion {
    individual<Solution> base;
    std::vector<literal> flips{};
    std::vector<score> flipped{};
    std::vector<literal> barred{};

    template <class Space>
    Solution apply(const Space& space, const flip_set& set) const {
        Solution x = base.solution;
        for (const flip each : set) space.set(x, flips[each].variable, flips[each].value);
        return x;
    }

    /// The flips that lead to `values`, unless one is barred.
    std::optional<flip_set> flips_to(const discrete_values auto& values) const {
        flip_set set;
        for (std::size_t variable = 0; variable < values.size(); ++variable) {
            const literal wanted{variable, values[variable]};
            if (wanted.value == static_cast<int>(base.solution[variable])) continue;
            const auto found = std::lower_bound(flips.begin(), flips.end(), wanted);
            if (found == flips.end() || *found != wanted) return std::nullopt;
            set.push_back(static_cast<flip>(found - flips.begin()));
        }
        return set;
    }
};

} // namespace cairn::detail
