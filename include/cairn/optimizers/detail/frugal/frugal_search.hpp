#pragma once

#include <cairn/core/nested_search.hpp>
#include <cairn/models/univariate.hpp>
#include <cairn/optimizers/detail/annealing/cooling_rounds.hpp>
#include <cairn/optimizers/detail/automatic/turn_taking.hpp>
#include <cairn/optimizers/detail/frugal/climb_features.hpp>
#include <cairn/optimizers/detail/frugal/tuning.hpp>
#include <cairn/optimizers/detail/one_plus_one/mutation_walk.hpp>
#include <cairn/optimizers/detail/pyramid/pyramid_levels.hpp>
#include <cairn/optimizers/detail/term_learning/additivity.hpp>
#include <cairn/optimizers/detail/term_learning/polynomial_learning.hpp>
#include <cairn/optimizers/eda.hpp>
#include <cairn/policies/optimal_mixing.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <utility>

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

inline constexpr std::array<std::string_view, 5> discrete_members{"pyramid", "one_plus_one", "umda",
                                                                  "annealing", "polynomial_learner"};
inline constexpr portfolio_names discrete_portfolio{discrete_members, climb_feature_names};

/// One run on a discrete space. It climbs and learns terms, and then the members of its portfolio take turns.
/// All share one cache.
template <class Space>
class frugal_search {
public:
    using member = individual<solution_of<Space>>;
    using tuning = frugal_tuning;

    [[gnu::cold]] frugal_search(context<Space>& run, learned_function& found, std::size_t bytes,
                                recommendation& told)
        : run_{run}, found_{found}, told_{told}, turns_{discrete_portfolio, told},
          flips_{static_cast<double>(count_flips(run.space()))},
          largest_population_{bytes / 8 * tuning::for_umda / member_bytes(run.space())},
          cache_{run, bytes / 8 * tuning::for_cache},
          learning_{cache_, found, bytes / 8 * tuning::for_learning}, walk_{cache_}, rounds_{cache_, {}, 1},
          pyramid_{cache_,
                   {static_cast<std::int64_t>(tuning::full_climbs_per_flip * flips_)},
                   {},
                   bytes / 8 * tuning::for_pyramid} {}

    task<> search(const choice_rules& rules) {
        opening_summary opening = co_await open();
        if (!cache_.shows_constraints())
            co_await take_landmarks(opening, gives_share(rules, discrete_members[by_umda]));
        const auto decide = [&] {
            turns_.decide(rules,
                          climb_features(cache_, opening, learning_.around(), found_.fit, learning_.share()),
                          run_.spent());
            turns_.last_resort = cache_.shows_constraints() ? by_annealing : by_pyramid;
            rounds_.set_share(turns_.share(by_annealing));
        };
        for (bool constrained = false; !cache_.exhausted();) {
            if (cache_.shows_constraints() && !std::exchange(constrained, true))
                co_await open_under_constraints();
            decide();
            while (!cache_.exhausted() && constrained == cache_.shows_constraints()) co_await take_turn();
        }
        run_.conclude(stop_reason::exhausted);
    }

private:
    enum method : std::size_t { by_pyramid, by_walking, by_umda, by_annealing, by_learning };

    /// What is answered from memory counts a little too, so that no member can hold the run for ever.
    double spent() const {
        const std::int64_t from_memory = cache_.asked() / tuning::known_per_evaluation;
        return static_cast<double>(run_.spent().evaluations + from_memory);
    }

    bool learning_is_urgent() const { return learning_.share() == polynomial_learning<Space>::everything; }

