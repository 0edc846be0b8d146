#pragma once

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
    void resize(std::size_t lists) { starts_.resize(lists + 2); }
    void expect(std::size_t list) { ++starts_[list + 2]; }

    void allocate() {
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        items_.resize(starts_.back());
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
