#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/evolution.hpp>
#include <cairn/optimizers/first_members.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {

/// The matrix-adaptation evolution strategy (Beyer and Sendhoff, 2017), a simpler equal of CMA-ES. It
/// restarts with ever larger populations and, for half as many evaluations, with small ones (BIPOP; Hansen,
/// 2009).
struct evolution_strategy {
    std::optional<std::int64_t>
        population{};     ///< the first; 4 + 3 ln n if left out, or the batch if that is wider
    double spread = 0.25; ///< the first standard deviation, as a share of each range

    template <numeric_encoding Space>
    void check(const Space& /*space*/) const {
        detail::require_members(population.value_or(4), 4, "population");
        require(spread > 0 && spread <= 0.5, "spread must be more than 0 and at most 0.5");
    }

    template <numeric_encoding Space>
    task<> search(context<Space>& run) const;
};

namespace detail {

template <numeric_encoding Space>
class evolution_restarts {
public:
    using solution = solution_of<Space>;

    evolution_restarts(context<Space>& run, const evolution_strategy& settings)
        : run_{run}, axes_{run.space().axes()}, spread_{settings.spread} {
        const auto usual =
            static_cast<std::size_t>(4 + unfused(3 * std::log(std::max<std::size_t>(axes_.size(), 2))));
        smallest_ = largest_ = settings.population.value_or(std::max(usual, run.batch()));
    }

    const std::vector<coordinate_axis>& axes() const { return axes_; }

    /// The next run, which is the first from the run's best and later from anywhere.
    task<individual<solution>> next(double evaluations = HUGE_VAL) {
        const bool large = spent_large_ <= 2 * spent_small_;
        evolution_plan plan = large ? large_plan() : small_plan();
        plan.evaluations = std::min(plan.evaluations, evaluations);
        plan.strict = runs_ % 3 == 1;
        solution start = run_.best()->solution;
        if (runs_++ > 0 && (large || run_.random().chance(0.7)))
            for (const coordinate_axis& axis : axes_)
                run_.space().set_coordinate(start, axis.variable,
                                            axis.low + unfused(run_.random().uniform() * axis.width()));
        const std::int64_t began = run_.spent().evaluations;
        evolution<Space> strategy{run_, axes_, std::move(start), plan};
        auto best = co_await strategy.converge();
        (large ? spent_large_ : spent_small_) += static_cast<double>(run_.spent().evaluations - began);
        co_return best;
    }

    /// A run on the real variables alone, which starts close around `start`.
    task<individual<solution>> refine(solution start, double spread, double evaluations) {
        std::vector<coordinate_axis> fine = axes_;
        std::erase_if(fine, [](const coordinate_axis& axis) { return axis.whole; });
        evolution<Space> strategy{run_, fine, std::move(start), {spread, smallest_, evaluations}};
        co_return co_await strategy.converge();
    }

private:
    evolution_plan large_plan() {
        const std::size_t most =
            std::min(smallest_ << 9U, std::max(smallest_, (std::size_t{1} << 21U) / axes_.size()));
        if (runs_ > 0) largest_ = std::min(2 * largest_, most);
        return {spread_, largest_};
    }

    evolution_plan small_plan() {
        const double draw = run_.random().uniform();
        const double growth = std::pow(
            std::max(1.0, static_cast<double>(largest_) / static_cast<double>(2 * smallest_)), draw * draw);
        return {spread_ * std::pow(0.01, run_.random().uniform()),
                static_cast<std::size_t>(growth * static_cast<double>(smallest_)), spent_large_ / 4};
    }

    context<Space>& run_;
    std::vector<coordinate_axis> axes_;
    double spread_;
    std::size_t smallest_;
    std::size_t largest_;
    double spent_large_ = 0;
    double spent_small_ = 0;
    std::int64_t runs_ = 0;
};

} // namespace detail

template <numeric_encoding Space>
task<> evolution_strategy::search(context<Space>& run) const {
    co_await first_members(run, 1);
    detail::evolution_restarts<Space> restarts{run, *this};
    while (!restarts.axes().empty()) co_await restarts.next();
}

} // namespace cairn
