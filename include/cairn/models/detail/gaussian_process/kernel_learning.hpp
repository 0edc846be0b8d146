#pragma once

#include <cairn/models/detail/gaussian_process/posterior.hpp>
#include <cairn/models/detail/gaussian_process/tuning.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace cairn::detail {

/// Moves the kernel's settings toward the most probable ones, by resilient steps (Riedmiller and Braun,
/// 1993). The logarithm of a weight is its usual value plus four effects with normal priors: one common to
/// all weights, one for its shape, one for its variable, and one of its own. So few solutions teach what
/// variables share, and many what sets each apart.
class kernel_learning {
public:
    using tuning = process_tuning;

    /// The first fit takes many steps, and each later one a single step, which serves the next.
    posterior fit(const key_table& known, std::span<const double> targets) {
        const bool first = effects_.size() != shared + 4 * known.columns();
        if (first) effects_.assign(shared + 4 * known.columns(), {});
        for (int steps = first ? tuning::first_steps : 1;;) {
            const kernel_settings now = settings(known.scales);
            posterior fitted{known, targets, now};
            step(known.scales, fitted.slopes(known, now));
            if (--steps == 0) return fitted;
        }
    }

    kernel_settings settings(std::span<const key_scale> scales) const {
        const double noise = tuning::usual_noise * std::exp(tuning::noise_spread * effects_[of_noise].value);
        kernel_settings now{std::vector<by_shape>(scales.size()), tuning::least_noise + unfused(noise)};
        double varying = 0;
        for (const key_scale& scale : scales) varying += scale.cells == 1 ? 0 : 1;
        if (std::ranges::none_of(scales, &key_scale::continuum)) now.optimism = tuning::optimism;
        for (std::size_t variable = 0; variable < scales.size(); ++variable)
            for (std::size_t shape = 0; shape < 3; ++shape) {
                double logarithm = 0;
                for (const term& each : terms_of(scales[variable], variable, shape))
                    logarithm += unfused(each.spread * effects_[each.effect].value);
                now.weights[variable][shape] =
                    usual(scales[variable])[shape] * std::exp(logarithm) / std::max(varying, 1.0);
            }
        return now;
    }

private:
    /// In deviations of its prior.
    struct effect {
        double value = 0;
        double stride = tuning::first_stride;
        double slope = 0;
    };
    struct term {
        std::size_t effect;
        double spread;
    };
    static constexpr std::size_t of_noise = 0, common = 1, of_shapes = 2, shared = 8;

    static by_shape usual(const key_scale& scale) {
        if (scale.continuum()) return {0, tuning::continuum_rough, tuning::continuum_smooth};
        if (scale.ordered && scale.cells > 2)
            return {tuning::level_jump, tuning::level_rough, tuning::level_smooth};
        return {tuning::choice_jump, 0, 0};
    }

    static std::array<term, 4> terms_of(const key_scale& scale, std::size_t variable, std::size_t shape) {
        const bool fine = scale.continuum();
        const double factor = fine ? tuning::continuum_spreads : 1;
        const std::size_t own = shared + 4 * variable;
        return {{{common, tuning::common_spread},
                 {of_shapes + (fine ? 3 : 0) + shape, factor * tuning::shape_spread},
                 {own, factor * tuning::variable_spread},
                 {own + 1 + shape, tuning::own_spread}}};
    }

    void step(std::span<const key_scale> scales, const kernel_settings& likelihood) {
        std::vector<double> slopes(effects_.size());
        slopes[of_noise] = unfused(tuning::noise_spread * likelihood.noise);
        for (std::size_t variable = 0; variable < scales.size(); ++variable)
            for (std::size_t shape = 0; shape < 3; ++shape)
                for (const term& each : terms_of(scales[variable], variable, shape))
                    slopes[each.effect] += unfused(each.spread * likelihood.weights[variable][shape]);
        for (std::size_t index = 0; index < effects_.size(); ++index) {
            effect& own = effects_[index];
            const double slope = slopes[index] - own.value;
            own.stride = std::clamp(own.stride * (slope * own.slope < 0 ? 0.5 : 1.2), tuning::least_stride,
                                    tuning::most_stride);
            own.slope = slope;
            // The prior alone would be at its top after a step as long as the slope.
            own.value = std::clamp(own.value + std::clamp(slope, -own.stride, own.stride), -tuning::furthest,
                                   tuning::furthest);
        }
    }

    std::vector<effect> effects_;
};

} // namespace cairn::detail
