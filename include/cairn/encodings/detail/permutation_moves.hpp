#pragma once

#include <cairn/encodings/moves.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Swaps suit assignments, which depend on positions; shifts suit schedules, which depend on what comes
/// first; reversals (2-opt) and shifted blocks (Or-opt) suit tours, which depend on neighbours.
enum class rearrangement : std::size_t { swap, shift, reverse, shift_block };
inline constexpr std::size_t rearrangements = 4;

/// How a move finds its second position.
enum class reach : std::size_t { anywhere, nearby, guided };
inline constexpr std::size_t reaches = 3;

/// The moves of an order of at least two items.
class reorderer {
public:
    reorderer(std::vector<int>& items, random_engine& random) : items_{items}, random_{random} {}

    move_attribute move(rearrangement how, std::size_t from, reach where) {
        const std::size_t to = where == reach::nearby ? near(from) : other_than(from);
        return how == rearrangement::shift_block ? shift_block(from, to) : apply(how, from, to);
    }

    /// A swap, a shift or a reversal.
    move_attribute apply(rearrangement how, std::size_t from, std::size_t to) {
        if (how == rearrangement::shift) return carry(from, from + 1, to > from ? to + 1 : to, false);
        if (how == rearrangement::swap)
            std::swap(items_[from], items_[to]);
        else
            std::reverse(at(std::min(from, to)), at(std::max(from, to) + 1));
        return pair_attribute(items_[from], items_[to]);
    }

    /// Gives a random item the position, or the neighbour, that it has in the guide.
    move_attribute follow(rearrangement how, const std::vector<int>& guide) {
        if (how == rearrangement::swap || how == rearrangement::shift) {
            const std::size_t to =
                index_where(size(), random_, [&](auto at) { return items_[at] != guide[at]; });
            return apply(how, position_of(guide[to]), to);
        }
        const std::vector<std::size_t> position = positions_in(items_);
        const auto ends = [&](std::size_t link) {
            return std::pair{position[guide[link]], position[guide[(link + 1) % size()]]};
        };
        auto [anchor, from] = ends(index_where(size(), random_, [&](std::size_t link) {
            const auto [a, b] = ends(link);
            return (a + 1) % size() != b && (b + 1) % size() != a;
        }));
        if (random_.chance(0.5)) std::swap(anchor, from);
        return how == rearrangement::reverse ? join_by_reversal(anchor, from) : join_by_block(anchor, from);
    }

    /// Puts the items of a random stretch in the order that they have in the guide.
    move_attribute graft(const std::vector<int>& guide) {
        const std::size_t one_end = random_.below(size());
        const std::size_t other_end = other_than(one_end);
        const auto [first, last] = std::minmax(one_end, other_end);
        std::vector<bool> inside(size());
        for (std::size_t at = first; at <= last; ++at) inside[items_[at]] = true;
        std::copy_if(guide.begin(), guide.end(), at(first), [&](int item) { return inside[item]; });
        return pair_attribute(first, last);
    }

    /// Gives an item the position that it has in the guide, and so too the items displaced in turn, until the
    /// cycle closes. Half of the time it closes early.
    move_attribute cycle(const std::vector<int>& guide) {
        const std::vector<std::size_t> position = positions_in(items_);
        const std::size_t first =
            index_where(size(), random_, [&](auto at) { return items_[at] != guide[at]; });
        const int displaced = items_[first];
        std::size_t left = random_.chance(0.5) ? size() : 1 + of_any_scale(3, random_);
        std::size_t hole = first;
        for (; left > 0 && guide[hole] != displaced; --left) {
            items_[hole] = guide[hole];
            hole = position[guide[hole]];
        }
        items_[hole] = displaced;
        return pair_attribute(displaced, items_[first]);
    }

    /// Exchanges two adjoining blocks, so that two items get the successors that they have in the guide.
    /// Nothing is reversed, which matters where the way back has another length.
    move_attribute relink(const std::vector<int>& guide) {
        const std::vector<std::size_t> position = positions_in(items_);
        const std::vector<std::size_t> in_guide = positions_in(guide);
        // Where the item stands that the guide has after the one before `cut`.
        const auto wanted = [&](std::size_t cut) {
            return position[guide[(in_guide[items_[(cut + size() - 1) % size()]] + 1) % size()]];
        };
        const auto ahead = [&](std::size_t from, std::size_t to) { return (to + size() - from) % size(); };
        const std::size_t first =
            index_where(size(), random_, [&](std::size_t cut) { return wanted(cut) != cut; });
        const std::size_t second = wanted(first);
        const std::size_t room = ahead(second, first);
        if (room < 2) return 0;
        std::size_t third = wanted(second);
        if (third == second || ahead(second, third) >= room)
            third = (second + of_any_scale(room - 1, random_)) % size();
        std::array cuts{first, second, third};
        std::sort(cuts.begin(), cuts.end());
        return carry(cuts[0], cuts[1], cuts[2], false);
    }

private:
    static std::vector<std::size_t> positions_in(const std::vector<int>& order) {
        std::vector<std::size_t> position(order.size());
        for (std::size_t at = 0; at < order.size(); ++at) position[order[at]] = at;
        return position;
    }

    std::size_t size() const { return items_.size(); }
    std::vector<int>::iterator at(std::size_t position) { return items_.begin() + position; }
    std::size_t position_of(int item) { return std::find(items_.begin(), items_.end(), item) - at(0); }

    std::size_t other_than(std::size_t position) {
        const std::size_t other = random_.below(size() - 1);
        return other < position ? other : other + 1;
    }

    std::size_t near(std::size_t position) {
        const bool forward = position == 0 || (position + 1 < size() && random_.chance(0.5));
        const std::size_t room = forward ? size() - 1 - position : position;
        const std::size_t steps = of_any_scale(std::min<std::size_t>(room, 15), random_);
        return forward ? position + steps : position - steps;
    }

    /// Takes the block from `first` up to `last` to the gap before position `gap`.
    move_attribute carry(std::size_t first, std::size_t last, std::size_t gap, bool reversed) {
        const move_attribute carried = pair_attribute(items_[first], items_[last - 1]);
        if (reversed) std::reverse(at(first), at(last));
        if (gap < first) std::rotate(at(gap), at(first), at(last));
        if (gap > last) std::rotate(at(first), at(last), at(gap));
        return carried;
    }

    move_attribute shift_block(std::size_t from, std::size_t to) {
        const std::size_t length = 1 + of_any_scale(size() / 2, random_);
        const bool reversed = random_.chance(0.5);
        if (to > from) return carry(from + 1 - std::min(length, from + 1), from + 1, to + 1, reversed);
        return carry(from, std::min(size(), from + length), to, reversed);
    }

    move_attribute join_by_reversal(std::size_t anchor, std::size_t from) {
        return apply(rearrangement::reverse, from, anchor < from ? anchor + 1 : anchor - 1);
    }

    /// Carries a block that ends in the item at `from` to either side of `anchor`, that item innermost.
    move_attribute join_by_block(std::size_t anchor, std::size_t from) {
        const bool leads = random_.chance(0.5);
        const bool after = random_.chance(0.5);
        const std::size_t room =
            leads ? (anchor > from ? anchor : size()) - from : from + 1 - (anchor < from ? anchor + 1 : 0);
        const std::size_t length = random_.chance(0.5) ? 1 : of_any_scale(room, random_);
        const std::size_t first = leads ? from : from + 1 - length;
        return carry(first, first + length, after ? anchor + 1 : anchor, leads != after);
    }

    std::vector<int>& items_;
    random_engine& random_;
};

} // namespace cairn::detail
