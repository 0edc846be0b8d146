#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/detail/strands.hpp>
#include <cairn/evaluation/detail/solution_memory.hpp>

#include <cmath>
#include <coroutine>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace cairn {

/// A context with a cache of scores: it does not pay twice for one solution, even when two strands ask for it
/// at once. A failed solution gets further chances, and on a noisy function every solution is measured again.
template <encoding Space>
class oracle {
public:
    using solution = solution_of<Space>;

    oracle(context<Space>& run, std::size_t max_bytes)
        : run_{&run}, memory_{run.space(), run.goal(), max_bytes}, noisy_{run.noisy()} {
        for (const auto* scored : {&run.starts(), &run.known()})
            for (const auto& each : *scored) remember(each);
        if constexpr (discrete_encoding<Space>)
            if (!noisy_) {
                points_ = 1;
                for (std::size_t variable = 0; variable < space().size(); ++variable)
                    points_ *= space().values(variable);
            }
    }

    context<Space>& run() const { return *run_; }
    const Space& space() const { return run_->space(); }
    random_engine& random() const { return run_->random(); }

    /// How many solutions it was asked for, known ones included.
    std::int64_t asked() const { return asked_; }

    /// Whether the function has given a violation, slack or a list; and whether that or `only_if` limits the
    /// run.
    bool reports_constraints() const { return constrained_; }
    bool shows_constraints() const { return constrained_ || run_->restricted(); }

    /// The first lists of constraints that it has seen, which have the lengths of all.
    const constraint_values& listed() const { return listed_; }

    /// A start that came with a plain value has no lists. If the function gives them, this evaluates it once.
    task<individual<solution>> with_lists(individual<solution> known) {
        if (lacks_lists(known.score)) known = co_await evaluate(std::move(known.solution));
        co_return known;
    }

    void remember(const individual<solution>& known) {
        look_at(known.score);
        if (!noisy_) keep(memory_.key_of(known.solution), known, false);
    }

    /// From now on `watcher` sees what this pays for.
    void watch(std::function<void(const individual<solution>&)> watcher) { watcher_ = std::move(watcher); }

    /// Lets the run keep that, for later stages.
    void keep_all_known() {
        watch([run = run_](const individual<solution>& scored) { run->keep_known(scored); });
    }

    /// `co_await` this for the scored individual.
    task<individual<solution>> evaluate(solution x) {
        const std::uint64_t key = key_of(x);
        individual<solution> scored{std::move(x)};
        ++asked_;
        if (key == 0) {
            scored = co_await run_->evaluate(std::move(scored.solution));
            look_at(scored.score);
            if (watcher_) watcher_(scored);
            co_return scored;
        }
        if (memory_.recall(key, scored, run_->spent().evaluations) && !lacks_lists(scored.score))
            co_return scored;
        if (const auto [entry, first] = pending_.try_emplace(key); !first) {
            waiter queued{.latest = &entry->second, .answer = &scored};
            co_await queued;
            co_return scored;
        }
        const std::size_t retried = memory_.has_failed(key) ? 1 : 0;
        retrying_ += retried;
        individual<solution> answer = co_await run_->evaluate(scored.solution);
        retrying_ -= retried;
        look_at(answer.score);
        settle(key, answer, answer.solution != scored.solution);
        co_return answer;
    }

    /// Scores each of `members` in place, all at once.
    task<> evaluate_all(population<solution>& members) {
        if (members.size() == 1) return evaluate_in_place(members[0]);
        std::size_t next = 0;
        return detail::in_strands(members.size(), [&] { return evaluate_in_place(members[next++]); });
    }

    /// `co_await` this for the scored population, in the same order.
    task<population<solution>> evaluate_all(std::vector<solution> solutions) {
        population<solution> members;
        members.reserve(solutions.size());
        for (solution& x : solutions) members.push_back({std::move(x)});
        co_await evaluate_all(members);
        co_return members;
    }

    /// Where nothing new is left to try, lets the failed solutions be tried again. False if that is of no
    /// use.
    bool pardon() { return memory_.pardon(); }

    /// Whether every solution of a discrete space has been paid for.
    bool exhausted() const {
        return static_cast<double>(memory_.size() + pending_.size() - retrying_) >= points_;
    }

    /// Whether most have, so that it is quicker to finish the space than to search it.
    bool nearly_exhausted() const { return static_cast<double>(memory_.size()) >= 0.9 * points_; }

    /// Whether `x` would cost an evaluation.
    bool is_new(const solution& x) {
        const std::uint64_t key = key_of(x);
        return key == 0 || (!memory_.holds(key) && !pending_.contains(key));
    }

    /// A solution that is new, and random while most are. There must be one.
    solution unseen()
        requires discrete_encoding<Space>
    {
        constexpr int attempts = 8;
        for (int attempt = 0; attempt < attempts; ++attempt)
            if (solution x = space().random(random()); is_new(x)) return x;
        if (!cursor_) cursor_ = space().random(random());
        for (double left = points_; left > 0 && !is_new(*cursor_); --left) count_up(*cursor_);
        return *cursor_;
    }

private:
    /// A strand that waits for another's evaluation, in a list of those that do.
    struct waiter {
        waiter** latest;
        individual<solution>* answer;
        waiter* earlier = nullptr;
        std::coroutine_handle<> strand{};

        auto operator co_await() {
            struct joining : std::suspend_always {
                waiter* self;
                void await_suspend(std::coroutine_handle<> suspended) const {
                    self->strand = suspended;
                    self->earlier = std::exchange(*self->latest, self);
                }
            };
            return joining{{}, this};
        }
    };

    std::uint64_t key_of(const solution& x) { return noisy_ ? 0 : memory_.key_of(x); }

    bool lacks_lists(const score& quality) const {
        return !listed_.empty() && quality.constraints.empty() && std::isfinite(quality.value);
    }

    void look_at(const score& quality) {
        if (listed_.empty()) listed_ = quality.constraints;
        constrained_ =
            constrained_ || (std::isfinite(quality.value) &&
                             (quality.violation > 0 || quality.slack > 0 || !quality.constraints.empty()));
    }

    task<> evaluate_in_place(individual<solution>& member) {
        member = co_await evaluate(std::move(member.solution));
    }

    void keep(std::uint64_t key, const individual<solution>& x, bool improved) {
        memory_.make_room();
        memory_.keep(key, x, improved, run_->spent().evaluations);
        if (pending_.empty() && exhausted()) pardon();
    }

    void settle(std::uint64_t key, const individual<solution>& answer, bool improved) {
        waiter* next = pending_.extract(key).mapped();
        keep(key, answer, improved);
        if (watcher_) watcher_(answer);
        while (next != nullptr) {
            *next->answer = answer;
            std::exchange(next, next->earlier)->strand.resume();
        }
    }

    void count_up(solution& x) const {
        for (std::size_t variable = 0; variable < space().size(); ++variable) {
            const int next = (static_cast<int>(x[variable]) + 1) % space().values(variable);
            space().set(x, variable, next);
            if (next != 0) return;
        }
    }

    context<Space>* run_;
    detail::solution_memory<Space> memory_;
    std::unordered_map<std::uint64_t, waiter*> pending_;
    std::size_t retrying_ = 0; ///< of those, the ones that the memory holds as failed
    bool noisy_;
    bool constrained_ = false;
    constraint_values listed_;
    std::function<void(const individual<solution>&)> watcher_;
    double points_ = HUGE_VAL;
    std::optional<solution> cursor_;
    std::int64_t asked_ = 0;
};

} // namespace cairn
