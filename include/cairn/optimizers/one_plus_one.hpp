#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/one_plus_one/mutation_walk.hpp>

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// The (1+1) evolutionary algorithm with heavy-tailed mutation (Doerr et al., 2017), for `bits` and
/// `categories`. It learns which variables are neutral, and crosses plateaus by changing many of those at
/// once.
struct one_plus_one {
    std::int64_t memory = detail::default_memory; ///< bytes for the scores that it remembers

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        detail::checked_memory(memory);
    }

    template <discrete_encoding Space>
    task<> search(context<Space>& run) const {
        oracle<Space> cache{run, detail::checked_memory(memory)};
        if (!run.best()) co_await cache.evaluate(cache.unseen());
        detail::mutation_walk<Space> walk{cache};
        task<> strands = detail::in_strands(run.batch(), [&] { return walk.to_the_end(); });
        co_await std::move(strands);
        run.conclude(stop_reason::exhausted);
    }

    friend std::string stored_name(std::type_identity<one_plus_one> /*type*/) { return "one_plus_one"; }
};

} // namespace cairn
