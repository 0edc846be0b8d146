#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/encodings/detail/variables.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// Unordered choices: variable i takes a value from 0 to `sizes[i]` - 1. The distance counts the
/// variables that differ.
class categories {
public:
    using solution = std::vector<int>;

    explicit categories(std::vector<int> sizes) : sizes_{std::move(sizes)} {
        detail::checked_variables(sizes_.size(), "categories");
        require(*std::min_element(sizes_.begin(), sizes_.end()) >= 1,
                "categories needs at least 1 value for each variable");
    }

    std::size_t size() const { return sizes_.size(); }
    int values(std::size_t variable) const { return sizes_[variable]; }

    solution random(random_engine& random) const {
        solution x(size());
        for (std::size_t variable = 0; variable < size(); ++variable)
            x[variable] = static_cast<int>(random.below(sizes_[variable]));
        return x;
    }

    double distance(const solution& a, const solution& b) const {
        int differing = 0;
        for (std::size_t variable = 0; variable < size(); ++variable)
            differing += a[variable] != b[variable] ? 1 : 0;
        return differing;
    }

    bool contains(const solution& x) const {
        return std::equal(x.begin(), x.end(), sizes_.begin(), sizes_.end(),
                          [](int value, int limit) { return value >= 0 && value < limit; });
    }

    std::string fault_of(const solution& x) const {
        if (x.size() != size()) return detail::wrong_size(x.size(), size());
        for (std::size_t variable = 0; variable < size(); ++variable)
            if (x[variable] < 0 || x[variable] >= sizes_[variable])
                return detail::out_of_range(variable, x[variable], 0, sizes_[variable] - 1);
        return {};
    }

    void set(solution& x, std::size_t variable, int value) const { x[variable] = value; }

    /// Gives the variable one of its other values.
    void perturb(solution& x, std::size_t variable, random_engine& random) const {
        if (sizes_[variable] == 1) return;
        const auto other = static_cast<int>(random.below(sizes_[variable] - 1));
        x[variable] = other < x[variable] ? other : other + 1;
    }

private:
    std::vector<int> sizes_;
};

} // namespace cairn
