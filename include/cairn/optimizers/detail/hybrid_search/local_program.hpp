#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/score.hpp>
#include <cairn/optimizers/detail/common/outputs.hpp>
#include <cairn/optimizers/detail/hybrid_search/curvature_memory.hpp>
#include <cairn/optimizers/detail/hybrid_search/quadratic_program.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace cairn::detail {

/// The model of sequential quadratic programming (Powell, 1978): the constraints as planes, and the loss as a
/// quadratic with the curvature of the Lagrangian. Each constraint's multiplier prices it, so units play no
/// part.
class local_program {
public:
    using vector = std::vector<double>;

    struct proposal {
        vector step;
        double gain = 0; ///< in merit, as the planes have it
    };

    /// Takes the `slopes` of each output at a new point, which lies at these `shares` of the ranges.
    CAIRN_DECL void move_to(const score& here, vector shares, std::vector<vector> slopes);

    /// Whether a constraint is broken that no real variable moves.
    CAIRN_DECL bool is_hopeless() const;

    /// The step to the model's optimum. Where the planes contradict each other, it goes a part of the way.
    CAIRN_DECL std::optional<proposal> propose(const stop_check& stop);

    /// The loss, plus each constraint's excess at its price (Han, 1977).
    CAIRN_DECL double merit(const score& quality) const;

    /// The shortest step that would bring a point near this one back to the planes, or to be `feasible`.
    CAIRN_DECL std::optional<vector> correction(const score& there, const vector& shares, bool feasible,
                                                const stop_check& stop) const;

    /// Whether its one constraint is a violation that is cut off at 0, and so has slopes only outside.
    bool sees_only_outside() const { return cut_off_; }
    /// Such a violation may be the size of an error, whose slopes turn as it passes 0.
    void turn_slopes() { scale(slopes_[1], -1); }

    bool knows_curvature() const { return !memory_.empty(); }
    void forget_curvature() { memory_.clear(), push_.clear(); }

private:
    CAIRN_DECL double level(const score& quality, std::size_t side, bool feasible) const;
    CAIRN_DECL std::vector<linear_limit> limits_at(const score& there, const vector& shares,
                                                   bool feasible) const;
    CAIRN_DECL vector lagrangian_slopes() const;
    CAIRN_DECL void learn_curvature(vector step, vector change);

    /// An equality has two sides. Their lower ones come after all constraints.
    std::size_t sides() const { return slopes_.size() - 1 + here_.constraints.equalities().size(); }
    bool is_lower(std::size_t side) const { return side + 1 >= slopes_.size(); }
    std::size_t output_for(std::size_t side) const {
        return 1 + side - (is_lower(side) ? here_.constraints.equalities().size() : 0);
    }

    score here_;
    vector shares_;
    std::vector<vector> slopes_;
    vector lengths_;              ///< of each output's slopes
    vector multipliers_, prices_; ///< of each side
    vector step_, push_;          ///< the last proposal, and the Hessian times it
    curvature_memory memory_;
    bool cut_off_ = true;
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/optimizers/detail/hybrid_search/local_program.ipp>
#endif
