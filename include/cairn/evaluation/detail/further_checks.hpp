#pragma once

#include <cairn/evaluation/detail/noise_check.hpp>
#include <cairn/evaluation/detail/planned_call.hpp>

#include <algorithm>
#include <cstddef>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Noise shows first where an objective is at its best, so the next few after the first have checks of their
/// own.
template <solution Solution>
class further_checks {
public:
    further_checks(direction goal, const limits& horizon) : goal_{goal}, horizon_{horizon} {}

    void note(const Solution& asked, const outcome<Solution>& result) {
        const std::size_t count = std::min(result.further.size(), check_tuning::further_objectives);
        while (checks_.size() < count) checks_.emplace_back(goal_, horizon_, false);
        for (std::size_t objective = 1; objective <= count; ++objective)
            checks_[objective - 1].note(asked, led_by(objective, result), true);
    }

    std::optional<planned_call<Solution>> due(const effort& committed) {
        for (std::size_t objective = 1; objective <= checks_.size(); ++objective)
            if (const Solution* x = checks_[objective - 1].due(committed, nullptr))
                return planned_call<Solution>{x, cutoff::none(goal_), call_purpose::repeat, objective};
        return std::nullopt;
    }

    bool shows_noise(std::size_t objective, const outcome<Solution>& repeated) {
        return checks_[objective - 1].hear(led_by(objective, repeated)).has_value();
    }

private:
    /// An outcome as the check of one objective sees it: with that one and the first exchanged.
    outcome<Solution> led_by(std::size_t objective, outcome<Solution> result) const {
        if (objective > result.further.size()) return result;
        const double gain = result.scored(goal_).gain(objective);
        std::vector<double> others(result.further.all().begin(), result.further.all().end());
        others[objective - 1] = std::exchange(result.value, goal_ == direction::maximize ? gain : -gain);
        result.further = std::move(others);
        return result;
    }

    direction goal_;
    limits horizon_;
    std::deque<noise_check<Solution>> checks_;
};

} // namespace cairn::detail
