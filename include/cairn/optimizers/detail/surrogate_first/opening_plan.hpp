#pragma once

#include <cairn/core/detail/run_settings.hpp>
#include <cairn/core/effort.hpp>
#include <cairn/optimizers/detail/surrogate_first/space_outline.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// How much of a run goes to the surrogate.
class opening_plan {
public:
    using tuning = opening_tuning;

    opening_plan(const limits& horizon, const space_outline& space) : horizon_{horizon}, space_{space} {
        for (const auto& count : {horizon.evaluations, horizon.feasible})
            if (count) counted_ = std::min(counted_, static_cast<double>(*count));
        expected_ = counted_;
        // With no time for the proposals, the count says nothing.
        if (horizon.seconds && *horizon.seconds < 2 * tuning::seconds_to_propose * length())
            expected_ = counted_ = HUGE_VAL;
    }

    const space_outline& space() const { return space_; }
    /// The evaluations that the run is likely to have.
    double expected() const { return expected_; }

    /// The evaluations of the run by which the surrogate hands over.
    double length() const {
        if (expected_ > tuning::largest_budget || !space_.suits) return 0;
        if (space_.variables > tuning::few_variables && space_.flips > 0 &&
            expected_ > tuning::most_per_flip * space_.flips)
            return 0;
        const double share = tuning::whole_budget * std::min(tuning::whole_budget / expected_, 1.0);
        const double rest =
            expected_ - (tuning::left_per_axis * space_.reals + tuning::left_per_flip * space_.flips);
        return rest < tuning::enough ? share : std::min(share, rest);
    }

    /// A run whose length only the clock tells began with the batch of a long one.
    std::size_t narrowed(std::size_t batch, std::size_t workers) const {
        if (!by_clock_) return batch;
        const limits likely{.evaluations = static_cast<std::int64_t>(expected_)};
        return std::min<std::size_t>(batch, default_batch(static_cast<std::int64_t>(workers), likely));
    }

    void time_from(const effort& now) { before_ = now; }

    /// Takes the pace of the calls that were timed.
    void pace(const effort& now) {
        const auto calls = static_cast<double>(now.evaluations - before_.evaluations);
        const double cost = now.cost - before_.cost, seconds = now.seconds - before_.seconds;
        const auto made = static_cast<double>(now.evaluations);
        expected_ = horizon_.cost && cost > 0
                        ? std::min(counted_, made + calls * (*horizon_.cost - now.cost) / cost)
                        : counted_;
        by_clock_ = false;
        if (!horizon_.seconds || calls == 0 || seconds <= tuning::seconds_to_propose * calls) return;
        const double in_time = made + calls * (*horizon_.seconds - now.seconds) / seconds;
        // Beside a count, the clock steers only when it is clearly ahead.
        by_clock_ = in_time < expected_ / 2 && in_time < tuning::largest_budget;
        if (by_clock_) expected_ = std::max(in_time, 1.0);
    }

private:
    limits horizon_;
    space_outline space_;
    double counted_ = HUGE_VAL;
    double expected_;
    effort before_;
    bool by_clock_ = false;
};

} // namespace cairn::detail
