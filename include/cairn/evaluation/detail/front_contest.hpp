#pragma once

#include <cairn/core/dominance.hpp>
#include <cairn/core/pareto_front.hpp>
#include <cairn/core/task.hpp>
#include <cairn/evaluation/detail/front_draws.hpp>
#include <cairn/evaluation/detail/noisy_answer.hpp>
#include <cairn/evaluation/detail/pacing.hpp>
#include <cairn/evaluation/detail/planned_call.hpp>

#include <algorithm>
#include <cmath>
#include <coroutine>
#include <cstddef>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Finds the front of a noisy function, in the rounds of `contest`: the optimizer has a turn, a race chooses
/// among what it found, and draws that choose nothing measure the winners.
template <solution Solution>
class front_contest final : public noisy_answer<Solution> {
public:
    using tuning = front_noise_tuning;

    front_contest(ledger<Solution>& record, call_queue<Solution>& calls, const limits& horizon,
                  std::optional<pareto_front<Solution>>& measured)
        : ledger_{record}, calls_{calls}, pace_{record, horizon}, measured_{measured}, work_{work()} {}

    /// Enters a solution that was found before the noise showed.
    void invite(const individual<Solution>& seeming) { newcomers_.offer(seeming); }

    /// Takes up the front that a journal has measured. Of a solution's `repeated` draws,
    /// the later half had the least part in choosing it.
    void restore(const std::vector<population<Solution>>& repeated) {
        std::size_t most = 0;
        for (const population<Solution>& draws : repeated) most = std::max(most, draws.size());
        for (const population<Solution>& draws : repeated) {
            entrant own{draws.front().solution};
            for (std::size_t at = 0; at < draws.size(); ++at)
                for (front_draws* kept :
                     {2 * at + 1 < draws.size() ? &own.choosing : &own.reporting, &own.all})
                    kept->add(draws[at].score);
            if (!own.choosing.empty() && !own.reporting.empty() && draws.size() * draws.size() >= most)
                field_.push_back(std::move(own));
        }
        if (field_.empty()) return;
        keep_front(members_for(unfused(tuning::closing_share * pace_.spent()) / 2));
        announce();
    }

    void consider(const Solution& /*asked*/, const Solution& answer, const score& seeming,
                  const draws& /*drawn*/) override {
        if (seeming.failed()) return;
        pace_.found_feasible = pace_.found_feasible || seeming.feasible();
        newcomers_.offer({answer, seeming});
        if (!field_.empty()) return;
        field_.push_back({answer, seeming});
        field_.back().reporting.add(seeming);
        field_.back().all.add(seeming);
        announce();
    }

    void learn_noise_from(const draws& of_one_solution) override { noise_.add(0, of_one_solution); }

    void shortlist(Solution x) override {
        std::erase(shortlisted_, x);
        shortlisted_.push_front(std::move(x));
        if (shortlisted_.size() > tuning::contenders) shortlisted_.pop_back();
    }

    bool lets_search(std::size_t out) const override {
        if (phase_ != phase::searching) return false;
        const double left = pace_.calls_left() - static_cast<double>(out) - closing_calls();
        const double taken = pace_.spent() + static_cast<double>(out) - turn_began_;
        if (field_.empty()) return out == 0 || left > 0;
        return left > 0 && (taken < turn_ || 2 * left < turn_);
    }

    bool go_on(bool search_is_over) override {
        searched_ = search_is_over;
        if (!work_.done()) waiter_ ? waiter_.resume() : work_.start();
        return !work_.done();
    }

    void hear(std::size_t number, const Solution& drawn, const outcome<Solution>& result) override {
        entrant& own = field_[number];
        const score quality = result.scored(ledger_.goal());
        // The function improves at random, so the improved solution is drawn from now on.
        if (!quality.failed() && drawn != own.solution) own = {drawn, own.seeming};
        for (front_draws* kept : {phase_ == phase::measuring ? &own.reporting : &own.choosing, &own.all})
            kept->add(quality);
        if (phase_ == phase::measuring && number + 1 == field_.size()) announce();
    }

private:
    enum class phase { searching, choosing, measuring };

    struct entrant {
        Solution solution;
        score seeming{};
        front_draws choosing{}, reporting{}, all{};
    };

    task<> work() {
        const until_resumed pause{{}, &waiter_};
        for (bool over = false; !over;) {
            turn_began_ = pace_.spent();
            turn_ = std::max(noise_tuning::shortest_turn,
                             turn_ == 0 ? 0 : noise_tuning::turn_share * turn_began_);
            phase_ = phase::searching;
            co_await pause;
            if (field_.empty()) co_return;
            over = searched_;
            // Where noise showed late, all that came before counts as a turn.
            const double turn = std::max(pace_.spent() - turn_began_, turn_began_ / 2);
            const double last = closing() ? std::min(pace_.calls_left(), closing_calls())
                                          : tuning::closing_share * std::max(pace_.spent(), turn_);
            const bool is_last = over || closing();
            const double race = is_last ? last / 2 : noise_tuning::race_share * turn;
            const double measure = is_last ? last / 2 : tuning::measuring_share * turn;
            phase_ = phase::choosing;
            gather_field(race);
            for (double left = race, heats = tuning::heats; heats > 0 && left >= field(); --heats) {
                left -= plan_passes(left / heats);
                co_await pause;
                keep_best(heats > 1 ? tuning::kept_share * field() : field());
            }
            keep_front(members_for(measure));
            phase_ = phase::measuring;
            do {
                plan_passes(measure);
                co_await pause;
            } while (closing() && !over);
        }
    }

