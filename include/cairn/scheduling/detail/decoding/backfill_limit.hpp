#pragma once

#include <cairn/scheduling/project.hpp>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <utility>

namespace cairn::scheduling::detail {

/// Looking for gaps from the very beginning makes a pass quadratic where thousands of jobs are ready at once.
/// So once the time is up, a job looks only among the last few hundred. The schedule is valid, if longer.
class backfill_limit {
public:
    /// Also the size up to which a project is never hurried.
    static constexpr std::size_t jobs_between_looks = 1024;

    backfill_limit() = default;
    explicit backfill_limit(std::function<bool()> time_is_up) : time_is_up_{std::move(time_is_up)} {}

    bool may_apply_to(std::size_t jobs) const { return time_is_up_ && jobs > jobs_between_looks; }
    bool applies() const { return applies_; }

    void begin_pass() {
        applies_ = false;
        earliest_ = next_earliest_ = latest_end_ = 0;
        placed_ = 0;
    }

    bool look() { return applies_ = applies_ || time_is_up_(); }

    /// The earliest start for the next job, given the end of the one before. It is 0 or the end of a job.
    ticks after(ticks previous_end) {
        latest_end_ = std::max(latest_end_, previous_end);
        if (placed_++ % jobs_in_reach == 0) earliest_ = std::exchange(next_earliest_, latest_end_);
        return earliest_;
    }

private:
    static constexpr std::size_t jobs_in_reach = 256;

    std::function<bool()> time_is_up_;
    bool applies_ = false;
    ticks earliest_ = 0;
    ticks next_earliest_ = 0;
    ticks latest_end_ = 0;
    std::size_t placed_ = 0;
};

} // namespace cairn::scheduling::detail
