#pragma once

#include <cairn/problems/problem.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>

namespace cairn {

/// Hierarchical if-and-only-if (Watson, Hornby and Pollack, 1998): each aligned block of 1, 2, 4, ... bits
/// that are all alike adds its length.
class hiff {
public:
    explicit hiff(std::size_t size) : space_{size} {
        require(std::has_single_bit(size), "the size of hiff must be a power of two");
    }

    bits space() const { return space_; }
    double optimum() const { return static_cast<double>(space_.size() * std::bit_width(space_.size())); }

    double operator()(const bit_string& x) const {
        std::size_t sum = 0;
        std::size_t alike = 0;
        for (std::size_t end = 1; end <= x.size(); ++end) {
            alike = end > 1 && x[end - 1] == x[end - 2] ? alike + 1 : 1;
            // The whole blocks that end here have lengths 1, 2, ... up to the longest, and so sum to twice it
            // less 1.
            const std::size_t longest =
                std::bit_floor(std::min(alike, std::size_t{1} << std::countr_zero(end)));
            sum += 2 * longest - 1;
        }
        return static_cast<double>(sum);
    }

private:
    bits space_;
};

} // namespace cairn
