#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/encodings/keys.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>

namespace cairn::detail {

/// The numbers that a parameter takes, with their keys and coordinates: a continuum or a grid, on a linear or
/// a logarithmic scale.
class number_scale {
public:
    /// Up to so many steps from 0, the key of a number on a grid leads back to it.
    static constexpr double most_steps = 1e13;

    number_scale() = default;

    /// A `step` of 0 makes a continuum. A grid ends at the last step that is not above `high`.
    [[gnu::cold]] number_scale(double low, double high, double step, bool log)
        : low_{low + 0.0}, high_{high + 0.0}, step_{low == high ? 1 : step}, log_{log && low < high},
          first_units_{low_}, step_units_{step_} {
        if (is_grid()) lay_grid();
        const double margin = unfused(step_ / 2);
        start_ = log_ ? std::log(std::max(low_ - margin, is_grid() ? low_ / 2 : low_)) : low_;
        span_ = (log_ ? std::log(high_ + margin) : high_) - start_;
    }

    double low() const { return low_; }
    double high() const { return high_; }
    double step() const { return step_; }
    bool is_grid() const { return step_ > 0; }
    /// The number of values, or 0 for a continuum.
    std::int64_t count() const { return count_; }
    /// Whether its values have equal cells among the keys.
    bool is_even() const { return is_grid() && (!log_ || count_ == 1); }

    std::int64_t index_of(double number) const { return std::llround((number - low_) / step_); }
    double at_index(std::int64_t index) const {
        const double units = first_units_ + unfused(static_cast<double>(index) * step_units_);
        return std::min(units / units_per_one_, high_);
    }

    double nearest(double number) const {
        const double inside = std::clamp(number, low_, high_) + 0.0;
        return is_grid() ? at_index(index_of(inside)) : inside;
    }

    double key_of(double number) const {
        if (is_even()) return key_of_cell(index_of(number), count_);
        return span_ > 0 ? std::clamp(((log_ ? std::log(number) : number) - start_) / span_, 0.0, 1.0) : 0;
    }

    double at_key(double key) const {
        if (!(key > 0)) return low_;
        if (key >= 1) return high_;
        if (is_even()) return at_index(cell_of_key(key, count_));
        const double place = start_ + unfused(key * span_);
        return nearest(log_ ? std::exp(place) : place);
    }

    /// A coordinate is the logarithm on a logarithmic scale, else the index on a grid, else the number.
    double coordinate(double number) const {
        if (log_) return std::log(number);
        return is_grid() ? static_cast<double>(index_of(number)) : number;
    }

    double at_coordinate(double place) const {
        if (place <= coordinate(low_)) return low_;
        if (place >= coordinate(high_)) return high_;
        if (log_) return nearest(std::exp(place));
        return is_grid() ? at_index(std::llround(place)) : place + 0.0;
    }

    coordinate_axis axis(std::size_t variable) const {
        return {variable, coordinate(low_), coordinate(high_), is_even()};
    }

private:
    /// Decimals are counted in whole units and divided once, so that three steps of 0.1 make 0.3.
    [[gnu::cold]] void lay_grid() {
        const double largest = std::max(std::abs(low_), std::abs(high_));
        for (double power = 1; power <= 1e22 && largest * power < 0x1p52; power *= 10) {
            const double first = std::round(low_ * power), step = std::round(step_ * power);
            if (first / power != low_ || step / power != step_) continue;
            first_units_ = first;
            step_units_ = step;
            units_per_one_ = power;
            break;
        }
        std::int64_t last = index_of(high_);
        const double reached = low_ + unfused(static_cast<double>(last) * step_);
        if (reached - high_ > 1e-15 * largest) --last;
        count_ = last + 1;
        high_ = at_index(last);
    }

    double low_ = 0, high_ = 0, step_ = 1;
    bool log_ = false;
    std::int64_t count_ = 0;
    double first_units_ = 0, step_units_ = 1, units_per_one_ = 1;
    double start_ = 0, span_ = 0; ///< of the stretch that keys cover, or of its logarithms
};

} // namespace cairn::detail
