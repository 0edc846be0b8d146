#pragma once

#include <cairn/core/detail/ledger.hpp>
#include <cairn/core/task.hpp>
#include <cairn/evaluation/detail/pacing.hpp>
#include <cairn/evaluation/detail/race.hpp>
#include <cairn/evaluation/detail/resampling.hpp>

#include <algorithm>
#include <cmath>
#include <coroutine>
#include <cstddef>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Finds the answer of a noisy function. The optimizer has a turn, a race chooses among what it found, and
/// draws that choose nothing measure the winner. The last such round ends with the budget.
template <solution Solution>
class contest {
public:
    using tuning = noise_tuning;

    resampling sampling;
    std::optional<Solution> nominee;

    contest(ledger<Solution>& record, call_queue<Solution>& calls, const limits& horizon)
        : ledger_{record}, calls_{calls}, horizon_{horizon}, race_{record.goal()}, work_{work()} {}

    /// Takes the first solution to be the answer, until there is a race.
    void consider(const Solution& asked, const Solution& answer, const score& seeming,
                  const draws& unchosen = {}) {
        promising_ = promising_ || ledger_.meets_target(seeming);
        if (!race_.field.empty() || seeming.failed()) return race_.consider(asked, answer, seeming);
        race_.field.push_back(
            {.asked = asked, .answer = answer, .seeming = seeming, .reporting = unchosen, .all = unchosen});
        announce();
    }

    /// Hears of the two draws that showed the noise.
    void show_noise(const draws& both) {
        value_noise_.pool(both.value);
        violation_noise_.pool(both.violation);
        update_noise();
    }

    void shortlist(Solution x) { race_.shortlisted = std::move(x); }

    /// Whether the optimizer may have another candidate, with so many calls `out`.
    bool lets_search(std::size_t out) const {
        if (!searching_ || race_.field.empty()) return searching_;
        const double left = calls_left() - static_cast<double>(out);
        const double closing = closing_calls{span()}.both();
        const double taken = spent() + static_cast<double>(out) - turn_began_;
        if (left <= closing) return false;
        if (promising_) return tuning::haste * taken < turn_;
        return taken < turn_ || (turn_ > 0 && 2 * left < 2 * closing + turn_);
    }

    /// Plans more calls or begins a turn, once no call is out. False if the contest is over.
    bool go_on(bool search_is_over) {
        if (search_is_over && !searched_) searched_ = spent();
        if (work_.done()) return false;
        waiter_ ? waiter_.resume() : work_.start();
        return !work_.done();
    }

    void hear(std::size_t number, const Solution& drawn, const outcome<Solution>& result) {
        race_.field[number].add(drawn, result, reporting_);
        if (reporting_) announce();
    }

    /// The leader as the optimizer may know it, once after each race.
    std::optional<individual<Solution>> take_winner() {
        if (!std::exchange(raced_, false)) return std::nullopt;
        const score standing = race_.standing(leader(), sampling.noise);
        return standing.failed() ? std::nullopt
                                 : std::optional{individual<Solution>{leader().answer, standing}};
    }

    bool on_target() const {
        return proved_ && leader().reporting.count() >= tuning::fewest_draws &&
               ledger_.meets_target(ledger_.best()->score);
    }

private:
    struct until_called : std::suspend_always {
        std::coroutine_handle<>* waiter;
        void await_suspend(std::coroutine_handle<> suspended) const { *waiter = suspended; }
    };

    task<> work() {
        const until_called pause{{}, &waiter_};
        for (bool over = false; !over;) {
            begin_turn();
            if (searching_) co_await pause;
            searching_ = false;
            if (race_.field.empty()) co_return;

            const double turn = searched_ ? std::max(turn_, spent()) : spent() - turn_began_;
            begin_race(turn);
            while (race_.plan_heat(calls_, sampling.noise)) co_await pause;
            finish_race();
            while (plan_trial()) co_await pause;

            over = searched_ && (race_.decided(sampling.noise) ||
                                 spent() >= std::max(tuning::longest_tiebreak, 2 * *searched_));
            double wanted = over || proved_ ? closing_calls{spent()}.draws : tuning::measuring_share * turn;
            do {
                if (closing()) wanted = std::min(calls_left(), closing_calls{span()}.draws);
                draw_leader(std::max(wanted, closing() ? 1 : tuning::fewest_draws), true);
                co_await pause;
            } while (closing() && !over);
            update_noise();
        }
    }

    const contender<Solution>& leader() const { return race_.field.front(); }
    double spent() const { return static_cast<double>(ledger_.spent().evaluations); }
    double span() const {
        return std::min(spent() + calls_left(), static_cast<double>(ledger_.stall_limit()));
    }
    bool closing() const { return calls_left() <= closing_calls{span()}.both(); }

