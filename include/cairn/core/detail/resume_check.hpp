#pragma once

#include <cairn/core/detail/journal_survey.hpp>

#include <cmath>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Finds out, with at most two calls, whether the function still gives what a journal holds. The first is for
/// the likely answer, and what that gives decides the second.
template <solution Solution>
class resume_check {
public:
    using record = journal_record<Solution>;
    using result = outcome<Solution>;

    const journal_survey<Solution> stored;
    bool changed = false;
    bool shows_noise = false;
    bool mended = false; ///< a solution that had only failed now succeeds
    bool down = false;   ///< solutions that had worked now fail
    draws fresh;         ///< of the likely answer

    resume_check(journal_survey<Solution> survey, bool said_noisy)
        : stored{std::move(survey)}, noisy_{said_noisy || stored.noisy} {
        if (const record* likely = stored.likely_answer(said_noisy)) subject_ = *likely;
    }

    /// The record to make again, until the check is over.
    const record* subject() const { return subject_ ? &*subject_ : nullptr; }

    [[gnu::cold]] void hear(const result& now) {
        const bool of_answer = asked_ != question::other && asked_ != question::failure;
        if (of_answer && comparable(now)) fresh.add(now.value, now.violation);
        switch (asked_) {
        case question::first: return follow_up(now);
        case question::again: hear_again(now); break;
        case question::improved: hear_improved(now); break;
        case question::other: hear_other(now); break;
        case question::failure: mended = !failed(now); break;
        }
        subject_.reset();
    }

private:
    enum class question { first, again, improved, other, failure };

    /// Fewer draws say too little of the noise.
    static constexpr double fewest_draws = 4;
    /// In deviations. Both calls must lie so far out, on one side, which noise does once in 30,000 checks.
    static constexpr double far_out = 2.5;
    /// Where the journal shows no noise, a value that is so many times further off than the two calls are
    /// apart.
    static constexpr double far_off = 1000;

    const Solution& answer(const result& given) const { return answer_of(subject_->solution, given); }
    bool comparable(const result& now) const {
        return !failed(now) && answer(now) == answer(subject_->outcome);
    }
    bool contradicts(const result& now) const {
        return !noisy_ && comparable(now) && values_differ(now, subject_->outcome);
    }
    bool knows_noise() const { return noisy_ && stored.its_draws.count() >= fewest_draws; }

    static int side_of(double number, const moments& known) {
        const double reach = unfused(widened(far_out, known.freedom) * known.deviation());
        return !differ(number, known.mean)
                   ? 0
                   : int{number > known.mean + reach} - int{number < known.mean - reach};
    }

    bool both_far_out(const result& a, const result& b) const {
        const draws& known = stored.its_draws;
        return side_of(a.value, known.value) * side_of(b.value, known.value) > 0 ||
               side_of(a.violation, known.violation) * side_of(b.violation, known.violation) > 0;
    }

    void follow_up(const result& now) {
        first_ = now;
        const bool in_order =
            comparable(now) && (noisy_ ? knows_noise() && !both_far_out(now, now) : !contradicts(now));
        const bool improves_alike = stored.steady && !stored.improves_at_random;
        asked_ = question::again;
        if (in_order && stored.failure) {
            asked_ = question::failure;
            subject_ = stored.failure;
        } else if ((failed(now) || (in_order && !noisy_)) && stored.other) {
            asked_ = question::other;
            subject_ = stored.other;
        } else if (!failed(now) && !comparable(now) && !improves_alike) {
            asked_ = question::improved;
            subject_->solution = Solution{answer(subject_->outcome)};
        }
    }

    /// A function that only wins or loses may have agreed with itself by chance.
    void blame(const result& now) { (stored.is_one_of_few(now.value) ? shows_noise : changed) = true; }

    void hear_other(const result& now) {
        down = failed(now) && failed(first_) && !stored.flaky;
        if (contradicts(now) && (stored.steady || !failed(first_))) blame(now);
    }

    void hear_again(const result& now) {
        if (failed(now) || failed(first_)) {
            down = failed(now) && failed(first_) && !stored.flaky;
            if (const result& one = failed(now) ? first_ : now; stored.steady && contradicts(one)) blame(one);
        } else if (!comparable(now) || !comparable(first_)) {
            changed = answer(now) == answer(first_) && !values_differ(now, first_);
        } else if (knows_noise()) {
            changed = both_far_out(first_, now) && !(stored.noisy && stored.is_one_of_few(now.value) &&
                                                     !differ(now.violation, subject_->outcome.violation));
        } else if (!values_differ(now, first_)) {
            if (contradicts(now)) blame(now);
        } else {
            const result& before = subject_->outcome;
            const auto jumped = [](double one, double two, double old) {
                return differ(one, two) && std::abs(one - old) > far_off * std::abs(one - two);
            };
            shows_noise = true;
            changed = values_differ(now, before) &&
                      ((stored.steady && !noisy_ && !stored.is_one_of_few(now.value)) ||
                       jumped(first_.value, now.value, before.value) ||
                       jumped(first_.violation, now.violation, before.violation));
        }
    }

    /// Where the function improves at random, it may never give one solution twice. Then only a value that is
    /// further from the best than the worst ever was shows a change.
    void hear_improved(const result& now) {
        if (failed(now) || !stored.other) return;
        const double best = subject_->outcome.value;
        const double range = std::abs(best - stored.other->outcome.value);
        const auto outlandish = [&](const result& one) {
            return range > 0 && std::abs(one.value - best) > 2 * range;
        };
        changed = (stored.steady && contradicts(now)) || (outlandish(now) && outlandish(first_));
    }

    bool noisy_;
    question asked_ = question::first;
    std::optional<record> subject_;
    result first_;
};

} // namespace cairn::detail
