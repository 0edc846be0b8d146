#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/common/move_selector.hpp>
#include <cairn/optimizers/detail/pareto_search/line_search.hpp>
#include <cairn/optimizers/detail/pareto_search/scalarization.hpp>

#include <algorithm>
#include <bit>

#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Coordinate search on a weighted sum. Most variables of a front only bring a solution closer to it, and a
/// few move it along, so one axis at a time does both cheaply. When that stalls, a pass looks for better
/// valleys.
template <movable_encoding Space>
class axis_sweeps {
public:
    using solution = solution_of<Space>;
    using tuning = sweep_tuning;

    axis_sweeps(oracle<Space>& cache, const front_pool<solution>& pool) : cache_{cache}, pool_{pool} {
        if constexpr (numeric_encoding<Space>) axes_ = cache.space().axes();
        steps_.assign(axes_.size(), tuning::first_step);
    }

    bool has_axes() const { return !axes_.empty(); }

    /// The first hop should not wait, or other methods would polish a valley that is about to be left.
    bool is_urgent() const { return hopping_ && !has_hopped_ && rippled_; }

    /// Spreading may fill a turn of this `length`.
    task<> pass(double length) {
        const std::size_t objectives = pool_.frame().ideal.size();
        if (merged_.weights.empty())
            merged_.weights.assign(objectives, 1.0 / static_cast<double>(objectives));
        merged_.frame = pool_.frame();
        here_ = merged_.best_in(pool_);
        const score before = here_.score;
        waiting_ = cache_.random().order(axes_.size());
        task<> strands = in_strands(std::min(cache_.run().batch(), axes_.size()), [&] { return work(); });
        co_await std::move(strands);
        co_await join_overtaken();
        co_await spread(std::max(length, static_cast<double>(axes_.size() + tuning::base_spread)));
        plan_next(before);
    }

private:
    struct peak : line_point {
        solution x{};
    };

    struct change {
        double gain;
        std::size_t variable;
        double to;
    };

    /// After a pass that stalls, or the first that meets ripples, comes one that hops. If that gains nothing
    /// either, the weights change.
    void plan_next(const score& before) {
        const double gain = gain_over(before, here_.score);
        most_ = std::max(most_, gain);
        const bool stalled = !is_real_gain(before, here_.score) || gain < tuning::stall * most_;
        rippled_ = tuning::axes_per_ripple * std::exchange(ripples_, 0) >= axes_.size() && !has_hopped_;
        if (std::exchange(hopping_, (stalled || rippled_) && !hopping_ && !hopped_in_vain_)) {
            has_hopped_ = true;
            hopped_in_vain_ = stalled;
            most_ = 0;
        } else if (stalled && hopped_in_vain_) {
            hopped_in_vain_ = ++weightings_ % tuning::weights_per_hop != 0;
            merged_.weights = any_weights(merged_.weights.size(), cache_.random());
            most_ = 0;
            for (double& step : steps_) step = std::ldexp(tuning::first_step, -cache_.random().between(0, 5));
        }
    }

    task<> work() {
        while (!waiting_.empty()) {
            const std::size_t index = waiting_.back();
            waiting_.pop_back();
            const individual<solution> start = here_;
            peak found{{cache_.space().coordinate(start.solution, axes_[index].variable), start.score},
                       start.solution};
            if (hopping_)
                co_await hop(index, found);
            else
                co_await adapt_and_climb(index, found);
            if (!(found.quality > start.score)) continue;
            if (here_.solution == start.solution)
                here_ = {std::move(found.x), found.quality};
            else
                overtaken_.push_back(
                    {gain_over(start.score, found.quality), axes_[index].variable, found.at});
        }
    }

    /// Tries the largest 1, 2, 4... of the changes that gained while another strand moved on, all at once.
    task<> join_overtaken() {
        std::vector<change> changes = std::exchange(overtaken_, {});
        sort_stably(changes, [](const change& a, const change& b) { return a.gain > b.gain; });
        std::vector<solution> tried;
        solution x = here_.solution;
        for (std::size_t count = 1; count <= changes.size(); ++count) {
            cache_.space().set_coordinate(x, changes[count - 1].variable, changes[count - 1].to);
            if (std::has_single_bit(count) || count == changes.size()) tried.push_back(x);
        }
        const population<solution> scored = co_await cache_.evaluate_all(std::move(tried));
        for (const individual<solution>& each : scored)
            if (const score own = merged_(each.score); own > here_.score) here_ = {each.solution, own};
    }

