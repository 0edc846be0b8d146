#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/models/detail/gaussian_process/cholesky.hpp>
#include <cairn/models/detail/gaussian_process/kernel.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

namespace cairn::detail {

/// The kernel's weights for each variable, and the variance of the noise as a share of the function's. Or the
/// slopes of the log likelihood along their logarithms.
struct kernel_settings {
    std::vector<by_shape> weights;
    double noise = 0;
    double optimism = 0; ///< added to the likeliest constant mean
};

/// A Gaussian process that has seen some solutions. Its variance is the likeliest one.
class posterior {
public:
    posterior(const key_table& known, std::span<const double> targets, const kernel_settings& settings)
        : kernel_{known, settings.weights}, factor_{targets.size()}, influences_(targets.size()) {
        const auto noise = static_cast<float>(settings.noise);
        std::vector<pack> vectors(size());
        for (std::size_t first = 0; first < size(); first += pack::width) {
            const std::vector<pack> places = kernel_.gather(known, first);
            for (std::size_t row = 0; row < std::min(first + pack::width, size()); ++row) {
                vectors[row] = kernel_.correlation(places, row);
                if (row >= first) vectors[row].set(row - first, 1 + noise);
            }
            factor_.add_rows(first, vectors, noise);
        }
        weigh(targets, settings.optimism);
    }

    std::vector<prediction> predict(const key_table& solutions) const {
        std::vector<prediction> predictions(solutions.rows());
        std::vector<pack> vectors(size());
        for (std::size_t first = 0; first < predictions.size(); first += pack::width) {
            const std::vector<pack> places = kernel_.gather(solutions, first);
            pack rise, explained;
            for (std::size_t row = 0; row < size(); ++row) {
                vectors[row] = kernel_.correlation(places, row);
                rise = rise + vectors[row] * pack::of(influences_[row]);
            }
            factor_.whiten(vectors);
            for (const pack& part : vectors) explained = explained + part * part;
            for (std::size_t lane = 0; lane < pack::width && first + lane < predictions.size(); ++lane)
                predictions[first + lane] = {mean_ + rise[lane],
                                             std::sqrt(variance_ * std::max(1.0 - explained[lane], 0.0))};
        }
        return predictions;
    }

    /// As in Rasmussen and Williams (2006), equation 5.9. It takes the arguments that this was made with.
    kernel_settings slopes(const key_table& known, const kernel_settings& settings) const {
        std::vector<pack> sums(3 * known.columns());
        kernel_settings found{settings.weights};
        for (std::size_t first = 0; first < size(); first += pack::width) {
            const std::size_t lanes = std::min(pack::width, size() - first);
            std::vector<pack> inverse(size());
            pack influences;
            for (std::size_t lane = 0; lane < lanes; ++lane) {
                inverse[first + lane].set(lane, 1);
                influences.set(lane, influences_[first + lane] / variance_);
            }
            factor_.solve(inverse, first);
            const std::vector<pack> places = kernel_.gather(known, first);
            for (std::size_t row = first; row < size(); ++row) {
                const pack excess = inverse[row] - influences * pack::of(influences_[row]);
                // Pairs within these sixteen are met twice.
                const bool within = row < first + lanes;
                if (within) found.noise -= unfused(excess[row - first] * settings.noise / 2);
                kernel_.add_differences(
                    places, row, excess * kernel_.correlation(places, row) * pack::of(within ? 0.5F : 1),
                    sums);
            }
        }
        for (std::size_t index = 0; index < sums.size(); ++index)
            found.weights[index / 3][index % 3] *= sums[index].sum();
        return found;
    }

private:
    std::size_t size() const { return influences_.size(); }

    void weigh(std::span<const double> targets, double optimism) {
        std::vector<pack> solved(size(), pack::of(1));
        for (std::size_t row = 0; row < size(); ++row) solved[row].set(1, targets[row]);
        factor_.solve(solved);
        double of_ones = 0, of_targets = 0;
        for (const pack& both : solved) {
            of_ones += both[0];
            of_targets += both[1];
        }
        mean_ = of_targets / of_ones + optimism;
        double squares = 0;
        for (std::size_t row = 0; row < size(); ++row) {
            influences_[row] = static_cast<float>(solved[row][1] - unfused(mean_ * solved[row][0]));
            squares += unfused(influences_[row] * (targets[row] - mean_));
        }
        // Equal targets must not make it sure of everything.
        variance_ = std::max(squares / static_cast<double>(size()), 1e-4);
    }

    kernel kernel_;
    cholesky factor_;
    std::vector<float> influences_; ///< of each known solution on the mean, at a correlation of 1
    double mean_ = 0;
    double variance_ = 1;
};

} // namespace cairn::detail
