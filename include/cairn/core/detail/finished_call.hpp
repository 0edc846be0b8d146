#pragma once

#include <cairn/core/detail/draws.hpp>
#include <cairn/core/outcome.hpp>

#include <cmath>

namespace cairn::detail {

template <solution Solution>
bool failed(const outcome<Solution>& result) {
    return std::isnan(result.value) || std::isnan(result.violation);
}

/// Whether the value is the function's true one: it has not failed, and cannot have given up at its cutoff.
template <solution Solution>
bool is_exact(const outcome<Solution>& result, double limit, direction goal) {
    return !failed(result) &&
           (limit == cutoff::none(goal).value || score{result.value, 0, goal} > score{limit, 0, goal});
}

/// The solution that the value is for.
template <solution Solution>
const Solution& answer_of(const Solution& asked, const outcome<Solution>& result) {
    return result.improved ? *result.improved : asked;
}

} // namespace cairn::detail
