#pragma once

#include <cairn/core/random.hpp>
#include <cairn/scheduling/detail/decoding/mode_repair.hpp>
#include <cairn/scheduling/detail/search/lateness_repair.hpp>
#include <cairn/scheduling/detail/search/member.hpp>
#include <cairn/scheduling/detail/search/smooth_estimate.hpp>
#include <cairn/scheduling/detail/search/tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <optional>
#include <span>
#include <vector>

namespace cairn::scheduling::detail {

/// The ways in which the scheduler makes plans. Every order that it makes respects the precedences.
class variation {
public:
    variation(const order_and_modes& space, random_engine& random)
        : space_{space}, problem_{space.problem()}, modes_{problem_.modes()}, random_{random},
          chosen_(modes_.jobs()), taken_(modes_.jobs()), places_(modes_.jobs()), times_(modes_.jobs() + 1),
          sorter_{modes_.jobs()} {}

    /// A plan with the given modes, whose jobs go by the length of the chain behind them, with some noise.
    void initialize(plan& x, std::span<const ordinal> chosen, double noise) {
        x.facing = problem_.rules() != nullptr || random_.chance(0.5) ? heading::forward : heading::backward;
        x.modes().resize(modes_.jobs());
        for (ordinal job = 0; job < modes_.jobs(); ++job)
            x.modes()[job] = static_cast<int>(chosen[job] - modes_.first[job]);
        const ticks longest =
            problem_.rules() != nullptr
                ? find_urgencies(*problem_.rules())
                : problem_.precedences(opposite(x.facing)).earliest_ends(modes_, chosen, times_);
        const auto spread = static_cast<ticks>(8 * noise * static_cast<double>(longest));
        for (ordinal job = 0; job < modes_.jobs(); ++job)
            times_[job] = 8 * (longest - times_[job]) + static_cast<ticks>(random_.below(spread + 1));
        const std::vector<ordinal>& sorted = problem_.precedences(x.facing).order();
        x.order().assign(sorted.begin(), sorted.end());
        sorter_.by_time(x.order(), 8 * longest + spread, [&](int job) { return times_[job]; });
        sorter_.by_precedence(x.order(), problem_, x.facing);
    }

    void copy(plan& child, const member& parent) const {
        child.facing = parent.scored.solution.facing;
        child.order() = parent.order(child.facing);
        child.modes() = parent.scored.solution.modes();
    }

    /// Fills a window of time as `mate` does: with the jobs that it runs next, in its order and its modes
    /// (a two-point crossover of activity lists; Hartmann, 1998).
    void recombine(plan& child, const member& parent, const member& mate) {
        copy(child, parent);
        const std::size_t jobs = modes_.jobs();
        const std::size_t length =
            1 + random_.below(static_cast<std::size_t>(scheduler_tuning::longest_window * (jobs - 1)) + 1);
        const std::size_t first = random_.below(jobs - length + 1);
        std::vector<int>& order = child.order();
        std::ranges::fill(taken_, 0);
        for (std::size_t place = 0; place < first; ++place) taken_[order[place]] = 1;
        fill(order, first, first + length, mate.order(child.facing).data());
        for (std::size_t place = first; place < first + length; ++place) {
            taken_[order[place]] = 1;
            child.modes()[order[place]] = mate.scored.solution.modes()[order[place]];
        }
        fill(order, first + length, jobs, parent.order(child.facing).data() + first);
    }

    /// Moves a job to a random place between its last predecessor and its first successor.
    void shift(plan& child) {
        std::vector<int>& order = child.order();
        for (ordinal place = 0; place < order.size(); ++place) places_[order[place]] = place;
        const auto job = static_cast<ordinal>(random_.below(order.size()));
        ordinal low = 0;
        ordinal high = modes_.jobs() - 1;
        for (const ordinal other : problem_.precedences(child.facing).before(job))
            low = std::max(low, places_[other] + 1);
        for (const ordinal other : problem_.precedences(opposite(child.facing)).before(job))
            high = std::min(high, places_[other] - 1);
        const auto from = order.begin() + places_[job];
        const auto to = order.begin() + low + random_.below(high - low + 1);
        if (to < from)
            std::rotate(to, from, from + 1);
        else
            std::rotate(from, from + 1, to + 1);
    }

