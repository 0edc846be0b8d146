#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/gomea/mixed_population.hpp>
#include <cairn/optimizers/detail/pyramid/pyramid_levels.hpp>
#include <cairn/policies/optimal_mixing.hpp>
#include <cairn/policies/restricted_mixing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// The optimal-mixing evolutionary algorithm (Thierens and Bosman, 2011), for `bits` and `categories`. Each
/// generation learns linkage from the winners of tournaments, and mixes every member with the rest. When a
/// population has stopped improving, a new one starts: twice as large, unless its size is given.
template <part Climber = single_pass, part Mixing = optimal_mixing<>>
struct gomea {
    std::optional<std::int64_t> population{};
    Climber climber{};
    Mixing mixing{};
    std::int64_t memory = detail::default_memory; ///< bytes for scores, members and models

    template <discrete_encoding Space>
    using findings = detail::gomea_findings<solution_of<Space>>;

    template <discrete_encoding Space>
    void check(const Space& space) const {
        require(population.value_or(2) >= 2, "population must be at least 2");
        require(population.value_or(2) <= largest(space), "population is too large for memory");
        check_settings(climber, space);
        check_settings(mixing, space);
    }

    template <discrete_encoding Space>
        requires cairn::climber<Climber, Space> && cairn::mixing<Mixing, Space>
    task<> search(context<Space>& run, findings<Space>& found) const {
        check(run.space());
        oracle<Space> cache{run, detail::checked_memory(memory) / 2};
        auto given = run.starts();
        for (std::int64_t grown = 16; !cache.exhausted(); grown = std::min(2 * grown, largest(run.space()))) {
            const auto size = static_cast<std::size_t>(population.value_or(grown));
            detail::mixed_population<Space, gomea> members{cache, *this, std::exchange(given, {}), size};
            co_await members.evolve(detail::linkage_rows(memory / 4, 2), found.population);
        }
        run.conclude(stop_reason::exhausted);
    }

    friend std::string stored_name(std::type_identity<gomea> /*type*/) {
        return detail::composite_name<Climber, Mixing>("gomea");
    }

private:
    /// The members, the winners and the published copy share a quarter of the memory.
    template <class Space>
    std::int64_t largest(const Space& space) const {
        return std::max<std::int64_t>(16, detail::checked_memory(memory) / 12 / detail::member_bytes(space));
    }
};

/// DSMGA-II (Hsu and Yu, 2015): one pass of hill climbing, then restricted and back mixing.
using dsmga2 = gomea<single_pass, restricted_mixing>;

} // namespace cairn
