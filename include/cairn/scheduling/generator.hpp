#pragma once

#include <cairn/scheduling/decoder.hpp>
#include <cairn/scheduling/detail/generation/random_network.hpp>
#include <cairn/scheduling/detail/generation/random_resources.hpp>
#include <cairn/scheduling/detail/generation/random_rules.hpp>
#include <cairn/scheduling/validate.hpp>

#include <cmath>
#include <numeric>
#include <vector>

namespace cairn::scheduling {

/// A random project in the manner of ProGen (Kolisch, Sprecher and Drexl, 1995), the same on every platform.
/// It always has a schedule: the longest modes fit, and further rules are drawn around a schedule.
inline project generate(const recipe& wanted = {}) {
    detail::check_recipe(wanted);
    random_engine random{wanted.seed};
    const mode idle{.demands = std::vector<amount>(wanted.renewable.count + wanted.nonrenewable.count)};
    project made;
    made.add_job({}, {idle});
    for (int number = 0; number < wanted.jobs; ++number) {
        job& added = made.jobs.emplace_back();
        for (const int duration : detail::rising_draws(wanted.modes, wanted.longest_duration, random))
            added.modes.push_back({.duration = duration});
        detail::draw_demands(added, wanted.renewable, wanted.largest_demand, random);
        detail::draw_demands(added, wanted.nonrenewable, wanted.largest_demand, random);
    }
    made.add_job({}, {idle});
    detail::random_network{made.jobs, random}.link(
        std::llround(wanted.network_complexity * (wanted.jobs + 2)));
    detail::add_resources(made, resource_kind::renewable, wanted.renewable);
    detail::add_resources(made, resource_kind::nonrenewable, wanted.nonrenewable);
    require(wanted.further_rules >= 0 && wanted.further_rules <= 1, "further_rules must be from 0 to 1");
    if (wanted.further_rules == 0) return made;
    const order_and_modes space{made};
    plan any = space.random(random);
    std::iota(any.order().begin(), any.order().end(), 0);
    decoder planting{space, {.retry_modes = false, .justify = false}};
    planting.decode(any);
    const schedule planted = space.to_schedule(planting.decoded());
    detail::random_rules{made, planted, wanted.further_rules, wanted.longest_duration, random}.add();
    return made;
}

} // namespace cairn::scheduling
