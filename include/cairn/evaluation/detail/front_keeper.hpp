#pragma once

#include <cairn/core/pareto_front.hpp>
#include <cairn/evaluation/detail/front_contest.hpp>
#include <cairn/evaluation/detail/front_progress.hpp>
#include <cairn/evaluation/detail/mandate.hpp>

#include <cstddef>
#include <memory>
#include <optional>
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

    population<Solution> members(std::size_t most) const override {
        population<Solution> chosen;
        for (const std::size_t row : found_.spread(most)) chosen.push_back(found_.members()[row]);
        return chosen;
    }

    std::unique_ptr<noisy_answer<Solution>>
    contest(ledger<Solution>& record, call_queue<Solution>& calls, const limits& horizon,
            const std::vector<population<Solution>>& repeated) override {
        auto made = std::make_unique<front_contest<Solution>>(record, calls, horizon, measured_);
        made->inherit(members(front_noise_tuning::contenders), repeated);
        return made;
    }

    pareto_front<Solution> front() const {
        pareto_front<Solution> whole = measured_ ? *measured_ : pareto_front{found_.members()};
        if (whole.size() > found_.capacity()) return whole.thinned(found_.capacity());
        return whole;
    }

private:
    archive<individual<Solution>> found_;
    front_progress progress_;
    std::optional<pareto_front<Solution>> measured_; ///< of a noisy function
};

} // namespace cairn::detail
