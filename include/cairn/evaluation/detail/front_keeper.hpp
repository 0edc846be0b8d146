#pragma once

#include <cairn/core/pareto_front.hpp>
#include <cairn/evaluation/detail/front_contest.hpp>
#include <cairn/evaluation/detail/front_progress.hpp>
#include <cairn/evaluation/detail/front_record.hpp>
#include <cairn/evaluation/detail/further_checks.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The front of a whole run. Only a run with several objectives compiles this.
template <solution Solution>
class front_keeper final : public front_record<Solution> {
public:
    explicit front_keeper(const options& settings)
        : found_{static_cast<std::size_t>(settings.max_front.value_or(default_max_front))} {}

    front_entry enter(const Solution& x, const score& quality) override {
        const bool joins = found_.offer(quality, [&] { return individual<Solution>{x, quality}; });
        return {joins, joins && (!quality.feasible() || progress_.advances_to(gains_of(quality)))};
    }

    const population<Solution>& members() const override { return found_.members(); }

    void add_starts(std::vector<Solution>& starts) const override {
        for (const std::size_t row : found_.spread(front_noise_tuning::starts))
            starts.push_back(members()[row].solution);
    }

    void begin_checks(direction goal, const limits& horizon) override { checks_.emplace(goal, horizon); }
    void note(const Solution& asked, const outcome<Solution>& result) override {
        checks_->note(asked, result);
    }
    std::optional<planned_call<Solution>> due_repeat(const effort& committed) override {
        return checks_->due(committed);
    }
    bool shows_noise(std::size_t objective, const outcome<Solution>& repeated) override {
        return checks_->shows_noise(objective, repeated);
    }

    std::unique_ptr<noisy_answer<Solution>> contest(ledger<Solution>& record, call_queue<Solution>& calls,
                                                    const limits& horizon,
                                                    const stored_calls<Solution>* journal) override {
        auto made = std::make_unique<front_contest<Solution>>(record, calls, horizon, measured_);
        for (const std::size_t row : found_.spread(front_noise_tuning::contenders))
            made->invite(members()[row]);
        if (journal != nullptr) made->restore(repeated_in(*journal, record.goal()));
        return made;
    }

    pareto_front<Solution> front() const {
        pareto_front<Solution> whole = measured_ ? *measured_ : pareto_front{members()};
        if (whole.size() > found_.capacity()) return whole.thinned(found_.capacity());
        return whole;
    }

private:
    /// The draws of each solution that has several.
    static std::vector<population<Solution>> repeated_in(const stored_calls<Solution>& journal,
                                                         direction goal) {
        std::map<std::uint64_t, std::size_t> counts, places;
        journal.each_inherited(
            [&](std::uint64_t hash, const journal_record<Solution>& /*call*/) { ++counts[hash]; });
        std::vector<population<Solution>> groups;
        journal.each_inherited([&](std::uint64_t hash, const journal_record<Solution>& call) {
            if (counts[hash] == 1) return;
            if (places.try_emplace(hash, groups.size()).second) groups.emplace_back();
            groups[places[hash]].push_back(
                {answer_of(call.solution, call.outcome), call.outcome.scored(goal)});
        });
        return groups;
    }

    archive<individual<Solution>> found_;
    front_progress progress_;
    std::optional<further_checks<Solution>> checks_;
    std::optional<pareto_front<Solution>> measured_; ///< of a noisy function
};

} // namespace cairn::detail
