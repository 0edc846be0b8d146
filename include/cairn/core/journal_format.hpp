#pragma once

#include <cairn/core/bytes.hpp>
#include <cairn/core/detail/objective_rules.hpp>
#include <cairn/core/effort.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/core/outcome.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

// Format 2 adds members at the end of format 1's, so a payload that ends early is of format 1.
namespace cairn {

/// Which run a journal belongs to, and what a resumed run takes over from it.
struct journal_header {
    std::uint32_t cairn_version = 0;
    std::uint64_t variables = 0;
    std::uint64_t space_fingerprint = 0;
    direction goal = direction::maximize;
    std::uint64_t seed = 0;
    std::string optimizer{};
    std::string label{};
    std::int64_t batch = 1;
    limits horizon{};
    std::vector<direction> further_goals{}; ///< of the objectives after the first, unless all are alike
    std::optional<double> tolerance{};      ///< within which an equality holds, unless that is the default
    int format = 2;                         ///< not stored

    void serialize(auto& archive) {
        archive(cairn_version, variables, space_fingerprint, goal, seed, optimizer, label, batch, horizon);
        if (archive.at_end())
            format = 1;
        else
            archive(further_goals, tolerance);
    }
};

/// What a function says beside its first value and its summed violation.
struct journal_items {
    std::vector<double> further_values{};
    std::vector<double> inequalities{};
    std::vector<double> equalities{};

    void serialize(auto& archive) { archive(further_values, inequalities, equalities); }
};

/// One finished evaluation. The ticket is its place in the order of calls, from 0.
template <cairn::solution Solution>
struct journal_record {
    std::int64_t ticket = 0;
    double seconds = 0;
    double cutoff = 0;
    Solution solution{};
    cairn::outcome<Solution> outcome{};
    bool repeat = false; ///< it was made to look for noise or an outage
    std::optional<journal_items> items{};
    int format = 2; ///< not stored

    void serialize(auto& archive) {
        archive(ticket, seconds, cutoff, solution, outcome.value, outcome.violation, outcome.cost,
                outcome.improved);
        if (archive.at_end())
            format = 1;
        else
            archive(outcome.rounding, repeat, items);
    }

    /// Gives the outcome what was stored as items, or the other way round.
    void load_items(const journal_header& header) {
        if (!items) return;
        outcome.constraints = {items->inequalities, items->equalities,
                               header.tolerance.value_or(default_tolerance)};
        outcome.further =
            further_values(items->further_values, detail::opposed_to(header.goal, header.further_goals));
    }

    void store_items() {
        const auto further = outcome.further.all();
        const auto first = outcome.constraints.inequalities(), second = outcome.constraints.equalities();
        items.reset();
        if (!outcome.constraints.empty() || !further.empty())
            items = {{further.begin(), further.end()},
                     {first.begin(), first.end()},
                     {second.begin(), second.end()}};
    }
};

/// What a resumed run has decided about the records before this note.
struct journal_note {
    std::int64_t mark = -1;                     ///< in the place of a ticket
    std::optional<std::int64_t> retried_from{}; ///< failures from this ticket on no longer count
    bool all_retried = false;                   ///< none does
    bool afresh = false; ///< the optimizer was started again, from the best of them, and the tickets from 0
    bool noisy = false;  ///< and on a function that was known to be noisy

    void serialize(auto& archive) { archive(mark, retried_from, all_retried, afresh, noisy); }
};

} // namespace cairn
