#pragma once

#include <cairn/optimizers/detail/hybrid_search/curvature_memory.hpp>
#include <cairn/optimizers/detail/hybrid_search/finite_differences.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Descends along slopes from finite differences, in the real variables. On a smooth function it needs a
/// fraction of an evolution strategy's evaluations, and on any other it soon gives up.
template <numeric_encoding Space>
class quasi_newton {
public:
    using solution = solution_of<Space>;
    using tuning = descent_tuning;

    quasi_newton(oracle<Space>& cache, std::vector<coordinate_axis> axes, value_error& error)
        : cache_{cache}, run_{cache.run()}, differences_{cache, std::move(axes), error} {}

    const individual<solution>& here() const { return here_; }
    double error() const { return differences_.error_at(here_.score); }
    /// Whether a constraint or a failure stood in its way, so that it has not reached an optimum.
    bool blocked() const { return differences_.blocked; }
    bool finished() const { return gave_up_ || blocked() || differences_.axes.empty(); }

    /// It keeps what it has learned of the curvature.
    [[gnu::cold]] task<> start_at(individual<solution> start) {
        here_ = std::move(start);
        differences_.blocked = !usable(here_.score);
        differences_.central = run_.noisy();
        step_.clear();
        gave_up_ = false;
        slow_ = drowned_ = retries_ = 0;
        if (!finished()) co_await differences_.find_error(here_);
    }

    /// It also gives up when it is too slow to catch up with `rival`.
    task<> descend(std::size_t iterations, score rival = {}) {
        while (iterations-- > 0 && !finished()) {
            std::vector<double> change = std::move(slope_);
            slope_ = co_await differences_.slopes_at(here_);
            if (!step_.empty()) {
                for (std::size_t index = 0; index < change.size(); ++index)
                    change[index] = slope_[index] == 0 ? 0 : slope_[index] - change[index];
                memory_.add(std::move(step_), std::move(change));
            }
            const double before = loss(here_.score);
            step_ = co_await search_line();
            run_.report(report_on(population<int>{{0, here_.score}}));
            gave_up_ = gives_up(before, rival);
        }
    }

private:
    bool gives_up(double before, const score& rival) {
        const double gain = before - loss(here_.score);
        slow_ = gain > tuning::least_gain * std::abs(before) ? 0 : slow_ + 1;
        if (slow_ == tuning::slow_steps) return true;
        if (gain < run_.noise().value_or(0) && ++drowned_ == tuning::drowned_steps) return true;
        if (rival.feasible() && !memory_.empty() &&
            tuning::steps_to_catch_up * gain < loss(here_.score) - loss(rival))
            return true;
        if (!step_.empty() || (differences_.resized && retries_++ < tuning::retries)) return false;
        if (differences_.central && memory_.empty()) return true;
        if (std::exchange(differences_.central, true)) memory_.clear();
        return false;
    }

    /// Moves to a better place along the descent, by fitting parabolas, and returns the step, or none.
    task<std::vector<double>> search_line() {
        const std::vector<coordinate_axis>& axes = differences_.axes;
        std::vector<double> direction = memory_.descent(slope_);
        for (std::size_t index = 0; index < axes.size(); ++index)
            if (slope_[index] == 0) direction[index] = 0;
        const double rate = dot(direction, slope_);
        std::optional<individual<solution>> found;
        double length = 1;
        for (int tries = 0; tries < tuning::line_tries && rate < 0 && !blocked(); ++tries) {
            solution x = here_.solution;
            for (std::size_t index = 0; index < axes.size(); ++index)
                differences_.shift(x, axes[index], length * direction[index]);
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
        for (const coordinate_axis& axis : axes)
            step.push_back(differences_.offset(found->solution, here_.solution, axis));
        here_ = std::move(*found);
        co_return step;
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    finite_differences<Space> differences_;
    individual<solution> here_;
    std::vector<double> slope_, step_;
    curvature_memory memory_;
    int slow_ = 0, drowned_ = 0, retries_ = 0;
    bool gave_up_ = true; ///< also until it is started
};

} // namespace cairn::detail
