#pragma once

#include <cairn/encodings/axes.hpp>
#include <cairn/models/linkage_tree.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>
#include <cairn/optimizers/detail/pareto_search/front_pool.hpp>
#include <cairn/policies/mixing.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Makes children of a front's members, most by the kinds of move that have lately added most to it.
template <movable_encoding Space>
class front_moves {
public:
    using solution = solution_of<Space>;
    using tuning = front_tuning;

    struct child {
        solution x;
        std::size_t kind = 0;
        std::size_t detail = 0; ///< the encoding's own kind of move, or the axis
    };

    front_moves(const Space& space, const front_pool<solution>& pool)
        : space_{space}, pool_{pool}, axes_{axes_of(space)}, own_{space}, kinds_{first_weights()},
          by_axis_{std::vector<double>(axes_.size(), 1)} {}

    child draw(std::size_t parent, random_engine& random) const {
        child made{solution_at(parent), kinds_.choose(random)};
        if (made.kind == graft && sets_.empty()) made.kind = own;
        if (made.kind == kick) {
            made.x = kicked(space_, std::move(made.x), std::max<std::size_t>(space_.size() / 4, 2), random);
            space_.perturb(made.x, random.below(space_.size()), random);
            return made;
        }
        const solution& guide = solution_at(pool_.any_guide(parent, random));
        if (made.kind == own) {
            auto next = own_.draw(made.x, guide, random);
            return {std::move(next.solution), own, next.kind};
        }
        if constexpr (discrete_encoding<Space>)
            if (made.kind == graft) graft_from(guide, made.x, random);
        if constexpr (numeric_encoding<Space>)
            if (made.kind != graft) step(made, guide, solution_at(pool_.any_guide(parent, random)), random);
        return made;
    }

    void credit(const child& made, double gain) {
        kinds_.credit(made.kind, gain);
        if (made.kind == own) own_.credit(made.detail, gain);
        if (made.kind == one_axis) by_axis_.credit(made.detail, gain);
    }

    /// Learns which variables change together along the front.
    void learn_linkage([[maybe_unused]] random_engine& random, [[maybe_unused]] const stop_check& stop) {
        if constexpr (discrete_encoding<Space>) {
            constexpr std::size_t most_rows = 256;
            const population<solution> sample(pool_.members().begin(), pool_.members().end());
            if (sample.size() > 2)
                sets_ = linkage_tree{}.sets(measure_linkage(space_, sample, most_rows, random, stop), stop);
        }
    }

private:
    enum : std::size_t {
        own,        ///< one of the encoding's moves
        kick,       ///< changes of several variables
        graft,      ///< a linkage set of the guide
        one_axis,   ///< a step of any length
        difference, ///< the step between two guides, as in differential evolution
        scatter,    ///< a step on all axes, about as long as the way to the guide
        crossover,  ///< half of the guide's numbers
    };

    static std::vector<coordinate_axis> axes_of([[maybe_unused]] const Space& space) {
        if constexpr (numeric_encoding<Space>) return space.axes();
        return {};
    }

    std::vector<double> first_weights() const {
        const double numeric = static_cast<double>(axes_.size()) / static_cast<double>(space_.size());
        const double step = numeric * tuning::step;
        return {1, tuning::kick, discrete_encoding<Space> ? tuning::graft : 0, step, step, step, step};
    }

    const solution& solution_at(std::size_t row) const { return pool_.members()[row].solution; }

    void graft_from(const solution& donor, solution& x, random_engine& random) const {
        const auto differs = [&](std::size_t set) { return !agree_on(sets_[set].variables, x, donor); };
        const linkage_set& set = sets_[index_where(sets_.size(), random, differs)];
        x = grafted(space_, std::move(x), set.variables, donor);
    }

    void step(child& made, const solution& guide, const solution& other, random_engine& random) const {
        const auto at = [&](const solution& x, const coordinate_axis& axis) {
            return space_.coordinate(x, axis.variable);
        };
        if (made.kind == one_axis) {
            made.detail = by_axis_.choose(random);
            const coordinate_axis& axis = axes_[made.detail];
            const double length =
                std::max(std::ldexp(axis.width(), -random.between(0, 8)), axis.whole ? 1.0 : 0.0);
            space_.set_coordinate(made.x, axis.variable,
                                  at(made.x, axis) + unfused(length * random.normal() / 2));
            return;
        }

        double factor = 0.2 + unfused(0.6 * random.uniform());
        if (made.kind == scatter) factor *= space_.distance(made.x, guide) / std::sqrt(axes_.size());
        for (const coordinate_axis& axis : axes_) {
            const double own_place = at(made.x, axis), gap = at(guide, axis) - own_place;
            double change = 0;

            if (made.kind == difference) change = factor * (at(guide, axis) - at(other, axis));

            if (made.kind == scatter) change = factor * axis.width() * random.normal();
            if (made.kind == crossover && random.chance(0.5)) change = gap;
            space_.set_coordinate(made.x, axis.variable, own_place + unfused(change));
        }
    }

    const Space& space_;
    const front_pool<solution>& pool_;
    std::vector<coordinate_axis> axes_;
    neighbourhood<Space> own_;
    move_selector kinds_;
    move_selector by_axis_;
    std::vector<linkage_set> sets_;
};

} // namespace cairn::detail
