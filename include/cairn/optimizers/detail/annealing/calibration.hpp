#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/annealing/tuning.hpp>

#include <algorithm>

namespace cairn::detail {

/// How far a kind of forecast has lately come true: a regression line, and the scatter around it.
class calibration {
public:
    void add(double foreseen, double seen) {
        const double weight = std::max(1 / ++count_, forecast_tuning::forgetting);
        const double x = foreseen - foreseen_, y = seen - seen_;
        foreseen_ += unfused(weight * x);
        seen_ += unfused(weight * y);
        xx_ = unfused((1 - weight) * (xx_ + unfused(weight * x * x)));
        xy_ = unfused((1 - weight) * (xy_ + unfused(weight * x * y)));
        yy_ = unfused((1 - weight) * (yy_ + unfused(weight * y * y)));
        slope_ = xx_ > 0 ? std::clamp(xy_ / xx_, 0.0, 1.0) : 1;
        variance_ = std::max(0.0, yy_ - unfused(slope_ * (xy_ + xy_ - unfused(slope_ * xx_))));
    }

    bool ready() const { return count_ >= forecast_tuning::least_count; }
    double mean(double foreseen) const {
        return ready() ? seen_ + unfused(slope_ * (foreseen - foreseen_)) : foreseen;
    }
    double variance() const { return variance_; }

private:
    double count_ = 0;
    double foreseen_ = 0, seen_ = 0;  ///< their means
    double xx_ = 0, xy_ = 0, yy_ = 0; ///< their variances and covariance
    double slope_ = 1;
    double variance_ = 0;
};

} // namespace cairn::detail
