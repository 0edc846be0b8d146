#pragma once

#include <cairn/scheduling/detail/exact/branching.hpp>
#include <cairn/scheduling/detail/exact/clause_store.hpp>
#include <cairn/scheduling/detail/exact/difference_arcs.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Traces a dead end back to a clause that rules out its like: causes replace bounds until only one stems
/// from the last decision (the first unique implication point; Marques-Silva and Sakallah, 1999).
class clause_learner {
public:
    struct lesson {
        std::vector<bound> clause{}; ///< empty if there is no solution; the first is the one to assert
        std::uint32_t level = 0;     ///< at which to assert it
        std::uint32_t glue = 1;
    };

    clause_learner(bound_trail& trail, const difference_arcs& arcs, clause_store& clauses, branching& choices)
        : trail_{trail}, arcs_{arcs}, clauses_{clauses}, choices_{choices} {}

    const lesson& learn() {
        notes_.resize(std::max(notes_.size(), trail_.events().size()));
        strongest_.resize(trail_.variables(), bound_trail::no_event);
        ++round_;
        lesson_.clause.clear();
        lesson_.level = 0;
        lesson_.glue = 1;
        earlier_.clear();
        facts_.clear();
        bound failed = trail_.failed();
        if (trail_.failure().what == cause::kind::arc) failed.least = trail_.high({failed.var}) + 1;
        explain(trail_.failure(), failed.least);
        facts_.push_back(!failed);
        level_ = open_ = 0;
        for (const bound fact : facts_)
            if (!trail_.holds_at_root(fact)) level_ = std::max(level_, event(trail_.event_of(fact)).level);
        if (level_ == 0) return lesson_;
        for (auto index = static_cast<std::uint32_t>(trail_.events().size());; --open_) {
            for (const bound fact : facts_) mark(fact);
            facts_.clear();
            while (notes_[--index].marked != round_) {
            }
            if (open_ == 1) return write_clause(index);
            explain(event(index).why, notes_[index].needed);
        }
    }

private:
    static constexpr int deepest_check = 8;

    struct note {
        std::uint64_t marked = 0, checked = 0; ///< in which round
        ticks needed = 0;
        ticks implied = 0; ///< if it was checked, the most that the clause's other bounds give
    };

    const bound_trail::event& event(std::uint32_t index) const { return trail_.events()[index]; }

    void explain(cause why, ticks least) {
        const std::size_t before = facts_.size();
        if (why.what == cause::kind::arc) arcs_.explain(why.index, least, facts_);
        if (why.what == cause::kind::clause) clauses_.explain(why.index, facts_);
        if (why.what == cause::kind::listed)
            facts_.insert(facts_.end(), trail_.list_of(why).begin(), trail_.list_of(why).end());
        trail_.effort += 4 * static_cast<std::int64_t>(facts_.size() - before);
    }

    void mark(bound fact) {
        if (trail_.holds_at_root(fact)) return;
        const std::uint32_t index = trail_.event_of(fact);
        note& noted = notes_[index];
        if (noted.marked == round_) {
            noted.needed = std::max(noted.needed, fact.least);
            return;
        }
        noted.marked = round_;
        noted.needed = fact.least;
        choices_.bump(fact);
        if (event(index).level == level_)
            ++open_;
        else
            earlier_.push_back(index);
    }

    const lesson& write_clause(std::uint32_t last) {
        std::ranges::sort(earlier_, std::greater{});
        strongest_[event(last).var] = last;
        std::erase_if(earlier_, [&](std::uint32_t index) {
            std::uint32_t& strongest = strongest_[event(index).var];
            if (strongest == bound_trail::no_event) strongest = index;
            return strongest != index;
        });
        lesson_.clause.push_back(!bound{event(last).var, notes_[last].needed});
        for (std::uint32_t level = level_; const std::uint32_t index : earlier_) {
            if (follows(index, notes_[index].needed, deepest_check)) continue;
            lesson_.clause.push_back(!bound{event(index).var, notes_[index].needed});
            lesson_.level = std::max(lesson_.level, event(index).level);
            lesson_.glue += std::exchange(level, event(index).level) != event(index).level ? 1 : 0;
        }
        strongest_[event(last).var] = bound_trail::no_event;
        for (const std::uint32_t index : earlier_) strongest_[event(index).var] = bound_trail::no_event;
        return lesson_;
    }

    /// Whether earlier bounds of the clause imply that an event's variable is at least `least`.
    bool follows(std::uint32_t index, ticks least, int depth) {
        if (notes_[index].checked == round_) return notes_[index].implied >= least;
        if (depth == 0 || event(index).why.what == cause::kind::decision) return false;
        const std::size_t first = facts_.size();
        explain(event(index).why, least);
        bool all = true;
        for (std::size_t place = first; all && place < facts_.size(); ++place) {
            const bound fact = facts_[place];
            const std::uint32_t kept = strongest_[fact.var];
            all = trail_.holds_at_root(fact) || (kept < index && notes_[kept].needed >= fact.least) ||
                  follows(trail_.event_of(fact), fact.least, depth - 1);
        }
        facts_.resize(first);
        notes_[index].checked = round_;
        notes_[index].implied = all ? least : INT64_MIN;
        return all;
    }

    bound_trail& trail_;
    const difference_arcs& arcs_;
    clause_store& clauses_;
    branching& choices_;
    std::vector<note> notes_;              ///< for each event
    std::vector<std::uint32_t> strongest_; ///< for each variable, its event in the clause
    std::vector<std::uint32_t> earlier_;   ///< marked events from before the last decision
    std::vector<bound> facts_;
    lesson lesson_;
    std::uint64_t round_ = 0;
    std::uint32_t level_ = 0, open_ = 0;
};

} // namespace cairn::scheduling::detail
