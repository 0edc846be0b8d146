#pragma once

#include <cairn/core/effort.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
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

/// The repeat that has come furthest; the first at a tie.
inline std::size_t leading_repeat(std::span<const trajectory> repeats) {
    const auto behind = [](const trajectory& one, const trajectory& other) {
        return other.best().beats(one.best());
    };
    return std::ranges::max_element(repeats, behind) - repeats.begin();
}

/// Turns results on one instance into costs: 0 for the best that any run found, and 1 for what a run starts
/// from. It needs no known optimum, and no shift or scaling of the function changes it.
class yardstick {
public:
    /// `unit`, if it is above 0, is the difference in value that counts as a cost of 1.
    explicit yardstick(const trajectories& runs, double unit = 0) {
        double first_sum = 0, feasible_runs = 0, worst = std::numeric_limits<double>::infinity();
        for (const auto& repeats : runs) {
            for (const trajectory& run : repeats) {
                if (run.best().beats(best_)) best_ = run.best();
                if (!run.best().feasible()) continue;
                first_sum += run.first_gain;
                worst = std::min(worst, run.first_gain);
                ++feasible_runs;
            }
        }
        const double span = best_.gain - first_sum / feasible_runs;
        unit_ = unit > 0 ? unit : best_.gain > worst && span > 0 ? span : 1;
        infeasible_cost_ = best_.feasible() ? std::max(1.0, (best_.gain - worst) / unit_) : 0;
    }

    /// A result that is not feasible costs more than any that is, and more as its violation grows.
    double cost(const trajectory::point& result) const {
        if (result.feasible()) return (best_.gain - result.gain) / unit_;
        if (std::isinf(result.violation)) return infeasible_cost_ + 1;
        return infeasible_cost_ + (1 - (best_.violation + 1) / (result.violation + 1));
    }

    double best_gain() const { return best_.gain; }
    double unit() const { return unit_; }

private:
    trajectory::point best_;
    double unit_ = 1;
    double infeasible_cost_ = 0;
};

} // namespace cairn
