#pragma once

#include <cairn/encodings/detail/parameters/structure.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn::detail {

/// Journals store a digest of what a space draws, so a change here refuses those of heavily forbidden spaces.
struct repair_tuning {
    static constexpr int plain_draws = 50;              ///< draws stay uniform unless over 90% is forbidden
    static constexpr std::size_t steps = 100;           ///< for a move, for keys or for a draw
    static constexpr std::size_t steps_per_broken = 20; ///< more for each rule that is broken at first
    static constexpr std::size_t first_steps = 300'000; ///< to find any allowed configuration at all
    static constexpr std::size_t comparisons = 100'000'000; ///< ends any repair within a second or so
    static constexpr double uphill = 0.1;     ///< the chance to take a step that breaks more rules
    static constexpr double to_parent = 0.25; ///< the chance to change what makes a variable active
};

/// Makes a forbidden configuration allowed, by changing only what the broken rules read. It is WalkSAT
/// (Selman, Kautz and Cohen, 1994) on variables with many values.
class parameter_repair {
public:
    using tuning = repair_tuning;
    static constexpr std::size_t none = SIZE_MAX;

    parameter_repair(const parameter_structure& space, random_engine& random)
        : space_{space}, random_{random} {}

    /// Whether `x` has become allowed. The variable `kept` is left as it is.
    bool mend(parameter_codes& x, std::size_t kept = none, std::size_t steps = tuning::steps) {
        std::vector<std::size_t> broken, then_broken;
        list_broken(x, broken);
        parameter_codes tried;
        steps = std::min(steps + tuning::steps_per_broken * broken.size(),
                         tuning::comparisons / space_.comparisons);
        for (; steps > 0 && !broken.empty(); --steps) {
            tried = x;
            change(space_.forbidden[broken[random_.below(broken.size())]], tried);
            space_.settle_at_random(tried, random_);
            if (kept != none && tried[kept] != x[kept]) continue;
            list_broken(tried, then_broken);
            if (then_broken.size() > broken.size() && !random_.chance(tuning::uphill)) continue;
            x.swap(tried);
            broken.swap(then_broken);
        }
        return broken.empty();
    }

private:
    void list_broken(const parameter_codes& x, std::vector<std::size_t>& broken) const {
        broken.clear();
        for (std::size_t rule = 0; rule < space_.forbidden.size(); ++rule)
            if (space_.forbidden[rule].holds(x, *space_.names)) broken.push_back(rule);
    }

    /// A random one of the comparisons that make a rule hold. An empty rule has none.
    const parameter_rule* reason_for(const parameter_rule& rule, const parameter_codes& x) {
        if (!rule.is_compound()) return &rule;
        const parameter_rule* chosen = nullptr;
        std::size_t seen = 0;
        for (const parameter_rule& part : rule.parts)
            if (part.holds(x, *space_.names) && random_.below(++seen) == 0) chosen = &part;
        return chosen == nullptr ? nullptr : reason_for(*chosen, x);
    }

    void change(const parameter_rule& rule, parameter_codes& x) {
        const parameter_rule* reason = reason_for(rule, x);
        if (reason == nullptr) return;
        const std::size_t variable = random_.chance(0.5) ? reason->variable : reason->other;
        const parameter_rule& condition = space_.conditions[variable];
        if (!condition.parts.empty() || !condition.is_compound())
            if (random_.chance(tuning::to_parent)) return change(condition, x);
        const parameter_domain& domain = space_.domains[variable];
        // What is allowed may be a sliver, and then lies at the edge of what is forbidden.
        const bool to_edge = random_.chance(0.5);
        if (to_edge) x[variable] = edge_of(*reason, variable, x);
        if (!to_edge || reason->holds(x, *space_.names))
            x[variable] = domain.neighbour(x[variable], !to_edge || random_.chance(0.5), random_);
    }

    /// The code that a comparison measures the variable against.
    double edge_of(const parameter_rule& reason, std::size_t variable, const parameter_codes& x) const {
        const parameter_domain& domain = space_.domains[variable];
        if (!reason.is_relation()) return domain.nearest(reason.codes.front());
        const std::size_t other = variable == reason.variable ? reason.other : reason.variable;
        const parameter_value value = space_.names->entries[other].value(x[other]);
        const double code = domain.has_labels() ? domain.code_of(value) : domain.nearest(value.number());
        return std::isnan(code) ? x[variable] : code;
    }

    const parameter_structure& space_;
    random_engine& random_;
};

} // namespace cairn::detail
