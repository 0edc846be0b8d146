#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/encodings/axes.hpp>
#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/common/outputs.hpp>
#include <cairn/optimizers/detail/hybrid_search/value_error.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

inline bool usable(const score& quality) { return quality.feasible() && std::isfinite(quality.value); }
inline double loss(const score& quality) { return -quality.gain(); }

/// Measures slopes along the real variables. Each probe is just long enough for its difference to stand out
/// from the error of a value (Gill, Murray, Saunders and Wright, 1983). Lengths are shares of an axis's
/// range.
template <numeric_encoding Space>
class finite_differences {
public:
    using solution = solution_of<Space>;
    using tuning = descent_tuning;

    finite_differences(oracle<Space>& cache, std::vector<coordinate_axis> all, value_error& error)
        : axes{std::move(all)}, central{cache.run().noisy()}, cache_{cache}, error_{error} {
        std::erase_if(axes, [](const coordinate_axis& axis) { return axis.whole; });
        curvatures_.resize(axes.size());
    }

    std::vector<coordinate_axis> axes;
    bool central;         ///< differences on both sides, which are dearer and more exact
    bool blocked = false; ///< a probe broke a constraint, or failed
    bool crosses = false; ///< infeasible solutions serve as well
    bool resized = false; ///< the last probes proved far too long or short, so the next will tell more

    double error_at(const score& here) const { return cache_.run().noise().value_or(error_.at(here.value)); }

    double offset(const solution& x, const solution& from, const coordinate_axis& axis) const {
        return (cache_.space().coordinate(x, axis.variable) -
                cache_.space().coordinate(from, axis.variable)) /
               axis.width();
    }

    void shift(solution& x, const coordinate_axis& axis, double share) const {
        cache_.space().set_coordinate(
            x, axis.variable, cache_.space().coordinate(x, axis.variable) + unfused(share * axis.width()));
    }

    /// Takes two tiny steps in a line, along which a smooth function is straight (Moré and Wild, 2011). If
    /// the value stays as it is, longer ones find the height of its stairs.
    [[gnu::cold]] task<> find_error(const individual<solution>& here) {
        error_.note(here.score.value);
        if (cache_.run().noisy() || !error_.is_in_doubt()) co_return;
        double roughness = 0;
        for (double length = tuning::one_sided_probe; roughness == 0 && length < tuning::widest_probe;
             length *= tuning::widening) {
            const bool first = length == tuning::one_sided_probe;
            std::vector<solution> line(first ? 2 : 1, here.solution);
            for (std::size_t point = 0; point < line.size(); ++point)
                for (const coordinate_axis& axis : axes)
                    shift(line[point], axis,
                          inward(here.solution, axis, static_cast<double>(point + 1) * length));
            const auto found = co_await cache_.evaluate_all(std::move(line));
            if (!serves(found.front().score) || !serves(found.back().score)) co_return;
            const double rise = found.front().score.value - here.score.value;
            roughness = std::abs(found.back().score.value - found.front().score.value - rise) / 2;
            if (rise != 0) break;
        }
        error_.take_test(here.score.value, roughness);
    }

    /// A slope that pushes against a bound counts as 0. The probes go out a batch at a time, to save memory.
    task<std::vector<double>> slopes_at(const individual<solution>& here) {
        std::vector<double> slopes(axes.size());
        resized = false;
        const std::size_t at_once = probes_at_once();
        for (std::size_t first = 0; first < axes.size(); first += at_once) {
            const std::size_t count = std::min(at_once, axes.size() - first);
            const auto probes = co_await cache_.evaluate_all(probes_for(here, first, count));
            for (std::size_t index = 0; index < count; ++index)
                slopes[first + index] =
                    slope_between(probes[central ? 2 * index : index], central ? probes[2 * index + 1] : here,
                                  here, first + index);
        }
        co_return slopes;
    }

    /// The slopes of each output, from probes on one side. Where a probe fails they are 0.
    [[gnu::cold]] task<std::vector<std::vector<double>>> slopes_of_outputs(const individual<solution>& here) {
        std::vector slopes(count_outputs(here.score), std::vector<double>(axes.size()));
        for (std::size_t axis = 0; axis < axes.size();) {
            const auto probes = co_await cache_.evaluate_all(
                probes_for(here, axis, std::min(probes_at_once(), axes.size() - axis)));
            for (const individual<solution>& probe : probes) {
                const bool readable = serves(probe.score) && count_outputs(probe.score) == slopes.size();
                const double length = offset(probe.solution, here.solution, axes[axis]);
                for (std::size_t output = 0; readable && output < slopes.size(); ++output)
                    if (const double slope =
                            (output_of(probe.score, output) - output_of(here.score, output)) / length;
                        std::isfinite(slope))
                        slopes[output][axis] = slope;
                error_.note(probe.score.value);
                ++axis;
            }
        }
        co_return slopes;
    }

private:
    bool serves(const score& quality) const {
        return crosses ? std::isfinite(quality.value) : usable(quality);
    }

    std::size_t probes_at_once() const {
        return std::max<std::size_t>(tuning::probes_at_once, tuning::batches_at_once * cache_.run().batch());
    }

    double inward(const solution& x, const coordinate_axis& axis, double length) const {
        return axis.high - cache_.space().coordinate(x, axis.variable) < axis.width() / 2 ? -length : length;
    }

    double probe_length(const score& here, std::size_t index) const {
        const double spread = error_.spread(here.value), error = error_at(here);
        const double curvature =
            curvatures_[index] > 0 ? curvatures_[index] : tuning::curvature_per_spread * spread;
        const double length =
            cache_.run().noisy()
                ? std::cbrt(error / spread)
                : std::sqrt((central ? tuning::central_bend : tuning::one_sided_bend) * error / curvature);
        return std::clamp(length, central ? tuning::central_probe : tuning::one_sided_probe,
                          tuning::widest_probe);
    }

    std::vector<solution> probes_for(const individual<solution>& here, std::size_t first,
                                     std::size_t count) const {
        std::vector<solution> probes;
        for (std::size_t index = first; index < first + count; ++index) {
            const double length = inward(here.solution, axes[index], probe_length(here.score, index));
            shift(probes.emplace_back(here.solution), axes[index], length);
            if (central) shift(probes.emplace_back(here.solution), axes[index], -length);
        }
        return probes;
    }

    double slope_between(const individual<solution>& one, const individual<solution>& other,
                         const individual<solution>& here, std::size_t index) {
        const coordinate_axis& axis = axes[index];
        blocked = blocked || !usable(one.score) || !usable(other.score);
        const double out = offset(one.solution, here.solution, axis),
                     back = offset(other.solution, here.solution, axis);
        const double slope = (loss(one.score) - loss(other.score)) / (out - back);
        const double length = probe_length(here.score, index), error = error_at(here.score);
        if (error > 0 && back != 0 && !blocked) {
            const double bend = 2 * (slope - (loss(other.score) - loss(here.score)) / back) / out;
            curvatures_[index] = std::max(std::abs(bend), error / (length * length));
            resized = resized || std::abs(std::log2(probe_length(here.score, index) / length)) >
                                     tuning::doublings_to_retry;
        }
        error_.note(one.score.value);
        const bool pinned =
            cache_.space().coordinate(here.solution, axis.variable) == (slope > 0 ? axis.low : axis.high);
        return std::isfinite(slope) && !pinned ? slope : 0;
    }

    oracle<Space>& cache_;
    value_error& error_;
    std::vector<double> curvatures_; ///< along each axis; 0 until a central difference has shown it
};

} // namespace cairn::detail
