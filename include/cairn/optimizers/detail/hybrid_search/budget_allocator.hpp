#pragma once

#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/annealing/cooling_rounds.hpp>
#include <cairn/optimizers/detail/automatic/turn_taking.hpp>
#include <cairn/optimizers/detail/evolution_strategy/restarts.hpp>
#include <cairn/optimizers/detail/hybrid_search/axis_scan.hpp>
#include <cairn/optimizers/detail/hybrid_search/constrained_descent.hpp>
#include <cairn/optimizers/detail/hybrid_search/landscape_features.hpp>
#include <cairn/optimizers/detail/hybrid_search/quasi_newton.hpp>
#include <cairn/optimizers/detail/hybrid_search/refit_walk.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::detail {

inline constexpr std::array<std::string_view, 6> numeric_members{
    "annealing", "axis_scans", "evolution_strategy", "refits", "descents", "large_populations"};
inline constexpr portfolio_names numeric_portfolio{numeric_members, landscape_feature_names};

/// One run on a space with numbers. On reals without constraints or noise it descends and looks around, and
/// rules then share the budget among its methods. Elsewhere the shares go by the kinds of variable.
template <numeric_encoding Space>
class budget_allocator {
public:
    using solution = solution_of<Space>;
    using tuning = hybrid_tuning;

    budget_allocator(oracle<Space>& cache, value_error error, recommendation& told)
        : cache_{cache}, run_{cache.run()}, told_{told}, turns_{numeric_portfolio, told}, restarts_{cache},
          survey_{cache}, usual_{shares_for(run_.space())}, rounds_{cache, {}, usual_[anneal]},
          moves_{run_.space(), 0}, error_{error} {}

    /// With no rules, reals have fixed shares too.
    task<> work(const choice_rules& rules) {
        const std::int64_t began = run_.spent().evaluations;
        opening_ = !rules.empty() && usual_[anneal] == 0 && !run_.noisy();
        if (usual_[anneal] == 0) co_await polish(*run_.best(), 0);
        if (usual_[anneal] == 0 && restarts_.ran_dry()) co_return;
        by_rules_ = std::exchange(opening_, false) && !cache_.shows_constraints();
        if (by_rules_) {
            const std::int64_t descent = run_.spent().evaluations - began;
            crawled_ = static_cast<double>(descent) > tuning::crawl_per_axis * dimension();
            const auto features = co_await survey_.features(descent);
            turns_.decide(rules, features, run_.spent());
        } else {
            turns_.adopt(usual_, "these shares suit the kinds of variable in the space");
            // Noise misleads a scan, so the other methods come first.
            if (run_.noisy()) turns_.delay(scan, tuning::scan_points * dimension());
        }
        while (!(usual_[anneal] > 0 ? rounds_.ran_dry() : restarts_.ran_dry())) {
            if (!following_ && follows_constraints()) make_room_for_descents();
            co_await take_turn();
        }
    }

private:
    enum method : std::size_t { anneal, scan, evolve, refit, descend_afresh, evolve_large, methods };
    using amounts = tuning::shares;

    task<> take_turn() {
        const std::size_t turn = turns_.next(lengths(), run_.spent());
        const score before = run_.best()->score;
        const std::int64_t began = charged(turn), paid = run_.spent().evaluations;
        co_await take(turn);
        const bool gained =
            gain_over(before, run_.best()->score) > tuning::least_gain * std::abs(before.value);
        const double discount = gained && turn == scan && !by_rules_ ? tuning::scan_discount : 1;
        turns_.charge(turn, static_cast<double>(charged(turn) - began) / discount, gained && turn != anneal);
        // Only the restarts can tell that a space has nothing new left.
        if (usual_[anneal] == 0 && run_.spent().evaluations == paid) co_await restarts_.next();
    }

    /// The evaluations that the rules give a member of those that are left.
    double allowance(std::size_t turn) const { return unfused(turns_.share(turn) * evaluations_left(run_)); }

