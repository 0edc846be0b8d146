#pragma once

#include <cairn/core/score.hpp>
#include <cairn/core/unfused.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::detail {

/// Whether two results differ by more than the order of a sum could explain.
inline bool differ(double a, double b) {
    return a != b && !(std::abs(a - b) <= 1e-13 * std::min(std::abs(a), std::abs(b)));
}

inline bool differ(std::span<const double> a, std::span<const double> b) {
    return !std::ranges::equal(a, b, [](double one, double other) { return !differ(one, other); });
}

inline bool differ(const constraint_values& a, const constraint_values& b) {
    return !a.has_lengths_of(b) || differ(a.all(), b.all());
}

/// Whether two scores, or two outcomes, differ in a constraint or a further objective.
template <class Result>
bool lists_differ(const Result& a, const Result& b) {
    return differ(a.constraints, b.constraints) || differ(a.further.all(), b.further.all());
}

/// About the quantile of Student's distribution that is as unlikely as `z` normal deviations.
inline double widened(double z, double freedom) {
    return z * (1 + (z * z + 1) / (2 * std::max(freedom, 1.0)));
}

/// A standard deviation. It sums by `hypot`, since the squares of large values overflow.
struct scatter {
    double root_of_squares = 0;
    double freedom = 0;

    double deviation() const { return freedom > 0 ? root_of_squares / std::sqrt(freedom) : 0; }
    void pool(const scatter& other) {
        root_of_squares = std::hypot(root_of_squares, other.root_of_squares);
        freedom += other.freedom;
    }
    void limit_to(double most_freedom) {
        if (freedom > most_freedom) *this = {deviation() * std::sqrt(most_freedom), most_freedom};
    }
};

/// A mean and the scatter around it (Welford, 1962). An infinite number becomes the mean.
struct moments : scatter {
    double count = 0;
    double mean = 0;

    void add(double number) {
        ++count;
        if (count == 1 || std::isinf(number)) mean = number;
        if (count == 1 || std::isinf(mean)) return;
        pool({(number - mean) * std::sqrt((count - 1) / count), 1});
        mean += number / count - mean / count;
    }
};

/// The standard deviations of one draw.
struct noise_level {
    double value = 0;
    double violation = 0;
};

/// What the calls for one solution have given. Failed ones are only counted.
struct draws {
    moments value;
    moments violation; ///< with its sign, so that slack counts
    std::int64_t calls = 0;
    double broken = 0;             ///< draws with a violation
    bool slack = false;            ///< some violation was negative
    constraint_values constraints; ///< their means

    double count() const { return value.count; }

    [[gnu::noinline]] void add(double drawn_value, double drawn_violation, const constraint_values& listed) {
        ++calls;
        if (std::isnan(drawn_value) || std::isnan(drawn_violation)) return;
        value.add(drawn_value);
        violation.add(drawn_violation);
        broken += drawn_violation > 0 ? 1 : 0;
        slack = slack || drawn_violation < 0;
        std::vector<double> means(listed.all().begin(), listed.all().end());
        for (std::size_t number = 0; number < means.size() && listed.has_lengths_of(constraints); ++number)
            if (const double old = constraints[number]; std::isfinite(means[number]))
                means[number] = std::isinf(old) ? old : old + (means[number] / count() - old / count());
        constraints = listed.with(means, listed.tolerance());
    }

    /// The mean value, with a violation that is `z` standard errors above its mean.
    [[gnu::noinline]] score cautious(direction goal, double violation_deviation, double z) const {
        if (count() == 0) return {.goal = goal};
        const double error = z / std::sqrt(count());
        // A violation that is cut off at 0 has no mean below it. It is met if most draws are 0.
        const bool cut_off = !slack && broken < count();
        if (cut_off && ((broken == 0 && violation_deviation == 0) || 2 * broken / count() + error <= 1))
            return {value.mean, 0, goal, 0, constraints};
        return {value.mean, std::max(0.0, violation.mean + unfused(error * violation_deviation)), goal, 0,
                constraints};
    }
};

} // namespace cairn::detail
