#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/moves.hpp>
#include <cairn/policies/mutation_operators.hpp>

#include <cmath>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// Crossover and mutation as NSGA-II is usually run: simulated binary crossover and polynomial mutation on
/// reals (Deb and Agrawal, 1995), uniform crossover on a discrete encoding, and the encoding's own moves
/// elsewhere.
template <movable_encoding Space>
class genetic_operators {
public:
    using solution = solution_of<Space>;

    explicit genetic_operators(const Space& space) : space_{space}, real_axis_(space.size(), none) {
        if constexpr (numeric_encoding<Space>) axes_ = space.axes();
        for (std::size_t index = 0; index < axes_.size(); ++index)
            if (!axes_[index].whole) real_axis_[axes_[index].variable] = index;
        const std::vector<move_kind> kinds = move_kinds(space);
        for (const move_kind& kind : kinds)
            guided_.push_back(kind.guided && !kind.continuous && axes_.size() < space.size() ? kind.weight
                                                                                             : 0);
    }

    void cross(solution& x, const solution& mate, random_engine& random) const {
        if constexpr (discrete_encoding<Space>) {
            for (std::size_t variable = 0; variable < space_.size(); ++variable)
                if (random.chance(0.5)) space_.set(x, variable, mate[variable]);
        } else if (const std::size_t kind = random.weighted(guided_); guided_[kind] > 0) {
            make_move(space_, kind, x, mate, random);
        }
        if constexpr (numeric_encoding<Space> && !discrete_encoding<Space>)
            for (const coordinate_axis& axis : axes_) {
                if (random.chance(0.5)) continue;
                const double own = space_.coordinate(x, axis.variable),
                             other = space_.coordinate(mate, axis.variable);
                const double draw = 1 - random.uniform();
                const double spread = std::pow(draw, (random.chance(0.5) ? 1 : -1) / (crossover_index + 1));
                const double side = random.chance(0.5) ? 0.5 : -0.5;
                space_.set_coordinate(x, axis.variable,
                                      own / 2 + other / 2 + unfused(side * spread * (own - other)));
            }
    }

    void mutate(solution& x, random_engine& random) const {
        visit_at_rate(space_.size(), std::nullopt, random, [&](std::size_t variable) {
            if (real_axis_[variable] == none) return space_.perturb(x, variable, random);
            if constexpr (numeric_encoding<Space>) {
                const double share = 1 - std::pow(random.uniform(), 1 / (mutation_index + 1));
                const double step =
                    (random.chance(0.5) ? share : -share) * axes_[real_axis_[variable]].width();
                space_.set_coordinate(x, variable, space_.coordinate(x, variable) + unfused(step));
            }
        });
    }

private:
    static constexpr std::size_t none = SIZE_MAX;
    /// The distribution indices of Deb et al. (2002).
    static constexpr double crossover_index = 20, mutation_index = 20;

    const Space& space_;
    std::vector<coordinate_axis> axes_;
    std::vector<std::size_t> real_axis_; ///< of each variable
    std::vector<double> guided_;         ///< the weights of the moves that serve as crossovers
};

} // namespace cairn::detail
