#pragma once

#include <cstdint>

namespace cairn::scheduling {

/// How many resources of one kind a generated project has, and how scarce they are.
struct resource_recipe {
    int count = 2;
    double factor = 1;     ///< the share of these resources that a job uses, from 0 to 1
    double strength = 0.5; ///< at 0 the least capacity that might do, at 1 enough never to matter
};

/// The controls of ProGen, which made PSPLIB (Kolisch, Sprecher and Drexl, Management Science 41, 1995).
struct recipe {
    std::uint64_t seed = 0;
    int jobs = 30; ///< besides the two dummies that begin and end the project
    int modes = 3;
    double network_complexity = 1.8; ///< arcs a job, of which none is implied by others
    resource_recipe renewable{};
    resource_recipe nonrenewable{};
    int longest_duration = 10;
    int largest_demand = 10;
    /// From 0 to 1, the share of precedences that become links. Costs and the other further rules come with
    /// them.
    double further_rules = 0;
};

} // namespace cairn::scheduling
