#pragma once

#include <cairn/core/score.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Scores by `cache_key`, in a hash table that grows up to `max_bytes`.
class score_cache {
public:
    score_cache(direction goal, std::size_t max_bytes) : goal_{goal}, max_bytes_{max_bytes}, slots_(64) {}

    std::optional<score> find(std::uint64_t key) const {
        const slot& found = slots_[position_of(key)];
        if (found.key == 0) return std::nullopt;
        return score{found.value, std::max(0.0, found.violation), goal_, std::max(0.0, -found.violation)};
    }

    void insert(std::uint64_t key, const score& quality) {
        if (crowded()) grow();
        slot& free = slots_[position_of(key)];
        count_ += free.key == 0 ? 1 : 0;
        free = {key, quality.value, quality.violation - quality.slack};
    }

    /// Whether it must be cleared before the next insertion. While it doubles, the old table and the new one
    /// are both alive.
    bool full() const { return crowded() && 3 * slots_.size() * sizeof(slot) > max_bytes_; }

    void clear() {
        std::fill(slots_.begin(), slots_.end(), slot{});
        count_ = 0;
    }

    std::size_t size() const { return count_; }

private:
    struct slot {
        std::uint64_t key = 0;
        double value = 0;
        double violation = 0; ///< with its sign
    };

    std::size_t position_of(std::uint64_t key) const {
        std::size_t position = key & (slots_.size() - 1);
        while (slots_[position].key != 0 && slots_[position].key != key)
            position = (position + 1) & (slots_.size() - 1);
        return position;
    }

    bool crowded() const { return 4 * count_ >= 3 * slots_.size(); }

    void grow() {
        for (const slot& old : std::exchange(slots_, std::vector<slot>(2 * slots_.size())))
            if (old.key != 0) slots_[position_of(old.key)] = old;
    }

    direction goal_;
    std::size_t max_bytes_;
    std::vector<slot> slots_;
    std::size_t count_ = 0;
};

} // namespace cairn::detail
