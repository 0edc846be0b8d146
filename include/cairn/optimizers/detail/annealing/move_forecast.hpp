#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/detail/draws.hpp>
#include <cairn/core/score.hpp>
#include <cairn/evaluation/detail/constraint_weights.hpp>
#include <cairn/optimizers/detail/annealing/calibration.hpp>
#include <cairn/optimizers/detail/annealing/move_memory.hpp>
#include <cairn/optimizers/detail/common/outputs.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace cairn::detail {

/// Foresees what a move does to the value and to each constraint, or to the summed violation. It has a linear
/// model of each of these outputs, and a memory of simple moves, and believes either as far as it has come
/// true. A linear output is known exactly once each feature has changed alone.
class move_forecast {
public:
    using tuning = forecast_tuning;

    /// With 0 `listed` constraints, it foresees the summed violation.
    [[gnu::cold]] CAIRN_DECL move_forecast(std::size_t features, std::size_t listed);

    /// A move whose score came from the cache is only remembered, since it has been learned from before.
    CAIRN_DECL void learn(const feature_change& move, const score& before, const score& after, bool is_new);
    CAIRN_DECL void take(const feature_change& move, const score& before, const score& after);

    /// The score after the move, with a weighted violation: a random draw, or without `random` the likeliest.
    /// None if too little is known.
    CAIRN_DECL std::optional<score> imagine(const feature_change& move, const score& before,
                                            const constraint_weights& weights, random_engine* random);

private:
    struct expectation {
        double change, variance;
    };

    bool can_read(const score& quality) const {
        return std::isfinite(quality.value + quality.violation) && quality.constraints.size() == listed_;
    }

    bool is_remembered(std::size_t output) const { return output == 0 || listed_ == 0; }
    bool is_unseen(std::size_t feature) const { return doubts_[feature] == tuning::first_doubt; }

    CAIRN_DECL expectation expect(std::size_t output, std::size_t situation, double unseen,
                                  const std::optional<move_memory::recollection>& last);
    CAIRN_DECL std::size_t situation(const feature_change& move, const score& before) const;
    CAIRN_DECL calibration& refit(std::size_t situation, std::size_t age, std::size_t output);
    CAIRN_DECL std::size_t add_up(const feature_change& move);
    CAIRN_DECL void correct(const feature_change& move, const score& before, const score& after,
                            std::size_t unseen);

    std::size_t listed_;
    std::size_t outputs_;
    std::vector<double> effects_; ///< for each feature, on each output
    std::vector<double> doubts_;  ///< the variance of a feature's effects, in those of one observation
    std::vector<moments> usual_;  ///< of each output's effects, which stand in for those not yet seen
    std::vector<double> sums_;    ///< of the effects of the move at hand
    move_memory memory_;
    std::vector<calibration> fits_, refits_; ///< of the model, and of the memory
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/optimizers/detail/annealing/move_forecast.ipp>
#endif
