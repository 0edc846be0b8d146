#pragma once

#include <cairn/optimizers/detail/hybrid_search/local_program.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cairn::detail {

CAIRN_DECL void local_program::move_to(const score& here, vector shares, std::vector<vector> slopes) {
    cut_off_ = cut_off_ && here.slack == 0 && here.constraints.empty();
    const bool comparable = !push_.empty() && (!cut_off_ || here.feasible() == here_.feasible());
    const vector before = comparable ? lagrangian_slopes() : vector{};
    vector step = shares;
    if (comparable) add_scaled(step, -1, shares_);
    here_ = here;
    shares_ = std::move(shares);
    slopes_ = std::move(slopes);
    if (here.goal == direction::maximize) scale(slopes_[0], -1);
    lengths_.clear();
    for (const vector& each : slopes_) lengths_.push_back(std::sqrt(dot(each, each)));
    prices_.resize(sides());
    if (!comparable) return;
    vector change = lagrangian_slopes();
    add_scaled(change, -1, before);
    learn_curvature(std::move(step), std::move(change));
}

CAIRN_DECL auto local_program::lagrangian_slopes() const -> vector {
    vector sum = slopes_[0];
    for (std::size_t side = 0; side < sides(); ++side)
        add_scaled(sum, is_lower(side) ? -multipliers_[side] : multipliers_[side], slopes_[output_for(side)]);
    return sum;
}

/// The Lagrangian may well be flat or bend down, so a step flattens the model only so far (Powell's damping).
CAIRN_DECL void local_program::learn_curvature(vector step, vector change) {
    scale(push_, dot(step, step_) / dot(step_, step_));
    const double expected = dot(step, push_), seen = dot(step, change);
    if (expected > 0 && seen < sqp_tuning::damping * expected) {
        const double share = (1 - sqp_tuning::damping) * expected / (expected - seen);
        scale(change, share);
        add_scaled(change, 1 - share, push_);
    }
    memory_.add(std::move(step), std::move(change));
}

/// Inequalities are aimed a little inside, so that rounding does not break them. A violation that is cut off
/// is aimed a little outside, where its slopes show, until the point is to be `feasible`.
CAIRN_DECL double local_program::level(const score& quality, std::size_t side, bool feasible) const {
    const constraint_values& listed = quality.constraints;
    const std::size_t output = output_for(side);
    const double value = output_of(quality, output);
    if (output > listed.inequalities().size() && !listed.empty())
        return (is_lower(side) ? -value : value) - std::max(listed.tolerance() - default_tolerance, 0.0);
    const double overshoot = feasible && value > 0 ? unfused(sqp_tuning::overshoot * value) : 0;
    const double margin = !cut_off_ ? sqp_tuning::margin : feasible ? 0 : -sqp_tuning::standoff;
    return value + overshoot + unfused(margin * lengths_[output]);
}

CAIRN_DECL std::vector<linear_limit> local_program::limits_at(const score& there, const vector& shares,
                                                              bool feasible) const {
    std::vector<linear_limit> limits;
    for (std::size_t side = 0; side < sides(); ++side) {
        limits.push_back({slopes_[output_for(side)], level(there, side, feasible)});
        if (is_lower(side)) scale(limits.back().slopes, -1);
    }
    for (std::size_t axis = 0; axis < shares.size(); ++axis)
        for (const double sign : {-1.0, 1.0})
            limits.push_back({{sign}, sign < 0 ? -shares[axis] : shares[axis] - 1, axis});
    return limits;
}

CAIRN_DECL bool local_program::is_hopeless() const {
    for (std::size_t side = 0; side < sides(); ++side)
        if (here_.violation > 0 && lengths_[output_for(side)] == 0 &&
            level(here_, side, false) > default_tolerance)
            return true;
    return false;
}

CAIRN_DECL auto local_program::propose(const stop_check& stop) -> std::optional<proposal> {
    const double at_first = lengths_[0] > 0 ? sqp_tuning::first_step / lengths_[0] : 1;
    const auto times = [&](const vector& slopes) { return memory_.times(slopes, at_first); };
    std::vector<linear_limit> limits = limits_at(here_, shares_, false);
    auto found = quadratic_program::solve(slopes_[0], times, limits, stop);
    for (int tries = 0; !found && tries < sqp_tuning::relaxations; ++tries) {
        for (linear_limit& each : limits) each.level *= each.level > 0 ? sqp_tuning::relaxation : 1;
        found = quadratic_program::solve(slopes_[0], times, limits, stop);
    }
    push_.clear();
    if (!found) return std::nullopt;
    multipliers_ = std::move(found->multipliers);
    step_ = std::move(found->step);
    push_ = slopes_[0];
    for (std::size_t number = 0; number < limits.size(); ++number)
        limits[number].add_to(push_, multipliers_[number]);
    scale(push_, -1);
    double gain = -dot(slopes_[0], step_);
    for (std::size_t side = 0; side < sides(); ++side) {
        const double needed = unfused(sqp_tuning::price_factor * multipliers_[side]),
                     now = level(here_, side, false);
        if (lengths_[output_for(side)] > 0) prices_[side] = std::max(needed, (prices_[side] + needed) / 2);
        gain += unfused(prices_[side] *
                        (std::max(now, 0.0) - std::max(now + dot(limits[side].slopes, step_), 0.0)));
    }
    return proposal{step_, gain};
}

CAIRN_DECL double local_program::merit(const score& quality) const {
    if (!quality.constraints.has_lengths_of(here_.constraints)) return HUGE_VAL;
    double sum = -quality.gain();
    for (std::size_t side = 0; side < sides(); ++side) {
        // The two sides of an equality are one constraint, whose step may pass from one to the other.
        const std::size_t equalities = here_.constraints.equalities().size();
        const bool paired = output_for(side) + equalities >= slopes_.size();
        const double other = paired ? prices_[is_lower(side) ? side - equalities : side + equalities] : 0;
        sum += unfused(std::max(prices_[side], other) * std::max(level(quality, side, false), 0.0));
    }
    return std::isfinite(sum) ? sum : HUGE_VAL;
}

CAIRN_DECL auto local_program::correction(const score& there, const vector& shares, bool feasible,
                                          const stop_check& stop) const -> std::optional<vector> {
    if (merit(there) == HUGE_VAL) return std::nullopt;
    // In units of the distance to go, which may be far below what the solver would heed.
    std::vector<linear_limit> limits = limits_at(there, shares, feasible);
    double distance = 0;
    for (std::size_t side = 0; side < sides(); ++side)
        if (lengths_[output_for(side)] > 0)
            distance = std::max(distance, limits[side].level / lengths_[output_for(side)]);
    if (distance == 0) return std::nullopt;
    for (linear_limit& each : limits) each.level /= distance;
    auto found = quadratic_program::solve(
        vector(shares.size()), [](const vector& same) { return same; }, limits, stop);
    if (!found) return std::nullopt;
    scale(found->step, distance);
    return std::move(found->step);
}

} // namespace cairn::detail
