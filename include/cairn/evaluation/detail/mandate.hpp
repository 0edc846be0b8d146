#pragma once

#include <cairn/core/detail/ledger.hpp>
#include <cairn/core/detail/stored_calls.hpp>
#include <cairn/evaluation/detail/front_record.hpp>
#include <cairn/evaluation/detail/noise_estimate.hpp>
#include <cairn/evaluation/detail/relay.hpp>

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace cairn::detail {

/// What a run's optimizer is started with.
template <encoding Space>
struct mandate {
    search_settings<Space> settings{};
    std::uint64_t seed = 0;
    std::optional<bool> noisy{};
    typename relay<Space>::method searcher{};
    std::function<bool()> interrupted{};
    population<solution_of<Space>> scored_starts{};
    std::vector<solution_of<Space>> unscored_starts{};
    breach_measure<solution_of<Space>> breach{};
    front_record<solution_of<Space>>* front = nullptr; ///< null with one objective
    const stored_calls<solution_of<Space>>* journal = nullptr;

    /// A value that is known already could make the answer a solution that is not allowed.
    [[gnu::cold]] void refuse_what_is_not_allowed() const {
        if (!breach) return;
        for (const auto& start : scored_starts)
            require(breach(start.solution) == 0,
                    "only_if does not allow a starting solution that has a value");
        require(journal == nullptr || !journal->holds_any([&](const auto& x) { return breach(x) > 0; }),
                "only_if does not allow a solution that the journal holds: use another journal");
    }

    /// Adds what a journal has. With noise, its likely answer stands until the run has one of its own.
    void inherit(const inheritance<solution_of<Space>>& kept, ledger<solution_of<Space>>& record) {
        if (kept.noisy) noisy = true;
        if (front != nullptr) {
            if (kept.noisy) return front->add_starts(unscored_starts);
            if (!kept.starts.empty()) scored_starts = front->members();
            return;
        }
        for (const auto& start : kept.starts)
            kept.noisy ? unscored_starts.push_back(start.solution) : scored_starts.push_back(start);
        const draws& drawn = kept.draws_of_answer;
        if (drawn.count() == 0) return;
        const noise_estimate unknown;
        record.announce(kept.likely_answer, unknown.verdict(drawn, drawn, record.goal()),
                        unknown.standard_error(drawn, drawn));
    }
};

} // namespace cairn::detail
