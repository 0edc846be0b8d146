#pragma once

#include <cairn/core/score.hpp>
#include <cairn/core/unfused.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <utility>
#include <vector>

namespace cairn::detail {

/// How far apart two scores are: in violation where that differs, and otherwise in value. Never NaN.
inline double gap_between(const score& a, const score& b) {
    if (a == b) return 0;
    if (a.failed() || b.failed()) return HUGE_VAL;
    return std::abs(a.violation != b.violation ? a.violation - b.violation : a.value - b.value);
}

/// How much better `now` is than `before`, and 0 if it is no better.
inline double gain_over(const score& before, const score& now) {
    return now > before ? gap_between(now, before) : 0;
}

/// Chooses among kinds of move in proportion to what each has lately gained a try (probability matching;
/// Goldberg, 1990). A part of the choices keeps to the first weights, so that no kind is forgotten.
class move_selector {
public:
    explicit move_selector(std::vector<double> weights)
        : prior_{std::move(weights)}, shares_{prior_}, gains_(prior_.size()), tries_(prior_.size()) {
        const double total = std::accumulate(prior_.begin(), prior_.end(), 0.0);
        if (total > 0)
            for (double& weight : prior_) weight /= total;
    }

    std::size_t choose(random_engine& random) const { return random.weighted(shares_); }
    const std::vector<double>& shares() const { return shares_; }

    /// Records a try. The gain may have any unit and size: it counts in relation to the recent ones.
    void credit(std::size_t kind, double gain) {
        tries_[kind] += 1;
        if (gain > 0) {
            if (gain > 1e300) gain = typical_ > 0 ? typical_ : 1;
            typical_ =
                typical_ > 0 ? unfused(0.9 * typical_) + unfused(0.1 * std::min(gain, 10 * typical_)) : gain;
            gains_[kind] += gain / (gain + typical_);
            ++successes_;
        }
        if (++credited_ % 32 == 0) reweigh();
    }

private:
    static constexpr double kept_to_prior = 0.12;
    static constexpr int successes_remembered = 48;

    void reweigh() {
        const double all_gains = std::accumulate(gains_.begin(), gains_.end(), 0.0);
        if (!(all_gains > 0)) return;
        const double usual = all_gains / std::accumulate(tries_.begin(), tries_.end(), 0.0);
        double total = 0;
        for (std::size_t kind = 0; kind < shares_.size(); ++kind) {
            // A kind with few tries is taken to be about as good as usual.
            const double yield = (gains_[kind] + 0.25) / (unfused(tries_[kind] * usual) + 0.25);
            shares_[kind] = unfused(prior_[kind] * yield * yield);
            total += shares_[kind];
        }
        if (!(total > 0)) return;
        for (std::size_t kind = 0; kind < shares_.size(); ++kind)
            shares_[kind] = shares_[kind] / total + unfused(kept_to_prior * prior_[kind]);
        if (successes_ < successes_remembered) return;
        successes_ = 0;
        for (double& gain : gains_) gain *= 0.75;
        for (double& count : tries_) count *= 0.75;
    }

    std::vector<double> prior_;
    std::vector<double> shares_;
    std::vector<double> gains_;
    std::vector<double> tries_;
    double typical_ = 0;
    std::size_t credited_ = 0;
    int successes_ = 0;
};

} // namespace cairn::detail
