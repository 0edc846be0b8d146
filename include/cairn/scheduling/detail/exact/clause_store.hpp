#pragma once

#include <cairn/scheduling/detail/exact/bound_trail.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// Lists of bounds of which at least one holds. Only the first two of each are watched (Moskewicz et al.,
/// 2001).
class clause_store {
public:
    void add_variable() { watches_.resize(watches_.size() + 2); }
    std::size_t learned() const { return learned_; }

    /// `glue` is the number of decisions that a learned clause spans, and 0 for one that must stay.
    cause add(std::span<const bound> literals, std::uint32_t glue) {
        const auto index = static_cast<std::uint32_t>(clauses_.size());
        clauses_.push_back({literals_.size(), static_cast<std::uint32_t>(literals.size()), glue, ++clock_});
        literals_.insert(literals_.end(), literals.begin(), literals.end());
        watch_for(literals[0], index, literals[1]);
        watch_for(literals[1], index, literals[0]);
        learned_ += glue > 0 ? 1 : 0;
        return {cause::kind::clause, index};
    }

    bool propagate(bound_trail& trail, std::uint32_t index) {
        const bound_trail::event changed = trail.events()[index];
        std::vector<watch>& list = watches_[changed.var];
        trail.effort += static_cast<std::int64_t>(list.size() / 2);
        for (std::size_t place = 0; place < list.size(); ++place) {
            watch& seen = list[place];
            if (seen.least > changed.after || seen.least <= changed.before || trail.holds(seen.other()))
                continue;
            const std::uint32_t clause = seen.clause;
            const std::span<bound> literals = literals_of(clause);
            if (literals[0].var == (changed.var ^ 1U)) std::swap(literals[0], literals[1]);
            seen = {seen.least, literals[0].least, literals[0].var, clause};
            if (trail.holds(literals[0])) continue;
            auto open = literals.begin() + 2;
            while (open != literals.end() && trail.fails(*open)) ++open;
            trail.effort += 8 + (open - literals.begin()) / 2;
            if (open == literals.end()) {
                if (!trail.set(literals[0], {cause::kind::clause, clause})) return false;
                continue;
            }
            std::swap(literals[1], *open);
            list[place--] = list.back();
            list.pop_back();
            watch_for(literals[1], clause, literals[0]);
        }
        return true;
    }

    /// What made a clause assert its first bound.
    void explain(std::uint32_t index, std::vector<bound>& facts) {
        clauses_[index].used = clock_;
        for (const bound literal : literals_of(index).subspan(1)) facts.push_back(!literal);
    }

    /// Forgets the half of the learned clauses that has lain unused longest, and all that hold anyway.
    /// No decision may stand, and all must be propagated.
    void forget(const bound_trail& trail) {
        std::vector<std::uint64_t> uses;
        for (const header& each : clauses_)
            if (each.glue > 0) uses.push_back(each.used);
        std::ranges::sort(uses);
        clause_store kept;
        kept.watches_.resize(watches_.size());
        std::vector<bound> open;
        for (std::uint32_t index = 0; index < clauses_.size(); ++index) {
            const header& each = clauses_[index];
            if (each.glue > lasting_glue && each.used < uses[uses.size() / 2]) continue;
            open.assign(literals_of(index).begin(), literals_of(index).end());
            std::erase_if(open, [&](bound literal) { return trail.fails(literal); });
            if (std::ranges::any_of(open, [&](bound literal) { return trail.holds(literal); })) continue;
            kept.add(open, each.glue);
            kept.clauses_.back().used = each.used;
        }
        kept.clock_ = clock_;
        *this = std::move(kept);
    }

private:
    static constexpr std::uint32_t lasting_glue = 2;

    struct header {
        std::size_t first;
        std::uint32_t size, glue;
        std::uint64_t used;
    };

    struct watch {
        ticks least; ///< from which on the watched bound fails
        ticks other_least;
        variable other_var;
        std::uint32_t clause;

        /// While this holds, the clause need not be looked at.
        bound other() const { return {other_var, other_least}; }
    };

    std::span<bound> literals_of(std::uint32_t index) {
        return {literals_.data() + clauses_[index].first, clauses_[index].size};
    }

    void watch_for(bound literal, std::uint32_t clause, bound other) {
        watches_[(!literal).var].push_back({(!literal).least, other.least, other.var, clause});
    }

    std::vector<header> clauses_;
    std::vector<bound> literals_; ///< no clause has two on one variable
    std::vector<std::vector<watch>> watches_{2};
    std::size_t learned_ = 0;
    std::uint64_t clock_ = 0;
};

} // namespace cairn::scheduling::detail
