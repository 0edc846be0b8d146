#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/models/univariate.hpp>
#include <cairn/scheduling/evolution.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace cairn::scheduling {
namespace detail {

/// About how many schedules fit in a horizon. Seconds count at a nominal speed, not a measured one.
inline double schedules_within(const limits& horizon, std::size_t jobs) {
    constexpr double jobs_placed_in_a_second = 1.2e7;
    double schedules = horizon.cost.value_or(std::numeric_limits<double>::infinity());
    for (const auto& calls : {horizon.evaluations, horizon.feasible})
        if (calls) schedules = std::min(schedules, 1.5 * static_cast<double>(*calls));
    if (horizon.generations) schedules = std::min(schedules, 100 * static_cast<double>(*horizon.generations));
    if (!horizon.seconds) return schedules;
    // Beside a count, the clock decides only if it is clearly the tighter limit.
    const double in_time = *horizon.seconds * jobs_placed_in_a_second / static_cast<double>(jobs);
    return schedules > 3 * in_time ? in_time : schedules;
}

} // namespace detail

/// The default optimizer for projects: an estimation-of-distribution algorithm that learns a model of the
/// modes and recombines orders by windows of time. It minimizes `makespan`; docs/scheduler.md has the method.
template <model<categories> Model = univariate>
struct scheduler {
    Model model{};
    std::optional<std::int64_t> population{}; ///< left out, it grows with the square root of the horizon
    ingredients parts{};

    template <std::same_as<order_and_modes> Space>
    using findings = detail::scheduler_findings<Model>;

    void check(const order_and_modes& space) const {
        require(!population || (population >= 2 && population <= 100'000),
                "population must be from 2 to 100000");
        parts.check();
        check_settings(model, space.mode_choices());
    }

    task<> search(context<order_and_modes>& run, findings<order_and_modes>& found) const {
        check(run.space());
        require(run.goal() == direction::minimize, "the scheduler can only minimize");
        found.annealing_moves = run.space().prices().moves;
        const std::size_t jobs = run.space().problem().jobs();
        double schedules = detail::schedules_within(run.horizon(), jobs);
        // Past the horizon, each new population gets as long as all before it.
        for (std::optional<std::int64_t> length;; schedules = 1.5 * static_cast<double>(*length)) {
            detail::evolution<Model> life{run, found, model, parts, size_for(schedules, jobs), length};
            std::vector<task<>> strands;
            while (strands.size() < run.batch()) strands.push_back(life.strand());
            co_await together(std::move(strands));
            length = std::max<std::int64_t>(run.spent().evaluations, 100);
        }
    }

private:
    std::size_t size_for(double schedules, std::size_t jobs) const {
        const double most = std::clamp(5e5 / static_cast<double>(jobs), 8.0, 2000.0);
        const double crowding = std::sqrt(std::max(1.0, static_cast<double>(jobs) / 120));
        return population.value_or(
            std::llround(std::clamp(0.75 * std::sqrt(schedules) / crowding, 4.0, most)));
    }
};

inline scheduler<> default_optimizer(const order_and_modes& /*space*/) { return {}; }

} // namespace cairn::scheduling
