#pragma once

#include <cairn/scheduling/detail/decoding/timeline.hpp>
#include <cairn/scheduling/validate.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// How long a job may slip in its mode, with every rule kept and the project ending no later.
struct job_float {
    ticks total = 0; ///< if the jobs behind it may slip too; the job is critical where this is 0
    ticks free = 0;  ///< if no other job moves

    bool operator==(const job_float&) const = default;
};

/// The floats of a valid schedule's jobs. Unlike those of the critical path method, they allow for resources.
inline std::vector<job_float> floats(const project& source, const schedule& timed) {
    if (const auto broken = validate(source, timed))
        throw setting_error{"floats need a valid schedule: " + broken->message};
    project fixed = source;
    for (std::size_t job = 0; job < timed.jobs.size(); ++job)
        fixed.jobs[job].fixed_mode = timed.jobs[job].mode;
    const detail::rule_model model{fixed, 1};
    detail::timeline line{model};
    line.assign(model.timing_of(timed));
    const detail::timing& now = line.now();
    const auto slip = [&](detail::ordinal job) {
        const ticks end = model.end_of(now, job), duration = end - now.starts[job];
        const ticks last =
            line.latest(job, job, std::min(timed.makespan, std::max(end, model.jobs[job].due)));
        return line.free().room_until(job, end, last + duration) - end;
    };

    std::vector<job_float> found(timed.jobs.size());
    std::vector<detail::ordinal> last_first(found.size());
    std::iota(last_first.begin(), last_first.end(), detail::ordinal{0});
    std::ranges::sort(last_first, std::greater{}, [&](detail::ordinal job) {
        return std::tuple{model.end_of(now, job), now.starts[job], model.structure_of[job], job};
    });
    for (const detail::ordinal job : last_first) found[job].free = slip(job);
    // Each sweep leaves a valid schedule, so stopping early overstates nothing.
    const int most_sweeps = std::clamp(static_cast<int>(100'000 / found.size()), 3, 64);
    for (int sweep = 0, slipped = 1; sweep < most_sweeps && std::exchange(slipped, 0) > 0; ++sweep)
        for (const detail::ordinal job : last_first) {
            const ticks more = slip(job);
            if (more == 0) continue;
            line.lift(job);
            line.place(job, job, now.starts[job] + more);
            found[job].total += more;
            ++slipped;
        }
    for (job_float& each : found) each.total = std::max(each.total, each.free);
    return found;
}

} // namespace cairn::scheduling
