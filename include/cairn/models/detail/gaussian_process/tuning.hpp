#pragma once

namespace cairn::detail {

/// The priors of a Gaussian process, and how its settings are learned.
struct process_tuning {
    // The usual weights, summed over all variables. Two solutions that differ in every choice correlate by
    // exp(−2).

    static constexpr double choice_jump = 2;
    /// Neighbouring levels are alike, but one of them may stand out, as a power of two does.
    static constexpr double level_jump = 0.4, level_rough = 0.8, level_smooth = 0.8;
    /// A little roughness keeps a kink or a ripple from shortening the reach of everything else.
    static constexpr double continuum_rough = 0.3, continuum_smooth = 15;

    // Deviations of the logarithms. A hundred evaluations say little, and wider priors chase their accidents.

    static constexpr double common_spread = 0.8, shape_spread = 0.4, variable_spread = 0.4, own_spread = 0.4;
    /// A user's range for a real number is a guess, so what it is worth varies far more.
    static constexpr double continuum_spreads = 2.5;
    /// In deviations of the prior. Further out, single precision would fail.
    static constexpr double furthest = 4;

    /// In units of the targets. It makes a search try the values that it has not seen, which pays where few
    /// of many are good. On a continuum it would lead into the corners.
    static constexpr double optimism = 0.8;

    /// As a share of the function's variance. It also takes up what the kernel cannot express.
    static constexpr double usual_noise = 0.02, noise_spread = 1.5;
    /// Well above the rounding of single precision.
    static constexpr double least_noise = 1e-4;

    /// Enough to cross the prior. Later fits take one, since one more solution changes little.
    static constexpr int first_steps = 20;
    /// In deviations of the prior. The least lets a setting follow as solutions come in.
    static constexpr double first_stride = 0.2, least_stride = 0.03, most_stride = 0.5;
};

} // namespace cairn::detail
