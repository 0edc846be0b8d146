#pragma once

#include <cairn/core/optimizer.hpp>

#include <coroutine>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {
namespace detail {

template <encoding Space>
class relay;

} // namespace detail

/// What a nested search may have of its own. Whatever is left out, it shares with the one around it.
template <solution Solution>
struct nesting {
    std::optional<limits> horizon{};
    std::optional<population<Solution>> starts{};
    bool reports = true; ///< whether observers hear of its generations
};

/// What gives solutions their scores, as a `context` and an `oracle` do.
template <class Scorer, class Space>
concept scorer = requires(Scorer& scores, std::vector<solution_of<Space>> asked) {
    { scores.evaluate_all(std::move(asked)).await_resume() } -> std::same_as<population<solution_of<Space>>>;
};

/// One optimizer at work. An optimizer can hold others as searches, and run each a stretch at a time:
/// a search that is paused and taken up again proposes just what an unbroken one would.
template <encoding Space>
class search final : detail::listener<solution_of<Space>> {
public:
    using solution = solution_of<Space>;

    /// Nests `method` in `outer`, with random numbers of its own. `found` must outlive the search.
    template <optimizer<Space> Optimizer>
    search(context<Space>& outer, Optimizer method, findings_of<Optimizer, Space>& found,
           nesting<solution> own = {})
        : search{outer, std::move(own)} {
        work_ = hold<Optimizer>(std::move(method), &found);
    }

    /// The same, where the findings are of no interest.
    template <optimizer<Space> Optimizer>
    search(context<Space>& outer, Optimizer method, nesting<solution> own = {})
        : search{outer, std::move(own)} {
        work_ = hold<Optimizer>(std::move(method), nullptr);
    }

    ~search() = default;

    /// Goes on until the search has reached `pause`, counted from its start, or has finished.
    /// Evaluations are counted exactly; other limits may be passed by the candidates still out. So may
    /// evaluations, by a candidate that takes several calls.
    task<> advance(limits pause) {
        pause_ = pause;
        clock_ = outer_->spent().seconds;
        work_->start();
        pass_on();
        if (run_.queue_.out() > 0) co_await detail::until_resumed{{}, &waiter_};
    }

    /// In place of `advance`: scores all the candidates that are waiting through `scorer`, such as an
    /// `oracle` that it shares with other searches. Costs are then not counted.
    template <scorer<Space> Scorer>
    task<> advance_through(Scorer& scores) {
        work_->start();
        std::vector<solution> asked;
        while (queue().has_waiting()) asked.push_back(*queue().send_out().solution);
        population<solution> answers = co_await scores.evaluate_all(std::move(asked));
        for (individual<solution>& answer : answers)
            deliver({.cost = 0, .improved = std::move(answer.solution)}, answer.score, {});
    }

    /// Shows `watcher` the score of each evaluation, and the effort up to it.
    void watch(std::function<void(const score&, const effort&)> watcher) { watcher_ = std::move(watcher); }

    bool finished() const { return work_->done(); }
    /// Why it finished, once it has.
    stop_reason conclusion() const { return run_.conclusion_; }
    const effort& spent() const { return run_.spent(); }
    const std::optional<individual<solution>>& best() const { return run_.best(); }

private:
    friend class detail::relay<Space>;

    search(const detail::search_settings<Space>& settings, random_engine random) : run_{settings, random} {}

    search(context<Space>& outer, nesting<solution> own)
        : search{{&outer.space(), outer.goal(), outer.batch(), own.horizon.value_or(outer.horizon()), &outer,
                  outer.workers(), outer.tolerance(), outer.settings_.breach},
                 outer.random().fork()} {
        outer_ = &outer;
        run_.reports_ = own.reports;
        add_starts(own.starts ? *own.starts : outer.starts());
    }

    template <class Optimizer>
    task<> hold(Optimizer method, findings_of<Optimizer, Space>* found) {
        findings_of<Optimizer, Space> unwanted;
        task<> work = detail::search_with(method, run_, found != nullptr ? *found : unwanted);
        co_await std::move(work);
    }

    void add_starts(const population<solution>& scored) {
        for (const individual<solution>& start : scored) {
            run_.tally_.consider(start.solution, start.score);
            run_.starts_.push_back(start);
        }
    }

    detail::tally<solution>& tally() { return run_.tally_; }
    detail::proposal_queue<solution>& queue() { return run_.queue_; }

    /// Gives the optimizer the outcome of its oldest candidate, and lets it go on.
    void deliver(const outcome<solution>& result, const score& quality, detail::receipt paid) {
        const detail::proposal<solution> oldest = queue().take_back();
        run_.tally_.count(result.improved ? *result.improved : *oldest.solution, quality, result.cost,
                          paid.calls);
        if (paid.clock > clock_) run_.tally_.spent.seconds += paid.clock - std::exchange(clock_, paid.clock);
        if (watcher_) watcher_(quality, spent());
        oldest.waiting->hear(result, quality, paid);
    }

    void pass_on() {
        while (queue().has_waiting() && queue().out() < run_.batch()) {
            effort committed = spent();
            committed.evaluations += static_cast<std::int64_t>(queue().out());
            if (pause_.reached_by(committed)) return;
            const detail::proposal<solution>& next = queue().send_out();
            outer_->queue_.push({next.solution, next.cutoff, this});
        }
    }

    void hear(const outcome<solution>& result, const score& quality, detail::receipt paid) override {
        deliver(result, quality, paid);
        pass_on();
        if (queue().out() == 0) waiter_.resume();
    }

    context<Space> run_;
    std::optional<task<>> work_;
    context<Space>* outer_ = nullptr;
    std::function<void(const score&, const effort&)> watcher_;
    limits pause_;
    double clock_ = 0;
    std::coroutine_handle<> waiter_;
};

} // namespace cairn
