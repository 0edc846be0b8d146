#pragma once

#include <cairn/core/effort.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

namespace cairn {

/// How one search fared on its way to a limit. It speaks of gains, values signed so that more is better.
/// A value that is not finite counts as a failed evaluation.
struct trajectory {
    /// The best so far, at a share of the way. A gain that is NaN means that nothing feasible is known yet.
    struct point {
        double share = 0;
        double gain = std::numeric_limits<double>::quiet_NaN();
        double violation = std::numeric_limits<double>::infinity();

        bool feasible() const { return !std::isnan(gain); }
        bool beats(const point& other) const {
            return violation < other.violation || (feasible() && gain > other.gain);
        }
        void serialize(auto& archive) { archive(share, gain, violation); }
    };

    std::vector<point> curve{}; ///< the last improvement in each thousandth of the way
    effort spent{};
    double first_gain = std::numeric_limits<double>::quiet_NaN(); ///< of the first feasible solution
    double mean_gain = 0;                                         ///< of all feasible solutions
    double last_gain = 0;
    double mean_change = 0;  ///< in size, from one feasible solution to the next
    double ties = 0;         ///< feasible solutions with the gain of the one before
    double improvements = 0; ///< of one feasible best over another
    double largest_improvement = 0;
    double smallest_improvement = 0;

    point best() const { return curve.empty() ? point{} : curve.back(); }

    point best_at(double share) const {
        const auto after = std::ranges::upper_bound(curve, share, {}, &point::share);
        return after == curve.begin() ? point{} : *(after - 1);
    }

    /// Takes in one evaluation, after which `so_far` is spent of `whole`.
    void add(const score& quality, const effort& so_far, const limits& whole) {
        spent = so_far;
        if (!std::isfinite(quality.value)) return;
        point reached{.violation = quality.violation};
        if (quality.feasible()) {
            reached.gain = quality.gain();
            count_feasible(reached.gain);
        }
        if (!reached.beats(best())) return;
        reached.share = whole.share_of(so_far);
        if (best().feasible())
            count_improvement(reached.gain - best().gain);
        else
            first_gain = reached.gain;
        if (!curve.empty() && std::ceil(1000 * curve.back().share) == std::ceil(1000 * reached.share))
            curve.pop_back();
        curve.push_back(reached);
    }

    /// Takes back what was better than the measured answer of a noisy run, since that was luck.
    void hold_to(const score& answer) {
        const point measured{0, answer.feasible() ? answer.gain() : point{}.gain, answer.violation};
        for (point& reached : curve)
            if (reached.beats(measured)) reached = {reached.share, measured.gain, measured.violation};
    }

    void serialize(auto& archive) {
        archive(curve, spent, first_gain, mean_gain, last_gain, mean_change, ties, improvements,
                largest_improvement, smallest_improvement);
    }

private:
    void count_feasible(double gain) {
        const auto count = static_cast<double>(std::max<std::int64_t>(spent.feasible, 1));
        mean_gain += (gain - mean_gain) / count;
        if (count > 1) mean_change += (std::abs(gain - last_gain) - mean_change) / (count - 1);
        if (count > 1 && gain == last_gain) ++ties;
        last_gain = gain;
    }

    void count_improvement(double step) {
        largest_improvement = std::max(largest_improvement, step);
        smallest_improvement = improvements++ == 0 ? step : std::min(smallest_improvement, step);
    }
};

/// Trajectories by optimizer, then by repeat.
using trajectories = std::vector<std::vector<trajectory>>;

/// The five features of a search's course that Cui, Lyu and Xu (2021) try: the span of improvement, the
/// steps of improvement made by the end, and the mean, largest and smallest of them, in multiples of `unit`.
inline std::array<double, 5> trajectory_features(const trajectory& run, double unit = 1) {
    const double span = run.best().feasible() ? (run.best().gain - run.first_gain) / unit : 0;
    return {span, run.improvements, span / std::max(run.improvements, 1.0), run.largest_improvement / unit,
            run.smallest_improvement / unit};
}

} // namespace cairn
