#pragma once

#include <cairn/optimizers/detail/annealing/cooling_rounds.hpp>
#include <cairn/optimizers/detail/evolution_strategy/restarts.hpp>
#include <cairn/optimizers/detail/hybrid_search/axis_scan.hpp>
#include <cairn/optimizers/detail/hybrid_search/constrained_descent.hpp>
#include <cairn/optimizers/detail/hybrid_search/quasi_newton.hpp>
#include <cairn/optimizers/detail/hybrid_search/refit_walk.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Gives each turn to the method that is furthest behind its share of the budget.
template <numeric_encoding Space>
class budget_allocator {
public:
    using solution = solution_of<Space>;
    using tuning = hybrid_tuning;

    budget_allocator(oracle<Space>& cache, value_error error)
        : cache_{cache}, run_{cache.run()}, restarts_{cache}, shares_{shares_for(run_.space())},
          rounds_{cache, {}, shares_[anneal]}, moves_{run_.space(), 0}, error_{error} {
        // Noise misleads a scan, so the other methods come first.
        if (run_.noisy()) spent_[scan] = tuning::scan_points * dimension();
    }

    task<> work() {
        if (shares_[anneal] == 0) co_await polish(*run_.best(), 0);
        while (!(shares_[anneal] > 0 ? rounds_.ran_dry() : restarts_.ran_dry())) {
            if (!following_ && follows_constraints()) make_room_for_descents();
            const std::size_t turn = furthest_behind();
            const score before = run_.best()->score;
            const std::int64_t began = charged(turn);
            co_await take(turn);
            const bool gained =
                gain_over(before, run_.best()->score) > tuning::least_gain * std::abs(before.value);
            const double discount = turn == scan ? tuning::scan_discount : tuning::discount;
            spent_[turn] +=
                static_cast<double>(1 + charged(turn) - began) / (gained && turn != anneal ? discount : 1);
        }
    }

private:
    enum method : std::size_t { anneal, scan, evolve, refit, descend_afresh, methods };
    using amounts = tuning::shares;

    static amounts shares_for(const Space& space) {
        const auto axes = space.axes();
        if (std::ranges::all_of(move_kinds(space), &move_kind::continuous))
            return axes.empty() ? amounts{} : tuning::reals;
        if (axes.empty()) return tuning::no_numbers;
        const bool all_fine =
            axes.size() == space.size() && std::ranges::any_of(axes, [](const coordinate_axis& axis) {
                return !axis.whole || axis.width() > tuning::widest_narrow;
            });
        if (std::ranges::all_of(axes, &coordinate_axis::whole))
            return all_fine ? tuning::wide_integers : tuning::narrow_integers;
        return all_fine ? tuning::reals_and_integers : tuning::reals_and_choices;
    }

    [[gnu::cold]] void make_room_for_descents() {
        following_ = true;
        if (std::ranges::all_of(restarts_.axes(), &coordinate_axis::whole)) return;
        if (shares_[refit] > 0) shares_[refit] += tuning::for_descents;
        if (cache_.listed().empty()) return;
        if (shares_[refit] == 0) shares_[descend_afresh] = tuning::for_descents;
        for (const method later : {scan, evolve})
            spent_[later] += shares_[later] * tuning::descents_first * dimension();
    }

    std::size_t furthest_behind() const {
        amounts due{};
        for (std::size_t turn = 0; turn < methods; ++turn) {
            const double ahead = turn == anneal && spent_[anneal] > 0 ? rounds_.next_length() / 2 : 0;
            due[turn] = shares_[turn] > 0 ? (spent_[turn] + ahead) / shares_[turn] : HUGE_VAL;
        }
        return std::min_element(due.begin(), due.end()) - due.begin();
    }

    /// Only annealing steers away from known solutions. The others are charged for them, or they would take
    /// all the time.
    std::int64_t charged(std::size_t turn) const {
        return turn == anneal ? run_.spent().evaluations : cache_.asked();
    }

    double dimension() const { return static_cast<double>(restarts_.axes().size()); }

    bool follows_constraints() const {
        return constrained_descent<Space>::suits(cache_, restarts_.axes().size());
    }

