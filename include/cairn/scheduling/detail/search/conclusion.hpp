#pragma once

#include <cairn/scheduling/answer.hpp>
#include <cairn/scheduling/detail/search/separate_runs.hpp>
#include <cairn/scheduling/validate.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <utility>

namespace cairn::scheduling::detail {

/// Starts every job as early as it can go, in the order of their starts. No job gets later, unless the
/// deadline passes.
inline plan shifted_left(const order_and_modes& space, plan x, const deadline& end) {
    if (std::exchange(x.facing, heading::forward) == heading::backward) std::ranges::reverse(x.order());
    sort_stably(x.order(), [&](int one, int other) { return x.starts[one] < x.starts[other]; });
    decoder plain{space, {.retry_modes = false, .justify = false}, end};
    plain.decode(x);
    return plain.decoded();
}

/// Whether one more pass fits in the budget of schedules, and takes a small share of the time.
inline bool has_room_for_pass(const plan_result& found, const options& settings) {
    return std::ceil(found.cost - 1e-6) + 1 <= settings.max_cost.value_or(1e18) &&
           (!settings.max_seconds || 20 * found.seconds <= found.cost * std::max(*settings.max_seconds, 1.0));
}

/// The plan to hand out, if there is any. The pass that it may take is counted.
inline std::optional<plan> final_plan(const order_and_modes& space, const plan_result& found,
                                      const options& settings, const deadline& end, std::int64_t& schedules) {
    if (found.feasible && !has_room_for_pass(found, settings)) return found.best;
    if (!found.feasible && space.problem().affordable().verdict != affordability::found) return std::nullopt;
    ++schedules;
    if (found.feasible) {
        plan shifted = shifted_left(space, found.best, end);
        return std::ranges::equal(shifted.starts, found.best.starts, std::less_equal{}) ? shifted
                                                                                        : found.best;
    }
    // The run was stopped before its first candidate.
    random_engine random;
    plan any = space.random(random);
    any.starts.resize(any.order().size());
    return shifted_left(space, std::move(any), end);
}

inline void conclude(answer& told, const project& source, const order_and_modes& space,
                     const plan_result& found, const options& settings, const deadline& end) {
    static_cast<estimate_counts&>(told) = found;
    told.lower_bound = std::max(told.lower_bound, found.lower_bound);
    told.schedules = static_cast<std::int64_t>(std::ceil(found.cost - 1e-6));
    told.stop = found.stop;
    const std::optional<plan> chosen = final_plan(space, found, settings, end.with_grace(), told.schedules);
    if (!chosen) {
        told.reason = "no modes within all nonrenewable resources were found, nor proved not to exist";
        return;
    }
    static_cast<schedule&>(told) = space.to_schedule(*chosen);
    if (const auto broken = validate(source, told))
        throw std::logic_error{"the decoder made an invalid schedule: " + broken->message};
    told.status = told.makespan <= told.lower_bound ? status::optimal : status::feasible;
    if (told.status == status::optimal) told.stop = stop_reason::optimal;
}

} // namespace cairn::scheduling::detail
