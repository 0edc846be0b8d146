#pragma once

#include <cairn/scheduling/detail/decoding/backfill_limit.hpp>
#include <cairn/scheduling/detail/decoding/rule_pass.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>

#include <algorithm>

namespace cairn::scheduling::detail {

CAIRN_DECL double rule_pass::run(const std::vector<int>& priorities, std::span<const ordinal> modes,
                                 std::span<const ticks> releases, const stop_check& stop) {
    const auto jobs = static_cast<ordinal>(modes.size());
    line_.clear();
    floor_ = overloaded_ = 0;
    for (ordinal job = 0; job < jobs; ++job) {
        releases_[job] = releases.empty() ? 0 : std::clamp<ticks>(releases[job], 0, model_->horizon);
        if (model_->jobs[job].fixed_start) place(job, modes[job], 0);
    }
    const bool may_hurry = jobs > backfill_limit::jobs_between_looks && releases.empty();
    order_.visit_all(priorities, [&](std::span<const ordinal> together) {
        if (line_.placed(together.front())) return;
        const std::size_t tries = rule_tuning::placements_per_job * together.size();
        if (!settle(together, modes, tries) && !place_block(together))
            for (const ordinal job : together) place(job, modes[job], 0);
        if (may_hurry && stop.raised(jobs)) floor_ = std::max(floor_, result().starts[together.front()]);
    });
    auto missed = static_cast<double>(overloaded_);
    for (ordinal job = 0; job < jobs; ++job)
        missed += static_cast<double>(
            std::max<ticks>(result().starts[job] - line_.latest(job, result().modes[job], never), 0));
    return missed;
}

CAIRN_DECL void rule_pass::place(ordinal job, ordinal mode, ticks release) {
    const ticks ready = std::max({release, floor_, line_.ready(job, mode)});
    const ticks start = line_.free().earliest_fit(mode, ready);
    if (start == never) overloaded_ += 1 + line_.duration(mode);
    line_.place(job, mode, start == never ? ready : start);
    ++tried;
}

CAIRN_DECL void rule_pass::lift(std::span<const ordinal> jobs) {
    for (const ordinal job : jobs) line_.lift(job);
}

CAIRN_DECL bool rule_pass::settle(std::span<const ordinal> jobs, std::span<const ordinal> modes,
                                  std::size_t tries) {
    for (std::size_t next = 0; next < jobs.size(); --tries) {
        if (tries == 0) return lift(jobs.first(next)), false;
        const ordinal job = jobs[next];
        place(job, modes[job], releases_[job]);
        places_[job] = next++;
        std::size_t back = next;
        for (const ordinal index : model_->lags.out_of[job]) {
            const lag_arc& arc = model_->lags.arcs[index];
            if (!line_.placed(arc.to) || model_->structure_of[arc.to] != model_->structure_of[job]) continue;
            const ticks needed = line_.start_after(arc, modes[arc.to]);
            if (needed <= result().starts[arc.to]) continue;
            releases_[arc.to] = std::max(releases_[arc.to], needed);
            back = std::min(back, places_[arc.to]);
        }
        lift(jobs.subspan(back, next - back));
        next = back;
    }
    return true;
}

CAIRN_DECL bool rule_pass::place_block(std::span<const ordinal> jobs) {
    const auto& [modes, starts] = *blocks_;
    if (starts[jobs.front()] == never) return false;
    ticks offset = floor_;
    for (const ordinal job : jobs) offset = std::max(offset, line_.ready(job, modes[job]) - starts[job]);
    for (std::size_t next = 0; next < jobs.size();) {
        const ordinal job = jobs[next];
        const ticks start = line_.free().earliest_fit(modes[job], offset + starts[job]);
        if (start == offset + starts[job]) {
            line_.place(job, modes[job], start);
            ++next;
            continue;
        }
        lift(jobs.first(std::exchange(next, 0)));
        if (start == never) return false;
        offset = start - starts[job];
    }
    tried += jobs.size();
    return true;
}

CAIRN_DECL void rule_pass::justify(const stop_check& stop) {
    const bool saves = model_->levels.front() == measure::cost;
    const ticks end = std::max(model_->value_of(result(), measure::makespan), saves ? model_->horizon : 0);
    for (const heading facing : {heading::backward, heading::forward})
        shifter_.sweep(line_, facing, {end, saves}, stop);
    tried += 2 * model_->jobs.size();
}

} // namespace cairn::scheduling::detail
