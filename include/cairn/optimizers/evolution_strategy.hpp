#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>
#include <cairn/optimizers/detail/evolution_strategy/restarts.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

namespace cairn {

/// The matrix-adaptation evolution strategy (Beyer and Sendhoff, 2017), a simpler equal of CMA-ES. It
/// restarts with ever larger populations and, for half as many evaluations, with small ones (BIPOP; Hansen,
/// 2009).
struct evolution_strategy {
    /// The first population: 4 + 3 ln n if left out, or the batch if that is wider.
    std::optional<std::int64_t> population{};
    /// The first standard deviation, as a share of each range.
    double spread = detail::evolution_tuning::spread;

    template <numeric_encoding Space>
    void check(const Space& /*space*/) const {
        detail::require_members(population.value_or(4), 4, "population");
        require(spread > 0 && spread <= 0.5, "spread must be more than 0 and at most 0.5");
    }

    template <numeric_encoding Space>
    task<> search(context<Space>& run) const;

    friend std::string stored_name(std::type_identity<evolution_strategy> /*type*/) {
        return "evolution_strategy";
    }
};

template <numeric_encoding Space>
task<> evolution_strategy::search(context<Space>& run) const {
    oracle<Space> cache{run, detail::default_memory};
    co_await cache.evaluate_all(detail::first_samples(run, run.starts().empty() ? 1 : 0));
    detail::evolution_restarts<Space> restarts{cache, population, spread};
    while (!restarts.ran_dry()) co_await restarts.next();
}

} // namespace cairn
