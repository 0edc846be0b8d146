#pragma once

#include <cairn/core/detail/why_outside.hpp>
#include <cairn/optimizers/bayesian_optimization.hpp>
#include <cairn/optimizers/detail/pareto_search/front_chooser.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn {

/// The next trials of a search that is made by hand, as `bayesian_optimization` would choose them. None is
/// one of the `finished` or of those `in_progress`, so there are fewer than `count` where the space runs out.
/// Where the scores have several objectives, the trials are those that should add most to the front.
template <keyed_encoding Space>
std::vector<solution_of<Space>> suggest(const Space& space, const population<solution_of<Space>>& finished,
                                        const std::vector<solution_of<Space>>& in_progress, std::size_t count,
                                        std::uint64_t seed = 0) {
    detail::require_few_variables(space.size());
    require(count <= 1000, "count must be at most 1000");
    const auto inside = [&](const solution_of<Space>& x) {
        if (!space.contains(x))
            throw setting_error{"a trial lies outside the search space" + detail::why_outside(space, x)};
    };
    // Each round of a search has draws of its own, though the seed is the same.
    random_engine random{scramble(seed) + finished.size() + in_progress.size()};
    const std::size_t design = std::max(detail::usual_design(space.size()), finished.empty() ? count : 0);
    const bool several =
        std::ranges::any_of(finished, [](const auto& trial) { return !trial.score.further.empty(); });
    detail::proposer<Space> model{space,
                                  several ? detail::front_parts(space)
                                          : detail::parts_of(gaussian_process{}, expected_improvement{}),
                                  design, false, random};
    std::size_t objectives = 0;
    for (const auto& trial : finished) {
        inside(trial.solution);
        if (!trial.score.failed() && objectives == 0) objectives = trial.score.objectives();
        require(trial.score.failed() || trial.score.objectives() == objectives,
                "all scores need the same number of objectives");
        model.learn(trial);
    }
    for (const auto& x : in_progress) {
        inside(x);
        model.expect(model.keys_of(x));
    }
    std::vector<solution_of<Space>> next;
    while (next.size() < count) {
        auto x = model.next();
        if (!x) break;
        next.push_back(std::move(*x));
    }
    return next;
}

} // namespace cairn
