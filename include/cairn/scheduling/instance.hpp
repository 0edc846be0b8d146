#pragma once

#include <cairn/scheduling/affordable.hpp>
#include <cairn/scheduling/check.hpp>
#include <cairn/scheduling/network.hpp>
#include <cairn/scheduling/reduction.hpp>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace cairn::scheduling {

/// A project made ready for search: checked, reduced, laid out flat, and with time and each resource in
/// the largest unit that divides all its values. Jobs keep their indices.
class instance {
public:
    explicit instance(const project& source, std::size_t effort = default_mode_effort) {
        check(source);
        const reduction kept = reduce(source);
        impossible_ = kept.impossible;
        if (infeasible()) return;
        lay_out(source, kept);
        link(source);
        for (const heading way : {heading::forward, heading::backward}) find_tails(way);
        affordable_ = find_affordable_modes(modes_, effort);
        if (affordable_.verdict == affordability::impossible)
            impossible_ = "no choice of modes stays within all nonrenewable resources at once";
    }

    /// Whether it is proved that no schedule exists. Then only `why_infeasible` may be asked.
    bool infeasible() const { return !impossible_.empty(); }
    const std::string& why_infeasible() const { return impossible_; }

    ordinal jobs() const { return modes_.jobs(); }
    const mode_table& modes() const { return modes_; }
    const precedence_network& precedences(heading way) const {
        return networks_[static_cast<std::size_t>(way)];
    }
    const affordable_modes& affordable() const { return affordable_; }

    /// The least time that must pass after each job, seen in one direction.
    const std::vector<ticks>& tails(heading way) const { return tails_[static_cast<std::size_t>(way)]; }

    /// How many of the project's units of time make one of this instance.
    ticks time_unit() const { return time_unit_; }

    /// The longest chain of jobs in their shortest modes, in this instance's unit.
    ticks critical_path() const {
        std::vector<ticks> ends;
        return precedences(heading::forward).earliest_ends(modes_, modes_.shortest(), ends);
    }

    /// The index that the project gives to mode `way`.
    std::size_t original_mode(ordinal way) const { return original_modes_[way]; }

private:
    void lay_out(const project& source, const reduction& kept) {
        std::vector<const mode*> all;
        for (std::size_t job = 0; job < source.jobs.size(); ++job) {
            for (const std::size_t way : kept.modes[job]) {
                all.push_back(&source.jobs[job].modes[way]);
                original_modes_.push_back(way);
                time_unit_ = std::gcd(time_unit_, all.back()->duration);
            }
            modes_.first.push_back(static_cast<ordinal>(all.size()));
        }
        time_unit_ = std::max<ticks>(time_unit_, 1);
        for (const mode* way : all) modes_.durations.push_back(way->duration / time_unit_);
        modes_.loads = tabulate(source, kept.renewables, all, detail::load_of);
        for (ordinal way = 0; way < modes_.size(); ++way)
            for (std::size_t resource = 0; resource < modes_.loads.size(); ++resource)
                modes_.works.push_back(static_cast<double>(modes_.durations[way]) *
                                       modes_.loads[way][resource] /
                                       std::max<amount>(modes_.loads.capacities[resource], 1));
        modes_.budgets = tabulate(source, kept.budgets, all,
                                  [](const mode& way, std::size_t resource) { return way.demand(resource); });
    }

    static demand_table tabulate(const project& source, const std::vector<std::size_t>& resources,
                                 const std::vector<const mode*>& all,
                                 amount (*demand_of)(const mode&, std::size_t)) {
        demand_table table{.demands = std::vector<amount>(all.size() * resources.size())};
        for (const std::size_t resource : resources) {
            amount unit = 0;
            for (const mode* way : all) unit = std::gcd(unit, demand_of(*way, resource));
            unit = std::max<amount>(unit, 1);
            for (std::size_t way = 0; way < all.size(); ++way)
                table.demands[way * resources.size() + table.size()] = demand_of(*all[way], resource) / unit;
            table.capacities.push_back(source.resources[resource].capacity / unit);
        }
        return table;
    }

    void link(const project& source) {
        std::vector<std::vector<ordinal>> earlier(jobs());
        std::vector<std::vector<ordinal>> later(jobs());
        for (ordinal job = 0; job < jobs(); ++job)
            for (const std::size_t next : source.jobs[job].successors) {
                if (!earlier[next].empty() && earlier[next].back() == job) continue;
                earlier[next].push_back(job);
                later[job].push_back(static_cast<ordinal>(next));
            }
        const auto order = walk_precedences(source).order;
        networks_ = {precedence_network{earlier, {order.begin(), order.end()}},
                     precedence_network{later, {order.rbegin(), order.rend()}}};
    }

    void find_tails(heading way) {
        std::vector<ticks>& tails = tails_[static_cast<std::size_t>(way)];
        precedences(opposite(way)).earliest_ends(modes_, modes_.shortest(), tails);
        for (ordinal job = 0; job < jobs(); ++job) tails[job] -= modes_.durations[modes_.first[job]];
    }

    std::string impossible_;
    mode_table modes_;
    std::vector<std::size_t> original_modes_;
    std::array<precedence_network, 2> networks_;
    std::array<std::vector<ticks>, 2> tails_;
    affordable_modes affordable_;
    ticks time_unit_ = 0;
};

} // namespace cairn::scheduling