    double field() const { return static_cast<double>(field_.size()); }
    static double members_for(double calls) {
        return std::min(calls, tuning::members_per_root * std::sqrt(calls));
    }
    double closing_calls() const { return unfused(tuning::closing_share * pace_.span()); }
    bool closing() const { return pace_.calls_left() <= closing_calls(); }

    /// The last front stays. The optimizer's shortlist and the best draws share the other places.
    void gather_field(double calls) {
        const auto enter = [&](const Solution& x, const score& seeming) {
            if (std::ranges::count(field_, x, &entrant::solution) == 0) field_.push_back({x, seeming});
        };
        const auto places = static_cast<std::size_t>(std::max(calls / tuning::calls_per_entrant, 2.0));
        const std::size_t listed = calls < 2 * field() ? 0 : std::min(shortlisted_.size(), places * 3 / 4);
        for (std::size_t place = 0; place < listed; ++place) enter(shortlisted_[place], {});
        const std::vector<std::size_t> rows = newcomers_.spread(places - listed);
        for (const std::size_t row : rows)
            enter(newcomers_.members()[row].solution, newcomers_.members()[row].score);
        for (std::size_t left = rows.size(); left-- > 0;) newcomers_.erase(rows[left]);
        shortlisted_.clear();
    }

    /// Draws each of the field equally often, and at least once. It returns the calls.
    double plan_passes(double wanted) {
        const auto count = field_.size() * static_cast<std::size_t>(std::max(wanted / field(), 1.0));
        for (std::size_t call = 0; call < count; ++call)
            calls_.push({&field_[call % field_.size()].solution, cutoff::none(ledger_.goal()),
                         call_purpose::contest, call % field_.size()});
        return static_cast<double>(count);
    }

    population<std::size_t> standings() {
        noise_ = {};
        for (const entrant& each : field_) noise_.add(each.all);
        this->sampling.noise = noise_.level();
        population<std::size_t> all(field_.size());
        for (std::size_t place = 0; place < all.size(); ++place) {
            const entrant& own = field_[place];
            all[place] = {place, own.choosing.empty() ? own.seeming : noise_.standing(own.choosing)};
        }
        return all;
    }

    void keep(const auto& places) {
        std::vector<entrant> kept;
        kept.reserve(places.size());
        for (const auto& place : places) kept.push_back(std::move(field_[place.solution]));
        if (!kept.empty()) field_ = std::move(kept);
    }

    void keep_best(double count) {
        population<std::size_t> ranked = standings();
        rank_by_dominance(ranked);
        ranked.resize(static_cast<std::size_t>(std::ceil(count)));
        keep(ranked);
    }

    void keep_front(double count) {
        const population<std::size_t> all = standings();
        const pareto_front best{all};
        const pareto_front kept = best.thinned(static_cast<std::size_t>(std::max(count, 1.0)));
        // Those that lack only room may come back in a longer race.
        for (const auto& member : best)
            if (std::ranges::count(kept, member.solution, &front_member<std::size_t>::solution) == 0)
                newcomers_.offer({field_[member.solution].solution, all[member.solution].score});
        keep(kept);
    }

    void announce() {
        standings();
        population<Solution> means;
        std::vector<std::vector<double>> errors;
        for (const entrant& each : field_) {
            if (each.reporting.empty()) continue;
            means.push_back({each.solution, noise_.verdict(each.reporting, each.all)});
            errors.push_back(noise_.standard_errors(each.reporting, each.all));
            if (is_clear_advance(means.back().score, errors.back())) ledger_.note_improvement();
        }
        if (means.empty()) return;
        for (const individual<Solution>& each : means) reported_.offer({0, each.score});
        measured_.emplace(means, errors);
        const front_member<Solution>& first = (*measured_)[0];
        const auto best = std::ranges::find(means, first.solution, &individual<Solution>::solution);
        ledger_.announce(best->solution, best->score, first.standard_errors.front());
    }

    bool is_clear_advance(const score& mean, const std::vector<double>& errors) const {
        if (!mean.feasible() || !reported_.has_front()) return mean.feasible();
        const objective_frame frame{reported_.points().table(), errors};
        std::vector<double> sure = gains_of(mean);
        for (std::size_t axis = 0; axis < sure.size(); ++axis)
            sure[axis] -=
                std::max(noise_tuning::proof * errors[axis], tuning::least_advance * frame.range[axis]);
        return !reported_.points().cover_of(sure);
    }

    ledger<Solution>& ledger_;
    call_queue<Solution>& calls_;
    pace<Solution> pace_;
    std::optional<pareto_front<Solution>>& measured_;
    std::vector<entrant> field_; ///< it must not be resized while draws are out
    archive<individual<Solution>> newcomers_{tuning::contenders};
    std::deque<Solution> shortlisted_; ///< the latest first
    archive<individual<int>> reported_{tuning::contenders};
    front_noise noise_;
    phase phase_ = phase::choosing;
    double turn_ = 0;
    double turn_began_ = 0;
    bool searched_ = false;
    std::coroutine_handle<> waiter_;
    task<> work_;
};

} // namespace cairn::detail