    /// Takes over the next few modes in which `donor` differs, from a random point in time. Returns the last
    /// job changed.
    ordinal adopt_modes(plan& child, const std::vector<int>& donor) {
        const std::vector<int>& order = child.order();
        ordinal changed = mode_repair::no_job;
        std::size_t place = random_.below(order.size());
        for (std::size_t left = order.size(); left > 0;
             --left, place = place + 1 < order.size() ? place + 1 : 0) {
            const int job = order[place];
            if (child.modes()[job] == donor[job]) continue;
            child.modes()[job] = donor[job];
            changed = job;
            if (!random_.chance(scheduler_tuning::further_mode)) break;
        }
        return changed;
    }

    /// A copy of a parent that misses a further rule, with a late job hurried. Returns what `change_mode`
    /// would, or nothing if no job is late.
    std::optional<ordinal> hurry(plan& child, const member& parent) {
        if (problem_.rules() == nullptr) return std::nullopt;
        const lateness_repair remedy{*problem_.rules(), parent.scored.solution};
        if (!remedy.needed()) return std::nullopt;
        copy(child, parent);
        const ordinal changed = remedy.apply(child, random_);
        sorter_.by_precedence(child.order(), problem_, child.facing);
        return changed;
    }

    /// Gives a random job another mode, and returns it.
    ordinal change_mode(plan& child) {
        const std::vector<ordinal>& flexible = space_.prices().flexible;
        const ordinal job = flexible[random_.below(flexible.size())];
        space_.mode_choices().perturb(child.modes(), job, random_);
        return job;
    }

    /// Brings the child within the nonrenewable resources without undoing the change to `kept`, if it can.
    bool repair(plan& child, ordinal kept) {
        for (ordinal job = 0; job < modes_.jobs(); ++job)
            chosen_[job] = modes_.first[job] + child.modes()[job];
        modes_.find_spare(chosen_, spare_);
        if (!overspent(spare_)) return true;
        if (!mode_repair{problem_, space_.prices(), chosen_, spare_}.descend(random_, kept)) return false;
        for (ordinal job = 0; job < modes_.jobs(); ++job)
            child.modes()[job] = static_cast<int>(chosen_[job] - modes_.first[job]);
        return true;
    }

    /// Whether work and precedences let the modes of the child that was last repaired meet a deadline.
    bool could_end_by(ticks deadline) {
        if (work_bound(modes_, chosen_) > static_cast<double>(deadline)) return false;
        const precedence_network& forward = problem_.precedences(heading::forward);
        const std::vector<ticks>& tails = problem_.tails(heading::forward);
        return std::ranges::all_of(forward.order(), [&](ordinal job) {
            times_[job] = forward.latest_before(job, times_.data()) + modes_.durations[chosen_[job]];
            return times_[job] + tails[job] <= deadline;
        });
    }

private:
    /// Like the chain behind each job, but with lags, and longer where a deadline or a due date is near.
    ticks find_urgencies(const rule_model& rules) {
        const ticks end =
            std::max(rules.critical_path, static_cast<ticks>(work_bound(modes_, modes_.shortest())));
        for (ordinal job = 0; job < modes_.jobs(); ++job) {
            const job_rules& held = rules.jobs[job];
            const ticks in_time = std::max<ticks>(held.due - modes_.durations[modes_.first[job]], 0);
            // Jobs that lead to a deadline go before those that only lead to the end.
            const bool bound = held.latest_start < rules.horizon - held.tail;
            const ticks latest = std::min({held.latest_start, in_time, end - held.tail});
            times_[job] = end - (bound ? std::midpoint(held.earliest, latest) : latest);
        }
        return end;
    }

    /// Fills places of `order` with the next jobs from `source` that are not taken.
    void fill(std::vector<int>& order, std::size_t place, std::size_t end, const int* source) const {
        for (; place < end; ++source) {
            order[place] = *source;
            place += 1 - taken_[*source];
        }
    }

    const order_and_modes& space_;
    const instance& problem_;
    const mode_table& modes_;
    random_engine& random_;
    std::vector<ordinal> chosen_;
    std::vector<amount> spare_;
    std::vector<ordinal> taken_;
    std::vector<ordinal> places_;
    std::vector<ticks> times_;
    job_sorter sorter_;
};

} // namespace cairn::scheduling::detail
