#pragma once

#include <cairn/evaluation/detail/tuning.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

namespace cairn::detail {

/// Tells three kinds of failure apart: those that pass, a region that always fails, and an outage.
class failure_watch {
public:
    using tuning = failure_tuning;

    void note_call(bool failed) {
        if (failed) {
            ++failures_;
            ++streak_;
            ++unprobed_;
        } else {
            ++successes_;
            streak_ = unprobed_ = failed_probes_ = 0;
        }
    }

    /// Whether to try again at once. Unless that pays, only the 1st, 4th, 16th... failure is.
    bool grant_retry(std::int64_t attempts) {
        const auto trials =
            static_cast<std::int64_t>(std::bit_width(static_cast<std::uint64_t>(failures_)) + 1) / 2;
        if (attempts >= tuning::most_attempts ||
            retries_ >= trials + (1 + tuning::retries_per_recovery) * recoveries_)
            return false;
        ++retries_;
        return true;
    }

    void note_recovery() { ++recoveries_; }

    /// Whether to call the function for a solution that has worked.
    bool grant_probe() {
        if (unprobed_ < gap_) return false;
        unprobed_ = 0;
        return probing_ = true;
    }

    void note_repeat(bool failed) {
        failed_probes_ += failed ? 1 : 0;
        if (std::exchange(probing_, false))
            gap_ = failed ? tuning::first_gap : std::min(2 * gap_, tuning::widest_gap);
    }

    /// For a run that has ended anyway. Where calls often fail, its last few may have done so by chance.
    bool ends_in_outage() const {
        const auto earlier = static_cast<double>(failures_ - streak_);
        const double rate = earlier / std::max(earlier + static_cast<double>(successes_), 1.0);
        return is_down() && std::pow(rate, streak_) < tuning::chance_of_streak;
    }

    /// Whether it has been down for long enough to give up.
    bool outage() const {
        if (!is_down()) return false;
        const std::int64_t usual_gap = 1 + (failures_ - streak_) / std::max<std::int64_t>(successes_, 1);
        return streak_ >= std::max(tuning::outage, tuning::usual_gaps * usual_gap);
    }

private:
    /// Whether it has lately failed even where it used to work.
    bool is_down() const { return failed_probes_ >= tuning::failed_probes; }

    std::int64_t failures_ = 0;
    std::int64_t successes_ = 0;
    std::int64_t retries_ = 0;
    std::int64_t recoveries_ = 0;
    std::int64_t streak_ = 0;
    std::int64_t unprobed_ = 0;
    std::int64_t failed_probes_ = 0;
    std::int64_t gap_ = tuning::first_gap;
    bool probing_ = false;
};

} // namespace cairn::detail
