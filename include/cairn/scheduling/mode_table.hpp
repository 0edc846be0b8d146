#pragma once

#include <cairn/scheduling/project.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace cairn::scheduling {

/// The place of a job, or of a mode among those of all jobs.
using index = std::uint32_t;

/// Some resources, and what each mode takes of them.
struct demand_table {
    std::vector<amount> capacities{};
    std::vector<amount> demands{}; ///< one row for each mode

    std::size_t size() const { return capacities.size(); }
    const amount* operator[](index way) const { return demands.data() + way * size(); }
};

/// The modes of all jobs, numbered in one run: job j has those from `first[j]` up to `first[j + 1]`.
struct mode_table {
    std::vector<index> first{0};
    std::vector<ticks> durations{}; ///< within a job they never fall
    demand_table loads{};           ///< the renewable resources
    demand_table budgets{};         ///< the nonrenewable ones
    std::vector<double> works{};    ///< duration times load, over the capacity

    index jobs() const { return static_cast<index>(first.size() - 1); }
    index size() const { return first.back(); }
    index count(index job) const { return first[job + 1] - first[job]; }
    std::span<const index> shortest() const { return std::span{first}.first(jobs()); }

    /// For how long mode `way` would keep all of a renewable resource busy.
    double work(index way, std::size_t resource) const { return works[way * loads.size() + resource]; }

    /// Sets `spare` to what the `chosen` modes leave of each budget, negative where it is overspent.
    void find_spare(std::span<const index> chosen, std::vector<amount>& spare) const {
        spare.resize(budgets.size());
        for (std::size_t budget = 0; budget < spare.size(); ++budget) {
            amount left = budgets.capacities[budget];
            for (const index way : chosen) left -= budgets[way][budget];
            spare[budget] = left;
        }
    }

    bool affordable(index from, index to, std::span<const amount> spare) const {
        bool within = true;
        for (std::size_t budget = 0; budget < spare.size(); ++budget)
            within &= budgets[to][budget] - budgets[from][budget] <= spare[budget];
        return within;
    }

    /// Changes a job's mode and keeps `spare` in step.
    void change(index& chosen, index to, std::span<amount> spare) const {
        for (std::size_t budget = 0; budget < spare.size(); ++budget)
            spare[budget] -= budgets[to][budget] - budgets[chosen][budget];
        chosen = to;
    }
};

inline bool overspent(std::span<const amount> spare) {
    bool negative = false;
    for (const amount left : spare) negative |= left < 0;
    return negative;
}

} // namespace cairn::scheduling
