#pragma once

#include <cairn/scheduling/detail/preprocessing/mode_table.hpp>
#include <cairn/scheduling/detail/preprocessing/reduction.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace cairn::scheduling::detail {

inline demand_table tabulate(const project& source, const std::vector<std::size_t>& resources,
                             const std::vector<const mode*>& all,
                             amount (*demand_of)(const mode&, std::size_t)) {
    demand_table table{.demands = std::vector<amount>(all.size() * resources.size())};
    for (const std::size_t resource : resources) {
        amount unit = 0;
        for (const mode* mode : all) unit = std::gcd(unit, demand_of(*mode, resource));
        unit = std::max<amount>(unit, 1);
        for (std::size_t mode = 0; mode < all.size(); ++mode)
            table.demands[mode * resources.size() + table.size()] = demand_of(*all[mode], resource) / unit;
        table.capacities.push_back(capacity_range(source.resources[resource]).max / unit);
        table.units.push_back(unit);
    }
    return table;
}

/// The modes that were kept, with each resource at its peak, in the largest unit of time that divides both
/// their durations and `other_times`.
inline mode_table lay_out(const project& source, const reduction& kept, ticks other_times = 0) {
    mode_table modes;
    std::vector<const mode*> all;
    ticks unit = other_times;
    for (std::size_t job = 0; job < source.jobs.size(); ++job) {
        for (const std::size_t mode : kept.modes[job]) {
            all.push_back(&source.jobs[job].modes[mode]);
            modes.originals.push_back(mode);
            unit = std::gcd(unit, all.back()->duration);
        }
        modes.first.push_back(static_cast<ordinal>(all.size()));
    }
    modes.time_unit = std::max<ticks>(unit, 1);
    for (const mode* mode : all) modes.durations.push_back(mode->duration / modes.time_unit);
    modes.loads = tabulate(source, kept.renewables, all, load_of);
    for (ordinal mode = 0; mode < modes.size(); ++mode)
        for (std::size_t resource = 0; resource < modes.loads.size(); ++resource)
            modes.works.push_back(static_cast<double>(modes.durations[mode]) * modes.loads[mode][resource] /
                                  std::max<amount>(modes.loads.capacities[resource], 1));
    modes.nonrenewables =
        tabulate(source, kept.nonrenewables, all,
                 [](const mode& option, std::size_t resource) { return option.demand(resource); });
    return modes;
}

} // namespace cairn::scheduling::detail
