#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/encodings/detail/plain_moves.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

namespace cairn::detail {

/// Knows which variables seem to have no effect on the current solution, so that many can be changed at once,
/// and which have lately begun to have one. When a change of several loses, Bayes' rule shares out the blame.
class neutral_variables {
public:
    explicit neutral_variables(std::size_t variables) : risk_(variables, 1) {}

    bool any() const { return !neutral_.empty(); }

    /// Up to a random half of them, and so few that their change more likely than not does no harm.
    std::vector<std::size_t> draw(random_engine& random) const {
        std::vector<std::size_t> drawn;
        double harmless = 1;
        const std::size_t first = random.below(neutral_.size());
        for (std::size_t step = 0; step < neutral_.size() && harmless > least_harmless; ++step) {
            const std::size_t variable = neutral_[(first + step) % neutral_.size()];
            if (step > 0 && random.chance(0.5)) continue;
            drawn.push_back(variable);
            harmless *= 1 - risk_[variable];
        }
        return drawn;
    }

    /// Adds one or several of the variables that gained an effect last. They are the likeliest to be linked
    /// with each other and with the neutral ones.
    void add_latest(std::vector<std::size_t>& drawn, random_engine& random) const {
        if (latest_.empty()) return;
        const std::span last = std::span{latest_}.last(of_any_scale(latest_.size(), random));
        for (const std::size_t variable : random.chance(0.5) ? last.first(1) : last)
            if (risk_[variable] == 1 && (variable == last.front() || random.chance(0.5)))
                drawn.push_back(variable);
    }

    /// Two effects may have cancelled, but a single one cannot.
    void hear_tie(std::span<const std::size_t> changed) {
        const bool alone =
            std::ranges::count(changed, 1.0, [&](std::size_t each) { return risk_[each]; }) == 1;
        for (const std::size_t variable : changed) {
            if (risk_[variable] == 1 && !alone) continue;
            if (risk_[variable] == 1) neutral_.push_back(variable);
            risk_[variable] = std::clamp(risk_[variable] * kept_after_tie, least_risk, first_risk);
        }
    }

    void hear_loss(std::span<const std::size_t> changed) {
        double harmless = 1;
        for (const std::size_t variable : changed) harmless = unfused(harmless * (1 - risk_[variable]));
        for (const std::size_t variable : changed) {
            if (risk_[variable] == 1) continue;
            risk_[variable] /= 1 - harmless;
            if (risk_[variable] >= most_risk) note_effect(variable);
        }
    }

    void hear_gain() {
        const double added =
            std::min(effects_per_gain / static_cast<double>(neutral_.size() + 1), most_added);
        for (const std::size_t variable : neutral_)
            risk_[variable] = std::min(risk_[variable] + added, most_risk);
    }

private:
    /// A test tells most when it is about as likely to fail as not.
    static constexpr double least_harmless = 0.6;
    /// A variable may be neutral only beside others' present values, so no risk falls to 0.
    static constexpr double first_risk = 0.05, kept_after_tie = 0.4, least_risk = 0.001, most_risk = 0.8;
    /// A gain is taken to give about two neutral variables an effect.
    static constexpr double effects_per_gain = 2, most_added = 0.2;
    static constexpr std::size_t remembered = 15;

    void note_effect(std::size_t variable) {
        risk_[variable] = 1;
        std::erase(neutral_, variable);
        std::erase(latest_, variable);
        latest_.push_back(variable);
        if (latest_.size() > remembered) latest_.erase(latest_.begin());
    }

    std::vector<double> risk_; ///< the chance that a change does harm; 1 for all but the neutral
    std::vector<std::size_t> neutral_;
    std::vector<std::size_t> latest_;
};

} // namespace cairn::detail
