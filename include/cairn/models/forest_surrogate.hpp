#pragma once

#include <cairn/learners/random_forest.hpp>
#include <cairn/models/surrogate.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn {

/// A random forest as a surrogate model, as in SMAC (Hutter, Hoos and Leyton-Brown, 2011). It is as unsure as
/// its trees disagree.
struct forest_surrogate {
    random_forest forest{.trees = 32, .out_of_bag = false};

    struct fitted {
        regression_forest_model model;

        std::vector<prediction> predict(const key_table& solutions) const {
            const data_matrix features = features_of(solutions);
            std::vector<prediction> predictions(solutions.rows());
            for (std::size_t row = 0; row < solutions.rows(); ++row)
                predictions[row] = {model.predict(row_of(features, row)),
                                    model.disagreement(row_of(features, row))};
            return predictions;
        }
    };

    template <encoding Space>
    void check(const Space& /*space*/) const {
        forest.check();
    }

    fitted fit(const key_table& solutions, std::span<const double> targets, random_engine& random) const {
        return {
            forest.fit(regression_data{features_of(solutions), {targets.begin(), targets.end()}}, random())};
    }

    friend std::string stored_name(std::type_identity<forest_surrogate> /*type*/) {
        return "forest_surrogate";
    }

private:
    /// A tree splits by order, so a choice gets a column for each value, up to a limit.
    static std::int64_t width_of(const key_scale& scale) {
        return scale.ordered || scale.cells <= 2 || scale.cells > 256 ? 1 : scale.cells;
    }

    static data_matrix features_of(const key_table& solutions) {
        std::int64_t columns = 0;
        for (const key_scale& scale : solutions.scales) columns += width_of(scale);
        data_matrix features(solutions.rows(), columns);
        double* next = features.data();
        for (std::size_t entry = 0; entry < solutions.keys.size(); ++entry) {
            const double key = solutions.keys[entry];
            const std::int64_t width = width_of(solutions.scales[entry % solutions.columns()]);
            for (std::int64_t cell = 0; cell < width; ++cell)
                *next++ = width == 1 || std::isnan(key)
                              ? key
                              : static_cast<double>(detail::cell_of_key(key, width) == cell);
        }
        return features;
    }
};

} // namespace cairn
