#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/learners/dataset.hpp>

namespace cairn::detail {

/// Brings each feature to mean 0 and deviation 1 on the training rows. A missing value becomes the mean, and
/// a feature that was constant or wholly missing becomes 0.
struct scaler {
    std::vector<double> means{};
    std::vector<double> deviations{};

    static scaler fitted_to(const data_matrix& features, std::span<const double> weights) {
        scaler fitted;
        for (Eigen::Index column = 0; column < features.cols(); ++column) {
            // West's running update, under which a constant column has no deviation at all.
            double weight = 0, mean = 0, squares = 0;
            for (Eigen::Index row = 0; row < features.rows(); ++row) {
                const double value = features(row, column);
                if (is_missing(value) || weights[row] == 0) continue;
                const double step = value - mean;
                weight += weights[row];
                mean += unfused(step * (weights[row] / weight));
                squares += unfused(weights[row] * step * (value - mean));
            }
            const bool usable = squares > 0 && std::isfinite(squares);
            fitted.means.push_back(usable ? mean : 0);
            fitted.deviations.push_back(usable ? std::sqrt(squares / weight) : 0);
        }
        return fitted;
    }

    std::vector<double> scale(feature_row features) const {
        constexpr double farthest = 1e6; // keeps sums of squares finite
        require_width(features, means.size());
        std::vector<double> scaled(features.size());
        for (std::size_t column = 0; column < scaled.size(); ++column)
            if (!is_missing(features[column]) && deviations[column] > 0)
                scaled[column] =
                    std::clamp((features[column] - means[column]) / deviations[column], -farthest, farthest);
        return scaled;
    }

    data_matrix scale_rows(data_matrix features) const {
        for (Eigen::Index row = 0; row < features.rows(); ++row)
            std::ranges::copy(scale(row_of(features, row)), features.data() + row * features.cols());
        return features;
    }

    bool sound() const {
        return means.size() == deviations.size() && std::ranges::none_of(means, is_missing) &&
               std::ranges::none_of(deviations, is_missing);
    }

    void fields(auto& archive) {
        archive("means", means);
        archive("deviations", deviations);
    }
};

} // namespace cairn::detail