    /// No turn can be cut short, so a long one waits until its share covers half of it. The choice must not
    /// wait beyond the end of the run.
    amounts lengths() const {
        amounts each{};
        if (annealed_) each[anneal] = rounds_.next_length();
        if (!by_rules_) return each;
        for (const method turn : {scan, evolve, descend_afresh, evolve_large}) {
            each[turn] = unfused(tuning::turn_per_axis[turn] * dimension());
            if (turn == told_.ranking.front().index) each[turn] = std::min(each[turn], allowance(turn));
        }
        return each;
    }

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
        amounts shares = usual_;
        if (shares[refit] > 0) shares[refit] += tuning::for_descents;
        if (!cache_.listed().empty()) {
            if (shares[refit] == 0) shares[descend_afresh] = tuning::for_descents;
            for (const method later : {scan, evolve})
                turns_.delay(later, shares[later] * tuning::descents_first * dimension());
        }
        by_rules_ = false;
        turns_.adopt(shares, "these shares suit the kinds of variable in the space, under constraints");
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
            annealed_ = true;
            const double length = rounds_.next_length();
            auto found = co_await rounds_.next();
            co_await polish(std::move(found), rounds_.past_longest() ? HUGE_VAL : length / 2);
        } else if (turn == scan) {
            co_await scan_all();
        } else if (turn == evolve && std::exchange(crawled_, false)) {
            co_await restarts_.refine(run_.best()->solution, tuning::spread_after_crawl, HUGE_VAL);
        } else if (turn == evolve) {
            const double limit = usual_[anneal] > 0 ? usual_[evolve] * evaluations_left(run_) / 2 : HUGE_VAL;
            auto found = co_await restarts_.next(limit);
            if (follows_constraints()) co_await polish(std::move(found), 0, run_.best()->score);
        } else if (turn == evolve_large) {
            co_await evolve_at_large();
        } else if (turn == descend_afresh || refits_.is_stuck()) {
            auto start = co_await cache_.evaluate(run_.space().random(run_.random()));
            refits_.start_at(co_await polish(std::move(start), 0, by_rules_ ? run_.best()->score : score{}));
        } else {
            co_await change_and_refit();
        }
    }

    /// It leaves a little of the budget for the last digits, which a descent finds far sooner.
    task<> evolve_at_large() {
        const double left = evaluations_left(run_);
        const double planned = tuning::large_overdraft * turns_.share(evolve_large) * likely_budget(run_);
        const double kept = std::min(tuning::most_for_polish * left, tuning::polish_per_axis * dimension());
        auto found = co_await restarts_.next_large(std::min(left, planned), left - kept);
        if (found.score >= run_.best()->score) co_await polish(std::move(found), 0);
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
                bool in_vain = false;
                if (opening_) in_vain = co_await meets_ripples(newton);
                if (!in_vain)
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
        if (!blocked || usual_[refit] == 0) co_return found;
        auto refined = co_await restarts_.refine(
            found.solution, tuning::refining_spread,
            std::min(evaluations, tuning::most_for_refining * evaluations_left(run_)));
        co_return refined.score > found.score ? refined : found;
    }

    /// Among ripples a descent would crawl for long to the floor of a valley that is no better than the next.
    [[gnu::cold]] task<bool> meets_ripples(quasi_newton<Space>& newton) {
        co_await newton.descend(tuning::steps_before_survey);
        if (newton.finished() || cache_.shows_constraints()) co_return false;
        const double ripple = co_await survey_.ripple();
        co_return ripple > tuning::most_ripple;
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
    recommendation& told_;
    turn_taking turns_;
    evolution_restarts<Space> restarts_;
    landscape_survey<Space> survey_;
    amounts usual_; ///< the shares for its kinds of variable
    cooling_rounds<Space> rounds_;
    neighbourhood<Space> moves_;
    value_error error_;
    refit_walk<solution> refits_;
    std::size_t scans_ = 0;
    bool following_ = false; ///< constraints
    bool opening_ = false, by_rules_ = false, annealed_ = false, crawled_ = false;
};

template <numeric_encoding Space>
task<> search_numbers(context<Space>& run, const choice_rules& rules, recommendation& told) {
    begin_stage(told, "descents", "the run ended in its first samples, or the descent from them",
                run.spent());
    const std::size_t count = std::max(
        run.batch(), std::min<std::size_t>(run.space().size() + 1, hybrid_tuning::most_first_samples));
    oracle<Space> cache{run, default_memory};
    auto samples = run.known();
    samples.resize(std::min(samples.size(), count));
    const bool wanted = run.starts().empty() || run.noisy();
    auto drawn = co_await cache.evaluate_all(first_samples(run, wanted ? count - samples.size() : 0));
    for (auto& sample : drawn) samples.push_back(std::move(sample));
    budget_allocator<Space> methods{cache, value_error{samples}, told};
    co_await methods.work(rules);
}

} // namespace cairn::detail
