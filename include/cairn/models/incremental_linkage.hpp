#pragma once

#include <cairn/models/linkage_matrix.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn {

/// An incremental linkage set (Hsu and Yu, 2015): it starts at one row of the matrix, and grows by the
/// variable that is most linked to all those that it holds. `matrix` must outlive it.
class incremental_linkage_set {
public:
    incremental_linkage_set(const linkage_matrix& matrix, std::size_t first_row)
        : matrix_{&matrix}, pull_(matrix.size()), next_{first_row} {}

    /// Adds one variable, and returns it. There must be one left.
    std::size_t grow() {
        const std::size_t added = next_;
        variables_.push_back(matrix_->variables[added]);
        pull_[added] = -1;
        for (std::size_t row = 0; row < pull_.size(); ++row)
            pull_[row] += pull_[row] < 0 ? 0 : (*matrix_)(added, row);
        next_ = std::max_element(pull_.begin(), pull_.end()) - pull_.begin();
        return variables_.back();
    }

    const std::vector<std::size_t>& variables() const { return variables_; }

private:
    const linkage_matrix* matrix_;
    std::vector<int> pull_;
    std::size_t next_;
    std::vector<std::size_t> variables_;
};

} // namespace cairn
