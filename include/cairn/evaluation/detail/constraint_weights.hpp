#pragma once

#include <cairn/core/score.hpp>
#include <cairn/core/unfused.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// Measures each listed constraint in its own usual changes, so that units play no part in a penalty.
class constraint_weights {
public:
    /// Hears of two scores. A constraint's weight stays once it has changed a few times.
    void notice(const score& a, const score& b) {
        constexpr double enough = 16;
        if (a.constraints.empty() || b.constraints.empty()) return;
        scales_.resize(a.constraints.size());
        for (std::size_t number = 0; number < scales_.size(); ++number) {
            auto& [changes, weight] = scales_[number];
            const double change = std::abs(a.constraints[number] - b.constraints[number]);
            if (changes == enough || !std::isnormal(change)) continue;
            weight = (changes + 1) / (changes / weight + change);
            ++changes;
        }
    }

    /// By how much a constraint would be broken at this value, weighted.
    double excess(const constraint_values& listed, std::size_t number, double value) const {
        return unfused((scales_.empty() ? 1 : scales_[number].weight) *
                       std::max(listed.excess(number, value), 0.0));
    }

    /// The score with the weighted violation, and no lists.
    score weighed(const score& raw) const {
        double sum = 0;
        for (std::size_t number = 0; number < raw.constraints.size() && raw.violation > 0; ++number)
            sum += excess(raw.constraints, number, raw.constraints[number]);
        return {raw.value, sum > 0 ? sum : raw.violation, raw.goal};
    }

private:
    struct scale {
        double changes = 0;
        double weight = 1;
    };

    std::vector<scale> scales_;
};

} // namespace cairn::detail
