#pragma once

#include <cairn/scheduling/detail/exact/bound_trail.hpp>

#include <cstdint>
#include <vector>

namespace cairn::scheduling::detail {

/// Constraints of the form "if `guard`, then `to` is at least `from` plus `lag`".
class difference_arcs {
public:
    void add_variable() {
        leaving_.resize(leaving_.size() + 2);
        guarded_.resize(guarded_.size() + 2);
    }

    /// Returns false on a contradiction, as all that follows does.
    bool add(bound_trail& trail, term from, term to, bound guard) {
        const ticks lag = from.offset - to.offset;
        for (arc added : {arc{from.var, to.var, lag, guard}, arc{to.var ^ 1U, from.var ^ 1U, lag, guard}}) {
            added.index = static_cast<std::uint32_t>(arcs_.size());
            arcs_.push_back(added);
            leaving_[added.from].push_back(added);
            if (!trail.holds(guard)) guarded_[guard.var].push_back(added);
            if (!follow(trail, added)) return false;
        }
        return true;
    }

    bool propagate(bound_trail& trail, std::uint32_t index) {
        const bound_trail::event changed = trail.events()[index];
        for (const arc& each : guarded_[changed.var])
            if (each.guard.least > changed.before && each.guard.least <= changed.after &&
                !follow(trail, each))
                return false;
        if (trail.latest(changed.var) != index) return true; // a later event will do it
        trail.effort += static_cast<std::int64_t>(leaving_[changed.var].size());
        for (const arc& each : leaving_[changed.var])
            if (changed.after + each.lag > trail.low({each.to}) && !follow(trail, each)) return false;
        return true;
    }

    /// The weakest bounds from which an arc gives `least`.
    void explain(std::uint32_t index, ticks least, std::vector<bound>& facts) const {
        facts.push_back({arcs_[index].from, least - arcs_[index].lag});
        facts.push_back(arcs_[index].guard);
    }

private:
    struct arc {
        variable from, to;
        ticks lag;
        bound guard;
        std::uint32_t index = 0;
    };

    bool follow(bound_trail& trail, const arc& taken) const {
        const bound reached{taken.to, trail.low({taken.from}) + taken.lag};
        if (trail.holds(taken.guard))
            return trail.holds(reached) ||
                   (!closes_cycle(trail, taken) && trail.set(reached, {cause::kind::arc, taken.index}));
        if (!trail.fails(reached) || trail.fails(taken.guard)) return true;
        const ticks high = trail.high({taken.to});
        trail.because({taken.from, high + 1 - taken.lag});
        trail.because(term{taken.to} <= high);
        return trail.set(!taken.guard, trail.listed());
    }

    /// A bound that raises itself lies on a cycle of positive length. Its guards alone are to blame, at
    /// whatever time the cycle lies.
    bool closes_cycle(bound_trail& trail, const arc& closing) const {
        const std::uint32_t first = trail.latest(closing.to);
        if (first == bound_trail::no_event || trail.events()[first].level != trail.level()) return false;
        const auto walk = [&](auto visit) {
            std::uint32_t index = trail.latest(closing.from);
            while (index > first && index != bound_trail::no_event) {
                const bound_trail::event& step = trail.events()[index];
                if (step.why.what != cause::kind::arc) return false;
                const arc& before = arcs_[step.why.index];
                const std::uint32_t source = trail.latest(before.from);
                if (source >= index) return false;
                visit(before.guard);
                index = source;
            }
            return index == first;
        };
        if (!walk([](bound /*guard*/) {})) return false;
        walk([&](bound guard) { trail.because(guard); });
        trail.because(closing.guard);
        return !trail.set(!always, trail.listed());
    }

    std::vector<arc> arcs_;
    std::vector<std::vector<arc>> leaving_{2}, guarded_{2};
};

} // namespace cairn::scheduling::detail
