#pragma once

#include <cairn/scheduling/detail/preprocessing/reduction.hpp>
#include <cairn/scheduling/detail/preprocessing/topological_order.hpp>
#include <cairn/scheduling/instance.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <vector>

namespace cairn::scheduling {
namespace detail {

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
        table.capacities.push_back(source.resources[resource].capacity / unit);
    }
    return table;
}

} // namespace detail

CAIRN_DECL instance::instance(const project& source, std::size_t effort, const stop_check& stop) {
    check(source);
    const detail::reduction kept = detail::reduce(source);
    impossible_ = kept.impossible;
    if (infeasible()) return;
    lay_out(source, kept);
    link(source);
    for (const heading facing : {heading::forward, heading::backward}) find_tails(facing);
    affordable_ = find_affordable_modes(modes_, effort, stop);
    if (affordable_.verdict == affordability::impossible)
        impossible_ = "no choice of modes stays within all nonrenewable resources at once";
}

CAIRN_DECL void instance::lay_out(const project& source, const detail::reduction& kept) {
    std::vector<const mode*> all;
    for (std::size_t job = 0; job < source.jobs.size(); ++job) {
        for (const std::size_t mode : kept.modes[job]) {
            all.push_back(&source.jobs[job].modes[mode]);
            original_modes_.push_back(mode);
            time_unit_ = std::gcd(time_unit_, all.back()->duration);
        }
        modes_.first.push_back(static_cast<detail::ordinal>(all.size()));
    }
    time_unit_ = std::max<ticks>(time_unit_, 1);
    for (const mode* mode : all) modes_.durations.push_back(mode->duration / time_unit_);
    modes_.loads = detail::tabulate(source, kept.renewables, all, detail::load_of);
    for (detail::ordinal mode = 0; mode < modes_.size(); ++mode)
        for (std::size_t resource = 0; resource < modes_.loads.size(); ++resource)
            modes_.works.push_back(static_cast<double>(modes_.durations[mode]) *
                                   modes_.loads[mode][resource] /
                                   std::max<amount>(modes_.loads.capacities[resource], 1));
    modes_.nonrenewables =
        detail::tabulate(source, kept.nonrenewables, all,
                         [](const mode& option, std::size_t resource) { return option.demand(resource); });
}

CAIRN_DECL void instance::link(const project& source) {
    std::vector<std::vector<detail::ordinal>> earlier(jobs());
    std::vector<std::vector<detail::ordinal>> later(jobs());
    for (detail::ordinal job = 0; job < jobs(); ++job)
        for (const std::size_t next : source.jobs[job].successors) {
            if (!earlier[next].empty() && earlier[next].back() == job) continue;
            earlier[next].push_back(job);
            later[job].push_back(static_cast<detail::ordinal>(next));
        }
    const auto order = detail::walk_precedences(source).order;
    networks_ = {detail::precedence_network{earlier, {order.begin(), order.end()}},
                 detail::precedence_network{later, {order.rbegin(), order.rend()}}};
}

CAIRN_DECL void instance::find_tails(heading facing) {
    std::vector<ticks>& tails = tails_[static_cast<std::size_t>(facing)];
    precedences(detail::opposite(facing)).earliest_ends(modes_, modes_.shortest(), tails);
    for (detail::ordinal job = 0; job < jobs(); ++job) tails[job] -= modes_.durations[modes_.first[job]];
}

} // namespace cairn::scheduling
