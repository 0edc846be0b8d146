#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/optimizers/detail/hybrid_search/finite_differences.hpp>
#include <cairn/optimizers/detail/hybrid_search/local_program.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Sequential quadratic programming in the real variables, with the slopes of the value and of every
/// constraint from the same finite differences. Its path may well be infeasible, so it makes side trips to
/// feasible points.
template <numeric_encoding Space>
class constrained_descent {
public:
    using solution = solution_of<Space>;
    using member = individual<solution>;
    using tuning = sqp_tuning;

    [[gnu::cold]] constrained_descent(oracle<Space>& cache, std::vector<coordinate_axis> axes,
                                      value_error& error)
        : cache_{cache}, run_{cache.run()}, differences_{cache, std::move(axes), error} {
        differences_.crosses = true;
        differences_.central = false;
    }

    /// Whether the function reports constraints, and not too many for a dense model. With noise, samples do
    /// better, except that they never meet an equality.
    static bool suits(const oracle<Space>& cache, std::size_t axes) {
        return cache.reports_constraints() &&
               (!cache.run().noisy() || !cache.listed().equalities().empty()) &&
               axes * std::max(axes, cache.listed().size()) <= tuning::most_slopes;
    }

    /// Returns the best solution on its way. It also gives up when it is too slow to catch up with `rival`.
    [[gnu::cold]] task<member> descend(member start, score rival = {}) {
        best_ = co_await cache_.with_lists(std::move(start));
        here_ = best_;
        if (differences_.axes.empty() || !std::isfinite(here_.score.value + here_.score.violation))
            co_return best_;
        co_await differences_.find_error(here_);
        std::int64_t last_trip = run_.spent().evaluations;
        int slow = 0;
        const std::size_t most_steps =
            hybrid_tuning::descent_steps + hybrid_tuning::descent_steps_per_axis * differences_.axes.size();
        for (std::size_t steps = 0; slow < tuning::slow_steps && steps < most_steps; ++steps) {
            const double error = differences_.error_at(here_.score);
            auto slopes = co_await differences_.slopes_of_outputs(here_);
            // A round value at a round start looks like that of a function which rounds, and makes long
            // probes.
            if (differences_.error_at(here_.score) < tuning::error_to_retry * error) continue;
            model_.move_to(here_.score, shares_of(here_.solution), std::move(slopes));
            if (model_.is_hopeless()) break;
            std::optional<local_program::proposal> next;
            const auto propose = [&](const stop_check& stop) { next = model_.propose(stop); };
            co_await interruptible(run_, propose);
            const double before = model_.merit(here_.score), least = tuning::least_gain * std::abs(before);
            if (next && next->gain <= least && next->gain >= -least) break;
            bool moved = false;
            if (next && next->gain > 0) moved = co_await search_line(*next);
            run_.report(report_on(population<int>{{0, here_.score}}));
            if (!moved && !model_.knows_curvature()) break;
            const double gain = before - model_.merit(here_.score);
            slow = gain > tuning::slow_gain * std::abs(before) ? 0 : slow + 1;
            if (!moved) model_.forget_curvature();
            if (rival.feasible() && steps > 0 && moved &&
                tuning::steps_to_catch_up * std::max(gain, next->gain) < before - gain - loss(rival))
                co_return best_;
            if (run_.spent().evaluations - last_trip < tuning::between_trips) continue;
            co_await find_feasible_nearby();
            last_trip = run_.spent().evaluations;
        }
        co_await find_feasible_nearby();
        co_return best_;
    }

private:
    std::vector<double> shares_of(const solution& x) const {
        std::vector<double> shares;
        shares.reserve(differences_.axes.size());
        for (const coordinate_axis& axis : differences_.axes)
            shares.push_back((run_.space().coordinate(x, axis.variable) - axis.low) / axis.width());
        return shares;
    }

    [[gnu::cold]] task<member> try_step(solution x, std::vector<double> step, double length) {
        for (std::size_t index = 0; index < step.size(); ++index)
            differences_.shift(x, differences_.axes[index], length * step[index]);
        member found = co_await cache_.evaluate(std::move(x));
        if (found.score > best_.score) best_ = found;
        co_return found;
    }

    /// `from` itself if there is nothing to correct.
    [[gnu::cold]] task<member> corrected(member from, bool feasible) {
        std::optional<std::vector<double>> step;
        const auto solve = [&](const stop_check& stop) {
            step = model_.correction(from.score, shares_of(from.solution), feasible, stop);
        };
        co_await interruptible(run_, solve);
        if (step) from = co_await try_step(std::move(from.solution), std::move(*step), 1);
        co_return from;
    }

    /// Backtracks until the merit falls. A full step that only a constraint's bend spoils is first bent to
    /// follow it.
    [[gnu::cold]] task<bool> search_line(const local_program::proposal& next) {
        const double before = model_.merit(here_.score);
        double length = 1;
        for (int tries = 0; tries < descent_tuning::line_tries; ++tries) {
            const double wanted = before - unfused(tuning::sufficient_gain * length * next.gain);
            member found = co_await try_step(here_.solution, next.step, length);
            const double rise = model_.merit(found.score) - before + unfused(length * next.gain);
            if (tries == 0 && model_.merit(found.score) > wanted && found.score.violation > 0 &&
                loss(found.score) < wanted)
                found = co_await corrected(std::move(found), false);
            if (model_.merit(found.score) <= wanted && found.solution != here_.solution) {
                here_ = std::move(found);
                co_return true;
            }
            length *= std::clamp(length * next.gain / (2 * rise), descent_tuning::least_factor,
                                 descent_tuning::factor_when_worse);
        }
        co_return false;
    }

    /// Newton's method with the slopes that it has, for as long as that works well.
    [[gnu::cold]] task<> find_feasible_nearby() {
        member reached = here_;
        bool turned = false, reversed = false;
        for (int tries = 0; tries < tuning::corrections && reached.score.violation > 0; ++tries) {
            member nearer = co_await corrected(reached, true);
            const bool works = nearer.score.violation < tuning::least_progress * reached.score.violation;
            if (!works && (turned || !model_.sees_only_outside())) break;
            turned = !works;
            if (works) reached = std::move(nearer);
            if (turned) model_.turn_slopes();
            reversed = reversed != turned;
        }
        if (reversed) model_.turn_slopes();
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    finite_differences<Space> differences_;
    local_program model_;
    member here_, best_;
};

} // namespace cairn::detail
