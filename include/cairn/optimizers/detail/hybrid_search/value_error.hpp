#pragma once

#include <cairn/core/score.hpp>
#include <cairn/optimizers/detail/hybrid_search/tuning.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <string_view>
#include <vector>

namespace cairn::detail {

/// How far off one value of the function may be: by rounding, which its digits show, or by a roughness that a
/// test shows.
class value_error {
public:
    /// The `samples` come from all over the space.
    template <solution Solution>
    explicit value_error(const population<Solution>& samples) {
        std::vector<double> losses;
        for (const individual<Solution>& sample : samples) {
            note(sample.score.value);
            if (std::isfinite(sample.score.value)) losses.push_back(-sample.score.gain());
        }
        // From the least to the median, which a few huge ones do not move.
        std::sort(losses.begin(), losses.end());
        if (!losses.empty()) spread_ = losses[losses.size() / 2] - losses.front();
    }

    /// What a change across the whole space may amount to, where the function has this value.
    double spread(double value) const { return spread_ > 0 ? spread_ : std::max(std::abs(value), 1.0); }

    double at(double value) const {
        if (!decimal() || digits_ == 0)
            return roughness_ + (single_ && digits_ > 0 ? std::abs(value) * 0x1p-24 : 0);
        const double leading = value == 0 ? last_place_ : std::floor(std::log10(std::abs(value)));
        return std::pow(10, std::max<double>(last_place_, leading + 1 - digits_)) / 2;
    }

    void note(double value) {
        if ((!decimal() && !single_) || !std::isfinite(value) || value == 0) return;
        single_ = single_ && std::abs(value) <= std::numeric_limits<float>::max() &&
                  static_cast<float>(value) == value;
        // Fewer digits than a double has, so that 3 × 0.1 counts as 0.3.
        std::array<char, 32> letters{};
        std::to_chars(letters.data(), &letters.back(), std::abs(value), std::chars_format::scientific,
                      most_digits);
        const std::string_view fraction{letters.data() + 2, most_digits};
        const int digits = static_cast<int>(fraction.find_last_not_of('0') + 2);
        digits_ = std::max(digits_, digits);
        last_place_ =
            std::min(last_place_, static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1 - digits);
    }

    /// Whether only a test can tell. Roughness may change from place to place.
    bool is_in_doubt() const { return !decimal() && !single_ && !smooth_; }

    void take_test(double value, double roughness) {
        smooth_ = roughness <= descent_tuning::smooth_error * std::max(std::abs(value), spread(value));
        roughness_ = smooth_ ? 0 : roughness;
    }

private:
    static constexpr int most_digits = 12;

    bool decimal() const { return digits_ < most_digits; }

    double spread_ = 0;
    int digits_ = 0;       ///< the most significant digits that a value has had
    int last_place_ = 400; ///< the lowest power of ten at which a value has had a digit
    bool single_ = true;   ///< every value has been a `float`
    bool smooth_ = false;
    double roughness_ = 0;
};

} // namespace cairn::detail
