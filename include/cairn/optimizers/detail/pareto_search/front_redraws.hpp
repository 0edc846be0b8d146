#pragma once

#include <cairn/core/context.hpp>
#include <cairn/optimizers/detail/common/running_mean.hpp>
#include <cairn/optimizers/detail/pareto_search/front_pool.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Keeps lucky draws of a noisy function out of the front that is searched: a solution stays only if its mean
/// still earns a place after several draws.
template <encoding Space>
class front_redraws {
public:
    using solution = solution_of<Space>;
    using tuning = front_tuning;

    front_redraws(context<Space>& run, front_pool<solution>& pool) : run_{run}, pool_{pool} {}

    /// The largest noise of any objective, as a share of the front's range. It is infinite until it is known.
    double loudness() const {
        constexpr double fewest_draws = 4;
        double largest = run_.noisy() && (noise_.empty() || noise_[0].count < fewest_draws) ? HUGE_VAL : 0;
        for (std::size_t objective = 0; objective < noise_.size(); ++objective)
            largest = std::max(largest, noise_[objective].value / pool_.frame().range[objective]);
        return largest;
    }

    bool is_due(std::size_t row) const {
        return run_.noisy() && 2 * pool_.members()[row].draws <= draws_to_join();
    }

    task<> draw_again(std::size_t row) {
        pool_member<solution> own = pool_.members()[row];
        pool_.erase(row);
        co_await add_draw(own);
        co_await confirm(own);
    }

    task<> try_out(solution x) {
        const individual<solution> drawn = co_await run_.evaluate(std::move(x));
        pool_member<solution> own{drawn};
        co_await confirm(own);
    }

private:
    double draws_to_join() const {
        const double sweeps =
            static_cast<double>(run_.spent().evaluations) / static_cast<double>(run_.space().size());
        const double wanted =
            tuning::draws_per_root * std::sqrt(sweeps) * std::min(1.0, loudness() / tuning::loud);
        return std::isinf(loudness()) ? 2 : 1 + std::floor(wanted);
    }

    task<> confirm(pool_member<solution>& own) {
        while (!pool_.frame().ideal.empty() && pool_.would_take(own.score) && own.draws < draws_to_join())
            co_await add_draw(own);
        if (pool_.would_take(own.score)) run_.shortlist(own.solution);
        pool_.take(own, own.draws);
    }

    task<> add_draw(pool_member<solution>& own) {
        const individual<solution> drawn = co_await run_.evaluate(own.solution);
        const score& now = drawn.score;
        ++own.draws;
        if (now.failed() || is_refusal(now)) co_return;
        const auto blend = [&](double mean, double value) {
            return std::isinf(mean) ? mean : mean + (value / own.draws - mean / own.draws);
        };
        std::vector<double> means = own.score.values();
        noise_.resize(means.size());
        for (std::size_t objective = 0; objective < means.size(); ++objective) {
            if (const double gap = std::abs(now.value_of(objective) - means[objective]); std::isfinite(gap))
                noise_[objective].add(gap, forgetting);
            means[objective] = blend(means[objective], now.value_of(objective));
        }
        const outcome<solution> mean{
            .value = means[0],
            .violation = blend(own.score.violation - own.score.slack, now.violation - now.slack),
            .further = further_values({means.begin() + 1, means.end()}, now.further.opposed())};
        own.score = mean.scored(run_.goal());
    }

    static constexpr double forgetting = 0.02;

    context<Space>& run_;
    front_pool<solution>& pool_;
    std::vector<running_mean> noise_; ///< how far a draw lies from the mean before it
};

} // namespace cairn::detail
