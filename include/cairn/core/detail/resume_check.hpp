#pragma once

#include <cairn/core/detail/journal_survey.hpp>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Finds out, with at most two calls, whether the function still gives what a journal holds.
template <solution Solution>
class resume_check {
public:
    using record = journal_record<Solution>;

    const journal_survey<Solution> stored;
    /// The record to make again, until the check is over.
    const record* subject;
    bool changed = false;
    bool shows_noise = false;
    bool mended = false; ///< a solution that had only failed now succeeds
    bool down = false;   ///< solutions that had worked now fail
    draws fresh;         ///< of the first subject

    resume_check(journal_survey<Solution> survey, bool said_noisy)
        : stored{std::move(survey)}, subject{stored.likely_answer(said_noisy)},
          noisy_{said_noisy || stored.noisy}, first_subject_{subject} {}

    [[gnu::cold]] void hear(const outcome<Solution>& result) {
        if (subject == first_subject_ && comparable(result, subject->outcome))
            fresh.add(result.value, result.violation);
        if (first_) {
            conclude(result);
            subject = nullptr;
            return;
        }
        first_ = result;
        const bool in_order =
            !failed(result) && (noisy_ ? !far_from_draws(result) : agree(result, subject->outcome));
        if (in_order && stored.failure)
            subject = &*stored.failure;
        else if ((failed(result) || (in_order && !noisy_)) && stored.other)
            subject = &*stored.other;
    }

private:
    /// Fewer draws say too little of the noise.
    static constexpr double fewest_draws = 4;
    /// In deviations. Both calls must lie so far out, on one side, which noise does once in 30,000 checks.
    static constexpr double far_out = 2.5;
    /// Where the journal shows no noise, a value that is so many times further off than the calls are apart.
    static constexpr double far_off = 1000;

    bool comparable(const outcome<Solution>& a, const outcome<Solution>& b) const {
        return !failed(a) && answer_of(subject->solution, a) == answer_of(subject->solution, b);
    }
    bool agree(const outcome<Solution>& a, const outcome<Solution>& b) const {
        return comparable(a, b) && !values_differ(a, b);
    }

    static int side_of(double number, const moments& known) {
        const double reach = unfused(widened(far_out, known.freedom) * known.deviation());
        return !differ(number, known.mean)
                   ? 0
                   : int{number > known.mean + reach} - int{number < known.mean - reach};
    }

    bool far_from_draws(const outcome<Solution>& result) const {
        return stored.its_draws.count() < fewest_draws ||
               side_of(result.value, stored.its_draws.value) != 0 ||
               side_of(result.violation, stored.its_draws.violation) != 0;
    }

    void conclude(const outcome<Solution>& second) {
        const outcome<Solution>& before = subject->outcome;
        if (failed(before))
            mended = !failed(second);
        else if (failed(second) && failed(*first_))
            down = !stored.flaky;
        else if (failed(second) || failed(*first_)) // one call shows a change only where there was no noise
            changed = stored.steady && (failed(*first_) ? contradicts(second)
                                                        : subject == first_subject_ && contradicts(*first_));
        else if (subject != first_subject_)
            changed = contradicts(second);
        else if (comparable(*first_, before) && comparable(second, before))
            compare_values(*first_, second, before);
        else
            changed = agree(*first_, second) && !stored.improves_at_random;
    }

    bool contradicts(const outcome<Solution>& result) const {
        return !noisy_ && comparable(result, subject->outcome) && values_differ(result, subject->outcome);
    }

    void compare_values(const outcome<Solution>& a, const outcome<Solution>& b,
                        const outcome<Solution>& before) {
        if (noisy_ && stored.its_draws.count() >= fewest_draws) {
            const draws& known = stored.its_draws;
            changed = side_of(a.value, known.value) * side_of(b.value, known.value) > 0 ||
                      side_of(a.violation, known.violation) * side_of(b.violation, known.violation) > 0;
        } else if (!values_differ(a, b)) {
            changed = !noisy_ && values_differ(a, before);
        } else if (values_differ(b, before)) {
            const auto jumped = [](double one, double two, double old) {
                return differ(one, two) && std::abs(one - old) > far_off * std::abs(one - two);
            };
            changed = (stored.steady && !noisy_) || jumped(a.value, b.value, before.value) ||
                      jumped(a.violation, b.violation, before.violation);
        }
        shows_noise = values_differ(a, b);
    }

    bool noisy_;
    const record* first_subject_;
    std::optional<outcome<Solution>> first_;
};

} // namespace cairn::detail
