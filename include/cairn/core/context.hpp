#pragma once

#include <cairn/core/detail/proposals.hpp>
#include <cairn/core/detail/tally.hpp>
#include <cairn/core/effort.hpp>
#include <cairn/core/observer.hpp>
#include <cairn/core/only_if.hpp>
#include <cairn/core/stop_reason.hpp>
#include <cairn/core/task.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {

template <encoding Space>
class search;

namespace detail {

/// Whoever drives a search: the run loop, or the search that it is nested in.
template <solution Solution>
struct supervisor {
    virtual void report(const generation_report& generation) = 0;
    virtual void nominate(std::optional<individual<Solution>> leader) = 0;
    virtual void shortlist(Solution x) = 0;
    virtual std::optional<double> noise() const = 0;
    virtual bool interrupted() const = 0;

protected:
    ~supervisor() = default;
};

/// What stays the same throughout a search.
template <encoding Space>
struct search_settings {
    const Space* space;
    direction goal;
    std::size_t batch;
    limits horizon;
    supervisor<solution_of<Space>>* above;
    std::size_t workers;
    double tolerance = default_tolerance;
    const breach_measure<solution_of<Space>>* breach = nullptr;
};

} // namespace detail

/// An optimizer's whole view of a run: it proposes candidates here, and hears how good they are.
template <encoding Space>
class context final : public detail::supervisor<solution_of<Space>> {
public:
    using solution = solution_of<Space>;

    context(const context&) = delete;
    context& operator=(const context&) = delete;
    ~context() = default;

    const Space& space() const { return *settings_.space; }
    direction goal() const { return settings_.goal; }
    /// Within which an equality holds.
    double tolerance() const { return settings_.tolerance; }
    random_engine& random() { return random_; }
    /// How many candidates to keep out at once, to keep every worker busy.
    std::size_t batch() const { return settings_.batch; }
    /// The fewest candidates that leave no worker idle. It differs between machines, so only a search that
    /// the clock steers may go by it.
    std::size_t workers() const { return settings_.workers; }
    /// The user's starting solutions, all scored.
    const population<solution>& starts() const { return starts_; }
    /// What earlier stages of this search have scored and kept, so that no later one pays for it again.
    const population<solution>& known() const { return known_; }
    void keep_known(individual<solution> scored) { known_.push_back(std::move(scored)); }
    const std::optional<individual<solution>>& best() const { return tally_.best; }
    const effort& spent() const { return tally_.spent; }
    const limits& horizon() const { return settings_.horizon; }
    /// The share of the horizon that is spent, from 0 to 1. A run may stop before 1, or go on past it.
    double progress() const { return settings_.horizon.share_of(tally_.spent); }

    /// Whether the run has an `only_if`, and by how much `x` breaks it. A candidate that does costs no
    /// evaluation, and ranks below all that were evaluated, in the order of its breach.
    bool restricted() const { return settings_.breach != nullptr; }
    double breach(const solution& x) const { return restricted() ? (*settings_.breach)(x) : 0; }

    /// `co_await` this for the scored individual. If a score below `to_beat` is of no use, say so:
    /// the function may then give up, and return any such score.
    auto evaluate(solution x, const score& to_beat = {}) {
        return detail::scoring<solution, individual<solution>>{queue_, {std::move(x)}, cutoff_at(to_beat)};
    }

    /// `co_await` this for the scored population, in the same order.
    auto evaluate_all(std::vector<solution> solutions, const score& to_beat = {}) {
        population<solution> members;
        members.reserve(solutions.size());
        for (solution& x : solutions) members.push_back({std::move(x)});
        return detail::scoring<solution, population<solution>>{queue_, std::move(members),
                                                               cutoff_at(to_beat)};
    }

    /// Ends a generation or an iteration, for observers and for budgets that count them.
    void report(const generation_report& generation) override {
        ++tally_.spent.generations;
        if (reports_) settings_.above->report(generation);
    }

    /// Whether the function is noisy. This never changes during a search: where noise shows late, the search
    /// is started again.
    bool noisy() const { return noise().has_value(); }

    /// On a noisy function, the standard deviation of a score's value as far as it is known yet.
    std::optional<double> noise() const override { return settings_.above->noise(); }

    /// On a noisy function, enters `x` in the next race for the answer, though it may have no score.
    void shortlist(solution x) override { settings_.above->shortlist(std::move(x)); }

    /// Makes `leader` the run's answer, and what `target` is tested on. On a noisy function the run still
    /// measures it. `std::nullopt` takes that back.
    void nominate(std::optional<individual<solution>> leader) override {
        settings_.above->nominate(std::move(leader));
    }

    /// Whether the clock or the stop token has ended the run. Long computations look now and then.
    bool interrupted() const override { return settings_.above->interrupted(); }

    /// Adds to the starting solutions, for a later stage of this search.
    void add_start(individual<solution> scored) { starts_.push_back(std::move(scored)); }

    /// Goes on as if the run had no starting solutions.
    void forget_starts() {
        starts_.clear();
        tally_.best.reset();
    }

    /// Says why the optimizer is about to return, where that is not `converged`.
    void conclude(stop_reason reason) { conclusion_ = reason; }

private:
    friend class search<Space>;

    context(const detail::search_settings<Space>& settings, random_engine random)
        : settings_{settings}, random_{random} {}

    // Never above the best, so that a value given up on cannot become the result. One number cannot say that
    // of several objectives.
    cutoff cutoff_at(const score& to_beat) const {
        if (!to_beat.feasible() || !best() || !best()->score.feasible() || !best()->score.further.empty())
            return cutoff::none(goal());
        return {std::min(to_beat, best()->score).value};
    }

    detail::search_settings<Space> settings_;
    random_engine random_;
    population<solution> starts_;
    population<solution> known_;
    detail::tally<solution> tally_;
    detail::proposal_queue<solution> queue_;
    stop_reason conclusion_ = stop_reason::converged;
    bool reports_ = true;
};

} // namespace cairn
