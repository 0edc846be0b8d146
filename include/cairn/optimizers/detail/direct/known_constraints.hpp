#pragma once

#include <cairn/core/context.hpp>
#include <cairn/models/polynomial.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Holds a run's answer to constraints that only its optimizer knows, where the function reports none itself.
template <encoding Space>
class known_constraints {
public:
    using member = individual<solution_of<Space>>;

    known_constraints(context<Space>& run, std::span<const polynomial> inequalities,
                      std::span<const polynomial> equalities)
        : run_{run}, inequalities_{inequalities}, equalities_{equalities} {
        for (const member& start : run.starts()) consider(start);
    }

    task<member> evaluate(solution_of<Space> x) {
        // The run may end with this call, before its score comes back here.
        if (!answer_) {
            const score unknown = judged({x, {NAN, 0, run_.goal()}});
            if (unknown.violation > 0) run_.nominate(member{x, unknown});
        }
        member scored = co_await run_.evaluate(std::move(x));
        consider(scored);
        co_return scored;
    }

private:
    score judged(const member& scored) const {
        const auto values = [&](std::span<const polynomial> functions) {
            std::vector<double> each;
            for (const polynomial& function : functions) each.push_back(function(scored.solution));
            return each;
        };
        score quality = scored.score;
        const constraint_values known{values(inequalities_), values(equalities_), run_.tolerance()};
        if (quality.constraints.empty()) quality.constraints = known;
        if (quality.violation == 0) quality.violation = std::max(known.violation(), 0.0);
        return quality;
    }

    void consider(const member& scored) {
        reported_ = reported_ || !scored.score.constraints.empty();
        if (const score quality = judged(scored); !answer_ || quality > answer_->score)
            answer_ = {scored.solution, quality};
        run_.nominate(reported_ ? std::nullopt : answer_);
    }

    context<Space>& run_;
    std::span<const polynomial> inequalities_, equalities_;
    std::optional<member> answer_;
    bool reported_ = false; ///< the function lists constraints, and so has the last word
};

} // namespace cairn::detail
