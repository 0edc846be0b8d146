#pragma once

#include <cairn/scheduling/project.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace cairn::scheduling::detail {

/// The place of a job, or of a mode among those of all jobs.
using ordinal = std::uint32_t;

/// Some resources, and what each mode takes of them.
struct demand_table {
    std::vector<amount> capacities{};
    std::vector<amount> demands{}; ///< one row for each mode
    std::vector<amount> units{};   ///< how much of each resource, as the project counts it, makes 1

    std::size_t size() const { return capacities.size(); }
    const amount* operator[](ordinal mode) const { return demands.data() + mode * size(); }
};

/// The modes of all jobs, numbered in one run: job j has those from `first[j]` up to `first[j + 1]`.
struct mode_table {
    std::vector<ordinal> first{0};
    std::vector<ticks> durations{}; ///< within a job they never fall
    demand_table loads{};           ///< the renewable resources
    demand_table nonrenewables{};
    std::vector<std::size_t> originals{}; ///< the index that the project gives to each
    ticks time_unit = 1;                  ///< how many of the project's units make one
    std::vector<double> works{};          ///< duration times load, over the capacity

    ordinal jobs() const { return static_cast<ordinal>(first.size() - 1); }
    ordinal size() const { return first.back(); }
    ordinal count(ordinal job) const { return first[job + 1] - first[job]; }
    std::span<const ordinal> shortest() const { return std::span{first}.first(jobs()); }

    /// The makespan of all jobs one after another, in their longest modes.
    ticks longest_makespan() const {
        ticks sum = 0;
        for (ordinal job = 0; job < jobs(); ++job) sum += durations[first[job + 1] - 1];
        return sum;
    }

    /// For how long a mode would keep all of a renewable resource busy.
    double work(ordinal mode, std::size_t resource) const { return works[mode * loads.size() + resource]; }

    /// Sets `spare` to what the `chosen` modes leave of each nonrenewable resource, negative where it is
    /// overspent.
    void find_spare(std::span<const ordinal> chosen, std::vector<amount>& spare) const {
        spare.resize(nonrenewables.size());
        for (std::size_t resource = 0; resource < spare.size(); ++resource) {
            amount left = nonrenewables.capacities[resource];
            for (const ordinal mode : chosen) left -= nonrenewables[mode][resource];
            spare[resource] = left;
        }
    }

    bool affordable(ordinal from, ordinal to, std::span<const amount> spare) const {
        bool within = true;
        for (std::size_t resource = 0; resource < spare.size(); ++resource)
            within &= nonrenewables[to][resource] - nonrenewables[from][resource] <= spare[resource];
        return within;
    }

    /// Changes a job's mode and keeps `spare` in step.
    void change(ordinal& chosen, ordinal to, std::span<amount> spare) const {
        for (std::size_t resource = 0; resource < spare.size(); ++resource)
            spare[resource] -= nonrenewables[to][resource] - nonrenewables[chosen][resource];
        chosen = to;
    }
};

inline bool overspent(std::span<const amount> spare) {
    bool negative = false;
    for (const amount left : spare) negative |= left < 0;
    return negative;
}

} // namespace cairn::scheduling::detail
