#pragma once

#include <cairn/models/gaussian_process.hpp>
#include <cairn/optimizers/detail/bayesian_optimization/targets.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A Gaussian process for one objective or constraint, which predicts targets and not the values themselves.
class objective_model {
public:
    void fit(const observations& known, double value_share, random_engine& random) {
        const std::vector<double> targets = targets_of(known, value_share);
        fitted_ = learner_.fit(known.solutions(), targets, random);
        knots_.clear();
        for (std::size_t row = known.size(); row-- > 0;) {
            const score& own = known.score_at(row);
            if (std::abs(own.value) < 1e300 && (knots_.empty() || own.value > knots_.back().first))
                knots_.emplace_back(own.value, targets[row]);
        }
        best_ = targets.front();
    }

    std::vector<prediction> predict(const key_table& solutions) const { return fitted_.predict(solutions); }

    /// The target that a gain would have: between those of its neighbours, or on from the best at the mean
    /// slope.
    double target_of(double gain) const {
        if (knots_.size() < 2) return knots_.empty() || gain > knots_[0].first ? best_ + 1 : best_ - 1;
        auto above = std::ranges::lower_bound(knots_, gain, {}, &std::pair<double, double>::first);
        const bool inside = above != knots_.begin() && above != knots_.end();
        const auto& low = inside                  ? above[-1]
                          : above == knots_.end() ? knots_[(knots_.size() - 1) * 3 / 4]
                                                  : knots_.front();
        const auto& high = inside ? *above : knots_.back();
        return low.second +
               unfused((gain - low.first) / (high.first - low.first) * (high.second - low.second));
    }

private:
    gaussian_process learner_;
    gaussian_process::fitted fitted_;
    std::vector<std::pair<double, double>> knots_; ///< gains and their targets, rising
    double best_ = 0;
};

} // namespace cairn::detail
