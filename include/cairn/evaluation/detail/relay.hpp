#pragma once

#include <cairn/core/detail/finished_call.hpp>
#include <cairn/core/nested_search.hpp>
#include <cairn/evaluation/detail/failure_watch.hpp>
#include <cairn/evaluation/detail/noisy_answer.hpp>
#include <cairn/evaluation/detail/planned_call.hpp>

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Runs the optimizer, turns each of its candidates into calls, and hands it their outcomes in order. A
/// candidate takes more than one call if it fails and is tried again, or if it is scored by a mean.
template <encoding Space>
class relay {
public:
    using solution = solution_of<Space>;
    using method = std::function<task<>(context<Space>&)>;

    /// `noisy` is null where the function is not.
    relay(const search_settings<Space>& settings, std::uint64_t seed, call_queue<solution>& calls,
          failure_watch& failures, noisy_answer<solution>* noisy)
        : search_{settings, random_engine{seed}}, calls_{calls}, failures_{failures}, contest_{noisy} {}

    /// Starts the optimizer in a run that has `spent` so much already.
    [[gnu::cold]] void start(const method& searcher, const population<solution>& scored,
                             std::vector<solution> unscored, const effort& spent) {
        search_.tally().spent = spent;
        search_.clock_ = spent.seconds;
        search_.add_starts(scored);
        search_.work_ = score_starts_and_search(searcher, std::move(unscored));
        search_.work_->start();
    }

    bool finished() const { return search_.finished(); }
    stop_reason conclusion() const { return search_.conclusion(); }
    void replace_best(individual<solution> best) { search_.tally().best = std::move(best); }

    /// The first candidate that takes a call, while it is out.
    const solution* opening() const {
        return first_job_ == refused_first_ && !jobs_.empty() ? jobs_.front().asked : nullptr;
    }
    std::size_t passed() const { return first_job_ + jobs_.size(); }

    bool has_candidate() { return search_.queue().has_waiting(); }

    const solution& candidate() { return *search_.queue().next_waiting().solution; }

    /// Answers the next candidate without a call, as soon as it is its turn.
    [[gnu::cold]] void refuse(double breach) {
        jobs_.push_back({search_.queue().send_out().solution, {}});
        jobs_.back().result = {
            .value = cutoff::none(goal()).value, .violation = violation_for_breach(breach), .cost = 0};
        if (jobs_.size() == 1 && first_job_ == refused_first_) ++refused_first_;
        deliver_finished(0);
    }

    /// Plans the calls for the next candidate. A mean must be of true values.
    void pass() {
        const proposal<solution>& next = search_.queue().send_out();
        jobs_.push_back({next.solution, contest_ ? cutoff::none(goal()) : next.cutoff});
        plan(passed() - 1, contest_ ? contest_->sampling.draws_each() : 1);
    }

    /// A call that a journal answers is in what the run had spent at the start. Nested searches still count
    /// it.
    void discount(const score& quality) {
        --search_.tally().spent.evaluations;
        search_.tally().spent.feasible -= quality.feasible() ? 1 : 0;
    }

    void hear(std::size_t number, const outcome<solution>& result, receipt paid, bool may_retry) {
        job& own = jobs_[number - first_job_];
        --own.out;
        if (contest_ || own.attempts > 0 || number != first_job_ || failed(result)) {
            gather(own, result, paid);
            if (own.out == 0 && wants_more(own, may_retry)) plan(number, contest_ ? own.seen.calls : 1);
            if (own.out == 0 && contest_) conclude_mean(own);
        } else {
            deliver(result, paid);
        }
        deliver_finished(paid.clock);
    }

private:
    struct job {
        const solution* asked;
        cairn::cutoff cutoff;
        std::int64_t out = 0;
        std::int64_t attempts = 0;
        std::int64_t calls = 0;
        bool retried = false;
        outcome<solution> result{.cost = 0};
        draws seen{};
    };

    direction goal() const { return search_.run_.goal(); }

    [[gnu::cold]] task<> score_starts_and_search(const method& searcher, std::vector<solution> unscored) {
        population<solution> scored = co_await search_.run_.evaluate_all(std::move(unscored));
        std::erase_if(scored, [](const individual<solution>& start) { return is_refusal(start.score); });
        search_.add_starts(scored);
        co_await searcher(search_.run_);
    }

    void plan(std::size_t number, std::int64_t count) {
        job& own = jobs_[number - first_job_];
        own.out = count;
        while (count-- > 0) calls_.push({own.asked, own.cutoff, call_purpose::candidate, number});
    }

    /// The first success stands for the candidate, and only draws of the same solution join it.
    [[gnu::cold]] void gather(job& own, const outcome<solution>& result, receipt paid) {
        const double cost = own.result.cost + counted_cost(result.cost);
        if (failed(own.result)) {
            if (own.retried && !failed(result)) failures_.note_recovery();
            own.result = result;
        }
        own.result.cost = cost;
        own.calls += paid.calls;
        ++own.attempts;
        const bool same = answer_of(*own.asked, result) == answer_of(*own.asked, own.result);
        own.seen.add(same ? result.value : NAN, result.violation, result.constraints);
    }

    [[gnu::cold]] bool wants_more(job& own, bool may_retry) {
        if (failed(own.result)) return own.retried = may_retry && failures_.grant_retry(own.attempts);
        const auto& best = search_.best();
        return contest_ && best && own.result.further.empty() &&
               contest_->sampling.doubts(own.seen, best->score);
    }

    /// With several objectives a candidate is drawn once, since no one ratio of noise to signal suits them
    /// all.
    [[gnu::cold]] void conclude_mean(job& own) {
        score mean = contest_->sampling.score_of(own.seen, goal());
        mean.further = own.result.further;
        own.result.value = mean.value;
        own.result.violation = mean.violation;
        own.result.constraints = mean.constraints;
        const auto variables = static_cast<double>(search_.run_.space().size());
        if (mean.further.empty())
            contest_->sampling.note(own.seen, static_cast<double>(search_.spent().evaluations) / variables);
        contest_->consider(*own.asked, answer_of(*own.asked, own.result), mean, own.seen);
    }

    void deliver_finished(double clock) {
        while (!jobs_.empty() && jobs_.front().out == 0)
            deliver(outcome<solution>{std::move(jobs_.front().result)}, {clock, jobs_.front().calls});
    }

    void deliver(const outcome<solution>& result, receipt paid) {
        jobs_.pop_front();
        ++first_job_;
        search_.deliver(result, result.scored(goal()), paid);
    }

    search<Space> search_;
    call_queue<solution>& calls_;
    failure_watch& failures_;
    noisy_answer<solution>* contest_;
    std::deque<job> jobs_;
    std::size_t first_job_ = 0;
    std::size_t refused_first_ = 0; ///< candidates before the first that took a call
};

} // namespace cairn::detail
