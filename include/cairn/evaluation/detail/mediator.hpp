#pragma once

#include <cairn/evaluation/detail/contest.hpp>
#include <cairn/evaluation/detail/mandate.hpp>
#include <cairn/evaluation/detail/noise_check.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Stands between any optimizer and the function, and decides what each call is for: a candidate, a check for
/// noise or for an outage, or the answer of a noisy function. When noise shows, the optimizer is started
/// again.
template <encoding Space>
class mediator final : supervisor<solution_of<Space>> {
public:
    using solution = solution_of<Space>;

    [[gnu::cold]] mediator(mandate<Space> given, ledger<solution>& record)
        : given_{std::move(given)}, ledger_{record}, check_{record.goal(), given_.settings.horizon} {
        given_.settings.above = this;
        if (given_.breach) given_.settings.breach = &given_.breach;
        if (given_.front != nullptr) given_.front->begin_checks(record.goal(), given_.settings.horizon);
        if (given_.noisy.value_or(false)) take_as_noisy();
    }

    bool noisy() const { return contest_ != nullptr; }

    /// The next call, if there is one now. `stored` is what a journal has in its place.
    const planned_call<solution>* next(stored_kind stored) {
        if (!calls_.has_waiting()) plan(stored);
        return calls_.has_waiting() ? &calls_.send_out() : nullptr;
    }

    void drop_oldest() {
        const planned_call<solution> call = calls_.take_back();
        if (call.purpose != call_purpose::repeat) return;
        call.number > 0 ? void(given_.front->shows_noise(call.number, {})) : void(check_.hear({}));
    }

    /// Takes in the oldest call. The optimizer hears of it only while the run is `going_on`.
    void hear(const slot<solution>& done, bool going_on) {
        const planned_call<solution> call = calls_.take_back();
        const outcome<solution>& result = done.outcome;
        if (!done.counted_already) failures_.note_call(failed(result));
        if (call.purpose == call_purpose::repeat) return hear_repeat(done, call.number);
        if (call.purpose == call_purpose::contest)
            return contest_->hear(call.number, answer_of(done.solution, result), result);
        const bool exact = is_exact(result, done.cutoff, ledger_.goal());
        check_.note(done.solution, result, exact);
        if (given_.front != nullptr && checking()) given_.front->note(done.solution, result);
        if (done.format == 1 || done.counted_already) check_.trust_best();
        if (going_on && !starting_ && (noisy() || !seems_on_target())) {
            if (done.counted_already) relay_->discount(result.scored(ledger_.goal()));
            relay_->hear(call.number, result, {done.seconds}, done.format > 1);
        } else if (noisy() && exact) {
            consider(done);
        }
    }

    /// Whether a run that has no call left for a check has met its target.
    bool ends_on_target() const { return seems_on_target() && (!doubts_target() || check_.seen_steady()); }

    bool ends_in_outage() const { return failures_.ends_in_outage(); }

    std::optional<stop_reason> verdict() const {
        if (seems_on_target() && !doubts_target()) return stop_reason::target;
        return failures_.outage() ? std::optional{stop_reason::outage} : std::nullopt;
    }

    /// Why the optimizer has finished, if it has. No space is exhausted of noise.
    std::optional<stop_reason> conclusion() const {
        if (!starting_ && shut_out_) return stop_reason::stalled;
        if (starting_ || !relay_->finished()) return std::nullopt;
        const stop_reason said = relay_->conclusion();
        return noisy() && said == stop_reason::exhausted ? stop_reason::converged : said;
    }

private:
    void report(const generation_report& generation) override { ledger_.enter(generation); }
    bool interrupted() const override { return given_.interrupted(); }

    [[gnu::cold]] void nominate(std::optional<individual<solution>> leader) override {
        if (leader && (!allows(leader->solution) || given_.front != nullptr)) leader.reset();
        nominated_ = leader.has_value();
        if (noisy())
            contest_->nominee = leader ? std::optional{std::move(leader->solution)} : std::nullopt;
        else
            ledger_.nominate(std::move(leader));
    }

    [[gnu::cold]] void shortlist(solution x) override {
        require(given_.settings.space->contains(x), "a shortlisted solution lies outside the search space");
        if (noisy() && allows(x)) contest_->shortlist(std::move(x));
    }

    std::optional<double> noise() const override {
        if (!noisy()) return std::nullopt;
        return contest_->sampling.noise.value /
               std::sqrt(static_cast<double>(contest_->sampling.draws_each()));
    }

    bool allows(const solution& x) const { return !given_.breach || given_.breach(x) == 0; }

    /// Whether the optimizer has a candidate, after those that break a cheap constraint are turned away. That
    /// spends no budget, and so must end by itself.
    bool has_candidate() {
        for (std::int64_t refused = 0; given_.breach && !shut_out_ && relay_->has_candidate();) {
            const double breach = given_.breach(relay_->candidate());
            if (breach == 0) break;
            ledger_.note_refusal(relay_->candidate(), breach);
            relay_->refuse(breach);
            shut_out_ =
                (++refused >= patience(given_.settings.space->size()) && calls_.empty()) || interrupted();
        }
        return !shut_out_ && relay_->has_candidate();
    }

    bool checking() const { return !given_.noisy && !noisy(); }

    bool seems_on_target() const {
        return noisy() ? contest_->on_target()
                       : ledger_.best() && ledger_.meets_target(ledger_.best()->score);
    }

