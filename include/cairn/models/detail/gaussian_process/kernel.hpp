#pragma once

#include <cairn/models/detail/gaussian_process/pack.hpp>
#include <cairn/models/surrogate.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <span>
#include <vector>

namespace cairn::detail {

/// Amounts for three ways in which two keys differ: at all, by their distance, and by its square. The first
/// makes a function jump from value to value, the second makes it rough, and the third smooth.
using by_shape = std::array<double, 3>;

/// The correlation of two solutions: exp(−Σ weight × difference), over all variables and shapes.
class kernel {
public:
    kernel() = default;

    /// Keys are measured as shares of the range that the `known` solutions span, so that the kernel sees as
    /// much detail when they gather in a small region.
    kernel(const key_table& known, std::span<const by_shape> weights) : columns_(known.columns()) {
        for (std::size_t index = 0; index < columns_.size(); ++index) {
            column& own = columns_[index];
            double high = 0;
            for (std::size_t row = 0; row < known.rows(); ++row) {
                own.low = std::fmin(own.low, known.row(row)[index]);
                high = std::fmax(high, known.row(row)[index]);
            }
            if (known.scales[index].continuum() && high > own.low) own.range = high - own.low;
            for (std::size_t shape = 0; shape < own.weights.size(); ++shape)
                own.weights[shape] = static_cast<float>(weights[index][shape] * std::numbers::log2e);
        }
        for (std::size_t entry = 0; entry < known.keys.size(); ++entry)
            known_.push_back(static_cast<float>(columns_[entry % columns_.size()].place(known.keys[entry])));
    }

    /// Sixteen rows from `first` on, as a pack for each variable.
    std::vector<pack> gather(const key_table& solutions, std::size_t first) const {
        std::vector<pack> places(columns_.size());
        for (std::size_t lane = 0; lane < pack::width && first + lane < solutions.rows(); ++lane)
            for (std::size_t index = 0; index < places.size(); ++index)
                places[index].set(lane, columns_[index].place(solutions.row(first + lane)[index]));
        return places;
    }

    /// Of each of sixteen solutions with a known one.
    [[gnu::noinline]] pack correlation(const std::vector<pack>& places, std::size_t row) const {
        pack sum;
        for (std::size_t index = 0; index < places.size(); ++index) {
            const auto& [jump, rough, smooth] = columns_[index].weights;
            const pack gap = gap_to(row, index, places);
            if (jump > 0) sum = sum + gap.where_not_zero(pack::of(jump));
            if (smooth > 0) sum = sum + gap * (pack::of(rough) + pack::of(smooth) * gap);
        }
        return sum.halvings();
    }

    /// Adds `factors` times the differences from a known solution to `sums`, which has three for each
    /// variable.
    void add_differences(const std::vector<pack>& places, std::size_t row, const pack& factors,
                         std::vector<pack>& sums) const {
        for (std::size_t index = 0; index < places.size(); ++index) {
            const pack gap = gap_to(row, index, places);
            sums[3 * index] = sums[3 * index] + gap.where_not_zero(factors);
            if (columns_[index].weights[2] == 0) continue;
            sums[3 * index + 1] = sums[3 * index + 1] + factors * gap;
            sums[3 * index + 2] = sums[3 * index + 2] + factors * gap * gap;
        }
    }

private:
    struct column {
        double low = 1;
        double range = 1;
        std::array<float, 3> weights{};

        /// An inactive variable lies near the middle, where no cell has its key.
        double place(double key) const { return std::isnan(key) ? 0.49991 : (key - low) / range; }
    };

    [[gnu::always_inline]] pack gap_to(std::size_t row, std::size_t index,
                                       const std::vector<pack>& places) const {
        return (places[index] - pack::of(known_[row * columns_.size() + index])).magnitude();
    }

    std::vector<column> columns_;
    std::vector<float> known_;
};

} // namespace cairn::detail
