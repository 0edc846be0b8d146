#pragma once

#include <cairn/models/learned_function.hpp>
#include <cairn/optimizers/detail/automatic/run_features.hpp>
#include <cairn/optimizers/detail/term_learning/expanding.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace cairn::detail {

struct opening_summary {
    double evaluations = 0; ///< of the climb
    double distance = 0;    ///< from its start to its top
    score start{}, top{};
    score walked{}, bred{}; ///< the best of the landmarks
};

inline constexpr std::array<std::string_view, 13> climb_feature_names{
    "flips",          "budget_per_flip", "noisy",         "constraints",   "climb_passes",
    "climb_distance", "climb_slope",     "neutral_flips", "effect_spread", "model_fit",
    "learning_share", "walk_lead",       "umda_lead"};

/// What the opening on a discrete space has measured, at no further cost. None depends on the value's unit.
template <class Space>
[[gnu::cold]] std::array<double, climb_feature_names.size()>
climb_features(const oracle<Space>& cache, const opening_summary& climb,
               const expansion<solution_of<Space>>& top, model_fit fit, double learning_share) {
    double effective = 0, sum = 0, squares = 0;
    for (const score& neighbour : top.flipped) {
        const double effect = std::abs(neighbour.value - top.base.score.value);
        if (!(effect > 0)) continue;
        effective += 1;
        sum += effect;
        squares += unfused(effect * effect);
    }
    const auto flips = static_cast<double>(count_flips(cache.space()));
    const auto neighbours = static_cast<double>(top.flipped.size());
    const auto lead = [&](const score& one, const score& other) {
        return ratio(one.gain() - other.gain(), gain_over(climb.start, std::max(one, other)));
    };
    return {flips,
            ratio(likely_budget(cache.run()), flips),
            cache.run().noisy() ? 1.0 : 0.0,
            constraint_kind(cache),
            ratio(climb.evaluations, flips),
            ratio(climb.distance, static_cast<double>(cache.space().size())),
            ratio(ratio(gain_over(climb.start, climb.top), climb.distance), ratio(sum, effective)),
            ratio(neighbours - effective, neighbours),
            std::sqrt(std::max(ratio(squares * effective, sum * sum) - 1, 0.0)),
            static_cast<double>(fit),
            std::min(learning_share, 1.0),
            lead(climb.walked, climb.top),
            lead(climb.bred, climb.walked)};
}

} // namespace cairn::detail