    /// A value that the user gave, or that the optimizer named, is not doubted.
    bool doubts_target() const {
        return checking() && !nominated_ && check_.best() && !ledger_.meets_target(check_.trusted()) &&
               ledger_.meets_target(check_.best()->result.scored(ledger_.goal()));
    }

    bool doubts_conclusion() const {
        if (!relay_->finished() || nominated_) return false;
        return relay_->conclusion() == stop_reason::optimal ? !check_.best_is_trusted()
                                                            : !check_.allows_the_end();
    }

    /// It plans in a replay as it did at first, except that format 1 has no repeats, and the target may be
    /// another.
    void plan(stored_kind stored) {
        if (starting_ && !calls_.empty()) return;
        if (starting_) start();
        if (stored == stored_kind::candidate && doubts_target()) check_.trust_best();
        effort committed = ledger_.spent();
        committed.evaluations += static_cast<std::int64_t>(calls_.out());
        if (const solution* repeated = stored == stored_kind::first_format ? nullptr : due_repeat(committed))
            return plan_repeat(repeated);
        if (noisy()) return plan_with_noise();
        if (given_.front != nullptr)
            if (const auto repeat = given_.front->due_repeat(committed)) return calls_.push(*repeat);
        if (seems_on_target() || check_.holds_back(committed) || !has_candidate()) return;
        if (stored == stored_kind::repeat && check_.best()) return plan_repeat(check_.repeat(*check_.best()));
        relay_->pass();
    }

    void plan_repeat(const solution* x) {
        calls_.push({x, cutoff::none(ledger_.goal()), call_purpose::repeat});
    }

    /// A call that has worked, or else a start that came with a value.
    const solution* due_probe() {
        if (check_.best()) return failures_.grant_probe() ? check_.repeat(*check_.best()) : nullptr;
        const auto& known = ledger_.best();
        return known && !known->score.failed() && failures_.grant_probe() ? check_.repeat({known->solution})
                                                                          : nullptr;
    }

    const solution* due_repeat(const effort& committed) {
        if (const solution* probe = due_probe()) return probe;
        if (!checking()) return nullptr;
        const bool ending = doubts_target() || doubts_conclusion();
        if (ending) return check_.waiting() ? nullptr : check_.repeat(*check_.best());
        // The user's starting solutions come first.
        if (relay_->passed() < given_.unscored_starts.size() || seems_on_target()) return nullptr;
        return check_.due(committed, relay_->opening());
    }

    void plan_with_noise() {
        for (bool goes_on = true; goes_on;) {
            if (contest_->lets_search(calls_.out()) && has_candidate()) return relay_->pass();
            if (!calls_.empty()) return;
            goes_on = contest_->go_on(relay_->finished() || shut_out_);
            if (auto winner = contest_->take_winner()) relay_->replace_best(std::move(*winner));
        }
    }

    [[gnu::cold]] void consider(const slot<solution>& done) {
        draws drawn;
        drawn.add(done.outcome.value, done.outcome.violation, done.outcome.constraints);
        score seeming = contest_->sampling.score_of(drawn, ledger_.goal());
        seeming.further = done.outcome.further;
        contest_->consider(done.solution, answer_of(done.solution, done.outcome), seeming, drawn);
    }

    [[gnu::cold]] void hear_repeat(const slot<solution>& done, std::size_t objective) {
        failures_.note_repeat(failed(done.outcome));
        const auto earlier = objective == 0 ? check_.hear(done.outcome) : std::nullopt;
        const bool differs =
            objective == 0 ? earlier.has_value() : given_.front->shows_noise(objective, done.outcome);
        if (!differs || !checking()) return;
        take_as_noisy();
        if (earlier) {
            draws both;
            for (const auto* each : {&earlier->result, &done.outcome})
                both.add(each->value, each->violation, each->constraints);
            contest_->learn_noise_from(both);
        }
        consider(done);
        // The first solution is no better a start than any other.
        if (ledger_.spent().evaluations <= 2) return;
        given_.front != nullptr ? given_.front->add_starts(given_.unscored_starts)
                                : given_.unscored_starts.push_back(check_.best()->asked);
    }

    [[gnu::cold]] void take_as_noisy() {
        if (given_.front != nullptr)
            contest_ = given_.front->contest(ledger_, calls_, given_.settings.horizon, given_.journal);
        else
            contest_ = std::make_unique<contest<solution>>(ledger_, calls_, given_.settings.horizon);
        given_.settings.horizon = for_the_search(given_.settings.horizon);
        given_.seed = scramble(given_.seed); // or it would begin with the solutions that it has had
        calls_.drop_waiting();
        starting_ = true;
    }

    [[gnu::cold]] void start() {
        relay_ =
            std::make_unique<relay<Space>>(given_.settings, given_.seed, calls_, failures_, contest_.get());
        starting_ = nominated_ = shut_out_ = false;
        if (noisy())
            for (const auto& known : given_.scored_starts)
                contest_->consider(known.solution, known.solution, known.score, {});
        relay_->start(given_.searcher, given_.scored_starts, given_.unscored_starts, ledger_.spent());
    }

    mandate<Space> given_;
    ledger<solution>& ledger_;
    call_queue<solution> calls_;
    failure_watch failures_;
    noise_check<solution> check_;
    std::unique_ptr<noisy_answer<solution>> contest_;
    std::unique_ptr<relay<Space>> relay_;
    bool starting_ = true; ///< the optimizer starts as soon as no call is out
    bool nominated_ = false;
    bool shut_out_ = false; ///< by the cheap constraints
};

} // namespace cairn::detail
