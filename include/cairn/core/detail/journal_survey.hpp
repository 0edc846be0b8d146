#pragma once

#include <cairn/core/detail/finished_call.hpp>
#include <cairn/core/detail/hash.hpp>
#include <cairn/core/journal_format.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// What a journal's records show of the function.
template <solution Solution>
class journal_survey {
public:
    using record = journal_record<Solution>;

    std::optional<record> best;       ///< of those whose value is exact
    std::optional<record> other;      ///< the worst such, where a change shows that leaves the best alone
    std::optional<record> most_drawn; ///< with noise, the likely answer
    draws its_draws;
    draws its_later_draws;         ///< which had the least part in choosing it
    std::optional<record> failure; ///< one that has never succeeded, unless failures mostly pass
    std::size_t last_failures = 0; ///< how many records in a row fail at the end
    bool steady = false;           ///< some solution got the same value twice
    bool noisy = false;            ///< some got two values
    bool improves_at_random = false;
    bool flaky = false;                ///< some solution failed, and succeeded later
    bool ends_in_outage = false;       ///< the last failures include one of a solution that had worked
    bool fails_before_the_end = false; ///< for good
    bool has_first_format = false;

    [[gnu::cold]] journal_survey(std::size_t count, std::function<record(std::size_t)> read, direction goal)
        : read_{std::move(read)}, goal_{goal} {
        std::vector<keyed> by_solution(count);
        for (std::size_t index = 0; index < count; ++index) {
            const record stored = read_(index);
            hasher key;
            key(stored.solution);
            by_solution[index] = {key.hash(), index};
            look_at(stored);
        }
        tail_ = count - last_failures;
        std::sort(by_solution.begin(), by_solution.end());
        for (auto first = by_solution.begin(), last = first; first != by_solution.end(); first = last) {
            while (last != by_solution.end() && last->first == first->first) ++last;
            compare({first, last});
        }
        if (recovered_ > lost_) failure.reset();
    }

    const record* likely_answer(bool said_noisy) const {
        if ((noisy || said_noisy) && most_drawn) return &*most_drawn;
        return best ? &*best : nullptr;
    }

    /// Whether the function takes so few values, this one among them, that noise may well have gone unseen.
    bool is_one_of_few(double value) const { return values_.size() <= most_coarse && holds_value(value); }

private:
    static constexpr std::size_t most_coarse = 3;
    bool holds_value(double value) const { return std::ranges::find(values_, value) != values_.end(); }

    using keyed = std::pair<std::uint64_t, std::size_t>;

    void look_at(const record& stored) {
        last_failures = failed(stored.outcome) ? last_failures + 1 : 0;
        has_first_format = has_first_format || stored.format == 1;
        if (last_failures == 0 && values_.size() <= most_coarse && !holds_value(stored.outcome.value))
            values_.push_back(stored.outcome.value);
        if (!is_exact(stored.outcome, stored.cutoff, goal_)) return;
        const score quality = stored.outcome.scored(goal_);
        if (!best || quality > best->outcome.scored(goal_)) best = stored;
        if (std::isfinite(quality.value) && (!other || quality <= other->outcome.scored(goal_)))
            other = stored;
    }

    /// Takes the records of one solution, in their order.
    void compare(std::span<const keyed> group) {
        std::optional<record> first;
        draws all;
        draws later;
        bool failing = false;
        bool worked = false;
        for (std::size_t place = 0; place < group.size(); ++place) {
            record stored = read_(group[place].second);
            const outcome<Solution>& result = stored.outcome;
            if (failed(result)) ends_in_outage = ends_in_outage || (worked && group[place].second >= tail_);
            if (!failed(result) && failing) flaky = true, ++recovered_;
            failing = failed(result);
            worked = worked || !failing;
            if (!is_exact(result, stored.cutoff, goal_)) continue;
            if (first && answer_of(stored.solution, result) != answer_of(stored.solution, first->outcome)) {
                improves_at_random = true;
                continue;
            }
            all.add(result.value, result.violation);
            if (2 * place >= group.size()) later.add(result.value, result.violation);
            if (first)
                (values_differ(result, first->outcome) ? noisy : steady) = true;
            else
                first = std::move(stored);
        }
        if (all.count() > std::max(1.0, its_draws.count()))
            most_drawn = first, its_draws = all, its_later_draws = later;
        if (worked) return;
        fails_before_the_end = fails_before_the_end || group.front().second < tail_;
        if (lost_++ == 0) failure = read_(group.front().second);
    }

    std::function<record(std::size_t)> read_;
    direction goal_;
    std::vector<double> values_; ///< the first few that differ
    std::size_t tail_ = 0;
    std::size_t recovered_ = 0;
    std::size_t lost_ = 0;
};

} // namespace cairn::detail
