#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/pyramid/pyramid_levels.hpp>
#include <cairn/policies/climbers.hpp>
#include <cairn/policies/optimal_mixing.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// The parameter-less population pyramid, P3 (Goldman and Punch, 2014), for `bits` and `categories`. Each new
/// solution climbs, is mixed with each level in turn, and joins the next level whenever that improves it.
/// With its default parts it is CGOMEA-P3 (Dushatskiy et al., 2024).
template <part Climber = single_pass, part Mixing = optimal_mixing<>>
struct pyramid {
    Climber climber{};
    Mixing mixing{};
    std::int64_t memory = detail::default_memory; ///< bytes for scores, members and models

    template <discrete_encoding Space>
    void check(const Space& space) const {
        detail::checked_memory(memory);
        check_settings(climber, space);
        check_settings(mixing, space);
    }

    template <discrete_encoding Space>
        requires cairn::climber<Climber, Space> && cairn::mixing<Mixing, Space>
    task<> search(context<Space>& run) const {
        const std::size_t bytes = detail::checked_memory(memory);
        oracle<Space> cache{run, bytes / 2};
        detail::pyramid_levels<Space, Climber, Mixing> levels{cache, climber, mixing, bytes / 2};
        levels.admit_all(run.starts());
        task<> strands = detail::in_strands(run.batch(), [&] { return levels.grow_to_the_end(); });
        co_await std::move(strands);
        run.conclude(stop_reason::exhausted);
    }

    friend std::string stored_name(std::type_identity<pyramid> /*type*/) {
        return detail::composite_name<Climber, Mixing>("pyramid");
    }
};

} // namespace cairn
