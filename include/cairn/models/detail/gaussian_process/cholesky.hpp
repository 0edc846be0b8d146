#pragma once

#include <cairn/models/detail/gaussian_process/pack.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// The lower triangle L of a matrix L Lᵀ. A column of packs is sixteen vectors at once.
class cholesky {
public:
    explicit cholesky(std::size_t size = 0) : size_{size}, lower_(size * size) {}

    /// Factors the next sixteen rows, from `first` on, given as columns up to the diagonal. No pivot is taken
    /// to be less than `least`, whatever rounding has made of it.
    void add_rows(std::size_t first, std::vector<pack>& rows, float least) {
        const std::size_t last = std::min(first + pack::width, size_);
        for (std::size_t column = 0; column < last; ++column) {
            const pack rest = remainder(rows, column, 0);
            if (column >= first) at(column, column) = 1 / std::sqrt(std::max(rest[column - first], least));
            rows[column] = rest * pack::of(at(column, column));
            for (std::size_t row = std::max(first, column + 1); row < last; ++row)
                at(row, column) = rows[column][row - first];
        }
    }

    /// Multiplies by L⁻¹. The entries before `first` must be 0.
    void whiten(std::vector<pack>& vectors, std::size_t first = 0) const {
        for (std::size_t row = first; row < size_; ++row)
            vectors[row] = remainder(vectors, row, first) * pack::of(at(row, row));
    }

    /// Multiplies by (L Lᵀ)⁻¹. The entries before `first` must be 0, and are not computed.
    void solve(std::vector<pack>& vectors, std::size_t first = 0) const {
        whiten(vectors, first);
        for (std::size_t row = size_; row-- > first;) {
            pack rest = vectors[row];
            for (std::size_t later = row + 1; later < size_; ++later)
                rest = rest - pack::of(at(later, row)) * vectors[later];
            vectors[row] = rest * pack::of(at(row, row));
        }
    }

private:
    float& at(std::size_t row, std::size_t column) { return lower_[row * size_ + column]; }
    float at(std::size_t row, std::size_t column) const { return lower_[row * size_ + column]; }

    pack remainder(const std::vector<pack>& vectors, std::size_t row, std::size_t first) const {
        pack rest = vectors[row];
        for (std::size_t earlier = first; earlier < row; ++earlier)
            rest = rest - pack::of(at(row, earlier)) * vectors[earlier];
        return rest;
    }

    std::size_t size_;
    std::vector<float> lower_; ///< with the reciprocals of the diagonal
};

} // namespace cairn::detail
