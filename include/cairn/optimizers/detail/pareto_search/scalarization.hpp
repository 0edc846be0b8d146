#pragma once

#include <cairn/core/only_if.hpp>
#include <cairn/optimizers/detail/pareto_search/front_pool.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// Makes one objective of several.
struct scalarization {
    objective_frame frame{};
    std::vector<double> weights{};
    /// In the place of a weighted sum, the largest shortfall from the point that the weights name, rounded
    /// off so that it has slopes (Lin et al., 2024). That also reaches where a front is concave.
    bool aims = false;

    double loss(const score& quality) const {
        std::vector<double> parts = gains_of(quality);
        for (std::size_t axis = 0; axis < parts.size(); ++axis) {
            const double shortfall = frame.shortfall(axis, parts[axis]);
            parts[axis] = aims ? shortfall + weights[axis] : unfused(weights[axis] * shortfall);
        }
        const double largest = std::ranges::max(parts);
        double sum = 0;
        for (const double part : parts)
            sum += aims ? std::exp(front_tuning::sharpness * (part - largest)) : part;
        return aims ? largest + std::log(sum) / front_tuning::sharpness : sum;
    }

    score operator()(score quality) const {
        if (quality.failed() || is_refusal(quality)) return quality;
        quality.value = quality.goal == direction::maximize ? -loss(quality) : loss(quality);
        quality.further = {};
        return quality;
    }

    /// The member that suits it best, with one value.
    template <solution Solution>
    individual<Solution> best_in(const front_pool<Solution>& pool) const {
        const pool_member<Solution>* best = &pool.members().front();
        score mark = (*this)(best->score);
        for (const pool_member<Solution>& member : pool.members())
            if (const score own = (*this)(member.score); own > mark) mark = own, best = &member;
        return {best->solution, mark};
    }
};

/// A smaller gain is polish, which the front as a whole hardly feels.
inline bool is_real_gain(const score& before, const score& now) {
    return now > before && (!before.feasible() || now.gain() - before.gain() > front_tuning::least_gain);
}

} // namespace cairn::detail
