#pragma once

#include <cairn/core/errors.hpp>

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// A time or a duration, in whatever unit the project uses.
using ticks = std::int64_t;
/// A quantity of a resource.
using amount = std::int64_t;

/// The largest project. Within these limits no sum overflows, and every makespan is exact as a double.
namespace largest {
inline constexpr std::size_t jobs = 50'000;
inline constexpr std::size_t modes = 100;
inline constexpr std::size_t resources = 100;
inline constexpr ticks duration = 100'000'000'000;
inline constexpr amount demand = 100'000'000'000'000;
} // namespace largest

enum class resource_kind {
    renewable,         ///< limits what runs at one time, as people and machines do
    nonrenewable,      ///< limits the total over the project, as money does
    doubly_constrained ///< both, with the same demands and capacity
};

struct resource {
    std::string name{};
    resource_kind kind = resource_kind::renewable;
    amount capacity = 0;

    bool limits_load() const { return kind != resource_kind::nonrenewable; }
    bool limits_total() const { return kind != resource_kind::renewable; }
    bool operator==(const resource&) const = default;
};

/// One way to do a job. It has a demand for each resource of the project, in their order, or none at all.
struct mode {
    ticks duration = 0;
    std::vector<amount> demands{};

    amount demand(std::size_t resource) const { return demands.empty() ? 0 : demands[resource]; }
    bool operator==(const mode&) const = default;
};

/// A job runs without a break in one of its modes, and ends before its successors start.
struct job {
    std::string name{};
    std::vector<mode> modes{};
    std::vector<std::size_t> successors{};

    bool operator==(const job&) const = default;
};

/// A multi-mode resource-constrained project. Jobs, modes and resources are indexed from 0, in any order.
struct project {
    std::vector<resource> resources{};
    std::vector<job> jobs{};

    std::size_t add_resource(std::string name, resource_kind kind, amount capacity) {
        resources.push_back({std::move(name), kind, capacity});
        return resources.size() - 1;
    }

    /// Adds a job that starts once the jobs `after` have ended, and returns its index.
    std::size_t add_job(std::string name, std::vector<mode> modes,
                        const std::vector<std::size_t>& after = {}) {
        const std::size_t added = jobs.size();
        for (const std::size_t earlier : after) require(earlier < added, "after must list jobs added before");
        jobs.push_back({std::move(name), std::move(modes), {}});
        for (const std::size_t earlier : after) add_precedence(earlier, added);
        return added;
    }

    void add_precedence(std::size_t earlier, std::size_t later) {
        require(earlier < jobs.size() && later < jobs.size(), "a precedence must link jobs of the project");
        jobs[earlier].successors.push_back(later);
    }

    /// A job's name or, if it has none, its number from 1.
    std::string job_name(std::size_t index) const {
        return jobs[index].name.empty() ? std::to_string(index + 1) : jobs[index].name;
    }

    std::string resource_name(std::size_t index) const {
        return resources[index].name.empty() ? std::to_string(index + 1) : resources[index].name;
    }

    bool operator==(const project&) const = default;
};

/// How and when one job runs.
struct assignment {
    std::size_t mode = 0;
    ticks start = 0;

    bool operator==(const assignment&) const = default;
};

/// An assignment for each job of a project, and the time at which the last one ends.
struct schedule {
    std::vector<assignment> jobs{};
    ticks makespan = 0;

    bool operator==(const schedule&) const = default;
};

} // namespace cairn::scheduling
