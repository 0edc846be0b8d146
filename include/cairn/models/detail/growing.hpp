#pragma once

#include <cairn/core/stop_check.hpp>

#include <algorithm>
#include <cstddef>
#include <vector>

namespace cairn::detail {

/// Lengthens a vector a megabyte at a time, since a gigabyte of fresh memory takes a second or so to clear.
template <class Item>
void grow_to(std::vector<Item>& items, std::size_t size, const stop_check& stop) {
    constexpr std::size_t at_once = (std::size_t{1} << 20U) / sizeof(Item);
    items.reserve(size);
    while (items.size() < size) {
        const std::size_t added = std::min(at_once, size - items.size());
        stop.poll(added * sizeof(Item) / 8);
        items.resize(items.size() + added);
    }
}

} // namespace cairn::detail
