#pragma once

#include <cairn/models/detail/polynomial/constrained_search.hpp>
#include <cairn/models/polynomial/elimination.hpp>
#include <cairn/models/polynomial/search.hpp>
#include <cairn/optimizers/detail/pareto_search/model_outputs.hpp>
#include <cairn/optimizers/detail/pareto_search/tuning.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The objectives' models as one, in the `units` of their gains, with a barrier on each value that is barred.
inline polynomial weighted_sum(const front_models& models, const model_outputs& units,
                               const std::vector<double>& weights) {
    polynomial sum{models.objectives.front().sizes()};
    double total = 1;
    for (std::size_t axis = 0; axis < weights.size(); ++axis)
        for (const term& each : models.objectives[axis].terms()) {
            const double coefficient = unfused(weights[axis] * units.scaled(axis, each.coefficient));
            sum.add(coefficient, each.literals);
            total += std::abs(coefficient);
        }
    for (const literal& barred : models.barred) sum.add(-2 * total, {barred});
    return sum;
}

/// Maximizes such sums: exactly where it can, and otherwise by tabu search.
class sum_solver {
public:
    using tuning = model_front_tuning;

    explicit sum_solver(std::size_t max_cells) : max_cells_{max_cells} {}

    assignment optimum_of(const polynomial& sum, const front_models& models, assignment start,
                          random_engine& random, const stop_check& stop) {
        if (models.has_constraints()) {
            const polynomial_program program{sum, models.inequalities, models.equalities, models.tolerance};
            constrained_search search{program, start, random.fork(), stop};
            for (int round = 0; round < tuning::constrained_rounds; ++round) search.improve(stop);
            return search.best();
        }
        if (auto exact = max_cells_ > 0 ? eliminate_variables(sum, max_cells_, start, stop) : std::nullopt)
            return *exact;
        max_cells_ = 0;
        polynomial_search search{sum, std::move(start), random.fork(), stop};
        for (int round = 0; round < tuning::rounds; ++round) search.improve(stop);
        return search.best();
    }

private:
    std::size_t max_cells_; ///< 0 once elimination has proved too large
};

} // namespace cairn::detail