    task<> take(std::size_t turn) {
        if (turn == anneal) {
            const double length = rounds_.next_length();
            auto found = co_await rounds_.next();
            co_await polish(std::move(found), rounds_.past_longest() ? HUGE_VAL : length / 2);
        } else if (turn == scan) {
            co_await scan_all();
        } else if (turn == evolve) {
            const double limit =
                shares_[anneal] > 0 ? shares_[evolve] * evaluations_left(run_) / 2 : HUGE_VAL;
            auto found = co_await restarts_.next(limit);
            if (follows_constraints()) co_await polish(std::move(found), 0, run_.best()->score);
        } else if (turn == descend_afresh || refits_.is_stuck()) {
            auto start = co_await cache_.evaluate(run_.space().random(run_.random()));
            refits_.start_at(co_await polish(std::move(start), 0));
        } else {
            co_await change_and_refit();
        }
    }

    /// Brings the real variables to their nearest optimum. Where a constraint bars the quasi-Newton descent,
    /// the evolution strategy goes on for up to `evaluations`.
    task<individual<solution>> polish(individual<solution> start, double evaluations, score rival = {}) {
        individual<solution> found = std::move(start);
        bool blocked = false;
        for (auto window = zoomed(run_.space(), restarts_.axes(), found.solution);;) {
            const score before = found.score;
            if (!follows_constraints()) {
                quasi_newton<Space> newton{cache_, window, error_};
                co_await newton.start_at(std::move(found));
                co_await newton.descend(
                    tuning::descent_steps + tuning::descent_steps_per_axis * window.size(), rival);
                found = newton.here();
                blocked = newton.blocked();
            }
            // The function may have shown its first violation just now.
            if (follows_constraints()) {
                constrained_descent<Space> along{cache_, window, error_};
                found = co_await along.descend(std::move(found), rival);
                // It cannot follow the corners of a summed violation.
                blocked = found.score.constraints.empty() && found.score > rival;
            }
            const auto searched =
                std::exchange(window, zoomed(run_.space(), restarts_.axes(), found.solution));
            if (found.score <= before || !differ_in_scale(window, searched)) break;
        }
        if (!blocked || shares_[refit] == 0) co_return found;
        auto refined = co_await restarts_.refine(
            found.solution, tuning::refining_spread,
            std::min(evaluations, tuning::most_for_refining * evaluations_left(run_)));
        co_return refined.score > found.score ? refined : found;
    }

    task<> scan_all() {
        individual<solution> here = *run_.best();
        const score before = here.score;
        const std::size_t points = tuning::scan_points << std::min(scans_++ / 2, tuning::scan_doublings);
        const std::vector<coordinate_axis> window = zoomed(run_.space(), restarts_.axes(), here.solution);
        for (const std::size_t index : run_.random().order(window.size()))
            co_await scan_axis(cache_, window[index], points, here);
        run_.report(report_on(population<int>{{0, here.score}}));
        if (here.score > before) co_await polish(std::move(here), 0);
    }

    /// A change of choices may pay only once the numbers have followed it, which no single move shows.
    task<> change_and_refit() {
        const individual<solution> best = *run_.best();
        solution x = refits_.origin(best, follows_constraints()).solution;
        const score mark = refits_.draw_mark(run_.random());
        for (std::size_t changes = run_.random().chance(tuning::single_change) ? 1 : 2, tries = 0;
             changes > 0 && tries < tuning::draws_for_change; ++tries) {
            auto next = moves_.draw(x, x, run_.random());
            if (moves_.kind(next.kind).continuous) continue;
            x = std::move(next.solution);
            --changes;
        }
        auto changed = co_await cache_.evaluate(std::move(x));
        const auto effort = static_cast<double>(of_any_scale(tuning::refit_efforts, run_.random()));
        auto found =
            co_await polish(std::move(changed), tuning::refit_per_axis * effort * (dimension() + 1), mark);
        if (follows_constraints()) refits_.hear(found, mark);
        if (!(found.score > best.score)) co_return;
        found = co_await rounds_.descend(std::move(found), tuning::descent_per_variable *
                                                               static_cast<double>(run_.space().size()));
        co_await polish(std::move(found), tuning::polish_per_axis * dimension());
    }

    oracle<Space>& cache_;
    context<Space>& run_;
    evolution_restarts<Space> restarts_;
    amounts shares_;
    amounts spent_{};
    cooling_rounds<Space> rounds_;
    neighbourhood<Space> moves_;
    value_error error_;
    refit_walk<solution> refits_;
    std::size_t scans_ = 0;
    bool following_ = false; ///< constraints
};

} // namespace cairn::detail
