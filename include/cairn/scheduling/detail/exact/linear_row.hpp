#pragma once

#include <cairn/scheduling/detail/exact/bound_trail.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// A sum of terms with positive weights that is at most `limit`.
struct linear_row {
    std::vector<std::pair<amount, term>> terms{};
    amount limit = 0;

    amount least(const bound_trail& trail) const {
        amount sum = 0;
        for (const auto& [weight, x] : terms) sum += weight * trail.low(x);
        return sum;
    }

    bool propagate(bound_trail& trail) const {
        trail.effort += static_cast<std::int64_t>(terms.size());
        const amount slack = limit - least(trail);
        if (slack < 0) return trail.set(!always, explain(trail, -slack - 1));
        std::optional<cause> why;
        for (const auto& [weight, x] : terms) {
            if (weight * (trail.high(x) - trail.low(x)) <= slack) continue;
            if (!why) why = explain(trail, 0);
            trail.set(x <= trail.low(x) + slack / weight, *why);
        }
        return true;
    }

private:
    /// The lower bounds of the terms, weakened by up to `spare` in all.
    cause explain(bound_trail& trail, amount spare) const {
        for (const auto& [weight, x] : terms) {
            const amount risen = weight * (trail.low(x) - trail.root_low(x));
            if (risen <= spare)
                spare -= risen;
            else
                trail.because(x >= trail.low(x));
        }
        return trail.listed();
    }
};

} // namespace cairn::scheduling::detail
