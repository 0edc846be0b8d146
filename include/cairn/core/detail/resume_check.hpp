#pragma once

#include <cairn/core/detail/journal_survey.hpp>

#include <cmath>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Finds out, with at most two calls, whether the function still gives what a journal holds. The first is for
/// the likely answer, and what that gives decides the second.
class resume_check {
public:
    const journal_survey stored;
    bool changed = false;
    bool shows_noise = false;
    bool mended = false; ///< a solution that had only failed now succeeds
    bool down = false;   ///< solutions that had worked now fail
    draws fresh;         ///< of the likely answer

    [[gnu::cold]] resume_check(journal_survey survey, bool said_noisy)
        : stored{std::move(survey)}, noisy_{said_noisy || stored.noisy},
          subject_{stored.likely_answer(said_noisy)} {}

    /// The call to make again, until the check is over: for its improved solution, if `of_answer`.
    const std::optional<call_digest>& subject() const { return subject_; }
    bool of_answer() const { return asked_ == question::improved; }

    [[gnu::cold]] void hear(const call_digest& now) {
        if (asked_ != question::other && asked_ != question::failure && comparable(now))
            fresh.add(now.value, now.violation, now.quality.constraints);
        switch (asked_) {
        case question::first: return follow_up(now);
        case question::again: hear_again(now); break;
        case question::improved: hear_improved(now); break;
        case question::other: hear_other(now); break;
        case question::failure: mended = !now.failed(); break;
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

    bool comparable(const call_digest& now) const { return !now.failed() && now.answer == subject_->answer; }
    bool contradicts(const call_digest& now) const {
        return !noisy_ && comparable(now) && now.differs_from(*subject_);
    }
    bool knows_noise() const { return noisy_ && stored.its_draws.count() >= fewest_draws; }

    static int side_of(double number, const moments& known) {
        const double reach = unfused(widened(far_out, known.freedom) * known.deviation());
        return !differ(number, known.mean)
                   ? 0
                   : int{number > known.mean + reach} - int{number < known.mean - reach};
    }

    bool both_far_out(const call_digest& a, const call_digest& b) const {
        const draws& known = stored.its_draws;
        return side_of(a.value, known.value) * side_of(b.value, known.value) > 0 ||
               side_of(a.violation, known.violation) * side_of(b.violation, known.violation) > 0;
    }

    [[gnu::cold]] void follow_up(const call_digest& now) {
        first_ = now;
        const bool in_order =
            comparable(now) && (noisy_ ? knows_noise() && !both_far_out(now, now) : !contradicts(now));
        const bool improves_alike = stored.steady && !stored.improves_at_random;
        asked_ = question::again;
        if (in_order && stored.failure) {
            asked_ = question::failure;
            subject_ = stored.failure;
        } else if ((now.failed() || (in_order && !noisy_)) && stored.other) {
            asked_ = question::other;
            subject_ = stored.other;
        } else if (!now.failed() && !comparable(now) && !improves_alike) {
            asked_ = question::improved;
        }
    }

    /// A function that only wins or loses may have agreed with itself by chance.
    void blame(const call_digest& now) { (stored.is_one_of_few(now.value) ? shows_noise : changed) = true; }

    [[gnu::cold]] void hear_other(const call_digest& now) {
        down = now.failed() && first_.failed() && !stored.flaky();
        if (contradicts(now) && (stored.steady || !first_.failed())) blame(now);
    }

    [[gnu::cold]] void hear_again(const call_digest& now) {
        if (now.failed() || first_.failed()) {
            down = now.failed() && first_.failed() && !stored.flaky();
            if (const call_digest& one = now.failed() ? first_ : now; stored.steady && contradicts(one))
                blame(one);
        } else if (!comparable(now) || !comparable(first_)) {
            changed = now.answer == first_.answer && !now.differs_from(first_);
        } else if (knows_noise()) {
            changed = both_far_out(first_, now) && !(stored.noisy && stored.is_one_of_few(now.value) &&
                                                     !differ(now.violation, subject_->violation));
        } else if (!now.differs_from(first_)) {
            // Whatever is said of noise, a solution that gave one value twice, and now another twice, has
            // changed.
            const bool was_steady = !stored.noisy && stored.most_drawn;
            if ((!noisy_ || was_steady) && now.differs_from(*subject_)) blame(now);
        } else {
            const call_digest& before = *subject_;
            const auto jumped = [](double one, double two, double old) {
                return differ(one, two) && std::abs(one - old) > far_off * std::abs(one - two);
            };
            shows_noise = true;
            changed =
                now.differs_from(before) && ((stored.steady && !noisy_ && !stored.is_one_of_few(now.value)) ||
                                             jumped(first_.value, now.value, before.value) ||
                                             jumped(first_.violation, now.violation, before.violation));
        }
    }

    /// Where the function improves at random, it may never give one solution twice. Then only a value that is
    /// further from the best than the worst ever was shows a change.
    [[gnu::cold]] void hear_improved(const call_digest& now) {
        if (now.failed() || !stored.other) return;
        const double best = subject_->value;
        const double range = std::abs(best - stored.other->value);
        const auto outlandish = [&](const call_digest& one) {
            return range > 0 && std::abs(one.value - best) > 2 * range;
        };
        changed = (stored.steady && contradicts(now)) || (outlandish(now) && outlandish(first_));
    }

    bool noisy_;
    question asked_ = question::first;
    std::optional<call_digest> subject_;
    call_digest first_;
};

} // namespace cairn::detail