    /// Carries what the pass has gained along the front, for as long as that pays.
    task<> spread(double most) {
        random_engine& random = cache_.random();
        const std::vector<std::size_t> trading = std::exchange(trading_, {});
        const std::size_t width = cache_.run().batch();
        const std::size_t most_changes = 2 * std::min(trading.size(), pool_.frame().ideal.size() - 1);
        double credit = trading.empty() ? 0 : tuning::spare_tries;
        for (std::size_t made = 0; credit > 0 && static_cast<double>(made) < most; made += width) {
            std::vector<solution> tried(width, here_.solution);
            for (solution& x : tried)
                for (std::size_t changes = 1 + random.below(most_changes); changes > 0; --changes) {
                    const coordinate_axis& axis = axes_[trading[random.below(trading.size())]];
                    cache_.space().set_coordinate(x, axis.variable,
                                                  axis.low + unfused(random.uniform() * axis.width()));
                }
            const std::size_t advances = pool_.advances();
            co_await cache_.evaluate_all(std::move(tried));
            credit += static_cast<double>(2 * (pool_.advances() - advances)) - static_cast<double>(width);
            credit = std::min(credit, tuning::most_spare_tries);
        }
    }

    task<> move(std::size_t index, peak& point, double to) {
        cache_.space().set_coordinate(point.x, axes_[index].variable, to);
        individual<solution> scored = co_await cache_.evaluate(std::move(point.x));
        point = {{to, merged_(scored.score)}, std::move(scored.solution)};
    }

    /// It returns how far the top may still be, as a share of the axis.
    task<double> climb(std::size_t index, peak& point, double share, int calls) {
        const coordinate_axis& axis = axes_[index];
        const double step = std::max(share * axis.width(), axis.whole ? 1.0 : 0.0);
        line_search line{axis, point, cache_.random().chance(0.5) ? step : -step};
        for (auto next = line.next(); next && calls > 0; next = line.next(), --calls) {
            peak tried = point;
            const std::size_t advances = pool_.advances();
            co_await move(index, tried, *next);
            if (line.hear(tried))
                point = std::move(tried);
            else if (pool_.advances() > advances && pool_.last_lead() > 0 &&
                     std::ranges::count(trading_, index) == 0)
                trading_.push_back(index);
        }
        ripples_ += line.shows_ripples() ? 1 : 0;
        co_return line.gap() / axis.width();
    }

    task<> adapt_and_climb(std::size_t index, peak& point) {
        const double step = steps_[index];
        const double gap = co_await climb(index, point, step, tuning::calls);
        steps_[index] = std::clamp(std::max(gap / 2, step / 8), tuning::least_step, tuning::first_step);
    }

    /// Where ripples lie on a large hill, the parabola through three of their tops points to the highest.
    task<> hop(std::size_t index, peak& point) {
        const coordinate_axis& axis = axes_[index];
        if (steps_[index] > tuning::valley_step / 4)
            co_await climb(index, point, tuning::valley_step, tuning::valley_calls);
        std::vector<peak> tops(3, point);
        for (std::size_t other = 1; other < tops.size(); ++other) {
            const double thirds = static_cast<double>(other) + cache_.random().uniform() / 2 - 0.25;
            double share = (point.at - axis.low) / axis.width() + thirds / 3;
            share -= std::floor(share);
            co_await move(index, tops[other], axis.low + unfused(share * axis.width()));
            co_await climb(index, tops[other], tuning::valley_step, tuning::valley_calls);
            if (std::abs(tops[other].at - point.at) < tuning::valley_step * axis.width()) break;
        }
        sort_stably(tops, [](const peak& a, const peak& b) { return a.at < b.at; });
        if (const auto top = vertex_of(tops[0], tops[1], tops[2])) {
            peak aimed = point;
            co_await move(index, aimed, std::clamp(*top, axis.low, axis.high));
            co_await climb(index, aimed, tuning::valley_step, tuning::valley_calls);
            if (aimed.quality > point.quality) point = std::move(aimed);
        }
        for (peak& each : tops)
            if (each.quality > point.quality) point = std::move(each);
        steps_[index] = tuning::valley_step / 4;
    }

    oracle<Space>& cache_;
    const front_pool<solution>& pool_;
    std::vector<coordinate_axis> axes_;
    std::vector<double> steps_; ///< as shares of each axis
    scalarization merged_;
    individual<solution> here_;
    std::vector<std::size_t> waiting_;
    std::vector<change> overtaken_;
    std::vector<std::size_t> trading_; ///< axes on which a worse sum has joined the front in this pass
    double most_ = 0; ///< the largest gain of a pass, since the last hop or change of weights
    std::size_t weightings_ = 0;
    std::size_t ripples_ = 0; ///< climbs of this pass that met some
    bool hopping_ = false, has_hopped_ = false, rippled_ = false, hopped_in_vain_ = false;
};

} // namespace cairn::detail
