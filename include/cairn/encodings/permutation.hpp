#pragma once

#include <cairn/encodings/construction.hpp>
#include <cairn/encodings/detail/permutation_moves.hpp>
#include <cairn/encodings/detail/variables.hpp>
#include <cairn/encodings/keys.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <string>
#include <vector>

namespace cairn {

/// The orders of the items from 0 to `size` - 1: `x[i]` is the item at position i. The distance counts the
/// positions that differ.
class permutation {
public:
    using solution = std::vector<int>;

    explicit permutation(std::size_t size) : size_{detail::checked_variables(size, "permutation")} {}

    std::size_t size() const { return size_; }

    solution random(random_engine& random) const {
        solution x(size_);
        std::iota(x.begin(), x.end(), 0);
        random.shuffle(x);
        return x;
    }

    double distance(const solution& a, const solution& b) const {
        int differing = 0;
        for (std::size_t position = 0; position < size_; ++position)
            differing += a[position] != b[position] ? 1 : 0;
        return differing;
    }

    /// Two random orders agree in one position, on average.
    double typical_distance() const { return static_cast<double>(size_ - 1); }

    bool contains(const solution& x) const { return x.size() == size_ && first_misfit(x) == size_; }

    std::string fault_of(const solution& x) const {
        if (x.size() != size_) return detail::wrong_size(x.size(), size_);
        const std::size_t position = first_misfit(x);
        if (position == size_) return {};
        if (static_cast<std::size_t>(x[position]) >= size_)
            return detail::out_of_range(position, x[position], 0, static_cast<double>(size_ - 1));
        return "variable " + std::to_string(position) + " repeats the item " + std::to_string(x[position]);
    }

    /// Takes the item at `position` elsewhere, by a swap, a shift or a reversal.
    void perturb(solution& x, std::size_t position, random_engine& random) const {
        if (size_ == 1) return;
        const detail::rearrangement how{random.below(3)};
        detail::reorderer{x, random}.move(how, position, detail::reach::anywhere);
    }

    /// A swap, a shift, a reversal and a shifted block, each to anywhere, to nearby, and as the guide has it;
    /// then the guide's order for a stretch, its positions for a cycle, and its successors for two items.
    std::vector<move_kind> move_kinds() const {
        const double weight = static_cast<double>(size_) / kind_count;
        std::vector<move_kind> kinds(kind_count, {.weight = weight});
        for (std::size_t kind = 0; kind < kind_count; ++kind)
            kinds[kind].guided = reach_of(kind) >= detail::reach::guided;
        return kinds;
    }

    move_attribute move(std::size_t kind, solution& x, const solution& guide, random_engine& random) const {
        if (size_ == 1) return 0;
        detail::reorderer order{x, random};
        if (kind == graft) return order.graft(guide);
        if (kind == graft + 1) return order.cycle(guide);
        if (kind == graft + 2) return order.relink(guide);
        const detail::rearrangement how{kind % detail::rearrangements};
        if (reach_of(kind) == detail::reach::guided) return order.follow(how, guide);
        return order.move(how, random.below(size_), reach_of(kind));
    }

    std::vector<key_scale> key_scales() const {
        return std::vector(size_, key_scale{.cells = size_ == 1 ? 1 : 0});
    }

    /// Each item has a key, and the items stand in the order of their keys.
    void to_keys(const solution& x, std::span<double> keys) const {
        for (std::size_t position = 0; position < size_; ++position)
            keys[x[position]] = detail::key_of_cell(position, size_);
    }

    void from_keys(std::span<const double> keys, solution& x) const {
        std::sort(x.begin(), x.end(),
                  [&](int a, int b) { return keys[a] != keys[b] ? keys[a] < keys[b] : a < b; });
    }

    void construct(solution& x, solution_builder& steps) const { steps.arrange(x); }

private:
    static constexpr std::size_t graft = detail::rearrangements * detail::reaches;
    static constexpr std::size_t kind_count = graft + 3;
    static detail::reach reach_of(std::size_t kind) { return detail::reach{kind / detail::rearrangements}; }

    std::size_t first_misfit(const solution& x) const {
        std::vector<char> seen(size_);
        std::size_t position = 0;
        while (position < size_ && static_cast<std::size_t>(x[position]) < size_ && seen[x[position]]++ == 0)
            ++position;
        return position;
    }

    std::size_t size_;
};

} // namespace cairn
