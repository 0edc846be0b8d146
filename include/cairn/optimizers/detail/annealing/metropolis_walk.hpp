#pragma once

#include <cairn/evaluation/detail/constraint_weights.hpp>
#include <cairn/evaluation/detail/penalty.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/annealing/cooling.hpp>
#include <cairn/optimizers/detail/annealing/temperature_control.hpp>
#include <cairn/optimizers/detail/annealing/tuning.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A walk by the Metropolis rule (Metropolis et al., 1953), which remembers where it has been.
template <movable_encoding Space>
class metropolis_walk {
public:
    using solution = solution_of<Space>;
    using tuning = annealing_tuning;

    explicit metropolis_walk(oracle<Space>& cache) : cache_{cache}, run_{cache.run()}, moves_{run_.space()} {}

    /// Walks from `start`, and returns the best on the way. As many strands as the batch is wide share the
    /// walk.
    task<individual<solution>> cool(individual<solution> start, cooling plan) {
        plan_ = plan;
        plan_.begin(run_);
        current_ = best_ = std::move(start);
        if (plan.first_share > 0) best_.score = {}; // a polished start would outshine all that is still warm
        if (plan.afresh) guides_.clear();
        if (guides_.empty()) guides_.push_back(current_.solution);
        if (plan.strict) penalty_ = {};
        quenching_ = plan.first_share == 0;
        idle_ = repeats_ = 0;
        std::vector<task<>> strands;
        while (strands.size() < run_.batch()) strands.push_back(walk());
        co_await together(std::move(strands));
        co_return best_;
    }

    /// Whether even random draws find nothing new: the space is small, and all but surely searched through.
    bool ran_dry() const { return repeats_ >= tuning::known_until_dry; }

private:
    /// What it takes to make a move again, from another solution.
    struct move_recipe {
        std::size_t guide;
        random_engine dice;
    };

    task<> walk() {
        std::optional<move_recipe> overtaken;
        while (goes_on()) {
            const bool first_try = !overtaken;
            const move_recipe recipe = first_try ? new_recipe() : *std::exchange(overtaken, std::nullopt);
            neighbour<solution> next = propose(recipe);
            const score before = current_.score;
            const std::int64_t step = steps_;
            task<individual<solution>> scoring = cache_.evaluate(std::move(next.solution));
            scoring.start();
            const bool known = scoring.done();
            individual<solution> found = co_await std::move(scoring);
            count(known);
            if (moves_.kind(next.kind).guided)
                circling_ += unfused(tuning::circling_step * ((known ? 1 : 0) - circling_));
            if (found.score > best_.score) best_ = found;
            weights_.notice(found.score, before);
            const score now = weights_.weighed(found.score);
            if (!accepts(next.kind, now, weights_.weighed(before))) continue;
            // If another strand has moved on meanwhile, the same move is tried from there.
            if (step == steps_ || penalty_.loss(now, weights_.weighed(current_.score)) < 0)
                go_to(std::move(found));
            else if (first_try && found.score != before)
                overtaken = recipe;
        }
    }

    move_recipe new_recipe() {
        const std::size_t guide = run_.random().below(guides_.size());
        return {guide, run_.random().fork()};
    }

    /// The longer the neighbours have all been known, the further it looks.
    neighbour<solution> propose(move_recipe recipe) const {
        if (repeats_ > tuning::known_until_random) return {run_.space().random(recipe.dice)};
        const bool guided =
            circling_ < tuning::most_circling || recipe.dice.chance(tuning::guided_when_circling);
        const auto draw_from = [&](const solution& x) {
            return moves_.draw(x, guides_[recipe.guide], recipe.dice, guided);
        };
        neighbour<solution> next = draw_from(current_.solution);
        for (int tries = 0;
             tries < tuning::draws_for_allowed && current_.score.feasible() && run_.breach(next.solution) > 0;
             ++tries)
            next = draw_from(current_.solution);
        for (std::int64_t more = repeats_ / tuning::known_per_move; more > 0; --more)
            next = draw_from(next.solution);
        return next;
    }

    /// A cooling ends with a descent from its best.
    bool goes_on() {
        const double spent = plan_.spent_share(run_);
        if (!quenching_ && spent >= tuning::descent_from) {
            quenching_ = true;
            idle_ = 0;
            go_to(best_);
        }
        const std::size_t size = run_.space().size();
        const bool settled = quenching_ && idle_ > tuning::base_patience +
                                                       size * std::min(size, tuning::patience_per_variable);
        return spent < 1 && !settled && !ran_dry();
    }

    void count(bool known) {
        if (known && ++repeats_ == tuning::known_until_dry && cache_.pardon()) repeats_ = 0;
        if (known) return;
        repeats_ = 0;
        ++idle_;
        if (++evaluated_ %
                std::max<std::size_t>(run_.space().size(), annealing_tuning::shortest_generation) ==
            0)
            run_.report(report_on(population<int>{{0, current_.score}}));
    }

    bool accepts(std::size_t kind, const score& now, const score& before) {
        // Until there is a feasible solution, only the violation is annealed.
        const bool seeking = !run_.best()->score.feasible() && !quenching_;
        const double loss = seeking ? loss_in_violation(now, before) : priced_loss(now, before);
        if (loss < 0) idle_ = 0;
        temperature_control& heat = heat_[seeking ? 0 : 1];
        if (!quenching_ && !moves_.kind(kind).continuous && std::isfinite(loss) && loss != 0) {
            const double share = plan_.acceptance_at(plan_.spent_share(run_));
            heat.observe(seeking ? loss : before.gain() - now.gain(), share,
                         plan_.evaluations / tuning::corrections);
        }
        const bool accepted =
            loss <= 0 || (!quenching_ && loss < -heat.temperature() * std::log(1 - run_.random().uniform()));
        moves_.credit(kind, accepted ? std::abs(loss) : 0);
        return accepted;
    }

    double priced_loss(const score& now, const score& before) {
        if (!plan_.strict && run_.best()->score.feasible() && (now.violation > 0 || before.violation > 0)) {
            penalty_.notice(now, before);
            penalty_.adapt(before.violation == 0,
                           tuning::penalty_step / static_cast<double>(run_.space().size()));
        }
        const double loss = penalty_.loss(now, before);
        return std::abs(loss) < tuning::rounding * std::abs(before.value) ? 0 : loss;
    }

    void go_to(individual<solution> next) {
        current_ = std::move(next);
        if (++steps_ % (1 + run_.space().size() / 2) != 0) return;
        if (guides_.size() < tuning::guides)
            guides_.push_back(current_.solution);
        else
            guides_[run_.random().below(tuning::guides)] = current_.solution;
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    neighbourhood<Space> moves_;
    std::array<temperature_control, 2> heat_; ///< for violations and for values
    constraint_weights weights_;
    adaptive_penalty penalty_;
    std::vector<solution> guides_; ///< places that the walk has passed, the recent more likely
    individual<solution> current_;
    individual<solution> best_;
    cooling plan_;
    bool quenching_ = false;
    double circling_ = 0; ///< the share of the last guided moves that led to a known solution

    std::int64_t steps_ = 0;
    std::int64_t repeats_ = 0; ///< neighbours in a row that were known
    std::size_t evaluated_ = 0;
    std::size_t idle_ = 0; ///< evaluations since the last gain
};

} // namespace cairn::detail
