#pragma once

#include <cairn/models/detail/growing.hpp>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace cairn::detail {

/// Many lists in one array, since millions of vectors take seconds to make and to free. Each item is first
/// expected, then all are allocated, and then each is appended.
template <class Item>
class packed_lists {
public:
    void resize(std::size_t lists, const stop_check& stop) { grow_to(starts_, lists + 2, stop); }
    void expect(std::size_t list) { ++starts_[list + 2]; }

    void allocate(const stop_check& stop) {
        stop.poll(starts_.size());
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        grow_to(items_, starts_.back(), stop);
    }

    /// Until a list is full, the start of the next one is where its items end.
    void append(std::size_t list, const Item& item) { items_[starts_[list + 1]++] = item; }

    std::span<const Item> operator[](std::size_t list) const {
        return {items_.data() + starts_[list], items_.data() + starts_[list + 1]};
    }

private:
    std::vector<std::uint32_t> starts_;
    std::vector<Item> items_;
};

} // namespace cairn::detail
