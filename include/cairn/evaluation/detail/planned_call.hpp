#pragma once

#include <cairn/core/detail/proposals.hpp>

#include <cstddef>

namespace cairn::detail {

enum class call_purpose {
    candidate, ///< for the optimizer
    repeat,    ///< to look for noise or an outage
    contest,   ///< to choose or measure the answer of a noisy function
};

template <solution Solution>
struct planned_call {
    const Solution* solution;
    cairn::cutoff cutoff;
    call_purpose purpose;
    std::size_t number = 0; ///< of the candidate, the contender, or the objective that is checked
};

template <solution Solution>
using call_queue = dispatch_queue<planned_call<Solution>>;

} // namespace cairn::detail
