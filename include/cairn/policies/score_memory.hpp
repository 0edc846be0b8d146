#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/score.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// A 64-bit digest of a discrete solution, never 0. Ten million of them hold a collision once in 370,000
/// runs.
template <class Solution>
std::uint64_t digest(const Solution& x) {
    std::uint64_t mixed = 0;
    const auto absorb = [&](std::uint64_t word) { mixed = scramble(mixed + 0x9e3779b97f4a7c15U + word); };
    if constexpr (requires { x.words(); })
        for (const std::uint64_t word : x.words()) absorb(word);
    else
        for (std::size_t variable = 0; variable < x.size(); ++variable) absorb(x[variable]);
    return std::max<std::uint64_t>(mixed, 1);
}

/// Scores by digest, in a hash table that grows up to `max_bytes` and then starts afresh whenever it is full.
class score_memory {
public:
    score_memory(direction goal, std::size_t max_bytes) : goal_{goal}, max_bytes_{max_bytes}, slots_(64) {}

    std::optional<score> find(std::uint64_t key) const {
        const slot& found = slots_[position_of(key)];
        if (found.key == 0) return std::nullopt;
        return score{found.value, found.violation, goal_};
    }

    void insert(std::uint64_t key, const score& quality) {
        if (4 * count_ >= 3 * slots_.size()) make_room();
        slot& free = slots_[position_of(key)];
        count_ += free.key == 0 ? 1 : 0;
        free = {key, quality.value, quality.violation};
    }

    void clear() {
        std::fill(slots_.begin(), slots_.end(), slot{});
        count_ = 0;
    }

    std::size_t size() const { return count_; }

private:
    struct slot {
        std::uint64_t key = 0;
        double value = 0;
        double violation = 0;
    };

    std::size_t position_of(std::uint64_t key) const {
        std::size_t position = key & (slots_.size() - 1);
        while (slots_[position].key != 0 && slots_[position].key != key)
            position = (position + 1) & (slots_.size() - 1);
        return position;
    }

    void make_room() {
        // While it doubles, the old table and the new one are both alive.
        if (3 * slots_.size() * sizeof(slot) > max_bytes_) return clear();
        for (const slot& old : std::exchange(slots_, std::vector<slot>(2 * slots_.size())))
            if (old.key != 0) slots_[position_of(old.key)] = old;
    }

    direction goal_;
    std::size_t max_bytes_;
    std::vector<slot> slots_;
    std::size_t count_ = 0;
};

} // namespace cairn::detail
