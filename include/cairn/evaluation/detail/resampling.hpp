#pragma once

#include <cairn/core/detail/draws.hpp>
#include <cairn/evaluation/detail/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace cairn::detail {

/// Decides how often each candidate of a noisy function is drawn: more with the root of the effort, so that
/// ever finer differences show, and only as far as the noise hides the differences between candidates.
class resampling {
public:
    using tuning = noise_tuning;

    noise_level noise;

    std::int64_t draws_each() const { return draws_each_; }

    /// Hears of a candidate, after the run has made `sweeps` calls for each variable.
    void note(const draws& candidate, double sweeps) {
        const double change =
            (candidate.value.mean - std::exchange(last_, candidate.value.mean)) / noise.value;
        if (candidate.count() == 0 || !std::isfinite(change)) return;
        const double size = std::min(std::abs(change), tuning::largest_difference);
        const double beyond_noise = unfused(size * size) - 2 / candidate.count();
        signal_ += unfused(std::max(tuning::forgetting, 1 / ++seen_) * (beyond_noise - signal_));
        const double ratio = 1 / std::max(signal_, 1 / tuning::most_noise_ratio);
        draws_each_ = 1 + static_cast<std::int64_t>(tuning::draws_per_ratio * ratio * std::sqrt(sweeps));
    }

    score score_of(const draws& candidate, direction goal) const {
        // Draws that are all 0 are too few to be sure of, but are all that an optimizer can go by.
        return candidate.cautious(goal, candidate.violation.mean == 0 ? 0 : noise.violation,
                                  tuning::margin_in_search);
    }

    /// Whether the candidate beats the optimizer's best by no more than luck could explain.
    bool doubts(const draws& candidate, const score& best) const {
        const score seeming = score_of(candidate, best.goal);
        if (candidate.calls >= tuning::draws_for_record * draws_each_ || !(seeming > best)) return false;
        if (noise.violation > 0 && candidate.violation.mean == 0) return true;
        return seeming.violation == best.violation &&
               (seeming.gain() - best.gain()) * std::sqrt(candidate.count()) <
                   tuning::clear_lead * noise.value;
    }

private:
    double last_ = NAN;
    double seen_ = 0;
    double signal_ = 0; ///< the mean squared difference between candidates, in variances of the noise
    std::int64_t draws_each_ = 1;
};

} // namespace cairn::detail
