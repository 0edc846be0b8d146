#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn {

/// Sorts so that equals keep their order, and so alike with every standard library. It stands in for
/// `std::stable_sort`, which in GCC 12's library raises a warning in the code of those who build with Clang.
template <std::movable Item, std::strict_weak_order<const Item&, const Item&> Before>
void sort_stably(std::vector<Item>& items, Before before) {
    const std::size_t count = items.size();
    std::vector<Item> merged;
    merged.reserve(count);
    for (std::size_t width = 1; width < count; width *= 2) {
        for (std::size_t first = 0; first < count; first += 2 * width) {
            const std::size_t middle = std::min(first + width, count);
            const std::size_t last = std::min(middle + width, count);
            for (std::size_t left = first, right = middle; left < middle || right < last;) {
                const bool take_right = left == middle || (right < last && before(items[right], items[left]));
                merged.push_back(std::move(items[take_right ? right++ : left++]));
            }
        }
        items.swap(merged);
        merged.clear();
    }
}

} // namespace cairn
