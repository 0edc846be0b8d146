#pragma once

#include <cairn/core/sorting.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>
#include <cairn/scheduling/plan.hpp>

#include <utility>

// Between the plans of a run and the schedules of a `rule_model`.
namespace cairn::scheduling::detail {

/// A plan that decodes to `x` if that is valid, and otherwise delays jobs until it is.
inline plan timed_plan(const rule_model& model, timing x) {
    plan made;
    made.facing = heading::timed;
    for (ordinal job = 0; job < x.modes.size(); ++job) {
        made.order().push_back(static_cast<int>(job));
        made.modes().push_back(static_cast<int>(x.modes[job] - model.modes.first[job]));
    }
    sort_stably(made.order(), [&](int one, int other) { return x.starts[one] < x.starts[other]; });
    made.starts = std::move(x.starts);
    return made;
}

/// Each job as it was planned, or else as early as the links allow, in its shortest mode.
inline plan plan_as_planned(const rule_model& model) {
    timing x;
    for (ordinal job = 0; const job_rules& held : model.jobs) {
        x.modes.push_back(held.planned_start >= 0 ? held.planned_mode : model.modes.first[job]);
        x.starts.push_back(held.planned_start >= 0 ? held.planned_start : held.earliest);
        ++job;
    }
    return timed_plan(model, std::move(x));
}

inline timing timing_of(const rule_model& model, const plan& decoded) {
    timing x{.starts = decoded.starts};
    for (ordinal job = 0; job < x.starts.size(); ++job)
        x.modes.push_back(model.modes.first[job] + decoded.modes()[job]);
    return x;
}

} // namespace cairn::scheduling::detail
