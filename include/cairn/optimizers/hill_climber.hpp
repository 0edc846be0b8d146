#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/policies/climbers.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// Climbs from each starting solution, best first, and then from random ones, for `bits` and `categories`.
template <part Climber = first_improvement>
struct hill_climber {
    Climber climber{};
    std::int64_t memory = detail::default_memory; ///< bytes for the scores that it remembers

    template <discrete_encoding Space>
    void check(const Space& space) const {
        detail::checked_memory(memory);
        check_settings(climber, space);
    }

    template <discrete_encoding Space>
        requires cairn::climber<Climber, Space>
    task<> search(context<Space>& run) const {
        oracle<Space> cache{run, detail::checked_memory(memory)};
        auto starts = run.starts();
        rank(starts);
        for (std::size_t climbs = 0; !cache.exhausted(); ++climbs) {
            individual<solution_of<Space>> x;
            if (climbs < starts.size())
                x = std::move(starts[climbs]);
            else
                x = co_await cache.evaluate(cache.unseen());
            co_await climber.climb(cache, x, run.batch());
            run.report({.population = 1, .best = x.score.value});
        }
        run.conclude(stop_reason::exhausted);
    }

    friend std::string stored_name(std::type_identity<hill_climber> /*type*/) {
        return detail::composite_name<Climber>("hill_climber");
    }
};

} // namespace cairn
