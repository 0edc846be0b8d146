#pragma once

#include <cairn/optimizers/detail/annealing/move_forecast.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace cairn::detail {

CAIRN_DECL move_forecast::move_forecast(std::size_t features, std::size_t listed)
    : listed_{listed}, outputs_{1 + std::max<std::size_t>(listed, 1)}, effects_(features * outputs_),
      doubts_(features, tuning::first_doubt), usual_(outputs_), sums_(outputs_), memory_{features},
      fits_(2 * feature_change::shapes * outputs_), refits_(2 * feature_change::shapes * tuning::ages * 2) {}

CAIRN_DECL void move_forecast::learn(const feature_change& move, const score& before, const score& after,
                                     bool is_new) {
    if (!can_read(before) || !can_read(after) || move.entries.empty()) return;
    const auto seen = [&](std::size_t output) {
        return output_of(after, output) - output_of(before, output);
    };
    if (is_new) {
        const std::size_t unseen = add_up(move), now = situation(move, before);
        const auto last = memory_.recall(move);
        for (std::size_t output = 0; output < outputs_; ++output) {
            if (unseen == 0) fits_[now * outputs_ + output].add(sums_[output], seen(output));
            if (last && is_remembered(output))
                refit(now, last->age, output).add(last->change[output], seen(output));
        }
        correct(move, before, after, unseen);
    }
    memory_.note(move, {seen(0), seen(1)});
}

CAIRN_DECL void move_forecast::take(const feature_change& move, const score& before, const score& after) {
    if (!can_read(before) || !can_read(after)) return memory_.take({}, {});
    memory_.take(move, {after.value - before.value, output_of(after, 1) - output_of(before, 1)});
}

CAIRN_DECL std::optional<score> move_forecast::imagine(const feature_change& move, const score& before,
                                                       const constraint_weights& weights,
                                                       random_engine* random) {
    if (!can_read(before)) return std::nullopt;
    const auto unseen = static_cast<double>(add_up(move));
    const std::size_t now = situation(move, before);
    const auto last = memory_.recall(move);
    if (unseen > 0 ? usual_[0].count < tuning::least_count : !last && !fits_[now * outputs_].ready())
        return std::nullopt;
    std::array<double, 2> luck{};
    for (double& each : luck) each = random != nullptr ? tuning::daring * random->normal() : 0;
    score imagined{0, 0, before.goal};
    for (std::size_t output = 0; output < outputs_; ++output) {
        const auto [change, variance] = expect(output, now, unseen, last);
        const double reached =
            output_of(before, output) + change + unfused(luck[output == 0 ? 0 : 1] * std::sqrt(variance));
        if (output == 0)
            imagined.value = reached;
        else
            imagined.violation += listed_ == 0 ? std::max(reached, 0.0)
                                               : weights.excess(before.constraints, output - 1, reached);
    }
    return imagined;
}

/// By the model, or by the memory where that has been surer.
CAIRN_DECL auto move_forecast::expect(std::size_t output, std::size_t situation, double unseen,
                                      const std::optional<move_memory::recollection>& last) -> expectation {
    const calibration& fit = fits_[situation * outputs_ + output];
    const double spread = unseen > 0 ? usual_[output].deviation() : 0;
    const expectation modelled{fit.mean(sums_[output]), fit.variance() + unfused(unseen * spread * spread)};
    if (!last || !is_remembered(output)) return modelled;
    if (last->age == 0) return {last->change[output], 0};
    const calibration& again = refit(situation, last->age, output);
    const expectation recalled{again.mean(last->change[output]),
                               again.ready() ? again.variance() : modelled.variance};
    return recalled.variance <= modelled.variance ? recalled : modelled;
}

/// A summed violation behaves in one way where it is above 0, and in another where it is not.
CAIRN_DECL std::size_t move_forecast::situation(const feature_change& move, const score& before) const {
    return 2 * move.shape + (listed_ == 0 && before.violation > 0 ? 1 : 0);
}

CAIRN_DECL calibration& move_forecast::refit(std::size_t situation, std::size_t age, std::size_t output) {
    const std::size_t era = std::min<std::size_t>(std::bit_width(age) / 2, tuning::ages - 1);
    return refits_[(situation * tuning::ages + era) * 2 + output];
}

/// Returns how many of the move's features have never changed before.
CAIRN_DECL std::size_t move_forecast::add_up(const feature_change& move) {
    std::size_t unseen = 0;
    std::ranges::fill(sums_, 0);
    for (const auto& [feature, amount] : move.entries) {
        const bool first = is_unseen(feature);
        unseen += first ? 1 : 0;
        for (std::size_t output = 0; output < outputs_; ++output)
            sums_[output] +=
                unfused(amount * (first ? usual_[output].mean : effects_[feature * outputs_ + output]));
    }
    return unseen;
}

/// A Kalman filter with no covariances: the error is shared among the features in proportion to their doubts.
CAIRN_DECL void move_forecast::correct(const feature_change& move, const score& before, const score& after,
                                       std::size_t unseen) {
    double total = 1;
    for (const auto& [feature, amount] : move.entries) total += unfused(doubts_[feature] * amount * amount);
    for (std::size_t output = 0; output < outputs_; ++output) {
        double error = output_of(after, output) - output_of(before, output) - sums_[output];
        // A violation that is cut off at 0 hides some slack, and so shows only a bound on the change.
        if (output == 1 && listed_ == 0 &&
            (error > 0 ? output_of(after, 1) == 0
                       : output_of(before, 1) == 0 && (unseen == 0 || output_of(after, 1) == 0)))
            error = 0;
        const double usual = usual_[output].mean;
        for (const auto& [feature, amount] : move.entries) {
            double& effect = effects_[feature * outputs_ + output];
            effect = (is_unseen(feature) ? usual : effect) + error * doubts_[feature] * amount / total;
            if (is_unseen(feature) && move.shape != feature_change::any_other) usual_[output].add(effect);
        }
    }
    for (const auto& [feature, amount] : move.entries) {
        double& doubt = doubts_[feature];
        doubt = std::max(tuning::least_doubt, doubt * (1 - doubt * amount * amount / total));
    }
}

} // namespace cairn::detail
