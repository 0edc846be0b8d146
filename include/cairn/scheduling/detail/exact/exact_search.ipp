#pragma once

#include <cairn/scheduling/detail/exact/exact_search.hpp>
#include <cairn/scheduling/detail/exact/formulation.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/detail/search/sizing.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cairn::scheduling::detail {

CAIRN_DECL exact_search::exact_search(const rule_model& model, ticks least_makespan, random_engine random,
                                      stop_check stop)
    : model_{model}, random_{random}, stop_{std::move(stop)},
      found_{.least_makespan = std::max(least_makespan, model.critical_path)}, line_{model}, shifter_{model} {
    for (auto& sizes : sizes_) sizes.fill(rule_tuning::first_part_size);
}

CAIRN_DECL exact_search::~exact_search() = default;

CAIRN_DECL bool exact_search::finished() const {
    return found_.infeasible || found_.proved == model_.levels.size() ||
           (model_.levels[found_.proved] == measure::spending &&
            effort() - effort_at_proof_ >= rule_tuning::effort_on_spending);
}

CAIRN_DECL void exact_search::offer(const timing& x) {
    const bool tidies = !stop_.raised();
    if (tidies) {
        line_.assign(x);
        effort_ += shifter_.tidy(line_, stop_) *
                   std::llround(effort_of_pass(static_cast<double>(model_.jobs.size())));
    }
    const timing& offered = tidies ? line_.now() : x;
    const level_values values = model_.values_of(offered);
    if (found_.best && values > found_.values) return;
    found_.best = offered;
    found_.values = values;
    if (found_.proved == 0 && model_.levels.front() == measure::makespan &&
        values[0] <= found_.least_makespan)
        prove_level();
}

CAIRN_DECL void exact_search::prove_level() {
    if (found_.proved == 0 && model_.levels.front() == measure::makespan)
        found_.least_makespan = found_.values[0];
    ++found_.proved;
    whole_.reset();
    effort_at_proof_ = effort();
    whole_effort_ = 0;
}

CAIRN_DECL void exact_search::work(std::int64_t until, double progress) {
    const double jobs = static_cast<double>(model_.jobs.size());
    while (effort() < until && !finished() && !stop_.raised()) {
        const std::size_t later_levels = model_.levels.size() - found_.proved - 1;
        const bool late = later_levels > 0 && progress > rule_tuning::ties_from;
        const double whole_share = std::min(1.0, rule_tuning::jobs_for_even_shares / jobs) *
                                   (late ? rule_tuning::late_whole_share : 1);
        if (!found_.best ||
            static_cast<double>(whole_effort_) <=
                whole_share * static_cast<double>(effort_ - effort_at_proof_ - whole_effort_)) {
            search_whole(std::min(until - effort(), rule_tuning::stretch));
        } else {
            const bool breaks_ties = later_levels > 0 && random_.chance(late ? rule_tuning::late_tie_parts
                                                                             : rule_tuning::early_tie_parts);
            std::size_t level = found_.proved + (breaks_ties ? 1 : 0);
            if (breaks_ties && !random_.chance(rule_tuning::next_level_parts))
                level += random_.below(later_levels);
            search_part(level);
        }
    }
}

CAIRN_DECL void exact_search::search_whole(std::int64_t effort) {
    const std::size_t level = found_.proved;
    if (!whole_) {
        level_values limits = found_.values;
        if (!found_.best) limits[0] = never;
        whole_ = std::make_unique<formulation>(model_, neighbourhood{}, level + 1, limits);
    }
    clause_solver& solver = whole_->solver();
    if (found_.best) {
        solver.tighten(level, found_.values[level] - 1);
        whole_->aim_at(*found_.best);
    } else if (near_miss_) {
        whole_->aim_at(*near_miss_);
    }
    const std::int64_t began = solver.trail().effort, dead_ends = solver.dead_ends();
    const clause_solver::verdict verdict = solver.solve(began + effort, stop_);
    whole_effort_ += 1 + solver.trail().effort - began;
    effort_ += 1 + solver.trail().effort - began;
    found_.dead_ends += solver.dead_ends() - dead_ends;
    if (verdict == clause_solver::verdict::solved) return offer(whole_->solution());
    if (verdict == clause_solver::verdict::refuted) {
        found_.infeasible = !found_.best;
        if (found_.best) prove_level();
    } else if (level == 0 && model_.levels.front() == measure::makespan) {
        found_.least_makespan =
            std::max(found_.least_makespan, solver.trail().root_low(solver.row(0).terms.front().second));
    }
}

CAIRN_DECL void exact_search::search_part(std::size_t level) {
    const bool has_modes = model_.modes.size() > model_.jobs.size();
    const std::size_t shape = random_.below(neighbourhood::shapes - (has_modes ? 0 : 1));
    double& size = sizes_[level][shape];
    size = std::clamp(size, 1.0, static_cast<double>(model_.jobs.size()));
    level_values limits = found_.values;
    const bool sideways = random_.chance(rule_tuning::sideways);
    if (!sideways) --limits[level];
    formulation part{model_,
                     around(model_, *found_.best, static_cast<neighbourhood::shape>(shape),
                            static_cast<std::size_t>(size), random_),
                     level + 1, limits};
    part.aim_at(*found_.best, !sideways && random_.chance(rule_tuning::from_present_starts));
    clause_solver& solver = part.solver();
    const std::int64_t allowed =
        solver.trail().effort + static_cast<std::int64_t>(rule_tuning::effort_of_part * model_.jobs.size());
    const std::size_t proved = found_.proved;
    clause_solver::verdict verdict{};
    while ((verdict = solver.solve(allowed, stop_)) == clause_solver::verdict::solved) {
        const level_values before = found_.values;
        offer(part.solution());
        if (found_.proved > proved ||
            !std::equal(before.begin(), before.begin() + level, found_.values.begin()))
            break;
        solver.tighten(level, found_.values[level] - 1);
        part.aim_at(*found_.best);
    }
    size *=
        verdict == clause_solver::verdict::paused ? 1 / rule_tuning::part_growth : rule_tuning::part_growth;
    effort_ += solver.trail().effort +
               rule_tuning::effort_of_copying * static_cast<std::int64_t>(model_.jobs.size());
    found_.dead_ends += solver.dead_ends();
}

CAIRN_DECL void exact_search::close_up() {
    if (model_.structures.size() == model_.jobs.size() ||
        model_.jobs.size() > rule_tuning::most_jobs_to_close_up)
        return;
    formulation turns{model_, around(model_, *found_.best, neighbourhood::shape::scattered, 0, random_),
                      model_.levels.size(), found_.values};
    turns.aim_at(*found_.best, false);
    if (turns.solver().solve(rule_tuning::effort_on_spending, stop_) == clause_solver::verdict::solved)
        offer(turns.solution());
}

} // namespace cairn::scheduling::detail
