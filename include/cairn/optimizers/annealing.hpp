#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/annealing/cooling_rounds.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>

#include <string>
#include <type_traits>

namespace cairn {

/// Simulated annealing (Kirkpatrick, Gelatt and Vecchi, 1983) with no temperature to set. It descends first,
/// then cools again and again, each time for longer, and last up to the run's horizon. It learns which kinds
/// of move pay, and takes the guides for guided moves from its own past.
struct annealing {
    /// The share of worsening moves that are accepted as a cooling begins, and as it ends.
    double first_acceptance = detail::acceptance_range{}.first;
    double last_acceptance = detail::acceptance_range{}.last;

    template <movable_encoding Space>
    void check(const Space& /*space*/) const {
        require(last_acceptance > 0 && last_acceptance <= first_acceptance && first_acceptance < 1,
                "annealing needs 0 < last_acceptance <= first_acceptance < 1");
    }

    template <movable_encoding Space>
    task<> search(context<Space>& run) const;

    friend std::string stored_name(std::type_identity<annealing> /*type*/) { return "annealing"; }
};

template <movable_encoding Space>
task<> annealing::search(context<Space>& run) const {
    oracle<Space> cache{run, detail::default_memory};
    co_await cache.evaluate_all(detail::random_solutions(run, run.starts().empty() ? run.batch() : 0));
    detail::cooling_rounds<Space> rounds{cache, {first_acceptance, last_acceptance}, 1};
    while (!rounds.ran_dry()) co_await rounds.next();
}

} // namespace cairn
