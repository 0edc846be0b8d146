#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/detail/validation.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Adds every kind of further rule to a project, each such that a planted schedule keeps it.
class random_rules {
public:
    random_rules(project& made, const schedule& planted, double share, int longest, random_engine& random)
        : made_{made}, planted_{planted}, share_{share}, longest_{longest}, random_{random} {}

    void add() && {
        for (std::size_t job = 1; job + 1 < made_.jobs.size(); ++job) {
            std::erase_if(made_.jobs[job].successors, [&](std::size_t later) {
                return later + 1 < made_.jobs.size() && random_.chance(share_) && add_link(job, later);
            });
            add_dates(job);
            double cost = 0;
            for (std::size_t mode = made_.jobs[job].modes.size(); mode-- > 0;)
                made_.jobs[job].modes[mode].cost = cost += random_.between(1, 10);
        }
        for (std::size_t index = 0; index < made_.resources.size(); ++index)
            if (made_.resources[index].kind == resource_kind::renewable) add_changes(index);
    }

private:
    ticks up_to(ticks most) { return static_cast<ticks>(random_.below(most + 1)); }

    ticks time_of(std::size_t job, bool finish) const {
        const auto [mode, start] = planted_.jobs[job];
        return start + (finish ? made_.jobs[job].modes[mode].duration : 0);
    }

    bool add_link(std::size_t from, std::size_t to) {
        dependency link{from, to, static_cast<link_kind>(random_.below(4))};
        const ticks gap = time_of(to, link.to_finish()) - time_of(from, link.from_finish());
        link.lag = std::min(gap, up_to(longest_) - longest_ / 3);
        if (gap <= 2 * longest_ && random_.chance(0.4)) link.max_lag = gap + up_to(longest_ / 2);
        made_.links.push_back(link);
        return true;
    }

    void add_dates(std::size_t index) {
        job& held = made_.jobs[index];
        const ticks start = time_of(index, false), end = time_of(index, true);
        if (random_.chance(share_ / 3)) held.release = up_to(start * 2 / 3);
        if (random_.chance(share_ / 4)) held.deadline = end + up_to(planted_.makespan / 4);
        if (random_.chance(share_)) held.due = end / 2 + up_to(end / 2), held.weight = random_.between(1, 5);
        if (random_.chance(share_ / 5)) held.fixed_mode = planted_.jobs[index].mode;
        if (random_.chance(share_ / 5) && 3 * end < planted_.makespan) held.fixed_start = start;
    }

    void add_changes(std::size_t index) {
        const auto loads = load_over_time(made_, planted_, index);
        resource& limited = made_.resources[index];
        for (ticks from = 0; from < planted_.makespan; from += longest_) {
            if (!random_.chance(share_)) continue;
            const ticks until = from + 1 + up_to(longest_ - 1);
            amount needed = value_at(loads, from);
            for (auto step = loads.upper_bound(from); step != loads.end() && step->first < until; ++step)
                needed = std::max(needed, step->second);
            limited.changes.push_back({from, until, random_.chance(0.8) ? needed : limited.capacity * 3 / 2});
        }
    }

    project& made_;
    const schedule& planted_;
    double share_;
    ticks longest_;
    random_engine& random_;
};

} // namespace cairn::scheduling::detail
