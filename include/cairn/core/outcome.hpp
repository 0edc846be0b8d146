#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/score.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <limits>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// What a function with constraints returns. A violation of zero or less means feasible.
struct constrained {
    double value = 0;
    double violation = 0;
};

namespace detail {

template <class Value>
inline constexpr bool is_value_list = false;

template <class Number, std::size_t Count>
inline constexpr bool is_value_list<std::array<Number, Count>> = std::is_arithmetic_v<Number> && Count > 0;

template <class Number>
inline constexpr bool is_value_list<std::vector<Number>> = std::is_arithmetic_v<Number>;

} // namespace detail

/// The values of several objectives: a `std::array` or a `std::vector` of numbers.
template <class Value>
concept value_list = detail::is_value_list<std::remove_cvref_t<Value>>;

template <class Value>
concept objective_value = std::convertible_to<Value, double> || value_list<Value>;

/// What a function returns to report each constraint by itself. An inequality holds at 0 or less, and an
/// equality within `options.tolerance` of 0. Each list has the same length in every call.
template <objective_value Value = double>
struct subject_to {
    Value value{};
    std::vector<double> inequalities{};
    std::vector<double> equalities{};
};

// Any number becomes a `double`, so that `subject_to{NAN}` has the type of the function's other answers.
template <objective_value Value = double>
subject_to(Value = {}, std::vector<double> = {}, std::vector<double> = {})
    -> subject_to<std::conditional_t<value_list<Value>, Value, double>>;

template <std::same_as<double> Number>
subject_to(std::initializer_list<Number>, std::vector<double> = {}) -> subject_to<double>;

/// Everything that a function can say about a candidate.
template <solution Solution>
struct outcome {
    double value = std::numeric_limits<double>::quiet_NaN();
    double violation = 0;
    double cost = 1;                    ///< what the call counts toward `max_cost`
    std::optional<Solution> improved{}; ///< a solution that replaces the candidate, and that `value` is for
    double rounding = 0;                ///< what `value` lacks of a whole number that no `double` holds
    constraint_values constraints{};    ///< each by itself, as in `subject_to`
    further_values further{};           ///< the objectives after the first

    score scored(direction goal) const {
        if (std::isnan(violation)) return {.goal = goal};
        return {value,  violation > 0 ? violation : 0, goal, violation < 0 ? -violation : 0, constraints,
                further};
    }

    void serialize(auto& archive) {
        archive(value, violation, cost, improved, rounding, constraints, further);
    }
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

namespace detail {

/// The type of the value in a `subject_to`, and any other type itself.
template <class Returned>
struct value_in : std::type_identity<Returned> {};

template <class Value>
struct value_in<subject_to<Value>> : std::type_identity<Value> {};

template <class Returned>
using value_type_of = typename value_in<std::remove_cvref_t<Returned>>::type;

} // namespace detail

/// What a function may return: a number or a list of them, a `constrained`, a `subject_to` or an `outcome`.
template <class Value, class Solution>
concept fitness_value =
    std::convertible_to<Value, double> || std::same_as<std::remove_cvref_t<Value>, constrained> ||
    objective_value<detail::value_type_of<Value>> ||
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

template <class Function, class Solution>
using returned_by = typename std::conditional_t<takes_cutoff<Function, Solution>,
                                                std::invoke_result<Function&, const Solution&, cutoff>,
                                                std::invoke_result<Function&, const Solution&>>::type;

template <class Function, class Solution>
concept returns_several =
    fitness_function<Function, Solution> && value_list<value_type_of<returned_by<Function, Solution>>>;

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

/// The largest or least number of a type only stands for "bad", and may be rounded.
template <solution Solution, value_list List>
outcome<Solution> outcome_of_list(const List& values) {
    using number = typename List::value_type;
    using limits = std::numeric_limits<number>;
    if (values.empty())
        throw std::length_error{
            "the function returned 0 objectives: return NaN where it fails, and give a subject_to its value"};
    for (const number value : values)
        if (value != limits::max() && value != limits::lowest() && rounding_of(value) != 0) refuse_rounding();
    return {.value = static_cast<double>(values[0]),
            .further = std::vector<double>(values.begin() + 1, values.end())};
}

template <solution Solution, fitness_value<Solution> Value>
outcome<Solution> to_outcome(Value value) {
    if constexpr (std::same_as<Value, outcome<Solution>>) {
        return value;
    } else if constexpr (value_list<Value>) {
        return outcome_of_list<Solution>(value);
    } else if constexpr (!std::same_as<Value, value_type_of<Value>>) {
        outcome<Solution> result = to_outcome<Solution>(std::move(value.value));
        result.constraints = {std::move(value.inequalities), value.equalities};
        result.violation = result.constraints.violation();
        return result;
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
