#pragma once

#include <cairn/core/detail/call_digest.hpp>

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
class journal_survey {
public:
    std::optional<call_digest> best;  ///< of those whose value is exact
    std::optional<call_digest> other; ///< the worst such, where a change shows that leaves the best alone
    std::optional<call_digest> most_drawn; ///< with noise, the likely answer
    draws its_draws;
    draws its_later_draws;              ///< which had the least part in choosing it
    std::optional<call_digest> failure; ///< one that has never succeeded, unless failures mostly pass
    std::size_t last_failures = 0;      ///< how many records in a row fail at the end
    bool steady = false;                ///< some solution got the same value twice
    bool noisy = false;                 ///< some got two values
    bool improves_at_random = false;
    bool ends_in_outage = false;       ///< the last failures include one of a solution that had worked
    bool fails_before_the_end = false; ///< for good
    bool has_first_format = false;

    using reader = std::function<call_digest(std::size_t)>;

    [[gnu::cold]] journal_survey(std::size_t count, const reader& read) {
        std::vector<keyed> by_solution(count);
        for (std::size_t index = 0; index < count; ++index) {
            const call_digest stored = read(index);
            by_solution[index] = {stored.asked, index};
            look_at(stored);
        }
        tail_ = count - last_failures;
        std::sort(by_solution.begin(), by_solution.end());
        for (auto first = by_solution.begin(), last = first; first != by_solution.end(); first = last) {
            while (last != by_solution.end() && last->first == first->first) ++last;
            compare({first, last}, read);
        }
        if (recovered_ > lost_) failure.reset();
    }

    /// Whether some solution failed, and succeeded later.
    bool flaky() const { return recovered_ > 0; }

    const std::optional<call_digest>& likely_answer(bool said_noisy) const {
        return (noisy || said_noisy) && most_drawn ? most_drawn : best;
    }

    /// Whether the function takes so few values, this one among them, that noise may well have gone unseen.
    bool is_one_of_few(double value) const { return values_.size() <= most_coarse && holds_value(value); }

private:
    static constexpr std::size_t most_coarse = 3;
    bool holds_value(double value) const { return std::ranges::find(values_, value) != values_.end(); }

    using keyed = std::pair<std::uint64_t, std::size_t>;

    [[gnu::cold]] void look_at(const call_digest& stored) {
        last_failures = stored.failed() ? last_failures + 1 : 0;
        has_first_format = has_first_format || stored.first_format;
        if (!stored.failed() && values_.size() <= most_coarse && !holds_value(stored.value))
            values_.push_back(stored.value);
        if (!stored.exact) return;
        if (!best || stored.quality > best->quality) best = stored;
        if (std::isfinite(stored.value) && (!other || stored.quality <= other->quality)) other = stored;
    }

    /// Takes the records of one solution, in their order.
    [[gnu::cold]] void compare(std::span<const keyed> group, const reader& read) {
        std::optional<call_digest> first;
        draws all;
        draws later;
        bool failing = false;
        bool worked = false;
        for (std::size_t place = 0; place < group.size(); ++place) {
            const call_digest stored = read(group[place].second);
            if (stored.failed() && worked && group[place].second >= tail_) ends_in_outage = true;
            if (std::exchange(failing, stored.failed()) && !failing) ++recovered_;
            worked = worked || !failing;
            if (!stored.exact) continue;
            if (first && stored.answer != first->answer) {
                improves_at_random = true;
                continue;
            }
            all.add(stored.value, stored.violation, stored.quality.constraints);
            if (2 * place >= group.size())
                later.add(stored.value, stored.violation, stored.quality.constraints);
            if (first)
                (stored.differs_from(*first) ? noisy : steady) = true;
            else
                first = stored;
        }
        if (all.count() > std::max(1.0, its_draws.count())) {
            most_drawn = first;
            its_draws = all;
            its_later_draws = later;
        }
        if (worked) return;
        fails_before_the_end = fails_before_the_end || group.front().second < tail_;
        // The slowest is the likeliest to have met a time limit, which may since have been raised.
        const std::size_t index = group.front().second;
        const double took = read(index).seconds - (index > 0 ? read(index - 1).seconds : 0);
        if (lost_++ > 0 && took <= longest_failure_) return;
        failure = read(index);
        longest_failure_ = took;
    }

    std::vector<double> values_; ///< the first few that differ
    double longest_failure_ = 0;
    std::size_t tail_ = 0;
    std::size_t recovered_ = 0;
    std::size_t lost_ = 0;
};

} // namespace cairn::detail
