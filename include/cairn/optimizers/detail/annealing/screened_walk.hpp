#pragma once

#include <cairn/core/detail/strands.hpp>
#include <cairn/optimizers/detail/annealing/cooling.hpp>
#include <cairn/optimizers/detail/annealing/move_screen.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A Metropolis walk with delayed acceptance (Christen and Fox, 2005): it imagines moves until the forecast
/// of one would be accepted, and evaluates only that. It never goes back to a known solution while it has a
/// choice, or it would mostly step to and fro. It crosses what `only_if` forbids on the forecast alone.
template <has_features Space>
class screened_walk {
public:
    using member = individual<solution_of<Space>>;
    using tuning = forecast_tuning;

    [[gnu::cold]] screened_walk(oracle<Space>& cache, std::size_t listed)
        : cache_{cache}, run_{cache.run()}, screen_{cache, rule_, listed},
          has_lists_{!cache.listed().empty()}, untried_{run_.random().order(run_.space().size())} {}

    /// Learns from a move that was evaluated elsewhere.
    [[gnu::cold]] void study(const member& from, const member& to) {
        screen_.learn(screen_.step_between(from.solution, to.solution).change, from.score, to.score, true);
    }

    /// Walks from `start`, and returns the best on the way. As many strands as the batch is wide share the
    /// walk.
    task<member> cool(member start, cooling plan) {
        plan_ = plan;
        plan_.begin(run_);
        best_ = start;
        jump_to(std::move(start));
        if (plan.first_share > 0) best_.score = {};
        rule_.quenching = plan.first_share == 0;
        rule_.strict = plan.strict;
        task<> strands = in_strands(run_.batch(), [this] { return walk(); });
        co_await std::move(strands);
        co_return best_;
    }

    /// Whether the function has shown its lists only since this was made. That ends a walk.
    bool is_outdated() const { return !has_lists_ && !cache_.listed().empty(); }

    bool ran_dry() const { return repeats_ >= annealing_tuning::known_until_dry; }

private:
    using step = typename move_screen<Space>::step;

    task<> walk() {
        while (goes_on()) {
            step next = next_step();
            if (next.breach > 0 && crosses(next)) continue;
            const score before = screen_.anchor().score, then = screen_.here().score;
            const std::int64_t from = steps_;
            const bool is_new = cache_.is_new(next.to);
            member found = co_await cache_.evaluate(std::move(next.to));
            count(is_new);
            if (found.score > best_.score) best_ = found;
            if (next.breach == 0) crossings_ = 0;
            screen_.learn(next.change, before, found.score, is_new);
            const score now = screen_.weighed(found.score);
            if (!accepts(now, then, next.allowance, is_new)) continue;
            // If another strand has moved on meanwhile, the forecast knows this move, and may bring it up
            // again.
            if (from != steps_ && rule_.loss(now, screen_.here().score) >= 0) continue;
            screen_.go_to(std::move(found), from == steps_ ? next.change : feature_change{});
            ++steps_;
        }
    }

    /// Where many constraints are broken, a pass through all variables mends them sooner than random moves
    /// do.
    step next_step() {
        if (rule_.found_feasible || untried_.empty())
            return screen_.choose(repeats_, crossings_ < tuning::most_crossings);
        solution_of<Space> x = screen_.here().solution;
        run_.space().perturb(x, untried_.back(), run_.random());
        untried_.pop_back();
        return screen_.step_between(screen_.anchor().solution, std::move(x));
    }

    /// A walk that has long been where it is forbidden, and finds no way back, returns to its anchor.
    bool crosses(step& next) {
        if (crossings_ >= tuning::most_crossings) {
            screen_.go_to(screen_.anchor());
            ++steps_;
            return false;
        }
        const bool crossed = screen_.cross(next);
        crossings_ += crossed ? 1 : 0;
        return crossed;
    }

    bool accepts(const score& now, const score& before, double allowance, bool is_new) {
        const double loss = rule_.loss(now, before);
        if (!is_new)
            return loss <= allowance || (repeats_ > tuning::known_until_forced && std::isfinite(now.value));
        if (loss < 0) idle_ = 0;
        if (!rule_.quenching)
            rule_.steer_temperature(loss, allowance, plan_.acceptance_at(plan_.spent_share(run_)));
        rule_.steer_penalty(now, before);
        return loss <= allowance;
    }

    /// A cooling ends with a descent from its best.
    bool goes_on() {
        const double spent = plan_.spent_share(run_);
        rule_.found_feasible = run_.best()->score.feasible();
        if (!rule_.quenching && spent >= annealing_tuning::descent_from) {
            rule_.quenching = true;
            jump_to(best_);
        }
        const std::size_t patience =
            annealing_tuning::base_patience + tuning::patience_per_variable * run_.space().size();
        return spent < 1 && !(rule_.quenching && idle_ > patience) && !ran_dry() && !is_outdated();
    }

    void jump_to(member place) {
        screen_.go_to(std::move(place));
        ++steps_;
        idle_ = 0;
    }

    void count(bool is_new) {
        repeats_ = is_new ? 0 : repeats_ + 1;
        if (repeats_ == annealing_tuning::known_until_dry && cache_.pardon()) repeats_ = 0;
        if (!is_new) return;
        ++idle_;
        if (++evaluated_ % std::max(run_.space().size(), annealing_tuning::shortest_generation) == 0)
            run_.report(report_on(population<int>{{0, screen_.here().score}}));
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    screened_acceptance rule_;
    move_screen<Space> screen_;
    bool has_lists_;
    std::vector<std::size_t> untried_;
    member best_;
    cooling plan_;
    std::int64_t steps_ = 0;
    std::int64_t repeats_ = 0;  ///< moves in a row that were known
    std::size_t crossings_ = 0; ///< since the last evaluation
    std::size_t evaluated_ = 0;
    std::size_t idle_ = 0; ///< evaluations since the last gain
};

} // namespace cairn::detail
