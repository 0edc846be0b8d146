#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>
#include <cairn/optimizers/detail/local_search/order_moves.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

namespace cairn::detail {

/// The unguided moves of any encoding, in the form of `order_moves`.
template <movable_encoding Space>
class random_moves {
public:
    using solution = solution_of<Space>;
    using move = random_engine;

    explicit random_moves(const Space& space) : space_{&space}, moves_{space, 0} {}

    static move choose(const solution& /*x*/, random_engine& random) { return random.fork(); }

    std::size_t make(move dice, solution& x) const {
        neighbour<solution> next = moves_.draw(x, x, dice);
        x = std::move(next.solution);
        return next.kind;
    }

    void hear(std::size_t kind, double gain, bool /*is_new*/) { moves_.credit(kind, gain); }
    void note_accepted() {}

    void kick(solution& x, std::size_t moves, random_engine& random) const {
        for (; moves > 0; --moves) space_->perturb(x, random.below(space_->size()), random);
    }

private:
    const Space* space_;
    neighbourhood<Space> moves_;
};

/// Descends, kicks the local optimum, and descends again. It can be paused at any point.
template <movable_encoding Space>
class iterated_descent {
public:
    using member = individual<solution_of<Space>>;
    using tuning = local_search_tuning;
    using move_source =
        std::conditional_t<std::derived_from<Space, permutation>, order_moves, random_moves<Space>>;

    /// The run must have a best solution.
    explicit iterated_descent(oracle<Space>& cache)
        : cache_{cache}, run_{cache.run()}, size_{static_cast<double>(run_.space().size())},
          moves_{run_.space()}, here_{*run_.best()},
          patience_{std::max(tuning::first_patience, tuning::first_share_of_pairs * size_) * size_} {}

    const move_source& moves() const { return moves_; }
    /// Of the new neighbours, the share that had the same score.
    double tie_share() const { return ties_.value; }
    bool ran_dry() const { return repeats_ >= tuning::known_until_dry; }

    /// Goes on with the present descent, until it ends or the run has made `until` evaluations.
    task<> descend(double until) {
        task<> strands = in_strands(run_.batch(), [&] { return strand(until); });
        co_await std::move(strands);
    }

    /// Where another optimizer has found a better solution meanwhile, it goes on from that.
    task<> iterate(double until) {
        if (run_.best()->score > seen_best_ && run_.best()->score > here_.score) start_at(*run_.best());
        while (has_time(until)) {
            if (settled()) co_await kick();
            co_await descend(until);
        }
        seen_best_ = run_.best()->score;
    }

private:
    bool settled() const { return idle_ >= patience_; }
    bool has_time(double until) const {
        return static_cast<double>(run_.spent().evaluations) < until && !ran_dry();
    }

    void start_at(member start) {
        here_ = std::move(start);
        idle_ = 0;
    }

    void count(bool is_new) {
        repeats_ = is_new ? 0 : repeats_ + 1;
        if (ran_dry() && cache_.pardon()) repeats_ = 0;
        idle_ += is_new ? 1 : tuning::known_move;
    }

    /// A failure or a change of violation outweighs any value. Until a solution is feasible, the violation is
    /// all that there is to learn.
    double gain_from(const score& before, const score& now) const {
        if (now == before) return 0;
        if (!run_.best()->score.feasible() && std::isfinite(before.violation - now.violation))
            return before.violation - now.violation;
        if (now.failed() || before.failed() || now.violation != before.violation)
            return now > before ? HUGE_VAL : -HUGE_VAL;
        return now.gain() - before.gain();
    }

    task<> strand(double until) {
        std::optional<typename move_source::move> overtaken;
        while (!settled() && has_time(until)) {
            const bool first_try = !overtaken;
            const auto chosen = first_try ? moves_.choose(here_.solution, run_.random())
                                          : *std::exchange(overtaken, std::nullopt);
            solution_of<Space> x = here_.solution;
            const auto made = moves_.make(chosen, x);
            const score before = here_.score;
            task<member> scoring = cache_.evaluate(std::move(x));
            scoring.start();
            const bool is_new = !scoring.done();
            member found = co_await std::move(scoring);
            count(is_new);
            moves_.hear(made, gain_from(before, found.score), is_new);
            if (is_new) ties_.add(found.score == before ? 1 : 0, 0);
            if (found.score >= here_.score) {
                // Back at the local optimum that was kicked, there is nothing more to find.
                if (found.score > here_.score)
                    idle_ = home_ && found.solution == home_->solution ? patience_ : 0;
                here_ = std::move(found);
                moves_.note_accepted();
            } else if (first_try && found.score > before) {
                overtaken = chosen; // another strand has moved on, so the same move is tried from there
            }
        }
    }

    bool accepts(const member& optimum) {
        const double loss = home_ ? -gain_from(home_->score, optimum.score) : 0;
        if (loss <= 0 || std::isinf(loss)) return loss <= 0;
        losses_.add(loss, tuning::forgetting);
        return loss < -tuning::temperature * losses_.value * std::log(1 - run_.random().uniform());
    }

    task<> kick() {
        run_.report(report_on(population<int>{{0, here_.score}}));
        patience_ = tuning::patience * size_;
        ++kicks_;
        if (here_.score > record_) record_ = here_.score, kicks_to_record_ = kicks_;
        if (accepts(here_)) home_ = here_;
        solution_of<Space> x = home_->solution;
        moves_.kick(x, 1 + of_any_scale(std::max<std::size_t>(run_.space().size() / 2, 2), run_.random()),
                    run_.random());
        if (kicks_ > unfused(tuning::kicks_until_restart * size_) +
                         unfused((1 + tuning::restart_after_age) * kicks_to_record_)) {
            x = run_.space().random(run_.random());
            home_.reset();
            record_ = {};
            kicks_ = kicks_to_record_ = 0;
        }
        count(cache_.is_new(x));
        start_at(co_await cache_.evaluate(std::move(x)));
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    double size_;
    move_source moves_;
    member here_;
    std::optional<member> home_; ///< the local optimum that is kicked
    double patience_;
    double idle_ = 0; ///< moves since the last gain
    running_mean losses_, ties_;
    score record_; ///< since the last restart
    score seen_best_;
    double kicks_ = 0, kicks_to_record_ = 0;
    std::int64_t repeats_ = 0; ///< solutions in a row that were known
};

} // namespace cairn::detail
