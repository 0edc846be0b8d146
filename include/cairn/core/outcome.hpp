#pragma once

#include <cairn/core/score.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <limits>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// What a function with constraints returns. A violation of zero or less means feasible.
struct constrained {
    double value = 0;
    double violation = 0;
};

/// What a function returns to report each constraint by itself. An inequality holds at 0 or less, and an
/// equality within `options.tolerance` of 0. Each list has the same length in every call.
struct subject_to {
    double value = 0;
    std::vector<double> inequalities{};
    std::vector<double> equalities{};
};

/// Everything that a function can say about a candidate.
template <solution Solution>
struct outcome {
    double value = std::numeric_limits<double>::quiet_NaN();
    double violation = 0;
    double cost = 1;                    ///< what the call counts toward `max_cost`
    std::optional<Solution> improved{}; ///< a solution that replaces the candidate, and that `value` is for
    double rounding = 0;                ///< what `value` lacks of a whole number that no `double` holds
    constraint_values constraints{};    ///< each by itself, as in `subject_to`

    score scored(direction goal) const {
        if (std::isnan(violation)) return {.goal = goal};
        return {value, violation > 0 ? violation : 0, goal, violation < 0 ? -violation : 0, constraints};
    }

    void serialize(auto& archive) { archive(value, violation, cost, improved, rounding, constraints); }
};

/// The optional second parameter of a function. Once it is sure that its value will be worse than
/// `value`, it may give up and return any value that is no better. It is infinite where there is no cutoff.
struct cutoff {
    double value = 0;

    static cutoff none(direction goal) {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        return {goal == direction::maximize ? -infinity : infinity};
    }
};

/// What a function may return: a number, a `constrained`, a `subject_to` or an `outcome`.
template <class Value, class Solution>
concept fitness_value =
    std::convertible_to<Value, double> || std::same_as<std::remove_cvref_t<Value>, constrained> ||
    std::same_as<std::remove_cvref_t<Value>, subject_to> ||
    std::same_as<std::remove_cvref_t<Value>, outcome<Solution>>;

namespace detail {

template <class Function, class Solution>
concept takes_cutoff = requires(Function& function, const Solution& x) {
    { function(x, cutoff{}) } -> fitness_value<Solution>;
};

} // namespace detail

template <class Function, class Solution>
concept fitness_function =
    detail::takes_cutoff<Function, Solution> || requires(Function& function, const Solution& x) {
        { function(x) } -> fitness_value<Solution>;
    };

namespace detail {

/// Past 2^53 a `double` skips whole numbers.
template <class Value>
double rounding_of([[maybe_unused]] const Value& exact) {
    __extension__ using wide = __int128;
    if constexpr (std::numeric_limits<Value>::digits > 53 && std::convertible_to<Value, wide>) {
        const auto rounded = static_cast<double>(exact);
        if (std::abs(rounded) >= 0x1p53 &&
            std::abs(rounded) <= (std::floating_point<Value> ? 0x1p64 : 0x1p126))
            return static_cast<double>(static_cast<wide>(exact) - static_cast<wide>(rounded));
    }
    return 0;
}

/// Makes the violation that of the listed constraints, or one that the function gave beside them if that is
/// larger. The lists of a failed call may be unfinished, and are dropped.
template <solution Solution>
void apply_tolerance(outcome<Solution>& result, double tolerance) {
    constraint_values& listed = result.constraints;
    if (listed.empty()) return;
    const double own = result.violation == listed.violation() ? 0 : result.violation;
    if (tolerance != listed.tolerance()) listed = listed.with(listed.all(), tolerance);
    result.violation =
        own <= 0 || listed.violation() > own || std::isnan(listed.violation()) ? listed.violation() : own;
    if (std::isnan(result.value) || std::isnan(result.violation)) listed = {};
}

template <solution Solution, fitness_value<Solution> Value>
outcome<Solution> to_outcome(Value value) {
    if constexpr (std::same_as<Value, outcome<Solution>>) {
        return value;
    } else if constexpr (std::same_as<Value, subject_to>) {
        constraint_values listed{std::move(value.inequalities), value.equalities};
        return {.value = value.value, .violation = listed.violation(), .constraints = std::move(listed)};
    } else if constexpr (std::same_as<Value, constrained>) {
        return {.value = value.value, .violation = value.violation};
    } else if constexpr (std::is_class_v<Value>) {
        return {.value = static_cast<double>(value)};
    } else {
        return {.value = static_cast<double>(value), .rounding = rounding_of(value)};
    }
}

} // namespace detail

/// Calls a function of any accepted form, once.
template <solution Solution, fitness_function<Solution> Function>
outcome<Solution> call(Function& function, const Solution& x, cutoff limit) {
    if constexpr (detail::takes_cutoff<Function, Solution>)
        return detail::to_outcome<Solution>(function(x, limit));
    else
        return detail::to_outcome<Solution>(function(x));
}

} // namespace cairn
