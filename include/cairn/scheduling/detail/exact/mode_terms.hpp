#pragma once

#include <cairn/scheduling/detail/exact/clause_solver.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// The choice of each job's mode in a `clause_solver`, and the terms that follow from it.
class mode_terms {
public:
    mode_terms(const mode_table& modes, clause_solver& solver) : modes_{modes}, solver_{solver} {}

    /// Each mode of a job, with the bound that says that it is chosen.
    const std::vector<std::pair<ordinal, bound>>& of(ordinal job) const { return choices_[job]; }

    void aim_at(const timing& x) {
        for (const auto& [aimed, value_in] : derived_) solver_.aim(aimed, value_in(x));
    }

    /// Adds the next job, with only the mode `kept` unless that is `any_mode`.
    void add_job(ordinal kept, double rank) {
        const auto job = static_cast<ordinal>(choices_.size());
        auto& choices = choices_.emplace_back();
        if (kept != any_mode) return choices.assign(1, {kept, always});
        std::vector<bound> any;
        for (ordinal mode = modes_.first[job]; mode < modes_.first[job + 1]; ++mode) {
            if (modes_.count(job) == 2 && !choices.empty())
                return (void)choices.emplace_back(mode, !any.front());
            const term chosen = solver_.add_variable(0, 1, true, rank);
            solver_.aim(chosen, 1);
            derived_.emplace_back(chosen,
                                  [job, mode](const timing& x) { return x.modes[job] == mode ? 1 : 0; });
            for (const bound other : any) solver_.add_clause({!other, chosen <= 0});
            any.push_back(chosen >= 1);
            choices.emplace_back(mode, any.back());
        }
        solver_.add_clause(std::move(any));
    }

    /// A term that has `value_of` the job's mode.
    term attribute(ordinal job, auto value_of) {
        const auto& choices = choices_[job];
        const auto value_of_choice = [&](const auto& choice) -> amount { return value_of(choice.first); };
        const amount low = value_of_choice(*std::ranges::min_element(choices, {}, value_of_choice));
        const amount high = value_of_choice(*std::ranges::max_element(choices, {}, value_of_choice));
        if (low == high) return {0, low};
        const term x = solver_.add_variable(low, high);
        derived_.emplace_back(x, [job, value_of](const timing& timed) { return value_of(timed.modes[job]); });
        for (const amount sign : {1, -1})
            for (const auto& [mode, chosen] : choices) {
                const bound reached = (sign > 0 ? x : -x) >= sign * value_of(mode);
                solver_.add_clause({!chosen, reached});
                if (choices.size() == 2) continue;
                std::vector<bound> unless{reached};
                for (const auto& [other, taken] : choices)
                    if (sign * value_of(other) < sign * value_of(mode)) unless.push_back(taken);
                solver_.add_clause(std::move(unless));
            }
        return x;
    }

    linear_row sum_of(auto value_of, amount limit) {
        linear_row row{.limit = limit};
        for (ordinal job = 0; job < choices_.size(); ++job)
            row.terms.emplace_back(1, attribute(job, value_of));
        return row;
    }

private:
    const mode_table& modes_;
    clause_solver& solver_;
    std::vector<std::vector<std::pair<ordinal, bound>>> choices_;
    std::vector<std::pair<term, std::function<amount(const timing&)>>>
        derived_; ///< and their values in a schedule
};

} // namespace cairn::scheduling::detail
