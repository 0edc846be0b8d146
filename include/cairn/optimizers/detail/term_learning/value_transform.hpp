#pragma once

#include <cairn/core/score.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/evaluation/detail/penalty.hpp>
#include <cairn/optimizers/detail/common/outputs.hpp>

#include <cmath>
#include <limits>
#include <optional>
#include <vector>

namespace cairn::detail {

inline std::size_t count_mixed(const score& quality) {
    return quality.constraints.empty() && quality.further.empty() ? 0 : count_outputs(quality) - 1;
}

/// How a score becomes the number that the terms add up to.
struct value_transform {
    /// 0 to read the value itself. For a product of terms, the sign of its values, to read their logarithm.
    int log_sign = 0;
    /// Violations that are sums of terms are learned along with the value.
    linear_penalty penalty{};
    /// The error of one value, where the function rounds more coarsely than a `double`.
    double rounding = 0;
    /// About how large the function's partial sums are, even where the value is small.
    double scale = 0;
    /// Larger values are not read. The most that it can be keeps sums from overflowing.
    double reach = 0x1p1000;
    /// Where there are listed constraints or further objectives, so much of each other output is added, in
    /// the place of a penalty. One search then finds the terms of all.
    std::vector<double> mix{};

    /// Nothing for a score that has no finite number.
    std::optional<double> of(const score& quality) const {
        if (log_sign != 0 && !quality.feasible()) return std::nullopt;
        if (!mix.empty() && mix.size() != count_mixed(quality)) return std::nullopt;
        double number = log_sign == 0 ? penalty.penalized(quality) : std::log(log_sign * quality.value);
        for (std::size_t each = 0; each < mix.size(); ++each)
            number += unfused(mix[each] * output_of(quality, each + 1));
        const bool readable =
            (log_sign != 0 || std::abs(quality.value) < reach) && std::abs(number) < 0x1p1000;
        return readable ? std::optional{number} : std::nullopt;
    }

    bool more_is_better(direction goal) const { return (goal == direction::maximize) == (log_sign >= 0); }

    /// What one more number in a sum of this `magnitude` may add to its error.
    double error_at(double magnitude) const {
        constexpr double few_roundings = 8 * std::numeric_limits<double>::epsilon();
        return rounding + unfused(few_roundings * (scale + magnitude));
    }
};

} // namespace cairn::detail
