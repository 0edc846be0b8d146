#pragma once

#include <cairn/core/encoding.hpp>

#include <string>

namespace cairn::detail {

/// ": " and what is wrong with a solution that a space does not contain, as far as that can be told.
template <encoding Space>
[[gnu::cold]] std::string why_outside([[maybe_unused]] const Space& space,
                                      [[maybe_unused]] const solution_of<Space>& x) {
    std::string cause;
    if constexpr (requires { cause = space.fault_of(x); }) cause = space.fault_of(x);
    return cause.empty() ? cause : ": " + cause;
}

} // namespace cairn::detail
