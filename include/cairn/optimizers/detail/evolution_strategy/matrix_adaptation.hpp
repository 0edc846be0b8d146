#pragma once

#include <cairn/core/random.hpp>
#include <cairn/optimizers/detail/common/vector_arithmetic.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The weights and learning rates of CMA-ES, with negative weights for the worse half (Hansen, 2016).
struct strategy_rates {
    strategy_rates(double dimension, std::size_t offspring, bool diagonal, bool mirrored)
        : weights(offspring) {
        for (std::size_t place = 0; place < offspring; ++place)
            weights[place] =
                std::log(static_cast<double>(offspring + 1) / static_cast<double>(2 * place + 2));
        const std::span good = std::span{weights}.first(offspring / 2);
        const std::span bad = std::span{weights}.subspan(offspring / 2);
        for (const std::span half : {good, bad})
            scale(half, 1 / std::abs(std::accumulate(half.begin(), half.end(), 0.0)));
        parents = 1 / dot(good, good);
        path = (parents + 2) / (dimension + parents + 5);
        damping = 1 + path + 2 * std::max(0.0, std::sqrt((parents - 1) / (dimension + 1)) - 1);
        const double speedup = diagonal ? (dimension + 2) / 3 : 1; // fewer entries are learned sooner
        rank_one = 2 * speedup / (unfused((dimension + 1.3) * (dimension + 1.3)) + parents);
        const double evenness = mirrored ? 2 : 1; // evenly spread samples mislead less
        rank_many = std::min(1 - rank_one, 2 * evenness * speedup * (parents - 1.75 + 1 / parents) /
                                               (unfused((dimension + 2) * (dimension + 2)) + parents));
        const double safe = diagonal ? 1 : (1 - rank_one - rank_many) / (dimension * rank_many);
        scale(bad, std::min({1 + rank_one / rank_many, 1 + 2 / dot(bad, bad) / (parents + 2), safe}));
    }

    std::vector<double> weights; ///< best first
    double parents;              ///< their effective number
    double path;
    double damping;
    double rank_one;
    double rank_many;
};

/// A normal distribution that learns its mean, its size and its shape from ranked samples. It adapts a square
/// root of the covariance directly, and so needs no decomposition (MA-ES; Beyer and Sendhoff, 2017).
class adapted_normal {
public:
    struct sample {
        std::vector<double> noise; ///< standard normal
        std::vector<double> step;  ///< the noise in the learned shape
    };

    /// A `diagonal` one learns only a scale for each axis, in linear time and memory.
    adapted_normal(std::vector<double> mean, double spread, std::size_t offspring, bool diagonal,
                   bool mirrored)
        : mean_{std::move(mean)}, spread_{spread}, diagonal_{diagonal}, mirrored_{mirrored},
          rates_{dimension(), offspring, diagonal, mirrored}, path_(size()),
          shape_(diagonal ? size() : size() * size()) {
        for (std::size_t axis = 0; axis < size(); ++axis) row(axis)[diagonal ? 0 : axis] = 1;
    }

    /// One generation. `mirrored` samples come in opposite pairs, at right angles to the other pairs of their
    /// block (Wang, Emmerich and Bäck, 2014), which covers the directions more evenly than chance does.
    std::vector<sample> draw(random_engine& random) {
        const std::size_t block = 2 * std::min(size(), most_orthogonal);
        std::vector<sample> drawn(rates_.weights.size());
        for (std::size_t index = 0; index < drawn.size(); ++index) {
            sample& next = drawn[index];
            if (mirrored_ && index % 2 == 1) {
                next = drawn[index - 1];
                scale(next.noise, -1);
                scale(next.step, -1);
                continue;
            }
            next.noise.resize(size());
            for (double& entry : next.noise) entry = unfused(random.normal());
            if (mirrored_)
                turn_away(next.noise, std::span{drawn}.subspan(index - index % block, index % block));
            next.step = shaped(next.noise);
        }
        return drawn;
    }

    double coordinate(const sample& drawn, std::size_t axis) const {
        return mean_[axis] + unfused(spread_ * drawn.step[axis]);
    }
    double mean(std::size_t axis) const { return mean_[axis]; }
    double deviation(std::size_t axis) { return spread_ * std::sqrt(dot(row(axis), row(axis))); }
    void set_deviation(std::size_t axis, double wanted) { scale(row(axis), wanted / deviation(axis)); }

    void learn(const std::vector<sample>& ranked) {
        scale(path_, 1 - rates_.path);
        const double stride = std::sqrt(rates_.parents * rates_.path * (2 - rates_.path));
        for (std::size_t place = 0; place < ranked.size() / 2; ++place) {
            add_scaled(mean_, spread_ * rates_.weights[place], ranked[place].step);
            add_scaled(path_, stride * rates_.weights[place], ranked[place].noise);
        }
        reshape(ranked);
        const double expected =
            std::sqrt(dimension()) * (1 - 1 / (4 * dimension()) + 1 / (21 * dimension() * dimension()));
        spread_ *= std::exp(
            std::min(1.0, rates_.path / rates_.damping * (std::sqrt(dot(path_, path_)) / expected - 1)));
    }

private:
    /// Bounds the work for each sample.
    static constexpr std::size_t most_orthogonal = 32;

    /// It keeps its length.
    static void turn_away(std::vector<double>& noise, std::span<const sample> pairs) {
        const double squared_length = dot(noise, noise);
        for (std::size_t index = 0; index < pairs.size(); index += 2) {
            const std::vector<double>& other = pairs[index].noise;
            add_scaled(noise, -dot(noise, other) / dot(other, other), other);
        }
        scale(noise, std::sqrt(squared_length / dot(noise, noise)));
    }

    std::size_t size() const { return mean_.size(); }
    double dimension() const { return static_cast<double>(size()); }

    std::span<double> row(std::size_t axis) {
        const std::size_t width = diagonal_ ? 1 : size();
        return std::span{shape_}.subspan(axis * width, width);
    }

    /// The part of a vector that a row meets.
    std::span<const double> facing(const std::vector<double>& vector, std::size_t axis) const {
        return diagonal_ ? std::span{vector}.subspan(axis, 1) : vector;
    }

    std::vector<double> shaped(const std::vector<double>& noise) {
        std::vector<double> step(size());
        for (std::size_t axis = 0; axis < size(); ++axis) step[axis] = dot(row(axis), facing(noise, axis));
        return step;
    }

    void reshape(const std::vector<sample>& ranked) {
        const sample trend{path_, shaped(path_)};
        const double weight = std::accumulate(rates_.weights.begin(), rates_.weights.end(), 0.0);
        scale(shape_, 1 - (rates_.rank_one + unfused(rates_.rank_many * weight)) / 2);
        const auto stretch = [&](const sample& along, double rate) {
            // A long bad step must not turn the shape inside out.
            if (rate < 0) rate *= dimension() / dot(along.noise, along.noise);
            for (std::size_t axis = 0; axis < size(); ++axis)
                add_scaled(row(axis), rate / 2 * along.step[axis], facing(along.noise, axis));
        };
        stretch(trend, rates_.rank_one);
        for (std::size_t place = 0; place < ranked.size(); ++place)
            stretch(ranked[place], rates_.rank_many * rates_.weights[place]);
    }

    std::vector<double> mean_;
    double spread_;
    bool diagonal_;
    bool mirrored_;
    strategy_rates rates_;
    std::vector<double> path_;
    std::vector<double> shape_; ///< by rows
};

} // namespace cairn::detail
