#pragma once

#include <cairn/core/detail/ledger.hpp>
#include <cairn/core/task.hpp>
#include <cairn/evaluation/detail/noise_estimate.hpp>
#include <cairn/evaluation/detail/noisy_answer.hpp>
#include <cairn/evaluation/detail/pacing.hpp>
#include <cairn/evaluation/detail/race.hpp>

#include <algorithm>
#include <cmath>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Finds the answer of a noisy function. The optimizer has a turn, a race chooses among what it found, and
/// draws that choose nothing measure the winner. The last such round ends with the budget.
template <solution Solution>
class contest final : public noisy_answer<Solution> {
public:
    using tuning = noise_tuning;

    using noisy_answer<Solution>::sampling;
    using noisy_answer<Solution>::nominee;

    contest(ledger<Solution>& record, call_queue<Solution>& calls, const limits& horizon)
        : ledger_{record}, calls_{calls}, pace_{record, horizon}, race_{record.goal()}, work_{work()} {}

    bool has_leader() const { return !race_.field.empty(); }

    [[gnu::cold]] void consider(const Solution& asked, const Solution& answer, const score& seeming,
                                const draws& drawn) override {
        if (seeming.failed()) return;
        promising_ = promising_ || ledger_.meets_target(seeming);
        pace_.found_feasible = pace_.found_feasible || seeming.feasible();
        if (has_leader()) return race_.consider(asked, answer, seeming);
        race_.field.push_back(
            {.asked = asked, .answer = answer, .seeming = seeming, .reporting = drawn, .all = drawn});
        announce();
    }

    [[gnu::cold]] void learn_noise_from(const draws& of_one_solution) override {
        noise_.add(of_one_solution);
        sampling.noise = noise_.level();
    }

    void shortlist(Solution x) override { race_.shortlisted = std::move(x); }

    bool lets_search(std::size_t out) const override {
        if (phase_ != phase::searching) return false;
        const double left = calls_left() - static_cast<double>(out);
        const double closing = closing_calls{span()}.both();
        const double taken = spent() + static_cast<double>(out) - turn_began_;
        if (!has_leader()) return out == 0 || left > closing;
        if (left <= closing || heir_is_due()) return false;
        if (promising_) return tuning::haste * taken < turn_;
        return taken < turn_ || (turn_ > 0 && 2 * left < 2 * closing + turn_);
    }

    [[gnu::cold]] bool go_on(bool search_is_over) override {
        if (search_is_over && !searched_) searched_ = spent();
        if (work_.done()) return false;
        waiter_ ? waiter_.resume() : work_.start();
        return !work_.done();
    }

    [[gnu::cold]] void hear(std::size_t number, const Solution& drawn,
                            const outcome<Solution>& result) override {
        race_.field[number].add(drawn, result, phase_ == phase::measuring);
        if (phase_ == phase::measuring) announce();
    }

    [[gnu::cold]] std::optional<individual<Solution>> take_winner() override {
        if (!std::exchange(raced_, false)) return std::nullopt;
        const score standing = race_.standing(leader(), sampling.noise);
        return standing.failed() ? std::nullopt
                                 : std::optional{individual<Solution>{leader().answer, standing}};
    }

    bool on_target() const override {
        return proved_ && phase_ == phase::measuring &&
               (calls_.empty() || leader().reporting.count() >= tuning::fewest_last_draws) &&
               ledger_.meets_target(ledger_.best()->score);
    }

private:
    enum class phase { searching, choosing, measuring };

    [[gnu::cold]] task<> work() {
        const until_resumed pause{{}, &waiter_};
        for (bool over = false; !over;) {
            begin_turn();
            if (!searched_) co_await pause;
            if (!has_leader()) co_return;
            while (!searched_ && !closing() && heir_is_due()) {
                crown_heir();
                co_await pause;
                phase_ = phase::searching;
                co_await pause;
            }

            const double turn = searched_ ? std::max(turn_, spent()) : spent() - turn_began_;
            begin_race(turn);
            while (race_.plan_heat(calls_, sampling.noise)) co_await pause;
            finish_race();
            while (plan_trial()) co_await pause;
            noise_.add_trial(leader().lately);

            over = searched_ && (race_.decided(sampling.noise) ||
                                 spent() >= std::max(tuning::longest_tiebreak, 2 * *searched_));
            phase_ = phase::measuring;
            double wanted = over || proved_ ? closing_calls{spent()}.draws : tuning::measuring_share * turn;
            do {
                if (closing()) wanted = std::min(calls_left(), closing_calls{span()}.draws);
                draw_leader(std::max(wanted, closing() ? 1 : tuning::fewest_draws));
                co_await pause;
            } while (closing() && !over);
            learn_noise_from(leader().lately);
        }
    }

