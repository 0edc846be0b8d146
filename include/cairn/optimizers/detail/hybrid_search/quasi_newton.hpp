#pragma once

#include <cairn/encodings/axes.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/common/vector_arithmetic.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <deque>
#include <optional>
#include <span>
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
    std::vector<double> descent(std::vector<double> slope) const {
        std::vector<double> shares(pairs_.size());
        for (std::size_t age = pairs_.size(); age-- > 0;) {
            shares[age] = dot(pairs_[age].step, slope) / pairs_[age].curvature;
            add_scaled(slope, -shares[age], pairs_[age].change);
        }
        scale(slope, empty() ? descent_tuning::first_step / std::sqrt(dot(slope, slope))
                             : pairs_.back().curvature / dot(pairs_.back().change, pairs_.back().change));
        for (std::size_t age = 0; age < pairs_.size(); ++age)
            add_scaled(slope, shares[age] - dot(pairs_[age].change, slope) / pairs_[age].curvature,
                       pairs_[age].step);
        scale(slope, -1);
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

/// Descends along slopes from finite differences, in the real variables. On a smooth function it needs a
/// fraction of an evolution strategy's evaluations, and on any other it soon gives up.
template <numeric_encoding Space>
class quasi_newton {
public:
    using solution = solution_of<Space>;
    using tuning = descent_tuning;

    /// `noise` is the deviation of a value, as a share of how far the values spread over the space.
    quasi_newton(oracle<Space>& cache, std::vector<coordinate_axis> axes, individual<solution> start,
                 double noise)
        : cache_{cache}, run_{cache.run()}, axes_{std::move(axes)}, here_{std::move(start)},
          central_{run_.noisy()},
          central_probe_{std::clamp(std::cbrt(noise), tuning::central_probe, tuning::widest_probe)} {
        std::erase_if(axes_, [](const coordinate_axis& axis) { return axis.whole; });
    }

    /// Whether a constraint or a failure stood in its way, so that it has not reached an optimum.
    bool blocked() const { return blocked_; }

    /// It also gives up when it is too slow to catch up with `rival`.
    task<individual<solution>> descend(std::size_t iterations, score rival = {}) {
        blocked_ = !usable(here_.score);
        std::vector<double> step;
        for (int slow = 0, drowned = 0;
             iterations-- > 0 && slow < tuning::slow_steps && !axes_.empty() && !blocked_;) {
            std::vector<double> change = slope_;
            co_await measure_slope();
            if (!step.empty()) {
                for (std::size_t index = 0; index < change.size(); ++index)
                    change[index] = slope_[index] == 0 ? 0 : slope_[index] - change[index];
                memory_.add(std::move(step), std::move(change));
            }
            const double before = loss(here_.score);
            step = co_await search_line();
            run_.report(report_on(population<int>{{0, here_.score}}));
            const double gain = before - loss(here_.score);
            slow = gain > tuning::least_gain * std::abs(before) ? 0 : slow + 1;
            if (gain < run_.noise().value_or(0) && ++drowned == tuning::drowned_steps) break;
            if (rival.feasible() && !memory_.empty() &&
                tuning::steps_to_catch_up * (before - loss(here_.score)) < loss(here_.score) - loss(rival))
                break;
            if (!step.empty()) continue;
            if (central_ && memory_.empty()) break;
            if (std::exchange(central_, true)) memory_.clear();
        }
        co_return here_;
    }

private:
    static bool usable(const score& quality) { return quality.feasible() && std::isfinite(quality.value); }
    static double loss(const score& quality) { return -quality.gain(); }

    /// Along an axis, as a share of its range.
    double offset(const solution& x, const coordinate_axis& axis) const {
        return (run_.space().coordinate(x, axis.variable) -
                run_.space().coordinate(here_.solution, axis.variable)) /
               axis.width();
    }

    void shift(solution& x, const coordinate_axis& axis, double share) const {
        run_.space().set_coordinate(
            x, axis.variable, run_.space().coordinate(x, axis.variable) + unfused(share * axis.width()));
    }

    /// A slope that pushes against a bound counts as 0. The probes go out a batch at a time, to save memory.
    task<> measure_slope() {
        slope_.assign(axes_.size(), 0);
        const std::size_t at_once =
            std::max<std::size_t>(tuning::probes_at_once, tuning::batches_at_once * run_.batch());
        for (std::size_t first = 0; first < axes_.size(); first += at_once) {
            const std::size_t count = std::min(at_once, axes_.size() - first);
            const auto probes = co_await cache_.evaluate_all(probes_for(first, count));
            for (std::size_t index = 0; index < count; ++index) {
                const coordinate_axis& axis = axes_[first + index];
                const individual<solution>& one = probes[central_ ? 2 * index : index];
                const individual<solution>& other = central_ ? probes[2 * index + 1] : here_;
                blocked_ = blocked_ || !usable(one.score) || !usable(other.score);
                const double slope = (loss(one.score) - loss(other.score)) /
                                     (offset(one.solution, axis) - offset(other.solution, axis));
                const bool pinned = run_.space().coordinate(here_.solution, axis.variable) ==
                                    (slope > 0 ? axis.low : axis.high);
                if (std::isfinite(slope) && !pinned) slope_[first + index] = slope;
            }
        }
    }

    std::vector<solution> probes_for(std::size_t first, std::size_t count) const {
        std::vector<solution> probes;
        for (const coordinate_axis& axis : std::span{axes_}.subspan(first, count)) {
            const bool near_top = axis.high - run_.space().coordinate(here_.solution, axis.variable) <
                                  tuning::one_sided_probe * axis.width();
            const double one_sided = near_top ? -tuning::one_sided_probe : tuning::one_sided_probe;
            if (central_) shift(probes.emplace_back(here_.solution), axis, central_probe_);
            shift(probes.emplace_back(here_.solution), axis, central_ ? -central_probe_ : one_sided);
        }
        return probes;
    }

    /// Moves to a better place along the descent, by fitting parabolas, and returns the step, or none.
    task<std::vector<double>> search_line() {
        std::vector<double> direction = memory_.descent(slope_);
        for (std::size_t index = 0; index < axes_.size(); ++index)
            if (slope_[index] == 0) direction[index] = 0;
        const double rate = dot(direction, slope_);
        std::optional<individual<solution>> found;
        double length = 1;
        for (int tries = 0; tries < tuning::line_tries && rate < 0 && !blocked_; ++tries) {
            solution x = here_.solution;
            for (std::size_t index = 0; index < axes_.size(); ++index)
                shift(x, axes_[index], length * direction[index]);
            if (x == (found ? found->solution : here_.solution)) break;
            auto tried = co_await cache_.evaluate(std::move(x));
            const double bend = usable(tried.score)
                                    ? loss(tried.score) - loss(here_.score) - unfused(rate * length)
                                    : HUGE_VAL;
            const double vertex = bend > 0 ? -rate * length / (2 * bend) : HUGE_VAL;
            const bool better = tried.score > (found ? found->score : here_.score);
            if (better) found = std::move(tried);
            if (found && (!better || (vertex > tuning::near_from && vertex < tuning::near_until))) break;
            length *= std::clamp(vertex, tuning::least_factor,
                                 better ? tuning::factor_when_better : tuning::factor_when_worse);
        }
        std::vector<double> step;
        if (!found) co_return step;
        for (const coordinate_axis& axis : axes_) step.push_back(offset(found->solution, axis));
        here_ = std::move(*found);
        co_return step;
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    std::vector<coordinate_axis> axes_;
    individual<solution> here_;
    std::vector<double> slope_;
    curvature_memory memory_;
    bool central_; ///< differences on both sides, which are dearer and more exact
    double central_probe_;
    bool blocked_ = false;
};

} // namespace cairn::detail
