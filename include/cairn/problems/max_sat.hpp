#pragma once

#include <cairn/problems/problem.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <utility>
#include <vector>

namespace cairn {

struct clause {
    std::vector<int> literals{}; ///< as in DIMACS: 3 asks that x[2] be 1, and -3 that it be 0
    double weight = 1;
    bool hard = false;           ///< it must hold, and its weight does not count
    double weight_remainder = 0; ///< what a whole weight above 2^53 has beyond the nearest double

    bool holds(const bit_string& x) const {
        unsigned any = 0; // no early exit: the branch would be mispredicted half of the time
        for (const int literal : literals) any |= x[std::abs(literal) - 1] == (literal > 0) ? 1U : 0U;
        return any != 0;
    }
};

/// The weight of the soft clauses that hold. Each hard clause that does not is a violation of 1.
struct max_sat {
    std::size_t size = 0;
    std::vector<clause> clauses{};

    bits space() const { return bits{size}; }

    constrained operator()(const bit_string& x) const {
        constrained total;
        for (const clause& next : clauses) {
            const auto holds = static_cast<double>(next.holds(x));
            if (next.hard)
                total.violation += 1 - holds;
            else
                total.value += holds * next.weight;
        }
        return total;
    }
};

/// Random clauses of three literals that a hidden string satisfies, so that the optimum is their number.
/// Its complement satisfies them too, which keeps the signs from giving it away (Achlioptas, Jia and Moore,
/// 2005).
inline max_sat random_max_sat(std::size_t size, std::size_t clauses, std::uint64_t seed) {
    require(size >= 3 && clauses <= max_variables,
            "random_max_sat needs at least 3 variables and at most 10000000 clauses");
    random_engine random{seed};
    const bit_string hidden = bits{size}.random(random);
    max_sat formula{.size = size};
    while (formula.clauses.size() < clauses) {
        clause next;
        int agreeing = 0;
        while (next.literals.size() < 3) {
            const int variable = random.between(1, static_cast<int>(size));
            if (std::ranges::any_of(next.literals,
                                    [&](int literal) { return std::abs(literal) == variable; }))
                continue;
            const bool positive = random.chance(0.5);
            next.literals.push_back(positive ? variable : -variable);
            agreeing += hidden[variable - 1] == positive ? 1 : 0;
        }
        if (agreeing == 1 || agreeing == 2) formula.clauses.push_back(std::move(next));
    }
    return formula;
}

} // namespace cairn
