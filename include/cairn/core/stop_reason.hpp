#pragma once

#include <ostream>
#include <string_view>

namespace cairn {

/// Why a run ended.
enum class stop_reason {
    paused,      ///< it has not: it can be taken up again
    target,      ///< a feasible solution reached `target`
    evaluations, ///< `max_evaluations` is spent
    seconds,     ///< `max_seconds` is spent
    cost,        ///< `max_cost` is spent
    feasible,    ///< `max_feasible` is spent
    stalled,     ///< the best has long stopped improving
    converged,   ///< the optimizer has nothing more to propose
    exhausted,   ///< every solution of the space was evaluated
    optimal,     ///< an optimizer that sees inside the problem proved the best optimal
    requested,   ///< the stop token asked
    error,       ///< the function, the optimizer, an observer or the journal threw
    outage,      ///< the function has long failed, even on a solution for which it used to work
};

constexpr std::string_view to_string(stop_reason reason) {
    switch (reason) {
    case stop_reason::paused: return "paused";
    case stop_reason::target: return "target";
    case stop_reason::evaluations: return "evaluations";
    case stop_reason::seconds: return "seconds";
    case stop_reason::cost: return "cost";
    case stop_reason::feasible: return "feasible";
    case stop_reason::stalled: return "stalled";
    case stop_reason::converged: return "converged";
    case stop_reason::exhausted: return "exhausted";
    case stop_reason::optimal: return "optimal";
    case stop_reason::requested: return "requested";
    case stop_reason::outage: return "outage";
    case stop_reason::error: break;
    }
    return "error";
}

inline std::ostream& operator<<(std::ostream& out, stop_reason reason) { return out << to_string(reason); }

} // namespace cairn
