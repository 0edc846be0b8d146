#pragma once

#include <cairn/scheduling/check.hpp>
#include <cairn/scheduling/detail/preprocessing/topological_order.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace cairn::scheduling {
namespace detail {

inline bool is_time(std::optional<ticks> time, ticks least = 0) {
    return !time || (*time >= least && *time <= largest::duration);
}

inline bool is_price(double price) { return price >= 0 && price <= largest::cost; }

inline void check_resource(const project& source, std::size_t index) {
    const resource& checked = source.resources[index];
    const std::string must = "resource " + source.resource_name(index) + " must ";
    require(checked.capacity >= 0, must + "have a capacity of at least 0");
    for (const capacity_change& change : checked.changes) {
        require(checked.kind == resource_kind::renewable, must + "be renewable for its capacity to change");
        require(change.capacity >= 0, must + "have a capacity of at least 0");
        require(is_time(change.from) && is_time(change.until, change.from),
                must + "change at times from 0 to " + std::to_string(largest::duration) +
                    ", with `from` first");
    }
}

inline void check_link(const project& source, const dependency& link) {
    require(link.from < source.jobs.size() && link.to < source.jobs.size() && link.from != link.to,
            "a link must join two jobs of the project");
    if (!is_time(link.lag, -largest::duration) || !is_time(link.max_lag, -largest::duration))
        throw setting_error{"the link from " + source.job_name(link.from) + " to " +
                            source.job_name(link.to) + " must have lags within " +
                            std::to_string(largest::duration) + " of 0"};
}

inline void check_job(const project& source, std::size_t index) {
    const job& checked = source.jobs[index];
    const auto refuse = [&](const std::string& cause) {
        throw setting_error{"job " + source.job_name(index) + " must have " + cause};
    };
    if (checked.modes.empty() || checked.modes.size() > largest::modes)
        refuse("from 1 to " + std::to_string(largest::modes) + " modes");
    for (const mode& option : checked.modes) {
        if (option.duration < 0 || option.duration > largest::duration)
            refuse("durations from 0 to " + std::to_string(largest::duration));
        if (!is_price(option.cost)) refuse("costs from 0 to 1e13");
        if (!option.demands.empty() && option.demands.size() != source.resources.size())
            refuse("one demand for each of the " + std::to_string(source.resources.size()) + " resources");
        for (const amount demand : option.demands)
            if (demand < 0 || demand > largest::demand)
                refuse("demands from 0 to " + std::to_string(largest::demand));
    }
    for (const std::size_t later : checked.successors)
        if (later >= source.jobs.size()) refuse("only jobs of the project as successors");
    if (!is_time(checked.release) || !is_time(checked.deadline) || !is_time(checked.due) ||
        !is_time(checked.fixed_start) || !is_time(checked.planned.value_or(assignment{}).start))
        refuse("its release, deadline, due date and start from 0 to " + std::to_string(largest::duration));
    if (!is_price(checked.weight)) refuse("a weight from 0 to 1e13");
    if (checked.fixed_mode >= checked.modes.size()) refuse("one of its modes as its fixed mode");
}

} // namespace detail

CAIRN_DECL void check(const project& source) {
    require(!source.jobs.empty() && source.jobs.size() <= largest::jobs,
            "a project must have from 1 to " + std::to_string(largest::jobs) + " jobs");
    require(source.resources.size() <= largest::resources,
            "a project must have at most " + std::to_string(largest::resources) + " resources");
    require(detail::is_time(source.deadline),
            "a project's deadline must be from 0 to " + std::to_string(largest::duration));
    for (std::size_t index = 0; index < source.resources.size(); ++index)
        detail::check_resource(source, index);
    for (const dependency& link : source.links) detail::check_link(source, link);
    for (std::size_t index = 0; index < source.jobs.size(); ++index) detail::check_job(source, index);
    const auto cycle = detail::walk_precedences(source).cycle;
    if (!cycle.empty()) throw setting_error{detail::describe_cycle(source, cycle)};
}

} // namespace cairn::scheduling
