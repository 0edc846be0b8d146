#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/local_search/iterated_descent.hpp>

#include <cmath>
#include <string>
#include <type_traits>

namespace cairn {

/// Iterated local search (Lourenço, Martin and Stützle, 2003): it descends to a local optimum, kicks that
/// with a few random moves, and descends again. On a permutation it learns which moves are likely to gain,
/// and tries those first.
struct iterated_local_search {
    template <movable_encoding Space>
    task<> search(context<Space>& run) const {
        oracle<Space> cache{run, detail::default_memory};
        if (!run.best()) co_await cache.evaluate(run.space().random(run.random()));
        detail::iterated_descent<Space> descents{cache};
        co_await descents.iterate(HUGE_VAL);
    }

    friend std::string stored_name(std::type_identity<iterated_local_search> /*type*/) {
        return "iterated_local_search";
    }
};

} // namespace cairn
