#pragma once

#include <cairn/models/polynomial/elimination.hpp>
#include <cairn/models/polynomial/search.hpp>
#include <cairn/optimizers/term_learning/term_bench.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Turns a learned polynomial into candidates: its optimum, and while that is still wrong, steps from the
/// best solution that it predicts to be no worse.
template <class Space>
class model_use {
public:
    model_use(term_bench<Space>& bench, std::size_t max_cells) : bench_{&bench}, max_cells_{max_cells} {}

    /// Takes up a new model, and tests its optimum.
    task<> solve(const polynomial& model, std::size_t most_steps) {
        const polynomial objective = objective_of(model);
        const score before = best().score;
        search_.reset();
        if (auto exact = eliminate_variables(objective, max_cells_, assignment_of(best().solution))) {
            co_await check(std::move(*exact));
        } else {
            search_.emplace(objective, assignment_of(best().solution), bench_->judge().random().fork());
            co_await search_on(2);
        }
        if (most_steps > 0 && best().score <= before) co_await walk(objective, most_steps);
    }

    /// Gives the tabu search more rounds, unless the model was solved exactly.
    task<> search_on(int rounds) {
        if (!search_) co_return;
        for (; rounds > 0 && !bench_->judge().run().interrupted(); --rounds) search_->improve();
        co_await check(search_->best());
    }

    /// A best solution that came from elsewhere may show a term that probes have missed.
    task<> check_best() { return check(assignment_of(best().solution)); }

private:
    const auto& best() const { return *bench_->judge().run().best(); }

    polynomial objective_of(const polynomial& model) const {
        polynomial objective = bench_->read().more_is_better(bench_->judge().run().goal()) ? model : -model;
        double total = 0;
        for (const term& each : model.terms()) total += std::abs(each.coefficient);
        const double barrier = total > 0 ? std::min(2 * total, 0x1p1000) : 1;
        for (const literal& barred : bench_->around().barred) objective.add(-barrier, {barred});
        return objective;
    }

    task<> check(assignment values) {
        if (auto set = bench_->around().flips_to(values)) co_await bench_->test(std::move(*set));
    }

    /// A partial model is often wrong far from the base, and yet right about which single changes are worth a
    /// try.
    task<> walk(const polynomial& objective, std::size_t steps) {
        oracle<Space>& judge = bench_->judge();
        if (!walker_ || best().score > walker_->score) walker_ = best();
        incremental_scores scores{objective};
        scores.move_to(assignment_of(walker_->solution));
        const auto& terms = bench_->terms().entries();
        for (std::size_t looks = std::min(2 * terms.size(), 256 * steps); looks > 0 && steps > 0; --looks) {
            const flip_set flips = terms[turn_++ % terms.size()].flips;
            const std::int64_t before = scores.score();
            auto x = walker_->solution;
            for (const flip each : flips) toggle(each, x, scores);
            if (scores.score() > before || (scores.score() == before && flips.size() == 1)) {
                --steps;
                const auto trial = co_await judge.evaluate(x);
                if (trial.score >= walker_->score) walker_ = {std::move(x), trial.score};
            }
            for (const flip each : flips) {
                const std::size_t variable = bench_->terms().variable_of(each);
                scores.set(variable, walker_->solution[variable]);
            }
        }
    }

    void toggle(flip single, solution_of<Space>& x, incremental_scores& scores) const {
        auto [variable, value] = bench_->around().flips[single];
        if (static_cast<int>(x[variable]) == value) value = bench_->around().base.solution[variable];
        bench_->judge().space().set(x, variable, value);
        scores.set(variable, value);
    }

    term_bench<Space>* bench_;
    std::size_t max_cells_;
    std::optional<polynomial_search> search_;
    std::optional<individual<solution_of<Space>>> walker_;
    std::size_t turn_ = 0;
};

} // namespace cairn::detail
