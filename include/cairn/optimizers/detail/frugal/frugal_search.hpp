#pragma once

#include <cairn/optimizers/detail/annealing/cooling_rounds.hpp>
#include <cairn/optimizers/detail/frugal/plateau_walk.hpp>
#include <cairn/optimizers/detail/frugal/tuning.hpp>
#include <cairn/optimizers/detail/pyramid/pyramid_levels.hpp>
#include <cairn/optimizers/detail/term_learning/additivity.hpp>
#include <cairn/optimizers/detail/term_learning/polynomial_learning.hpp>
#include <cairn/policies/optimal_mixing.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Climbs to the top early in a run, when the answer may be wanted soon, and later makes a single pass, which
/// reaches the optimum sooner.
struct climb_fully_at_first {
    std::int64_t until;

    template <class Space>
    task<> climb(oracle<Space>& cache, individual<solution_of<Space>>& x, std::size_t width) const {
        return climb_by_changes(cache, x, width, cache.run().spent().evaluations < until);
    }
};

/// One run of the default optimizer.
template <class Space>
class frugal_search {
public:
    using member = individual<solution_of<Space>>;
    using tuning = frugal_tuning;

    [[gnu::cold]] frugal_search(context<Space>& run, learned_function& found, std::size_t bytes)
        : run_{&run}, noisy_{run.noisy()}, cache_{run, bytes / 8 * tuning::for_cache},
          learning_{cache_, found, bytes / 8 * tuning::for_learning},
          walk_{cache_, tuning::walk_patience_per_flip * count_flips(run.space())},
          pyramid_{cache_,
                   {static_cast<std::int64_t>(tuning::full_climbs_per_flip * count_flips(run.space()))},
                   {},
                   bytes / 8 * tuning::for_pyramid} {}

    task<> search() {
        if (!run_->best()) co_await cache_.evaluate(cache_.unseen());
        member x = *run_->best();
        co_await climb_by_changes(cache_, x, run_->batch(), !noisy_, true);
        const bool plain = !cache_.shows_constraints();
        if (plain && !noisy_) co_await learning_.begin(x.solution);
        pyramid_.admit_all(run_->starts());
        if (noisy_) pyramid_.admit(std::move(x));
        co_await work_while([&] { return !cache_.shows_constraints(); });
        if (!cache_.exhausted()) co_await search_under_constraints(!plain && !noisy_);
        run_->conclude(stop_reason::exhausted);
    }

private:
    enum method : std::size_t { by_learning, by_pyramid, by_walking };

    double spent() const { return static_cast<double>(run_->spent().evaluations); }

    /// Annealing takes turns with the other methods. Listed constraints are learned before it. Summed ones
    /// seldom have short terms, so learning must wait for a descent.
    [[gnu::cold]] task<> search_under_constraints(bool learns) {
        const auto flips = static_cast<double>(count_flips(run_->space()));
        const bool ample = evaluations_left(*run_) > tuning::ample_per_flip * flips;
        cooling_rounds<Space> rounds{cache_, {}, ample ? tuning::annealing_share : 1};
        if (cache_.listed().empty()) co_await rounds.next();
        const bool listed = !cache_.listed().empty();
        if (learns && listed) co_await begin_with_lists(rounds);
        if (learns && !listed && ample) co_await learning_.begin(run_->best()->solution);

        co_await work_while([&] {
            return learning_.share() == polynomial_learning<Space>::everything &&
                   (run_->progress() < tuning::learning_trial || learning_.is_unrefuted());
        });
        for (double share = tuning::behind_annealing; !cache_.exhausted();) {
            const score before = run_->best()->score;
            const double began = spent();
            if (!rounds.ran_dry() && !cache_.nearly_exhausted()) co_await rounds.next();
            const score between = run_->best()->score;
            if (between > before) share = tuning::behind_annealing;
            const double turn =
                unfused(std::max(spent() - began, 1.0) * (share + std::min(learning_.share(), 1.0)));
            co_await work_while([until = spent() + turn, this] { return spent() < until; });
            if (run_->best()->score > between) share = tuning::ahead_of_annealing;
        }
    }

    /// Whatever comes of the terms, annealing has the effect of each flip.
    [[gnu::cold]] task<> begin_with_lists(cooling_rounds<Space>& rounds) {
        const member base = co_await cache_.with_lists(*run_->best());
        const double left = evaluations_left(*run_);
        if (left < tuning::tight_per_flip * static_cast<double>(count_flips(run_->space()))) {
            const bool in_reach = co_await has_linear_models_in_reach(cache_, base, left);
            if (!in_reach) co_return;
        }
        co_await learning_.begin(base.solution);
        const auto& around = learning_.around();
        for (flip each = 0; each < around.flips.size(); ++each)
            rounds.walker().study(around.base, {around.apply(run_->space(), {each}), around.flipped[each]});
    }

    task<> work_while(std::function<bool()> wanted) {
        task<> strands = in_strands(run_->batch(), [&] { return work(wanted); });
        co_await std::move(strands);
    }

    /// Each strand divides its own time among the methods, in proportion to their shares.
    task<> work(const std::function<bool()>& wanted) {
        std::array<double, 3> used{};
        while (!cache_.exhausted() && wanted()) {
            const std::array<double, 3> shares{learning_.share(), 1, noisy_ ? 0 : walk_.share()};
            const method chosen = most_owed(shares, used);
            const std::int64_t before = run_->spent().evaluations;
            co_await step(chosen);
            // A step that was answered from memory counts too, so that no method can hold a strand for ever.
            used[chosen] +=
                static_cast<double>(std::max<std::int64_t>(1, run_->spent().evaluations - before)) /
                shares[chosen];
            for (const method other : {by_learning, by_walking})
                if (shares[other] == 0) used[other] = used[by_pyramid];
        }
    }

    static method most_owed(const std::array<double, 3>& shares, const std::array<double, 3>& used) {
        if (shares[by_learning] == polynomial_learning<Space>::everything) return by_learning;
        method chosen = by_pyramid;
        for (const method other : {by_learning, by_walking})
            if (shares[other] > 0 && used[other] < used[chosen]) chosen = other;
        return chosen;
    }

    task<> step(method chosen) {
        if (chosen == by_pyramid) {
            if (!noisy_ && run_->best()->score > best_in_pyramid_) pyramid_.admit(*run_->best());
            best_in_pyramid_ = run_->best()->score;
            const score reached = co_await pyramid_.grow();
            best_in_pyramid_ = std::max(best_in_pyramid_, reached);
        } else if (chosen == by_walking) {
            co_await walk_.step();
        } else if (learning_.share() > 0) {
            co_await learning_.step();
        }
    }

    context<Space>* run_;
    bool noisy_;
    oracle<Space> cache_;
    polynomial_learning<Space> learning_;
    plateau_walk<Space> walk_;
    pyramid_levels<Space, climb_fully_at_first, optimal_mixing<>> pyramid_;
    score best_in_pyramid_;
};

} // namespace cairn::detail
