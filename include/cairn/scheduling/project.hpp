#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/scheduling/calendar.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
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
inline constexpr double cost = 1e13;
} // namespace largest

enum class resource_kind {
    renewable,         ///< limits what runs at one time, as people and machines do
    nonrenewable,      ///< limits the total over the project, as money does
    doubly_constrained ///< both, with the same demands and capacity
};

/// Another capacity for a stretch of time, which does not include `until`.
struct capacity_change {
    ticks from = 0;
    std::optional<ticks> until{}; ///< left out, it lasts
    amount capacity = 0;

    bool operator==(const capacity_change&) const = default;
};

struct resource {
    std::string name{};
    resource_kind kind = resource_kind::renewable;
    amount capacity = 0;
    std::vector<capacity_change> changes{}; ///< of a renewable resource; where two overlap, the later counts
    std::string unit{};                     ///< what reports write after an amount of it

    bool limits_load() const { return kind != resource_kind::nonrenewable; }
    bool limits_total() const { return kind != resource_kind::renewable; }
    bool operator==(const resource&) const = default;
};

/// One way to do a job. It has a demand for each resource of the project, in their order, or none at all.
struct mode {
    ticks duration = 0;
    std::vector<amount> demands{};
    double cost = 0;

    amount demand(std::size_t resource) const { return demands.empty() ? 0 : demands[resource]; }
    bool operator==(const mode&) const = default;
};

/// How and when one job runs.
struct assignment {
    std::size_t mode = 0;
    ticks start = 0;

    bool operator==(const assignment&) const = default;
};

/// A job runs without a break in one of its modes, and ends before its successors start.
struct job {
    std::string name{};
    std::vector<mode> modes{};
    std::vector<std::size_t> successors{};
    ticks release = 0;               ///< its earliest start
    std::optional<ticks> deadline{}; ///< its latest end
    std::optional<ticks> due{};      ///< it may end later, which counts as tardiness
    double weight = 1;               ///< of each unit of time that it is tardy
    std::optional<ticks> fixed_start{};
    std::optional<std::size_t> fixed_mode{};
    std::optional<assignment> planned{}; ///< where it stays, unless moving it gains something
    std::string id{};                    ///< what its file calls it

    bool operator==(const job&) const = default;
};

enum class link_kind { finish_to_start, start_to_start, finish_to_finish, start_to_finish };

/// The start or finish of job `to` follows that of job `from` by at least `lag`, and by at most `max_lag`.
struct dependency {
    std::size_t from = 0;
    std::size_t to = 0;
    link_kind kind = link_kind::finish_to_start;
    ticks lag = 0;
    std::optional<ticks> max_lag{};

    bool from_finish() const {
        return kind == link_kind::finish_to_start || kind == link_kind::finish_to_finish;
    }
    bool to_finish() const {
        return kind == link_kind::finish_to_finish || kind == link_kind::start_to_finish;
    }

    bool operator==(const dependency&) const = default;
};

/// What is to be least. Ties go to the shorter schedule, and then to the cheaper.
enum class objective { makespan, cost, tardiness };

/// A multi-mode resource-constrained project. Jobs, modes and resources are indexed from 0, in any order.
struct project {
    std::vector<resource> resources{};
    std::vector<job> jobs{};
    std::vector<dependency> links{};
    std::optional<ticks> deadline{}; ///< for all jobs
    objective goal = objective::makespan;
    std::optional<calendar> dates{}; ///< for files and reports, where the unit of time is a working day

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

    /// A job's id or, if it has none, its number from 1.
    std::string job_id(std::size_t index) const {
        return jobs[index].id.empty() ? std::to_string(index + 1) : jobs[index].id;
    }

    std::string job_name(std::size_t index) const {
        return jobs[index].name.empty() ? job_id(index) : jobs[index].name;
    }

    std::string resource_name(std::size_t index) const {
        return resources[index].name.empty() ? std::to_string(index + 1) : resources[index].name;
    }

    bool operator==(const project&) const = default;
};

/// An assignment for each job of a project, and the time at which the last one ends.
struct schedule {
    std::vector<assignment> jobs{};
    ticks makespan = 0;

    bool operator==(const schedule&) const = default;
};

} // namespace cairn::scheduling
