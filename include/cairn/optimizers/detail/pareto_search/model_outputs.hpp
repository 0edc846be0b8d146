#pragma once

#include <cairn/models/detail/polynomial/incremental_scores.hpp>
#include <cairn/models/learned_function.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::detail {

/// The models of a function with several objectives, each turned so that more is better.
struct front_models {
    std::vector<polynomial> objectives;
    std::vector<polynomial> inequalities, equalities;
    double tolerance;
    std::vector<literal> barred; ///< values that could not be measured

    bool has_constraints() const { return !inequalities.empty() || !equalities.empty(); }
};

/// All those models at a moving point.
class model_outputs {
public:
    model_outputs(const front_models& models, const stop_check& stop) : gains_(models.objectives.size()) {
        for (const polynomial& objective : models.objectives) objectives_.emplace_back(objective, stop);
        for (const auto* group : {&models.inequalities, &models.equalities})
            for (const polynomial& constraint : *group) {
                const bool equality = group == &models.equalities;
                row& added = rows_.emplace_back(row{incremental_scores{constraint, stop}});
                const double slack = equality ? models.tolerance : 0;
                added.high = added.level.scaled(slack - constraint.constant()) + rounding;
                if (equality) added.low = added.level.scaled(-slack - constraint.constant()) - rounding;
            }
    }

    const assignment& values() const { return objectives_.front().values(); }
    std::size_t count() const { return objectives_.size() + rows_.size(); }

    void set(literal to) {
        for (incremental_scores& objective : objectives_) objective.set(to.variable, to.value);
        for (row& each : rows_) each.level.set(to.variable, to.value);
    }

    /// In units of their own, and a little coarser than rounding, which would make equal gains differ. It
    /// lasts until the next call.
    std::span<const double> gains_after(literal move) {
        for (std::size_t axis = 0; axis < gains_.size(); ++axis) {
            const incremental_scores& own = objectives_[axis];
            gains_[axis] = static_cast<double>(
                (own.score() + own.gain(move.variable, move.value) + rounding) >> coarseness);
        }
        return gains_;
    }

    /// A number of one objective's model, in the units of its gains.
    double scaled(std::size_t objective, double number) const {
        return std::ldexp(objectives_[objective].scaled(number), -coarseness);
    }

    bool feasible_after(literal move) const {
        for (const row& each : rows_) {
            const auto level =
                static_cast<double>(each.level.score() + each.level.gain(move.variable, move.value));
            if (level > each.high || level < each.low) return false;
        }
        return true;
    }

private:
    static constexpr int coarseness = 8, rounding = 1 << (coarseness - 1);

    struct row {
        incremental_scores level;
        double low = -HUGE_VAL, high = 0;
    };

    std::vector<incremental_scores> objectives_;
    std::vector<row> rows_;
    std::vector<double> gains_;
};

} // namespace cairn::detail
