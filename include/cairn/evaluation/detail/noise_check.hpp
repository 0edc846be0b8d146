#pragma once

#include <cairn/core/detail/finished_call.hpp>
#include <cairn/core/effort.hpp>
#include <cairn/evaluation/detail/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Repeats a few calls to look for noise: the first at once, and later the best, where noise that is rare or
/// grows with the value shows first.
template <solution Solution>
class noise_check {
public:
    using tuning = check_tuning;

    struct call {
        Solution asked{};
        outcome<Solution> result{};
    };

    /// One that does not `open` leaves the first repeat to another.
    noise_check(direction goal, const limits& horizon, bool opens = true)
        : horizon_{horizon}, goal_{goal},
          affordable_{horizon.evaluations.value_or(INT64_MAX) >= tuning::least_horizon},
          begun_{!affordable_ || !opens} {}

    const std::optional<call>& best() const { return best_; }
    bool seen_steady() const { return agreements_ > 0; }

    /// Whole numbers often agree by chance, so a run that has seen them agree only once or twice should not
    /// end yet.
    bool allows_the_end() const {
        const bool whole = best_ && std::floor(best_score_.value) == best_score_.value;
        return best_is_trusted() &&
               (!whole || agreements_ >= tuning::agreements_of_whole_numbers || in_vain_ >= tuning::attempts);
    }

    bool waiting() const { return !repeats_.empty(); }

    /// The best score that needs no further check.
    const score& trusted() const { return in_vain_ < tuning::attempts ? trusted_ : best_score_; }
    bool best_is_trusted() const { return trusted() >= best_score_; }
    void trust_best() { trusted_ = best_score_; }

    /// Hears of a call. Only an `exact` one can be repeated, since any other may have given up.
    void note(const Solution& asked, const outcome<Solution>& result, bool exact) {
        const score quality = result.scored(goal_);
        ++calls_;
        constrained_ = constrained_ || result.violation > 0;
        if (best_ && quality == best_score_) ++ties_;
        if (result.value == lone_fraction_) lone_fraction_.reset();
        if (!exact || (best_ && quality <= best_score_)) return;
        ties_ = 1;
        chance_ = 1;
        if (!best_) best_ = first_ = {asked, result};
        best_->asked = asked;
        best_->result = result;
        best_score_ = quality;
    }

    /// The solution to repeat now, if it is time. `opening` is the run's first candidate, if that is still
    /// out.
    const Solution* due(const effort& committed, const Solution* opening) {
        if (!begun_ && !waiting() && in_vain_ < tuning::attempts && (best_ || opening != nullptr))
            return best_ ? repeat(*best_) : repeat({*opening});
        if (!affordable_ || !best_) return nullptr;
        if (unconvinced_ && !waiting()) return repeat(*best_);
        if (std::exchange(first_is_due_, false)) return repeat(*first_);
        if (committed.evaluations >= next_) {
            while (committed.evaluations >= next_) next_ *= tuning::growth;
            first_is_due_ = committed.evaluations >= tuning::long_run;
            return waiting() || can_spare_a_check(committed) ? nullptr : repeat(*best_);
        }
        if (past_last_ || horizon_.share_of(committed) < tuning::last_at) return nullptr;
        past_last_ = true;
        return best_is_trusted() ? nullptr : repeat(*best_);
    }

    /// Whether further candidates must wait for the first check.
    bool holds_back(const effort& committed) const {
        return !begun_ && waiting() && horizon_.share_of(committed) >= tuning::most_unchecked;
    }

    [[gnu::cold]] const Solution* repeat(call earlier) {
        return &repeats_.emplace_back(std::move(earlier)).asked;
    }

    /// Hears the oldest repeat, and returns the earlier call if the two show noise. A failure does not, and
    /// nor does an improvement that the function makes at random.
    [[gnu::cold]] std::optional<call> hear(const outcome<Solution>& result) {
        call earlier = std::move(repeats_.front());
        repeats_.pop_front();
        if (failed(earlier.result) && first_ && first_->asked == earlier.asked) earlier = *first_;
        unconvinced_ = false;
        const bool both_worked = !failed(result) && !failed(earlier.result);
        const bool comparable =
            both_worked && answer_of(earlier.asked, result) == answer_of(earlier.asked, earlier.result);
        in_vain_ = comparable ? 0 : in_vain_ + 1;
        // A solution that is improved already is more likely to come back as it is.
        if (both_worked && !comparable) best_->asked = Solution{answer_of(best_->asked, best_->result)};
        if (!comparable) return std::nullopt;
        if (differ(result.value, earlier.result.value) ||
            differ(result.violation, earlier.result.violation) || lists_differ(result, earlier.result))
            return earlier;
        weigh_agreement(earlier.result);
        return std::nullopt;
    }

private:
    /// A fraction of four digits or more that no other call gave seldom comes twice by chance, so a short run
    /// saves the call.
    bool can_spare_a_check(const effort& committed) const {
        if (std::max(horizon_.evaluations.value_or(INT64_MAX), committed.evaluations) > tuning::short_run)
            return false;
        if (!lone_fraction_ || constrained_) return false;
        const double three_digits =
            *lone_fraction_ * std::pow(10, 2 - std::floor(std::log10(std::abs(*lone_fraction_))));
        return differ(three_digits, std::round(three_digits));
    }

    /// Where many calls give the best value, as on a function that only wins or loses, a repeat may agree by
    /// chance.
    void weigh_agreement(const outcome<Solution>& repeated) {
        const double others = ties_ - (repeated.value == 0 || std::abs(repeated.value) == 1 ? 0 : 1);
        // So may a violation that is cut off at 0.
        const bool cut_off = constrained_ && repeated.violation == 0 && calls_ >= tuning::doubt_zero_from;
        chance_ *= cut_off ? tuning::most_chance : std::min(others / (calls_ + 1), tuning::most_chance);
        if (agreements_++ == 0 && std::floor(repeated.value) != repeated.value)
            lone_fraction_ = repeated.value;
        const bool convinced = chance_ <= tuning::tolerated_chance;
        unconvinced_ = std::exchange(begun_, true) && !convinced;
        if (!convinced) return;
        trusted_ = std::max(trusted_, repeated.scored(goal_));
        chance_ = 1;
    }

    limits horizon_;
    direction goal_;
    bool affordable_;
    bool begun_;
    bool first_is_due_ = false;
    bool past_last_ = false;
    std::int64_t next_ = tuning::growth;
    double calls_ = 0;
    double ties_ = 0;                     ///< calls that gave the best score
    std::optional<double> lone_fraction_; ///< the value of the first check, if it is that
    double chance_ = 1;                   ///< that the latest repeats would all have agreed by chance
    bool constrained_ = false;
    bool unconvinced_ = false;
    int agreements_ = 0;
    int in_vain_ = 0; ///< repeats in a row that could not be compared
    std::optional<call> first_;
    std::optional<call> best_;
    score best_score_;
    score trusted_;
    std::deque<call> repeats_; ///< what each repeat that is out gave before
};

} // namespace cairn::detail
