#pragma once

#include <cairn/core/nested_search.hpp>
#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/detail/pareto_search/scalarization.hpp>
#include <cairn/optimizers/frugal.hpp>
#include <cairn/optimizers/hybrid_search.hpp>
#include <cairn/optimizers/iterated_local_search.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Lets an optimizer for one objective drive the front forward at one place after another, as in two-phase
/// local search (Paquete and Stützle, 2003): first in the middle, then at each end, and then anywhere.
template <movable_encoding Space>
class weighted_descents {
public:
    using solution = solution_of<Space>;
    using tuning = front_tuning;

    weighted_descents(oracle<Space>& cache, const front_pool<solution>& pool, std::size_t bytes)
        : cache_{cache}, run_{cache.run()}, pool_{pool}, memory_{std::max<std::int64_t>(bytes, 1 << 20)} {}

    /// The scores that a descent sees.
    task<population<solution>> evaluate_all(std::vector<solution> asked) {
        population<solution> scored = co_await cache_.evaluate_all(std::move(asked));
        for (individual<solution>& each : scored) each.score = merged_(each.score);
        co_return scored;
    }

    task<> next() {
        const bool is_late = made_ > pool_.frame().ideal.size();
        // No random move meets an equality, so there the descents alone must fill the front in.
        merged_ = {pool_.frame(), next_weights(), is_late && !cache_.listed().equalities().empty()};
        const double patience = next_patience();
        const auto so_far = static_cast<double>(run_.spent().evaluations);
        const double longest = std::clamp(tuning::most_of_rest * evaluations_left(run_), 1.0,
                                          std::max(so_far, tuning::longest_descent * patience));
        population<solution> start;
        // On an equality the members are often stationary points.
        if (!is_late || !run_.random().chance(merged_.aims ? 2 * tuning::afresh : tuning::afresh))
            start.push_back(merged_.best_in(pool_));
        score mark = start.empty() ? score{} : start.front().score;
        search<Space> inner{
            run_,
            method(),
            {limits{.evaluations = static_cast<std::int64_t>(longest)}, std::move(start), false}};
        for (double spent = 0, gained_at = 0;
             !inner.finished() && spent < longest && spent - gained_at < patience;) {
            co_await inner.advance_through(*this);
            spent = static_cast<double>(inner.spent().evaluations);
            if (!inner.best() || !is_real_gain(mark, inner.best()->score)) continue;
            mark = inner.best()->score;
            gained_at = spent;
        }
    }

private:
    auto method() const {
        if constexpr (discrete_encoding<Space>)
            return frugal{.memory = memory_};
        else if constexpr (numeric_encoding<Space>)
            return hybrid_search{};
        else if constexpr (std::derived_from<Space, permutation>)
            return iterated_local_search{};
        else
            return annealing{};
    }

    std::vector<double> next_weights() {
        const std::size_t objectives = pool_.frame().ideal.size(), number = made_++;
        if (number > objectives) return any_weights(objectives, run_.random());
        std::vector<double> weights(objectives,
                                    number == 0 ? 1 / static_cast<double>(objectives) : tuning::least_weight);
        if (number > 0) weights[number - 1] = 1;
        return weights;
    }

    /// Short and long ones are equally likely, but those that fill a front in must be many.
    double next_patience() {
        const double least = tuning::patience * static_cast<double>(run_.space().size());
        const double most =
            merged_.aims ? 4 * least : tuning::patience_share * static_cast<double>(run_.spent().evaluations);
        return unfused(least * std::pow(std::max(most / least, 1.0), run_.random().uniform())) +
               tuning::turn_in_batches * static_cast<double>(run_.batch());
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    const front_pool<solution>& pool_;
    std::int64_t memory_;
    scalarization merged_;
    std::size_t made_ = 0;
};

} // namespace cairn::detail