    [[gnu::cold]] task<opening_summary> open() {
        begin_stage(told_, "hill_climber", "the run ended in the opening climb", run_.spent());
        if (!run_.best()) co_await cache_.evaluate(cache_.unseen());
        // Beside a solution that `only_if` refuses, some flip could not be measured.
        for (int draws = run_.starts().empty() ? tuning::draws_for_allowed : 0;
             draws > 0 && !cache_.exhausted() && run_.breach(run_.best()->solution) > 0; --draws)
            co_await cache_.evaluate(cache_.unseen());
        const member start = *run_.best();
        const std::int64_t began = run_.spent().evaluations;
        member x = start;
        co_await climb_by_changes(cache_, x, run_.batch(), !run_.noisy(), true);
        const opening_summary climb{static_cast<double>(run_.spent().evaluations - began),
                                    run_.space().distance(start.solution, x.solution), start.score, x.score};
        pyramid_.admit_all(run_.starts());
        if (run_.noisy()) pyramid_.admit(x);
        if (run_.noisy() || cache_.shows_constraints()) co_return climb;
        tell_of_learning();
        co_await learning_.begin(x.solution);
        has_expanded_ = true;
        const auto& around = learning_.around();
        for (flip each = 0; each < around.flips.size(); ++each)
            if (around.flipped[each] == around.base.score) walk_.note_neutral(around.flips[each].variable);
        co_await learn_while([&] { return learning_is_urgent() && !cache_.shows_constraints(); });
        co_return climb;
    }

    /// Short runs of the members whose chances the climb does not show. They go on from there if chosen.
    [[gnu::cold]] task<> take_landmarks(opening_summary& opening, bool with_umda) {
        const double longest = tuning::landmark_share * likely_budget(run_);
        const double patience = std::min(tuning::walk_per_flip * flips_, longest);
        begin_stage(told_, "one_plus_one", "the climb ended on a plateau", run_.spent());
        for (score before; walk_.knows_plateau() && run_.best()->score > before;) {
            before = run_.best()->score;
            co_await work(by_walking, spent() + patience);
        }
        opening.walked = run_.best()->score;
        if (!with_umda) co_return;
        begin_stage(told_, "umda", "the run ended in a landmark, before a choice was made", run_.spent());
        co_await work(
            by_umda,
            spent() + std::min(tuning::landmark_base + unfused(tuning::landmark_per_flip * flips_), longest));
        if (!bred_.population.empty()) opening.bred = bred_.population.front().score;
    }

    /// Listed constraints are learned at once. Summed ones seldom have short terms, so learning must wait for
    /// a descent.
    [[gnu::cold]] task<> open_under_constraints() {
        const bool learns = !run_.noisy() && !has_expanded_;
        const bool ample = evaluations_left(run_) > tuning::ample_per_flip * flips_;
        begin_stage(told_, "annealing", "the run ended in the opening descent", run_.spent());
        if (cache_.listed().empty()) co_await rounds_.next();
        const bool listed = !cache_.listed().empty();
        tell_of_learning();
        if (learns && listed) co_await begin_with_lists();
        if (learns && !listed && ample) co_await learning_.begin(run_.best()->solution);
        co_await learn_while([&] {
            return learning_is_urgent() &&
                   (run_.progress() < tuning::learning_trial || learning_.is_unrefuted());
        });
    }

    /// Whatever comes of the terms, annealing has the effect of each flip.
    [[gnu::cold]] task<> begin_with_lists() {
        const member base = co_await cache_.with_lists(*run_.best());
        const double left = evaluations_left(run_);
        if (left < tuning::tight_per_flip * flips_) {
            const bool in_reach = co_await has_linear_models_in_reach(cache_, base, left);
            if (!in_reach) co_return;
        }
        co_await learning_.begin(base.solution);
        const auto& around = learning_.around();
        for (flip each = 0; each < around.flips.size(); ++each)
            rounds_.walker().study(around.base, {around.apply(run_.space(), {each}), around.flipped[each]});
    }

    void tell_of_learning() {
        begin_stage(told_, "polynomial_learner", "the function looks like a sum of short terms",
                    run_.spent());
    }

