#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/policies/first_improvement.hpp>

#include <cstddef>
#include <cstdint>
#include <utility>

namespace cairn {

/// Climbs from each starting solution, best first, and then from random ones, for `bits` and `categories`.
template <part Climber = first_improvement>
struct hill_climber {
    Climber climber{};
    std::int64_t memory = default_memory; ///< bytes for the scores that it remembers

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        checked_memory(memory);
    }

    template <discrete_encoding Space>
        requires cairn::climber<Climber, Space>
    task<> search(context<Space>& run) const {
        oracle<Space> judge{run, checked_memory(memory)};
        auto starts = run.starts();
        rank(starts);
        for (std::size_t climbs = 0; !judge.exhausted(); ++climbs) {
            individual<solution_of<Space>> x;
            if (climbs < starts.size())
                x = std::move(starts[climbs]);
            else
                x = co_await judge.evaluate(judge.unseen());
            co_await climber.climb(judge, x, run.batch());
            run.report({.population = 1, .best = x.score.value});
        }
        run.conclude(stop_reason::exhausted);
    }
};

} // namespace cairn
