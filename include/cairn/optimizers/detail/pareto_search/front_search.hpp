#pragma once

#include <cairn/optimizers/detail/automatic/turn_taking.hpp>
#include <cairn/optimizers/detail/pareto_search/axis_sweeps.hpp>
#include <cairn/optimizers/detail/pareto_search/front_exploitation.hpp>
#include <cairn/optimizers/detail/pareto_search/front_walk.hpp>
#include <cairn/optimizers/detail/pareto_search/weighted_descents.hpp>
#include <cairn/optimizers/detail/pareto_search/yield_turns.hpp>
#include <cairn/optimizers/detail/term_learning/polynomial_learning.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace cairn::detail {

/// One run of `pareto_search`. On a discrete space it learns terms first. Then local search, sweeps and
/// descents share the budget by the hypervolume that they gain. All feed one front, through one cache.
template <movable_encoding Space>
class front_search {
public:
    using solution = solution_of<Space>;
    using tuning = front_tuning;

    front_search(context<Space>& run, std::size_t bytes, recommendation& told)
        : run_{run}, told_{told}, bytes_{bytes}, cache_{run, bytes / 4},
          pool_{std::clamp(bytes / 256 / run.space().size(), tuning::least_capacity, tuning::capacity)},
          walk_{cache_, pool_}, sweeps_{cache_, pool_}, descents_{cache_, pool_, bytes / 4} {
        cache_.watch([this](const individual<solution>& scored) { pool_.take(scored); });
    }

    task<> search([[maybe_unused]] learned_function& found) {
        co_await take_samples();
        if constexpr (discrete_encoding<Space>) co_await begin_learning(found);
        if (told_.choice != "polynomial_learner" || found.fit != model_fit::confirmed)
            begin_stage(told_, names[walking],
                        "it takes turns with descents, by the hypervolume that each gains", run_.spent());
        while (!is_over()) {
            const double began = spent();
            co_await take_turn();
            if constexpr (discrete_encoding<Space>) co_await learn(spent() - began);
        }
        if (cache_.exhausted()) run_.conclude(stop_reason::exhausted);
    }

private:
    enum method : std::size_t { walking, sweeping, descending };
    static constexpr std::array names{"pareto_local_search", "axis_sweeps", "weighted_descents"};
    using learner = std::conditional_t<discrete_encoding<Space>,
                                       polynomial_learning<Space, front_exploitation<Space>>, int>;

    bool is_over() const { return cache_.exhausted() || walk_.ran_dry(); }
    bool has_start() const { return !pool_.members().empty() && !pool_.frame().ideal.empty(); }

    /// What is answered from memory counts a little too, so that no method can hold the run for ever.
    double spent() const {
        const std::int64_t from_memory = cache_.asked() / frugal_tuning::known_per_evaluation;
        return static_cast<double>(run_.spent().evaluations + from_memory);
    }

    task<> take_samples() {
        for (const auto* scored : {&run_.starts(), &run_.known()})
            for (const individual<solution>& each : *scored) pool_.take(each);
        const std::size_t wanted = std::max(run_.batch(), tuning::first_samples);
        const std::size_t had = std::min(wanted, run_.starts().size() + run_.known().size());
        if (told_.ran.empty())
            begin_stage(told_, names[walking], "the run ended in its first samples", run_.spent());
        co_await cache_.evaluate_all(random_solutions(run_, wanted - had));
    }

    task<> begin_learning(learned_function& found) {
        if (run_.noisy() || !has_start() || is_over()) co_return;
        begin_stage(told_, "polynomial_learner", "the objectives look like sums of short terms",
                    run_.spent());
        learning_.emplace(cache_, found, bytes_ / 2);
        co_await learning_->begin(pool_.members()[pool_.any_parent(run_.random())].solution);
        co_await learn(0);
    }

    /// Learning has the whole budget while it makes headway, unless the run may end before that pays.
    /// Otherwise it has its share of what the `others` just took.
    bool is_learning(double others, double began) const {
        const double share = learning_ && !is_over() ? learning_->share() : 0;
        if (share == learner::everything &&
            (run_.progress() < tuning::learning_trial || learning_->is_unrefuted()))
            return true;
        return others * std::min(share, 1.0) > spent() - began;
    }

    task<> learn(double others) {
        const double began = spent();
        if (!is_learning(others, began)) co_return;
        open_turn(told_, "polynomial_learner", run_.spent().evaluations);
        task<> strands = in_strands(run_.batch(), [&] { return learn_in_strand(others, began); });
        co_await std::move(strands);
    }

    task<> learn_in_strand(double others, double began) {
        while (is_learning(others, began)) co_await learning_->step();
    }

    double turn_length() const {
        return std::max({static_cast<double>(run_.space().size()), tuning::shortest_turn,
                         tuning::turn_in_batches * static_cast<double>(run_.batch()),
                         spent() / tuning::turns_in_run});
    }

    task<> take_turn() {
        const bool can_descend = has_start() && !cache_.nearly_exhausted() && !walk_.runs_dry() &&
                                 walk_.loudness() < tuning::deafening;
        const std::size_t chosen = turns_.next({true, can_descend && sweeps_.has_axes(), can_descend});
        const double began = spent();
        const point_index before = pool_.points();
        const std::size_t advances = pool_.advances();
        open_turn(told_, names[chosen], run_.spent().evaluations);
        co_await work(chosen, turn_length());
        double gain = pool_.advances() > advances ? 1 : 0;
        if (pool_.points().size() > 0)
            gain *= ray_fan{pool_.frame()}.gain(before, pool_.points(), run_.random());
        turns_.charge(chosen, std::max(spent() - began, 1.0), gain, spent());
        run_.report({.population = pool_.members().size()});
    }

    task<> work(std::size_t chosen, double length) {
        const double began = spent();
        if (chosen == walking) {
            co_await walk_.begin_turn();
            task<> strands = in_strands(run_.batch(), [&] { return walk_until(began + length); });
            co_await std::move(strands);
        } else if (chosen == descending) {
            co_await descents_.next();
        } else if constexpr (numeric_encoding<Space>) {
            while (spent() < began + length / 2 || sweeps_.is_urgent()) co_await sweeps_.pass(length);
        }
    }

    task<> walk_until(double end) {
        while (spent() < end && !is_over()) co_await walk_.step();
    }

    context<Space>& run_;
    recommendation& told_;
    std::size_t bytes_;
    oracle<Space> cache_;
    front_pool<solution> pool_;
    front_walk<Space> walk_;
    axis_sweeps<Space> sweeps_;
    weighted_descents<Space> descents_;
    std::optional<learner> learning_;
    yield_turns turns_;
};

} // namespace cairn::detail