    task<> take_turn() {
        const double length =
            std::max({flips_ / 2, tuning::turn_in_batches * static_cast<double>(run_.batch()),
                      spent() / tuning::turns_in_run});
        // Only the pyramid can finish a space, and a walk would hold on to a lucky draw.
        const bool open = !cache_.nearly_exhausted();
        const double evidence = std::min(learning_.share(), 1.0);
        const double waves =
            std::min(tuning::pyramid_turn_per_flip * flips_ * static_cast<double>(run_.batch() - 1),
                     evaluations_left(run_));
        const std::array lengths{std::max(length, waves), open && !run_.noisy() ? length : HUGE_VAL,
                                 open ? length : HUGE_VAL,
                                 open && !rounds_.ran_dry() ? rounds_.next_length() : HUGE_VAL,
                                 evidence > 0 ? length / evidence : HUGE_VAL};
        const std::size_t chosen = turns_.next(lengths, run_.spent());
        const score before = run_.best()->score;
        const double began = spent();
        co_await work(chosen, began + (chosen == by_pyramid ? lengths[chosen] : length));
        // Learning gets less of its share as the evidence for further terms fades.
        turns_.charge(chosen, (spent() - began) / (chosen == by_learning ? evidence : 1),
                      run_.best()->score > before);
    }

    task<> work(std::size_t chosen, double until) {
        const auto wanted = [&] { return spent() < until; };
        if (chosen == by_pyramid) {
            co_await repeat(wanted, &frugal_search::grow_pyramid);
        } else if (chosen == by_walking) {
            co_await repeat(wanted, &frugal_search::walk);
        } else if (chosen == by_umda) {
            while (wanted() && !cache_.nearly_exhausted()) co_await breed();
        } else if (chosen == by_annealing) {
            co_await rounds_.next();
        } else {
            co_await learn_while(
                [&] { return wanted() || (learning_is_urgent() && !cache_.shows_constraints()); });
        }
    }

    task<> learn_while(std::function<bool()> wanted) {
        co_await repeat([&] { return learning_.share() > 0 && wanted(); }, &frugal_search::learn);
    }

    using step = task<> (frugal_search::*)();

    /// In as many strands as the batch is wide.
    task<> repeat(std::function<bool()> wanted, step once) {
        task<> strands = in_strands(run_.batch(), [&] { return strand(wanted, once); });
        co_await std::move(strands);
    }

    task<> strand(const std::function<bool()>& wanted, step once) {
        while (!cache_.exhausted() && wanted()) co_await (this->*once)();
        // The last solutions of the pyramid take long to finish, and workers would idle meanwhile.
        while (growing_ > 0 && !run_.noisy() && !cache_.exhausted()) co_await walk_.step();
    }

    task<> learn() { return learning_.step(); }
    task<> walk() { return walk_.step(); }

    task<> grow_pyramid() {
        if (!run_.noisy() && run_.best()->score > best_in_pyramid_) pyramid_.admit(*run_.best());
        best_in_pyramid_ = run_.best()->score;
        ++growing_;
        const score reached = co_await pyramid_.grow();
        --growing_;
        best_in_pyramid_ = std::max(best_in_pyramid_, reached);
    }

    /// It takes no start, since one good solution would soon fill its first population.
    task<> breed() {
        if (!umda_ || bred_.population.size() >= largest_population_) {
            const univariate model{std::min(tuning::strays / flips_, tuning::largest_pseudo_count)};
            umda_.emplace(run_, eda<univariate>{model}, bred_,
                          nesting<solution_of<Space>>{.starts = population<solution_of<Space>>{}});
            bred_.population.clear();
        }
        return umda_->advance_through(cache_);
    }

    context<Space>& run_;
    learned_function& found_;
    recommendation& told_;
    turn_taking turns_;
    double flips_;
    std::size_t largest_population_;
    oracle<Space> cache_;
    polynomial_learning<Space> learning_;
    mutation_walk<Space> walk_;
    cooling_rounds<Space> rounds_;
    pyramid_levels<Space, climb_fully_at_first, optimal_mixing<>> pyramid_;
    eda_findings<univariate, Space> bred_;
    std::optional<cairn::search<Space>> umda_;
    score best_in_pyramid_;
    std::size_t growing_ = 0; ///< strands that are at work on the pyramid
    bool has_expanded_ = false;
};

template <discrete_encoding Space>
task<> search_discrete(context<Space>& run, learned_function& found, std::size_t bytes,
                       const choice_rules& rules, recommendation& told) {
    frugal_search<Space> state{run, found, bytes, told};
    co_await state.search(rules);
}

} // namespace cairn::detail
