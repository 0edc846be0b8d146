#pragma once

#include <cairn/core/detail/ledger.hpp>
#include <cairn/core/detail/stored_calls.hpp>
#include <cairn/evaluation/detail/noise_estimate.hpp>
#include <cairn/evaluation/detail/noisy_answer.hpp>
#include <cairn/evaluation/detail/relay.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace cairn::detail {

/// The front of a run with several objectives, as the loop sees it.
template <solution Solution>
struct front_record {
    virtual front_entry enter(const Solution& x, const score& quality) = 0;
    /// At most so many, evenly spread.
    virtual population<Solution> members(std::size_t most) const = 0;
    /// `repeated` has the earlier draws of some solutions.
    virtual std::unique_ptr<noisy_answer<Solution>>
    contest(ledger<Solution>& record, call_queue<Solution>& calls, const limits& horizon,
            const std::vector<population<Solution>>& repeated) = 0;

protected:
    ~front_record() = default;
};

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
    front_record<solution_of<Space>>* front = nullptr;
    std::vector<population<solution_of<Space>>> repeated{}; ///< a journal's draws, for a noisy front

    /// The values of a front that noise has shaped are no longer trusted, but its solutions are good starts.
    [[gnu::cold]] void start_from_front() {
        for (auto& member : front->members(front_noise_tuning::starts))
            unscored_starts.push_back(std::move(member.solution));
    }

    /// A value that is known already could make the answer a solution that is not allowed.
    [[gnu::cold]] void refuse_what_is_not_allowed(const stored_calls<solution_of<Space>>* journal) const {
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
            if (kept.noisy) return start_from_front();
            if (!kept.starts.empty()) scored_starts = front->members(SIZE_MAX);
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
