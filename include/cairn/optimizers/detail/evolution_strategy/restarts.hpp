#pragma once

#include <cairn/optimizers/detail/common/zoom.hpp>
#include <cairn/optimizers/detail/evolution_strategy/strategy_run.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Runs with large and small populations in turn (BIPOP; Hansen, 2009).
template <numeric_encoding Space>
class evolution_restarts {
public:
    using solution = solution_of<Space>;
    using tuning = evolution_tuning;

    explicit evolution_restarts(oracle<Space>& cache, std::optional<std::int64_t> population = {},
                                double spread = tuning::spread)
        : cache_{cache}, run_{cache.run()}, axes_{run_.space().axes()}, spread_{spread} {
        const auto usual =
            static_cast<std::size_t>(4 + unfused(3 * std::log(std::max<std::size_t>(axes_.size(), 2))));
        smallest_ = largest_ = population.value_or(
            std::max(run_.noisy() ? tuning::noisy_population * usual : usual, run_.batch()));
    }

    const std::vector<coordinate_axis>& axes() const { return axes_; }
    bool ran_dry() const { return axes_.empty() || known_ >= tuning::known_until_dry; }

    /// The next run, which is the first from the run's best and later from anywhere.
    task<individual<solution>> next(double evaluations = HUGE_VAL) {
        const bool large = spent_large_ <= tuning::large_to_small * spent_small_;
        strategy_plan plan = large ? large_plan() : small_plan();
        plan.evaluations = std::min(plan.evaluations, evaluations);
        plan.strict = runs_ % tuning::strict_period == 1;
        solution start = run_.best()->solution;
        if (runs_++ > 0 && (large || run_.random().chance(tuning::small_afresh)))
            for (const coordinate_axis& axis : axes_)
                run_.space().set_coordinate(start, axis.variable,
                                            axis.low + unfused(run_.random().uniform() * axis.width()));
        const std::int64_t asked = cache_.asked();
        const std::int64_t paid = run_.spent().evaluations;
        auto best = co_await converge(axes_, std::move(start), plan);
        (large ? spent_large_ : spent_small_) += static_cast<double>(cache_.asked() - asked);
        known_ = run_.spent().evaluations > paid ? 0 : known_ + 1 + cache_.asked() - asked;
        if (ran_dry() && cache_.pardon()) known_ = 0;
        co_return best;
    }

    /// A run with as large a population as can converge within so many evaluations. The first starts at the
    /// centre, from where it sees most.
    task<individual<solution>> next_large(double evaluations, double limit) {
        const auto axes = static_cast<double>(axes_.size());
        const double fitting =
            std::min(evaluations / (tuning::base_generations + unfused(tuning::generations_per_axis * axes)),
                     std::ldexp(tuning::first_large_per_square * axes * axes, std::min(large_runs_, 20)));
        const std::size_t offspring =
            std::clamp(static_cast<std::size_t>(fitting), smallest_, most_offspring());
        solution start = run_.best()->solution;
        for (const coordinate_axis& axis : axes_)
            run_.space().set_coordinate(
                start, axis.variable,
                axis.low + unfused((large_runs_ == 0 ? 0.5 : run_.random().uniform()) * axis.width()));
        ++large_runs_;
        return converge(axes_, std::move(start), {spread_, offspring, limit});
    }

    /// A run on the real variables alone, which starts close around `start`.
    task<individual<solution>> refine(solution start, double spread, double evaluations) {
        std::vector<coordinate_axis> fine = axes_;
        std::erase_if(fine, [](const coordinate_axis& axis) { return axis.whole; });
        return converge(std::move(fine), std::move(start), {spread, smallest_, evaluations});
    }

private:
    /// One run, and on wide axes further ones in the window around each result.
    task<individual<solution>> converge(std::vector<coordinate_axis> axes, solution start,
                                        strategy_plan plan) {
        individual<solution> best{std::move(start)};
        for (std::vector<coordinate_axis> window = zoomed(run_.space(), axes, best.solution);;) {
            const std::int64_t asked = cache_.asked();
            strategy_run<Space> strategy{cache_, window, best.solution, plan};
            individual<solution> found = co_await strategy.converge();
            plan.evaluations -= static_cast<double>(cache_.asked() - asked);
            if (found.score <= best.score) co_return best;
            best = std::move(found);
            const auto searched = std::exchange(window, zoomed(run_.space(), axes, best.solution));
            if (!differ_in_scale(window, searched)) co_return best;
        }
    }

    std::size_t most_offspring() const {
        return std::min(smallest_ << tuning::most_doublings,
                        std::max(smallest_, tuning::most_numbers / axes_.size()));
    }

    strategy_plan large_plan() {
        if (runs_ > 0) largest_ = std::min(2 * largest_, most_offspring());
        return {spread_, largest_};
    }

    strategy_plan small_plan() {
        const double draw = run_.random().uniform();
        const double growth = std::pow(
            std::max(1.0, static_cast<double>(largest_) / static_cast<double>(2 * smallest_)), draw * draw);
        return {spread_ * std::pow(tuning::least_spread, run_.random().uniform()),
                static_cast<std::size_t>(growth * static_cast<double>(smallest_)), spent_large_ / 4};
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    std::vector<coordinate_axis> axes_;
    double spread_;
    std::size_t smallest_;
    std::size_t largest_;
    double spent_large_ = 0;
    double spent_small_ = 0;
    std::int64_t runs_ = 0;
    int large_runs_ = 0;
    std::int64_t known_ = 0; ///< samples since a run last drew a new one
};

} // namespace cairn::detail
