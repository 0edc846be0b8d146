#pragma once

#include <cairn/core/detail/ledger.hpp>
#include <cairn/core/detail/stored_calls.hpp>
#include <cairn/evaluation/detail/noisy_answer.hpp>
#include <cairn/evaluation/detail/planned_call.hpp>

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

namespace cairn::detail {

/// All that the loop and the mediator know of several objectives, so that a run with one compiles none of it.
template <solution Solution>
struct front_record {
    virtual front_entry enter(const Solution& x, const score& quality) = 0;
    virtual const population<Solution>& members() const = 0;
    /// The values of a front that noise has shaped are no longer trusted, but its solutions are good starts.
    virtual void add_starts(std::vector<Solution>& starts) const = 0;

    /// The checks for noise of the objectives after the first. They begin anew with each mediator.
    virtual void begin_checks(direction goal, const limits& horizon) = 0;
    virtual void note(const Solution& asked, const outcome<Solution>& result) = 0;
    virtual std::optional<planned_call<Solution>> due_repeat(const effort& committed) = 0;
    virtual bool shows_noise(std::size_t objective, const outcome<Solution>& repeated) = 0;

    /// `journal` may hold draws from before a fresh start.
    virtual std::unique_ptr<noisy_answer<Solution>> contest(ledger<Solution>& record,
                                                            call_queue<Solution>& calls,
                                                            const limits& horizon,
                                                            const stored_calls<Solution>* journal) = 0;

protected:
    ~front_record() = default;
};

} // namespace cairn::detail