    const contender<Solution>& leader() const { return race_.field.front(); }
    double spent() const { return pace_.spent(); }
    double span() const { return pace_.span(); }
    bool closing() const { return calls_left() <= closing_calls{span()}.both(); }

    double calls_left() const { return pace_.calls_left(); }

    /// The first turn lasts only until there is a solution, whose draws show how large the noise is.
    [[gnu::cold]] void begin_turn() {
        turn_ =
            std::exchange(opened_, true) ? std::max(tuning::shortest_turn, tuning::turn_share * spent()) : 0;
        turn_began_ = spent();
        phase_ = phase::searching;
        promising_ = false;
    }

    /// Before the first race, a far better solution becomes the answer for one draw, in case the run is cut
    /// short.
    bool heir_is_due() const {
        return turn_ > 0 && !nominee && spent() - crowned_at_ >= tuning::calls_between_heirs &&
               race_.has_clear_heir(sampling.noise);
    }

    [[gnu::cold]] void crown_heir() {
        race_.crown_heir();
        crowned_at_ = spent();
        phase_ = phase::measuring;
        draw_leader(1);
    }

    [[gnu::cold]] void begin_race(double turn) {
        phase_ = phase::choosing;
        proved_ = false;
        const closing_calls last{span()};
        const double calls =
            closing() ? std::min(calls_left() - last.draws, last.race)
                      : std::max(tuning::shortest_race, (searched_ ? 0.5 : tuning::race_share) * turn);
        if (nominee && *nominee != leader().answer) race_.field.front() = {*nominee, *nominee};
        race_.begin(std::max(calls, 0.0), nominee.has_value());
    }

    [[gnu::cold]] void finish_race() {
        noise_.age();
        for (const contender<Solution>& each : race_.field) learn_noise_from(each.lately);
        if (race_.finish(sampling.noise)) ledger_.note_improvement();
        raced_ = true;
        pace_.found_feasible = race_.standing(leader(), sampling.noise).feasible();
        race_.field.front().lately = {};
    }

    /// Tests the target on draws of its own, twice as many each time, while the leader seems to meet it.
    [[gnu::cold]] bool plan_trial() {
        const draws& trial = leader().lately;
        if (!ledger_.meets_target(race_.standing(leader(), sampling.noise))) return false;
        const double fewest = std::min(tuning::draws_for_proof, tuning::race_share * span());
        proved_ = trial.count() >= fewest &&
                  ledger_.meets_target(noise_.proved_by(trial, leader().all, ledger_.goal()));
        const auto calls = static_cast<double>(trial.calls);
        const double more =
            std::max(calls < fewest ? std::min(calls, fewest - calls) : calls, tuning::fewest_draws);
        const double most = std::max(fewest, tuning::race_share * spent());
        if (proved_ || calls > most || calls_left() - more < closing_calls{span()}.draws / 2) return false;
        draw_leader(more);
        return true;
    }

    [[gnu::cold]] void draw_leader(double count) {
        for (auto left = static_cast<std::size_t>(std::ceil(count)); left > 0; --left)
            calls_.push({&leader().asked, cutoff::none(ledger_.goal()), call_purpose::contest, 0});
    }

    [[gnu::cold]] void announce() {
        const contender<Solution>& one = leader();
        if (one.reporting.count() == 0) return;
        ledger_.announce(one.answer, noise_.verdict(one.reporting, one.all, ledger_.goal()),
                         noise_.standard_error(one.reporting, one.all));
    }

    ledger<Solution>& ledger_;
    call_queue<Solution>& calls_;
    pace<Solution> pace_;
    race<Solution> race_;
    noise_estimate noise_;
    phase phase_ = phase::choosing;
    double turn_ = 0;
    double turn_began_ = 0;
    double crowned_at_ = 0;
    std::optional<double> searched_; ///< the calls by which the optimizer had finished
    bool opened_ = false;
    bool promising_ = false; ///< a candidate of this turn seemed to meet the target
    bool raced_ = false;
    bool proved_ = false;
    std::coroutine_handle<> waiter_;
    task<> work_;
};

} // namespace cairn::detail
