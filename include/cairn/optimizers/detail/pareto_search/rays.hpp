#pragma once

#include <cairn/core/detail/front/point_index.hpp>
#include <cairn/core/random.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/optimizers/detail/pareto_search/tuning.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace cairn::detail {

/// A direction in which all objectives gain, each as likely as any other.
inline std::vector<double> any_heading(std::size_t objectives, random_engine& random) {
    std::vector<double> heading(objectives);
    double squares = 0;
    for (double& part : heading) {
        part = std::abs(random.normal()) + 1e-9;
        squares += unfused(part * part);
    }
    for (double& part : heading) part /= std::sqrt(squares);
    return heading;
}

/// Weights that sum to 1, all such being equally likely.
inline std::vector<double> any_weights(std::size_t objectives, random_engine& random) {
    std::vector<double> weights(objectives);
    double sum = 0;
    for (double& weight : weights) sum += weight = 1e-9 - std::log(1 - random.uniform());
    for (double& weight : weights) weight /= sum;
    return weights;
}

/// The frame of some points, less any value such as 1e30, which only stands for "bad" and would hide all
/// other differences.
inline objective_frame search_frame(const point_table& points, std::span<const double> usual) {
    objective_frame frame{points, usual};
    std::vector<double> gaps(points.size());
    for (std::size_t axis = 0; axis < frame.range.size() && gaps.size() > 2; ++axis) {
        for (std::size_t row = 0; row < gaps.size(); ++row) gaps[row] = frame.ideal[axis] - points[row][axis];
        const auto middle = gaps.begin() + std::ssize(gaps) / 2;
        std::nth_element(gaps.begin(), middle, gaps.end());
        if (!(*middle > 1e-300)) continue;
        frame.range[axis] = *middle;
        for (const double gap : gaps)
            if (gap < front_tuning::absurd_gap * *middle)
                frame.range[axis] = std::max(frame.range[axis], gap);
    }
    return frame;
}

/// Rays toward a front from a little behind its worst values. The mean of their lengths up to the front, to
/// the power of the number of objectives, is in proportion to the hypervolume (Deng and Zhang, 2019).
class ray_fan {
public:
    explicit ray_fan(const objective_frame& frame, double margin = front_tuning::margin)
        : frame_{frame}, origin_{frame.ideal} {
        for (std::size_t axis = 0; axis < origin_.size(); ++axis)
            origin_[axis] -= unfused((1 + margin) * frame.range[axis]);
    }

    /// The heading on which a point lies.
    std::vector<double> heading_to(gain_view point) const {
        std::vector<double> heading(point.size());
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            heading[axis] = 1 + front_tuning::margin - frame_.shortfall(axis, point[axis]);
        return heading;
    }

    std::vector<double> point_at(std::span<const double> heading, double length) const {
        std::vector<double> point = origin_;
        for (std::size_t axis = 0; axis < point.size(); ++axis)
            point[axis] += unfused(length * heading[axis] * frame_.range[axis]);
        return point;
    }

    point_index::reach furthest(const point_index& front, std::vector<double> heading,
                                std::size_t except = point_index::nobody) const {
        for (std::size_t axis = 0; axis < heading.size(); ++axis)
            heading[axis] =
                std::clamp(1 / (std::max(heading[axis], 1e-9) * frame_.range[axis]), 1e-300, 1e300);
        return front.furthest(origin_, heading, except);
    }

    /// The share of the hypervolume of `now` that `before` lacked.
    double gain(const point_index& before, const point_index& now, random_engine& random) const {
        double old_volume = 0, new_volume = 0;
        for (int ray = 0; ray < front_tuning::rays; ++ray) {
            const std::vector<double> heading = any_heading(origin_.size(), random);
            const auto volume = [&](const point_index& front) {
                return std::pow(std::clamp(furthest(front, heading).length, 0.0, 10.0), origin_.size());
            };
            old_volume += volume(before);
            new_volume += volume(now);
        }
        return new_volume > old_volume ? 1 - old_volume / new_volume : 0;
    }

private:
    const objective_frame& frame_;
    std::vector<double> origin_;
};

} // namespace cairn::detail
