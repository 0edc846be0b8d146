#pragma once

#include <cairn/optimizers/detail/hybrid_search/quadratic_program.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace cairn::detail {

CAIRN_DECL auto quadratic_program::solve(const vector& slopes, const inverse_hessian& times,
                                         const std::vector<linear_limit>& limits, const stop_check& stop)
    -> std::optional<solution> {
    quadratic_program program{limits, times(slopes)};
    scale(program.found_.step, -1);
    vector lengths;
    for (const linear_limit& each : limits) lengths.push_back(std::sqrt(dot(each.slopes, each.slopes)));
    vector allowed(limits.size(), sqp_tuning::least_distance);
    // Rounding may let it cycle.
    for (std::size_t left = 10 + 4 * (slopes.size() + limits.size()); left > 0; --left) {
        stop.poll(limits.size() * slopes.size());
        std::size_t worst = 0;
        double furthest = 0;
        for (std::size_t number = 0; number < limits.size(); ++number) {
            if (lengths[number] == 0 || program.found_.multipliers[number] > 0) continue;
            const double distance = program.excess(number) / lengths[number];
            if (distance > std::max(furthest, allowed[number])) worst = number, furthest = distance;
        }
        if (furthest == 0) break;
        vector normal(slopes.size());
        limits[worst].add_to(normal, 1);
        if (program.take_in(worst, times(normal))) continue;
        // Limits that repeat each other, as the two sides of an equality do, differ by the errors of their
        // slopes.
        if (furthest > sqp_tuning::harmless_distance) return std::nullopt;
        allowed[worst] = sqp_tuning::harmless_distance;
    }
    if (!std::isfinite(dot(program.found_.step, program.found_.step))) return std::nullopt;
    return std::move(program.found_);
}

CAIRN_DECL double quadratic_program::excess(std::size_t number) const {
    return limits_[number].level + limits_[number].times(found_.step);
}

/// Raises a limit's multiplier until it holds. False if nothing can make it hold.
CAIRN_DECL bool quadratic_program::take_in(std::size_t number, const vector& response) {
    const linear_limit& limit = limits_[number];
    for (;;) {
        // By substitution forth and back: how fast the active multipliers must fall for their limits to stay
        // met.
        vector factors;
        for (const active_limit& each : active_)
            factors.push_back((limit.times(each.response) - dot(factors, each.factors)) /
                              each.factors.back());
        vector falls = factors, direction = response;
        double partial = HUGE_VAL;
        std::size_t spent = 0;
        for (std::size_t place = active_.size(); place-- > 0;) {
            const active_limit& each = active_[place];
            falls[place] /= each.factors.back();
            add_scaled(std::span{falls}.first(place), -falls[place], each.factors);
            add_scaled(direction, -falls[place], each.response);
            if (falls[place] > 0 && found_.multipliers[each.number] < partial * falls[place])
                partial = found_.multipliers[each.number] / falls[place], spent = place;
        }
        const double rate = limit.times(direction);
        const bool independent = rate > sqp_tuning::least_independence * limit.times(response);
        const double full = independent ? std::max(excess(number), 0.0) / rate : HUGE_VAL;
        const double rise = std::min(full, partial);
        if (!std::isfinite(rise) ||
            (!independent &&
             excess(number) < sqp_tuning::harmless_distance * std::sqrt(dot(limit.slopes, limit.slopes))))
            return false;
        if (independent) add_scaled(found_.step, -rise, direction);
        for (std::size_t place = 0; place < active_.size(); ++place)
            found_.multipliers[active_[place].number] -= unfused(rise * falls[place]);
        found_.multipliers[number] += rise;
        if (partial < full) {
            let_go(spent);
            continue;
        }
        factors.push_back(std::sqrt(rate));
        active_.push_back({number, response, std::move(factors)});
        return true;
    }
}

/// Givens rotations make the factor triangular again.
CAIRN_DECL void quadratic_program::let_go(std::size_t place) {
    found_.multipliers[active_[place].number] = 0;
    active_.erase(active_.begin() + static_cast<std::ptrdiff_t>(place));
    for (std::size_t column = place; column < active_.size(); ++column) {
        const double a = active_[column].factors[column], b = active_[column].factors[column + 1];
        const double length = std::hypot(a, b);
        for (std::size_t row = column; row < active_.size(); ++row) {
            double &one = active_[row].factors[column], &other = active_[row].factors[column + 1];
            const double turned = (unfused(a * one) + unfused(b * other)) / length;
            other = (unfused(a * other) - unfused(b * one)) / length;
            one = turned;
        }
        active_[column].factors.pop_back();
    }
}

} // namespace cairn::detail
