#pragma once

#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/axis_scan.hpp>
#include <cairn/optimizers/evolution_strategy.hpp>
#include <cairn/optimizers/quasi_newton.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

namespace cairn {

namespace detail {

template <numeric_encoding Space>
class tactician {
public:
    using solution = solution_of<Space>;

    explicit tactician(context<Space>& run)
        : run_{run}, restarts_{run, {}}, shares_{shares_for(run.space())}, rounds_{run, {}, shares_[anneal]},
          moves_{run.space(), 0} {}

    task<> work() {
        if (shares_[anneal] == 0) co_await polish(*run_.best(), 0);
        while (!rounds_.ran_dry() && shares_[anneal] + shares_[evolve] > 0) {
            const std::size_t turn = furthest_behind();
            const score before = run_.best()->score;
            const std::int64_t began = run_.spent().evaluations;
            co_await take(turn);
            // A turn that finds a new best counts less.
            const bool gained = gain_over(before, run_.best()->score) > 1e-6 * std::abs(before.value);
            const double discount = turn == scan ? 16 : 2;
            spent_[turn] += static_cast<double>(1 + run_.spent().evaluations - began) /
                            (gained && turn != anneal ? discount : 1);
        }
    }

private:
    enum tactic : std::size_t { anneal, scan, evolve, refit, tactics };
    using amounts = std::array<double, tactics>;

    /// The more of the space is ordered, and the finer, the more goes to the evolution strategy.
    static amounts shares_for(const Space& space) {
        const auto axes = space.axes();
        if (std::ranges::all_of(move_kinds(space), &move_kind::continuous))
            return axes.empty() ? amounts{} : amounts{0, 0.1, 0.9, 0};
        if (axes.empty()) return {1, 0, 0, 0};
        const bool all_fine =
            axes.size() == space.size() && std::ranges::any_of(axes, [](const coordinate_axis& axis) {
                return !axis.whole || axis.width() > 16;
            });
        if (std::ranges::all_of(axes, &coordinate_axis::whole))
            return all_fine ? amounts{0.35, 0.05, 0.6, 0} : amounts{0.8, 0.02, 0.18, 0};
        return all_fine ? amounts{0.25, 0.05, 0.5, 0.2} : amounts{0.6, 0.03, 0.1, 0.27};
    }

    std::size_t furthest_behind() const {
        amounts due{};
        for (std::size_t turn = 0; turn < tactics; ++turn) {
            const double ahead = turn == anneal && spent_[anneal] > 0 ? rounds_.next_length() / 2 : 0;
            due[turn] = shares_[turn] > 0 ? (spent_[turn] + ahead) / shares_[turn] : HUGE_VAL;
        }
        return std::min_element(due.begin(), due.end()) - due.begin();
    }

    double dimension() const { return static_cast<double>(restarts_.axes().size()); }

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
            co_await restarts_.next(limit);
        } else {
            co_await change_and_refit();
        }
    }

    /// Brings the real variables to their nearest optimum. Where a constraint bars the quasi-Newton descent,
    /// the evolution strategy goes on for up to `evaluations`.
    task<individual<solution>> polish(individual<solution> start, double evaluations, score rival = {}) {
        quasi_newton<Space> newton{run_, restarts_.axes(), std::move(start)};
        auto found = co_await newton.descend(100 + 10 * restarts_.axes().size(), rival);
        if (!newton.blocked() || shares_[refit] == 0) co_return found;
        auto refined = co_await restarts_.refine(found.solution, 0.03,
                                                 std::min(evaluations, 0.7 * evaluations_left(run_)));
        co_return refined.score > found.score ? refined : found;
    }

    task<> scan_all() {
        individual<solution> here = *run_.best();
        const score before = here.score;
        const std::size_t points = std::size_t{24} << std::min<std::size_t>(scans_++ / 2, 4);
        for (const std::size_t index : run_.random().order(restarts_.axes().size()))
            co_await scan_axis(run_, restarts_.axes()[index], points, here);
        run_.report(report_on(population<int>{{0, here.score}}));
        if (here.score > before) co_await polish(std::move(here), 0);
    }

    /// A change of choices may pay only once the numbers have followed it, which no single move shows.
    task<> change_and_refit() {
        const individual<solution> best = *run_.best();
        solution x = best.solution;
        for (std::size_t changes = run_.random().chance(0.75) ? 1 : 2, tries = 0; changes > 0 && tries < 100;
             ++tries) {
            auto next = moves_.draw(x, x, run_.random());
            if (moves_.kind(next.kind).continuous) continue;
            x = std::move(next.solution);
            --changes;
        }
        auto changed = co_await run_.evaluate(std::move(x));
        const auto effort = static_cast<double>(of_any_scale(15, run_.random()));
        auto found = co_await polish(std::move(changed), 20 * effort * (dimension() + 1), best.score);
        if (!(found.score > best.score)) co_return;
        found = co_await rounds_.descend(std::move(found), 20 * static_cast<double>(run_.space().size()));
        co_await polish(std::move(found), 100 * dimension());
    }

    context<Space>& run_;
    evolution_restarts<Space> restarts_;
    amounts shares_;
    amounts spent_{};
    cooling_rounds<Space> rounds_;
    neighbourhood<Space> moves_;
    std::size_t scans_ = 0;
};

} // namespace detail

/// The default for spaces with numbers in them. Tactics take turns on the best solution: a quasi-Newton
/// descent, an evolution strategy and scans of single variables for the numbers, and annealing for all that
/// is discrete.
struct hybrid_search {
    template <numeric_encoding Space>
    task<> search(context<Space>& run) const {
        const std::size_t samples = std::max(run.batch(), std::min<std::size_t>(run.space().size() + 1, 10));
        co_await first_members(run, run.starts().empty() ? samples : 1);
        detail::tactician<Space> tactics{run};
        co_await tactics.work();
    }
};

} // namespace cairn
