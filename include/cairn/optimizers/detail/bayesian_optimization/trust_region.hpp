#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/observations.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace cairn::detail {

inline std::size_t count_continua(std::span<const key_scale> scales) {
    std::size_t count = 0;
    for (const key_scale& scale : scales) count += scale.continuum() ? 1 : 0;
    return count;
}

/// How far apart two rows are.
struct key_gap {
    double radius = 0; ///< the root of the mean square, over the keys on a continuum
    double others = 0; ///< how many other keys differ

    key_gap(const key_table& table, std::size_t row, std::span<const double> from) {
        double continua = 0;
        for (std::size_t variable = 0; variable < from.size(); ++variable) {
            const double gap = table.row(row)[variable] - from[variable];
            if (std::isnan(gap)) continue; // what makes it inactive differs too, or it is so in both
            if (table.scales[variable].continuum()) {
                radius += unfused(gap * gap);
                ++continua;
            } else if (gap != 0) {
                ++others;
            }
        }
        radius = std::sqrt(radius / std::max(continua, 1.0));
    }

    double total() const { return radius + others; }
};

/// The solutions nearest to the best one, and a box around it that the very nearest span. As evaluations
/// gather the box shrinks, and when the best moves on it grows, so it needs no rule of its own for either.
struct trust_region {
    observations near;
    double radius = 0;

    explicit trust_region(const observations& known) : near{known.solutions().scales} {
        const key_table& all = known.solutions();
        const std::size_t continua = count_continua(all.scales);
        const std::size_t wanted =
            surrogate_tuning::near_base + surrogate_tuning::near_per_variable * continua;
        std::vector<double> gaps(known.size());
        for (std::size_t row = 0; row < gaps.size(); ++row) gaps[row] = key_gap{all, row, all.row(0)}.total();
        while (near.size() < std::min(wanted, known.size())) {
            const auto row =
                static_cast<std::size_t>(std::min_element(gaps.begin(), gaps.end()) - gaps.begin());
            if (near.size() <= continua + 2) radius = std::min(surrogate_tuning::reach * gaps[row], 1.0);
            near.add(all.row(row), known.score_at(row));
            gaps[row] = HUGE_VAL;
        }
    }
};

} // namespace cairn::detail
