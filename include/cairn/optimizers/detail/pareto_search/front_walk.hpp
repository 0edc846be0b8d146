#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/pareto_search/front_moves.hpp>
#include <cairn/optimizers/detail/pareto_search/front_redraws.hpp>

#include <cstddef>
#include <utility>

namespace cairn::detail {

/// Pareto local search (Paquete, Chiarandini and Stützle, 2004), one random move at a time: it varies a
/// member of the front, and the front keeps the child if nothing dominates it.
template <movable_encoding Space>
class front_walk {
public:
    using solution = solution_of<Space>;
    using tuning = front_tuning;

    front_walk(oracle<Space>& cache, front_pool<solution>& pool)
        : cache_{cache}, run_{cache.run()}, pool_{pool}, moves_{run_.space(), pool}, redraws_{run_, pool} {}

    bool ran_dry() const { return repeats_ >= tuning::known_until_dry; }
    /// Whether it has lately found nothing new, even at random. A descent would then only cost time.
    bool runs_dry() const { return repeats_ >= tuning::draws_for_new; }
    double loudness() const { return redraws_.loudness(); }

    task<> begin_turn() {
        const auto learn = [&](const stop_check& stop) { moves_.learn_linkage(run_.random(), stop); };
        co_await interruptible(run_, learn);
    }

    task<> step() {
        typename front_moves<Space>::child made;
        bool is_new = false;
        for (int draws = 0; draws < tuning::draws_for_new && !is_new && !pool_.members().empty(); ++draws) {
            const std::size_t parent = pool_.any_parent(run_.random());
            if (redraws_.is_due(parent)) {
                co_await redraws_.draw_again(parent);
                co_return;
            }
            made = moves_.draw(parent, run_.random());
            is_new = made.x != pool_.members()[parent].solution && cache_.is_new(made.x);
            if (!is_new) moves_.credit(made, 0);
        }
        if (!is_new) made.x = unseen();
        if (run_.noisy())
            co_await redraws_.try_out(std::move(made.x));
        else
            co_await cache_.evaluate(std::move(made.x));
        if (!is_new) co_return;
        moves_.credit(made, pool_.last_lead());
        repeats_ = 0;
    }

private:
    solution unseen() {
        if constexpr (discrete_encoding<Space>)
            if (!cache_.exhausted()) return cache_.unseen();
        solution x = run_.space().random(run_.random());
        repeats_ = cache_.is_new(x) ? 0 : repeats_ + 1;
        if (ran_dry() && cache_.pardon()) repeats_ = 0;
        return x;
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    front_pool<solution>& pool_;
    front_moves<Space> moves_;
    front_redraws<Space> redraws_;
    int repeats_ = 0; ///< random solutions in a row that were known
};

} // namespace cairn::detail
