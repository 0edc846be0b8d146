#pragma once

#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/detail/exact/clause_learner.hpp>
#include <cairn/scheduling/detail/exact/cumulative.hpp>
#include <cairn/scheduling/detail/exact/linear_row.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// A depth-first search that learns a clause from each dead end (lazy clause generation; Ohrimenko, Stuckey
/// and Codish, 2009), on integers under clauses, arcs, sums and renewable resources.
class clause_solver {
public:
    enum class verdict { solved, refuted, paused };

    clause_solver() = default;
    clause_solver(const clause_solver&) = delete;
    clause_solver& operator=(const clause_solver&) = delete;
    ~clause_solver() = default;

    const bound_trail& trail() const { return trail_; }
    std::int64_t dead_ends() const { return dead_ends_; }
    void aim(term x, ticks value) { choices_.aim(x, value); }

    term add_variable(ticks low, ticks high, bool required = false, double rank = 0) {
        refuted_ = refuted_ || low > high;
        trail_.effort += 40;
        arcs_.add_variable();
        clauses_.add_variable();
        choices_.add_variable(required, rank);
        readers_.resize(readers_.size() + 2);
        return trail_.add_variable(low, std::max(low, high));
    }

    void add_arc(term from, term to, bound guard = always) {
        trail_.effort += 40;
        refuted_ = refuted_ || !arcs_.add(trail_, from, to, guard);
    }

    void add_clause(std::vector<bound> literals) {
        trail_.effort += 40;
        std::erase_if(literals, [&](bound literal) { return trail_.fails(literal); });
        if (std::ranges::any_of(literals, [&](bound literal) { return trail_.holds(literal); })) return;
        if (literals.size() > 1)
            clauses_.add(literals, 0);
        else
            refuted_ = refuted_ || literals.empty() || !trail_.set(literals[0], {});
    }

    /// All rows must be added before any resource.
    void add_row(linear_row row) {
        for (const auto& [weight, x] : row.terms) readers_[x.var].push_back(stale_.size());
        stale_.push_back(1);
        rows_.push_back(std::move(row));
    }

    void add_resource(cumulative resource) {
        for (const cumulative::task& each : resource.tasks)
            for (const term x : {each.start, -each.start, each.end, -each.end, each.load})
                if (readers_[x.var].empty() || readers_[x.var].back() != stale_.size())
                    readers_[x.var].push_back(stale_.size());
        stale_.push_back(1);
        resources_.push_back(std::move(resource));
    }

    const linear_row& row(std::size_t index) const { return rows_[index]; }

    void tighten(std::size_t index, amount limit) {
        if (limit >= rows_[index].limit) return;
        back_to(0);
        rows_[index].limit = limit;
        stale_[index] = 1;
    }

    /// Goes on until the trail holds a solution, or its effort has reached `until`.
    verdict solve(std::int64_t until, const stop_check& stop) {
        for (std::int64_t told = trail_.effort; !refuted_;) {
            if (trail_.size() > longest_trail) trail_.effort = std::max(trail_.effort, until);
            if (trail_.effort >= until || stop.raised(trail_.effort - std::exchange(told, trail_.effort)))
                return verdict::paused;
            const auto stale = static_cast<std::size_t>(std::ranges::find(stale_, 1) - stale_.begin());
            if (next_event_ < trail_.events().size()) {
                if (!follow_events()) learn();
            } else if (stale < stale_.size()) {
                if (!look_again(stale)) learn();
            } else if (dead_ends_ >= next_restart_) {
                restart();
            } else if (const std::optional<bound> decision = choices_.choose(trail_)) {
                trail_.decide(*decision);
            } else {
                return verdict::solved;
            }
        }
        return verdict::refuted;
    }

private:
    static constexpr std::int64_t restart_unit = 50;
    /// Where times are huge, a lag and a resource can push two jobs on by one unit in turn. That is given up.
    static constexpr std::size_t longest_trail = 2'000'000;

    bool follow_events() {
        for (int left = 1000; left > 0 && next_event_ < trail_.events().size(); --left, ++next_event_) {
            trail_.effort += 8;
            for (const std::size_t reader : readers_[trail_.events()[next_event_].var]) stale_[reader] = 1;
            if (!clauses_.propagate(trail_, next_event_) || !arcs_.propagate(trail_, next_event_))
                return false;
        }
        return true;
    }

    bool look_again(std::size_t index) {
        stale_[index] = 0;
        return index < rows_.size() ? rows_[index].propagate(trail_)
                                    : resources_[index - rows_.size()].propagate(trail_);
    }

    void back_to(std::uint32_t level) {
        if (level >= trail_.level()) return;
        trail_.back_to(level, [&](variable var) { choices_.offer(var); });
        next_event_ = static_cast<std::uint32_t>(trail_.events().size());
        std::ranges::fill(stale_, 0);
    }

    void learn() {
        ++dead_ends_;
        const clause_learner::lesson& learned = learner_.learn();
        refuted_ = learned.clause.empty();
        if (refuted_) return;
        back_to(learned.level);
        trail_.set(learned.clause[0],
                   learned.clause.size() > 1 ? clauses_.add(learned.clause, learned.glue) : cause{});
        choices_.decay();
    }

    /// The stretches between restarts follow Luby's sequence, in Knuth's form.
    void restart() {
        if (trail_.level() > 0) return back_to(0);
        luby_ = (luby_.first & -luby_.first) == luby_.second ? std::pair{luby_.first + 1, std::int64_t{1}}
                                                             : std::pair{luby_.first, 2 * luby_.second};
        next_restart_ = dead_ends_ + restart_unit * luby_.second;
        if (clauses_.learned() < most_learned_) return;
        clauses_.forget(trail_);
        most_learned_ = std::max(most_learned_ + 100, clauses_.learned() + 1000);
    }

    bound_trail trail_;
    difference_arcs arcs_;
    clause_store clauses_;
    branching choices_;
    clause_learner learner_{trail_, arcs_, clauses_, choices_};
    std::vector<linear_row> rows_;
    std::vector<cumulative> resources_;
    std::vector<std::vector<std::size_t>> readers_{
        2};                   ///< for each variable, the rows and resources that it is in
    std::vector<char> stale_; ///< for each of those, whether it must look again
    std::uint32_t next_event_ = 0;
    bool refuted_ = false;
    std::int64_t dead_ends_ = 0, next_restart_ = restart_unit;
    std::pair<std::int64_t, std::int64_t> luby_{1, 1};
    std::size_t most_learned_ = 3000;
};

} // namespace cairn::scheduling::detail
