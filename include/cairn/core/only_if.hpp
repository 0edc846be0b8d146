#pragma once

#include <cairn/core/score.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <functional>
#include <type_traits>
#include <utility>

namespace cairn {

/// Says whether a solution is allowed, or gives a number by which it is not. At 0 or less it is, so the
/// number must be of a type with a sign.
template <class Check, class Solution>
concept cheap_check = std::copy_constructible<Check> && requires(Check& check, const Solution& x) {
    requires std::same_as<std::remove_cvref_t<decltype(check(x))>, bool> ||
                 std::is_signed_v<std::remove_cvref_t<decltype(check(x))>>;
};

/// A constraint that is cheap to check. The function is never called for a solution that breaks it.
template <std::copy_constructible Check>
struct only_if {
    Check check;
};

template <std::copy_constructible Check>
only_if(Check) -> only_if<Check>;

namespace detail {

template <class Extra, class Solution>
inline constexpr bool is_only_if_for = false;

template <class Check, class Solution>
inline constexpr bool is_only_if_for<only_if<Check>, Solution> = cheap_check<Check, Solution>;

/// A candidate that is turned away gets its breach times this as its violation, so that it ranks below all
/// that were evaluated, however far off those are.
inline constexpr double refusal_scale = 0x1p400;

inline double violation_for_breach(double breach) {
    return refusal_scale * std::clamp(breach, 0x1p-99, 0x1p500);
}
inline bool is_refusal(const score& quality) {
    return std::isinf(quality.value) && quality.violation > 0x1p300;
}

/// By how much a solution breaks a run's cheap constraints, which is 0 if it meets them. Empty without any.
template <solution Solution>
using breach_measure = std::function<double(const Solution&)>;

template <solution Solution, cheap_check<Solution> Check>
breach_measure<Solution> with_check(breach_measure<Solution> earlier, Check check) {
    return [earlier = std::move(earlier), check = std::move(check)](const Solution& x) mutable {
        const auto said = check(x);
        const double own = std::same_as<decltype(said), const bool> ? 1.0 - said : static_cast<double>(said);
        return (earlier ? earlier(x) : 0) + (std::isnan(own) ? HUGE_VAL : std::fmax(own, 0));
    };
}

} // namespace detail

} // namespace cairn
