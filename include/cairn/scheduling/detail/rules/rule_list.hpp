#pragma once

#include <cairn/scheduling/detail/preprocessing/reduction.hpp>
#include <cairn/scheduling/detail/rule_text.hpp>
#include <cairn/scheduling/detail/rules/lag_network.hpp>
#include <cairn/scheduling/rules.hpp>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

namespace cairn::scheduling::detail {

/// A project taken apart into rules, of which any can be left out. Even that a job exists is one.
class rule_list {
public:
    static constexpr std::size_t whole = SIZE_MAX;

    struct item {
        rule which;
        std::size_t index;        ///< of a job, an arc or a resource; or `whole`, for the project's deadline
        std::size_t part = whole; ///< a change of a resource's capacity
    };

    explicit rule_list(const project& source) : source_{source}, lags_{source} {}

    /// Jobs first, since their own rules go with them.
    std::vector<item> all() const {
        std::vector<item> items;
        items.reserve(source_.jobs.size() + lags_.arcs.size());
        for (std::size_t job = 0; job < source_.jobs.size(); ++job) items.push_back({rule::every_job, job});
        for (std::size_t index = 0; const job& each : source_.jobs) {
            for (const ordinal arc : lags_.out_of[index]) items.push_back({rule::lag, arc});
            if (each.release > 0) items.push_back({rule::release, index});
            if (each.deadline) items.push_back({rule::deadline, index});
            if (each.fixed_start) items.push_back({rule::fixed_start, index});
            if (each.fixed_mode && each.modes.size() > 1) items.push_back({rule::fixed_mode, index});
            ++index;
        }
        if (source_.deadline) items.push_back({rule::deadline, whole});
        for (std::size_t index = 0; const resource& each : source_.resources) {
            items.push_back({each.limits_total() ? rule::budget : rule::capacity, index});
            for (std::size_t change = 0; change < each.changes.size(); ++change)
                items.push_back({rule::capacity, index, change});
            ++index;
        }
        return items;
    }

    /// The project with only these rules, which must be in the order of `all`. It may have no jobs.
    project with_only(const std::vector<item>& items) const {
        project part;
        for (const resource& each : source_.resources)
            part.add_resource({}, each.kind, std::numeric_limits<amount>::max());
        std::vector<std::size_t> places(source_.jobs.size(), whole);
        for (const item& kept : items) {
            if (kept.which == rule::every_job) {
                places[kept.index] = part.add_job({}, source_.jobs[kept.index].modes);
            } else if (kept.which == rule::lag) {
                dependency link = lags_.arcs[kept.index].as_link();
                link = {places[link.from], places[link.to], link.kind, link.lag, link.max_lag};
                if (link.from != whole && link.to != whole) part.links.push_back(link);
            } else if (kept.which == rule::capacity || kept.which == rule::budget) {
                keep_capacity(kept, part.resources[kept.index]);
            } else if (kept.index == whole) {
                part.deadline = source_.deadline;
            } else if (places[kept.index] != whole) {
                keep_date(kept, part.jobs[places[kept.index]]);
            }
        }
        return part;
    }

    /// Each rule in words. Jobs that no other rule names share one line.
    std::vector<broken_rule> describe(const std::vector<item>& items) const {
        std::vector<broken_rule> lines;
        std::vector<char> named(source_.jobs.size());
        for (const item& each : items) {
            if (each.which == rule::every_job) continue;
            if (each.which == rule::lag)
                named[lags_.arcs[each.index].from] = named[lags_.arcs[each.index].to] = 1;
            if (each.which > rule::lag && each.index != whole) named[each.index] = 1;
            lines.push_back({each.which, words_for(each)});
        }
        std::string others;
        for (const item& each : items)
            if (each.which == rule::every_job && named[each.index] == 0)
                others += (others.empty() ? "" : ", ") + source_.job_name(each.index);
        if (!others.empty()) lines.push_back({rule::every_job, "these jobs have to be done: " + others});
        return lines;
    }

private:
    /// A change that is left out has the peak capacity, so that leaving it out takes nothing away.
    void keep_capacity(const item& kept, resource& limited) const {
        const resource& given = source_.resources[kept.index];
        if (kept.part != whole) {
            if (!limited.changes.empty()) limited.changes[kept.part] = given.changes[kept.part];
            return;
        }
        limited = given;
        const amount peak = capacity_range(given).max;
        for (capacity_change& change : limited.changes) change.capacity = peak;
    }

    void keep_date(const item& kept, job& held) const {
        const job& given = source_.jobs[kept.index];
        if (kept.which == rule::release) held.release = given.release;
        if (kept.which == rule::deadline) held.deadline = given.deadline;
        if (kept.which == rule::fixed_start) held.fixed_start = given.fixed_start;
        if (kept.which == rule::fixed_mode) held.fixed_mode = given.fixed_mode;
    }

    std::string words_for(const item& said) const {
        if (said.which == rule::lag)
            return link_text(source_, lags_.arcs[said.index].as_link(), lags_.arcs[said.index].upper);
        if (said.index == whole) return "the project ends by " + end_text(source_, *source_.deadline);
        if (said.which == rule::capacity || said.which == rule::budget) {
            const resource& limited = source_.resources[said.index];
            const std::string has = "resource " + source_.resource_name(said.index) + " has ";
            if (said.part == whole) return has + std::to_string(limited.capacity) + limited.unit;
            const capacity_change& change = limited.changes[said.part];
            return has + std::to_string(change.capacity) + limited.unit + " from " +
                   start_text(source_, change.from) +
                   (change.until ? " until " + start_text(source_, *change.until) : " on");
        }
        const job& held = source_.jobs[said.index];
        const std::string name = "job " + source_.job_name(said.index);
        if (said.which == rule::release)
            return name + " starts no sooner than " + start_text(source_, held.release);
        if (said.which == rule::deadline) return name + " ends by " + end_text(source_, *held.deadline);
        if (said.which == rule::fixed_start)
            return name + " starts at " + start_text(source_, *held.fixed_start);
        return name + " runs in mode " + std::to_string(*held.fixed_mode + 1);
    }

    const project& source_;
    lag_network lags_;
};

} // namespace cairn::scheduling::detail
