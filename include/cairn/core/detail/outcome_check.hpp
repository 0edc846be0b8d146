#pragma once

#include <cairn/core/detail/constraint_lengths.hpp>
#include <cairn/core/detail/finished_call.hpp>
#include <cairn/core/journal_format.hpp>
#include <cairn/core/only_if.hpp>

#include <stdexcept>

namespace cairn::detail {

/// Refuses an outcome that breaks the function's side of the contract.
template <encoding Space>
struct outcome_check : constraint_lengths {
    using record = journal_record<solution_of<Space>>;

    objective_count objectives;

    /// A call that has failed or given up need not have reached its constraints.
    void check_lists(const record& call, direction goal) {
        if (!failed(call.outcome)) objectives.check(1 + call.outcome.further.size());
        if (!call.outcome.constraints.empty() || is_exact(call.outcome, call.cutoff, goal))
            check(call.outcome.constraints);
    }

    /// A call that is refused counts as failed.
    void check_call(record& call, direction goal, const Space& space,
                    const breach_measure<solution_of<Space>>& breach) try {
        const auto& improved = call.outcome.improved;
        if (improved && !space.contains(*improved))
            throw std::logic_error{"the function returned an improved solution outside the search space"};
        if (improved && breach && breach(*improved) > 0)
            throw std::logic_error{"the function returned an improved solution that only_if does not allow"};
        check_lists(call, goal);
    } catch (...) {
        call.outcome = {};
        throw;
    }
};

} // namespace cairn::detail