    double calls_left() const {
        const double to_horizon = calls_until(horizon_, ledger_.spent());
        return std::min({calls_until(ledger_.budget(), ledger_.spent()),
                         to_horizon > 0 ? to_horizon : HUGE_VAL,
                         static_cast<double>(ledger_.calls_to_stall())});
    }

    /// The first turn lasts only until there is a solution, whose draws show how large the noise is.
    void begin_turn() {
        turn_ =
            std::exchange(opened_, true) ? std::max(tuning::shortest_turn, tuning::turn_share * spent()) : 0;
        turn_began_ = spent();
        searching_ = !searched_;
        promising_ = false;
    }

    void begin_race(double turn) {
        proved_ = reporting_ = false;
        const closing_calls last{span()};
        const double calls =
            closing() ? std::min(calls_left() - last.draws, last.race)
                      : std::max(tuning::shortest_race, (searched_ ? 0.5 : tuning::race_share) * turn);
        if (nominee && *nominee != leader().answer) race_.field.front() = {*nominee, *nominee};
        race_.begin(calls, nominee.has_value());
    }

    void finish_race() {
        update_noise();
        if (race_.finish(sampling.noise)) ledger_.note_improvement();
        raced_ = true;
        race_.field.front().lately = {};
    }

    /// Tests the target on draws of its own, twice as many each time, while the leader seems to meet it.
    bool plan_trial() {
        const draws& trial = leader().lately;
        if (!ledger_.meets_target(race_.standing(leader(), sampling.noise))) return false;
        if (trial.calls > 0) {
            const scatter own = scatter_of(leader().all.value, value_noise_);
            score bound = trial.cautious(ledger_.goal(), sampling.noise.violation, tuning::margin_in_search);
            const double error =
                unfused(widened(tuning::proof, own.freedom) * own.deviation() / std::sqrt(trial.count()));
            bound.value += bound.goal == direction::maximize ? -error : error;
            proved_ = ledger_.meets_target(bound);
        }
        const auto calls = static_cast<double>(trial.calls);
        const double more = std::max(calls, tuning::fewest_draws);
        if (proved_ || calls > tuning::race_share * spent() ||
            calls_left() - more < closing_calls{span()}.draws / 2)
            return false;
        draw_leader(more, false);
        return true;
    }

    void draw_leader(double count, bool for_report) {
        reporting_ = for_report;
        for (auto left = static_cast<std::size_t>(std::ceil(count)); left > 0; --left)
            calls_.push({&leader().asked, cutoff::none(ledger_.goal()), call_purpose::contest, 0});
    }

    /// The noise may differ from place to place, so older draws count for only a few.
    void update_noise() {
        for (scatter* kept : {&value_noise_, &violation_noise_}) kept->limit_to(tuning::remembered_draws);
        for (const contender<Solution>& each : race_.field) {
            if (each.lately.calls == 0) continue;
            value_noise_.pool(each.lately.value);
            violation_noise_.pool(each.lately.violation);
        }
        sampling.noise = {value_noise_.deviation(), violation_noise_.deviation()};
    }

    /// A solution's own scatter, unless it has too few draws or none of a noise that is rare.
    static scatter scatter_of(scatter own, scatter general) {
        general.limit_to(tuning::remembered_draws);
        if (own.freedom < tuning::remembered_draws || own.deviation() == 0) own.pool(general);
        return own;
    }

    void announce() {
        const contender<Solution>& one = leader();
        if (one.reporting.count() == 0) return;
        const scatter slack = scatter_of(one.all.violation, violation_noise_);
        score mean = one.all.cautious(ledger_.goal(), slack.deviation(),
                                      widened(tuning::margin_in_verdict, slack.freedom));
        mean.value = one.reporting.value.mean;
        const scatter own = scatter_of(one.all.value, value_noise_);
        ledger_.announce(one.answer, mean,
                         own.freedom > 0 ? own.deviation() / std::sqrt(one.reporting.count()) : HUGE_VAL);
    }

    ledger<Solution>& ledger_;
    call_queue<Solution>& calls_;
    limits horizon_;
    race<Solution> race_;
    scatter value_noise_;
    scatter violation_noise_;
    double turn_ = 0;
    double turn_began_ = 0;
    std::optional<double> searched_; ///< the calls by which the optimizer had finished
    bool opened_ = false;
    bool searching_ = false;
    bool promising_ = false; ///< a candidate of this turn seemed to meet the target
    bool raced_ = false;
    bool reporting_ = false;
    bool proved_ = false;
    std::coroutine_handle<> waiter_;
    task<> work_;
};

} // namespace cairn::detail
