#pragma once

#include <cairn/core/detail/finished_call.hpp>
#include <cairn/evaluation/detail/planned_call.hpp>
#include <cairn/evaluation/detail/tuning.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A solution that may become the answer. None of its draws are those that the optimizer saw.
template <solution Solution>
struct contender {
    Solution asked{};
    Solution answer{}; ///< what the function makes of `asked`
    score seeming{};   ///< as the optimizer saw it
    draws choosing{};
    draws reporting{}; ///< these never take part in a choice
    draws all{};
    draws lately{}; ///< in this race, so that a drift favours nobody

    [[gnu::cold]] void add(const Solution& drawn, const outcome<Solution>& result, bool for_report) {
        // The function improves at random, so the improved solution is drawn from now on.
        if (!failed(result) && drawn != answer) *this = {drawn, drawn, seeming};
        for (draws* kept : {for_report ? &reporting : &choosing, &all, &lately})
            kept->add(result.value, result.violation, result.constraints);
    }
};

/// Chooses among the solutions that looked best, by successive halving on fresh draws (Karnin, Koren and
/// Somekh, 2013). The leader and the optimizer's shortlisted solution are drawn in every heat.
template <solution Solution>
class race {
public:
    using tuning = noise_tuning;
    using entrant = contender<Solution>;

    explicit race(direction goal) : goal_{goal} {}

    /// The leader comes first. It must not be resized while draws are out.
    std::vector<entrant> field;
    std::optional<Solution> shortlisted;

    [[gnu::cold]] void consider(const Solution& asked, const Solution& answer, const score& seeming) {
        if (newcomers_.size() == tuning::contenders && seeming <= newcomers_.back().seeming) return;
        if (holds(newcomers_, answer) || holds(field, answer)) return;
        const auto place =
            std::ranges::find_if(newcomers_, [&](const entrant& other) { return seeming > other.seeming; });
        newcomers_.insert(place, {asked, answer, seeming});
        if (newcomers_.size() > tuning::contenders) newcomers_.pop_back();
    }

    /// Whether the leader has never raced, and a newcomer is too far ahead of it for luck.
    bool has_clear_heir(const noise_level& noise) const {
        if (newcomers_.empty() || field.front().choosing.calls > 0) return false;
        const score& heir = newcomers_.front().seeming;
        const score& leader = field.front().seeming;
        if (heir.violation != leader.violation) return heir > leader;
        return heir.gain() - leader.gain() > tuning::clear_lead * noise.value;
    }

    [[gnu::cold]] void crown_heir() {
        field.front() = std::move(newcomers_.front());
        newcomers_.erase(newcomers_.begin());
    }

    /// Sets up a race of about so many calls. Without newcomers, the last field races again.
    [[gnu::cold]] void begin(double calls, bool leader_alone) {
        if (!newcomers_.empty()) field.resize(1);
        seeded_ = 1;
        if (shortlisted && !holds(field, *shortlisted))
            field.insert(field.begin() + seeded_++, {*shortlisted, *shortlisted});
        shortlisted.reset();
        for (entrant& newcomer : std::exchange(newcomers_, {}))
            if (!holds(field, newcomer.answer)) field.push_back(std::move(newcomer));
        for (entrant& each : field) each.lately = {};
        running_ = std::min(field.size(), std::max(seeded_ + 1, static_cast<std::size_t>(calls / 4)));
        if (leader_alone) field.resize(running_ = seeded_ = 1);
        heats_ = running_ > seeded_ ? std::bit_width(2 * (running_ - seeded_) - 1) : running_ - 1;
        calls_ = calls;
    }

    /// Plans the next heat, unless the race is over.
    [[gnu::cold]] bool plan_heat(call_queue<Solution>& calls, const noise_level& noise) {
        if (field.front().lately.calls > 0) {
            sort_from(seeded_, noise);
            running_ = std::min(running_, seeded_ + (running_ - seeded_ + 1) / 2);
        }
        if (heats_ == 0 || calls_ < static_cast<double>(running_)) return false;
        const auto each = std::max<std::size_t>(1, static_cast<std::size_t>(calls_) / heats_-- / running_);
        for (std::size_t call = 0; call < each * running_; ++call)
            calls.push(
                {&field[call % running_].asked, cutoff::none(goal_), call_purpose::contest, call % running_});
        calls_ -= static_cast<double>(each * running_);
        return true;
    }

    /// Makes the winner the leader, and says whether it was clearly better than the leader before.
    [[gnu::cold]] bool finish(const noise_level& noise) {
        // With no calls for a heat, a draw that may be lucky beats only a leader that has never raced.
        const bool unraced = field.front().lately.calls == 0;
        if (unraced && field.front().choosing.calls > 0) return false;
        if (unraced && running_ > 1) field.front().reporting = {};
        std::size_t winner = 0;
        for (std::size_t place = 1; place < running_; ++place)
            if (standing(field[place], noise) > standing(field[winner], noise)) winner = place;
        std::swap(field.front(), field[winner]);
        return winner > 0 && clearly_ahead(field.front().lately, field[winner].lately, noise);
    }

    /// Whether further draws could hardly change the leader.
    [[gnu::cold]] bool decided(const noise_level& noise) const {
        return std::all_of(field.begin() + 1, field.end(), [&](const entrant& other) {
            return clearly_ahead(field.front().choosing, other.choosing, noise);
        });
    }

    [[gnu::cold, gnu::noinline]] score standing(const entrant& one, const noise_level& noise) const {
        return one.choosing.calls == 0 ? one.seeming : cautious(one.choosing, noise);
    }

private:
    [[gnu::cold, gnu::noinline]] static bool holds(const std::vector<entrant>& entrants,
                                                   const Solution& answer) {
        return std::ranges::any_of(entrants, [&](const entrant& each) { return each.answer == answer; });
    }

    score cautious(const draws& drawn, const noise_level& noise) const {
        return drawn.cautious(goal_, noise.violation, tuning::margin_in_race);
    }

    [[gnu::cold]] void sort_from(std::size_t first, const noise_level& noise) {
        for (std::size_t sorted = first + 1; sorted < running_; ++sorted)
            for (std::size_t at = sorted;
                 at > first && standing(field[at], noise) > standing(field[at - 1], noise); --at)
                std::swap(field[at], field[at - 1]);
    }

    [[gnu::cold]] bool clearly_ahead(const draws& one, const draws& other, const noise_level& noise) const {
        const score ahead = cautious(one, noise);
        const score behind = cautious(other, noise);
        if (ahead.failed() || behind.failed()) return !ahead.failed() && other.calls > 0;
        const double margin = tuning::proof * std::sqrt(1 / one.count() + 1 / other.count());
        if (behind.feasible()) return ahead.feasible() && ahead.gain() - behind.gain() > margin * noise.value;
        if (ahead.violation == behind.violation) return ahead.gain() - behind.gain() > margin * noise.value;
        return other.violation.mean - one.violation.mean > margin * noise.violation;
    }

    direction goal_;
    std::vector<entrant> newcomers_; ///< best first
    std::size_t seeded_ = 1;
    std::size_t running_ = 1;
    std::size_t heats_ = 0;
    double calls_ = 0;
};

} // namespace cairn::detail
