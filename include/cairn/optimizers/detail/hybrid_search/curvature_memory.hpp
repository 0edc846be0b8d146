#pragma once

#include <cairn/optimizers/detail/common/vector_arithmetic.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The inverse Hessian as the last steps imply it (L-BFGS; Nocedal, 1980).
class curvature_memory {
public:
    bool empty() const { return pairs_.empty(); }
    void clear() { pairs_.clear(); }

    void add(std::vector<double> step, std::vector<double> change) {
        const double curvature = dot(step, change);
        if (curvature <= 0 || !std::isfinite(curvature + dot(change, change))) return;
        if (pairs_.size() == std::clamp<std::size_t>(descent_tuning::numbers_remembered / step.size(),
                                                     descent_tuning::fewest_pairs,
                                                     descent_tuning::most_pairs))
            pairs_.pop_front();
        pairs_.push_back({std::move(step), std::move(change), curvature});
    }

    /// The step to the predicted minimum.
    std::vector<double> descent(const std::vector<double>& slope) const {
        std::vector<double> step = times(slope, descent_tuning::first_step / std::sqrt(dot(slope, slope)));
        scale(step, -1);
        return step;
    }

    /// The inverse Hessian times a vector. Before the first step it is `at_first` times the identity.
    std::vector<double> times(std::vector<double> slope, double at_first) const {
        std::vector<double> shares(pairs_.size());
        for (std::size_t age = pairs_.size(); age-- > 0;) {
            shares[age] = dot(pairs_[age].step, slope) / pairs_[age].curvature;
            add_scaled(slope, -shares[age], pairs_[age].change);
        }
        scale(slope,
              empty() ? at_first : pairs_.back().curvature / dot(pairs_.back().change, pairs_.back().change));
        for (std::size_t age = 0; age < pairs_.size(); ++age)
            add_scaled(slope, shares[age] - dot(pairs_[age].change, slope) / pairs_[age].curvature,
                       pairs_[age].step);
        return slope;
    }

private:
    struct pair {
        std::vector<double> step;
        std::vector<double> change;
        double curvature;
    };
    std::deque<pair> pairs_;
};

} // namespace cairn::detail
