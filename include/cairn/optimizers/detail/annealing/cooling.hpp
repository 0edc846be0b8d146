#pragma once

#include <cairn/core/context.hpp>
#include <cairn/evaluation/detail/penalty.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

namespace cairn::detail {

/// One cooling. The shares are those of the worsening moves that are accepted; 0 makes it a descent.
struct cooling {
    double evaluations = 0;
    double first_share = 0;
    double last_share = 0;
    std::optional<double> last_progress{}; ///< it also ends when the run has come this far
    bool afresh = false;                   ///< it takes no guides from earlier walks
    bool strict = false;                   ///< violation is never traded for value
    std::int64_t began = 0;
    double first_progress = 0;

    template <encoding Space>
    void begin(const context<Space>& run) {
        began = run.spent().evaluations;
        first_progress = run.progress();
    }

    template <encoding Space>
    double spent_share(const context<Space>& run) const {
        const double counted = static_cast<double>(run.spent().evaluations - began) / evaluations;
        if (!last_progress) return counted;
        return std::max(counted, (run.progress() - first_progress) / (*last_progress - first_progress));
    }

    double acceptance_at(double spent) const {
        return first_share * std::pow(last_share / first_share, spent);
    }
};

/// How much worse `now` is than `before`, where only the violation counts.
inline double loss_in_violation(const score& now, const score& before) {
    if (now.failed() || before.failed()) return linear_penalty{}.loss(now, before);
    if (is_refusal(now) != is_refusal(before)) return is_refusal(now) ? HUGE_VAL : -HUGE_VAL;
    if (now.violation == before.violation) return 0;
    return (now.violation - before.violation) / (is_refusal(now) ? refusal_scale : 1);
}

} // namespace cairn::detail
