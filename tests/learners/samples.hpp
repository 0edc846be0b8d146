#pragma once

#include <cairn/core/random.hpp>
#include <cairn/learners/dataset.hpp>

/// Three classes in unit Gaussian clouds 4 apart in the first two features; the other two are noise.
inline cairn::dataset three_clouds(std::size_t rows, std::uint64_t seed) {
    cairn::random_engine random{seed};
    cairn::dataset data{cairn::data_matrix(rows, 4)};
    for (std::size_t row = 0; row < rows; ++row) {
        const int label = static_cast<int>(row % 3);
        data.labels.push_back(label);
        for (int column = 0; column < 4; ++column)
            data.features(row, column) = random.normal() + (column + 1 == label ? 4 : 0);
    }
    return data;
}
