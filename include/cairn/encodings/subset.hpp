#pragma once

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/keys.hpp>
#include <cairn/encodings/move_kind.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// The ways to choose exactly `count` of `size` items, or from `least` to `most`. A solution has a one for
/// each chosen item, and the distance counts the bits that differ.
class subset {
public:
    using solution = bit_string;

    subset(std::size_t size, std::size_t count) : subset{size, count, count} {}
    subset(std::size_t size, std::size_t least, std::size_t most)
        : strings_{detail::checked_variables(size, "subset")}, least_{least}, most_{most} {
        if (most > size)
            detail::refuse_setting("subset cannot choose " +
                                   std::to_string(static_cast<std::ptrdiff_t>(most)) + " of " +
                                   std::to_string(size) + " items");
        require(least <= most, "subset needs 0 <= least <= most");
    }

    std::size_t size() const { return strings_.size(); }
    std::size_t least() const { return least_; }
    std::size_t most() const { return most_; }

    /// Each count is as likely as any other, and so is each choice of that many (Floyd's method).
    bit_string random(random_engine& random) const {
        bit_string x(size());
        for (std::size_t last = size() - least_ - random.below(most_ - least_ + 1); last < size(); ++last) {
            const std::size_t item = random.below(last + 1);
            x.set(x[item] ? last : item, true);
        }
        return x;
    }

    double distance(const bit_string& a, const bit_string& b) const { return strings_.distance(a, b); }
    bool contains(const bit_string& x) const { return strings_.contains(x) && takes(x.count()); }

    std::string fault_of(const bit_string& x) const {
        if (!strings_.contains(x) || contains(x)) return strings_.fault_of(x);
        return "it has " + std::to_string(x.count()) + " ones, not " +
               (least_ == most_ ? "" : "from " + std::to_string(least_) + " to ") + std::to_string(most_);
    }

    /// Takes an item in or out. Another goes the other way, always where the count must stay, and otherwise
    /// half of the time.
    void perturb(bit_string& x, std::size_t item, random_engine& random) const {
        const bool alone = takes(x[item] ? x.count() - 1 : x.count() + 1);
        const std::size_t other = any_with(!x[item], x, random);
        if (other != none && (!alone || random.chance(0.5))) x.flip(other);
        if (other != none || alone) x.flip(item);
    }

    /// An exchange of two items, two such exchanges, and one or several that take the guide's items. Where
    /// the count may change, also one item more or fewer.
    std::vector<move_kind> move_kinds() const {
        const double unit = static_cast<double>(size()) / (least_ == most_ ? 10 : 15);
        std::vector<move_kind> kinds{{7 * unit}, {unit}, {unit, true}, {unit, true}};
        if (least_ != most_) kinds.push_back({5 * unit});
        return kinds;
    }

    move_attribute move(std::size_t kind, bit_string& x, const bit_string& guide,
                        random_engine& random) const {
        const subset_move chosen{kind};
        if (chosen == subset_move::resize) return resize(x, random);
        const bool guided = chosen == subset_move::guided || chosen == subset_move::many_guided;
        const move_attribute first = exchange(x, guided ? &guide : nullptr, random);
        auto more = static_cast<std::size_t>(chosen == subset_move::two_exchanges);
        if (chosen == subset_move::many_guided)
            more = random.below(1 + static_cast<std::size_t>(distance(x, guide)) / 2);
        for (more = std::min(more, most_exchanges); more > 0; --more)
            exchange(x, guided ? &guide : nullptr, random);
        return first;
    }

    std::vector<key_scale> key_scales() const { return std::vector(size(), key_scale{2, false}); }
    void to_keys(const bit_string& x, std::span<double> keys) const { cairn::to_keys(strings_, x, keys); }

    /// The items whose keys are at least a half, or else the nearest allowed count of those with the highest.
    void from_keys(std::span<const double> keys, bit_string& x) const {
        cairn::from_keys(strings_, keys, x);
        if (takes(x.count())) return;
        const std::size_t count = std::clamp(x.count(), least_, most_);
        // Ties fall as the whole string has it, so that no item is always the first to go.
        const std::uint64_t salt = std::hash<bit_string>{}(x);
        std::vector<std::pair<std::pair<double, std::uint64_t>, std::size_t>> order(size());
        for (std::size_t item = 0; item < size(); ++item)
            order[item] = {{-keys[item], scramble(salt + item)}, item};
        std::nth_element(order.begin(), order.begin() + static_cast<std::ptrdiff_t>(count), order.end());
        for (std::size_t place = 0; place < size(); ++place) x.set(order[place].second, place < count);
    }

    friend std::string stored_name(std::type_identity<subset> /*type*/) { return "subset"; }

private:
    enum class subset_move : std::size_t { exchange, two_exchanges, guided, many_guided, resize };

    static constexpr std::size_t none = SIZE_MAX;
    /// Each looks through the whole string.
    static constexpr std::size_t most_exchanges = 32;

    bool takes(std::size_t count) const { return count >= least_ && count <= most_; }

    /// A random item whose bit is `value`, and is the other one in the guide, if there is a guide.
    std::size_t any_with(bool value, const bit_string& x, random_engine& random,
                         const bit_string* guide = nullptr) const {
        bit_string fitting = x;
        for (std::size_t word = 0; word < x.words().size(); ++word) {
            if (!value) fitting.words()[word] = ~x.words()[word];
            if (guide != nullptr) fitting.words()[word] &= x.words()[word] ^ guide->words()[word];
        }
        fitting.trim();
        if (fitting.count() == 0) return none;
        std::size_t word = 0;
        auto skipped = static_cast<int>(random.below(fitting.count()));
        while (skipped >= detail::count_ones(fitting.words()[word]))
            skipped -= detail::count_ones(fitting.words()[word++]);
        std::uint64_t left = fitting.words()[word];
        for (; skipped > 0; --skipped) left &= left - 1;
        return 64 * word + std::countr_zero(left);
    }

    move_attribute exchange(bit_string& x, const bit_string* guide, random_engine& random) const {
        const std::size_t out = any_with(true, x, random, guide);
        const std::size_t in = any_with(false, x, random, guide);
        if (out == none || in == none) return 0;
        x.flip(out);
        x.flip(in);
        return {out, in};
    }

    move_attribute resize(bit_string& x, random_engine& random) const {
        const bool shrinks = x.count() == most_ || (x.count() > least_ && random.chance(0.5));
        const std::size_t item = any_with(shrinks, x, random);
        x.flip(item);
        return item;
    }

    bits strings_;
    std::size_t least_;
    std::size_t most_;
};

} // namespace cairn
