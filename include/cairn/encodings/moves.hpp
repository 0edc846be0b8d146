#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/core/unfused.hpp>

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn {

/// One way to reach a neighbour. Optimizers find out as they go which kinds pay on the problem at hand.
struct move_kind {
    double weight = 1;       ///< its share before anything is known; a space's weights add up to its size
    bool guided = false;     ///< it takes something from a second solution, the guide
    bool continuous = false; ///< its steps can be arbitrarily small
};

/// Names the one or two things that a move touched. A move that undoes it names one of them too.
struct move_attribute {
    move_attribute(std::uint64_t only = 0) : first{only}, second{only} {}
    move_attribute(std::uint64_t one, std::uint64_t other) : first{one}, second{other} {}

    bool overlaps(const move_attribute& other) const {
        return first == other.first || first == other.second || second == other.first ||
               second == other.second;
    }

    std::uint64_t first;
    std::uint64_t second;
};

/// An encoding that lists kinds of move of its own, and makes a random move of any of them.
template <class Space>
concept encoding_with_moves =
    movable_encoding<Space> && requires(const Space& space, solution_of<Space>& x,
                                        const solution_of<Space>& guide, random_engine& random) {
        { space.move_kinds() } -> std::same_as<std::vector<move_kind>>;
        { space.move(std::size_t{0}, x, guide, random) } -> std::convertible_to<move_attribute>;
    };

namespace detail {

/// A whole number from 1 to `most`, as likely to lie between 1 and 2 as between 64 and 128.
inline std::size_t of_any_scale(std::size_t most, random_engine& random) {
    const std::size_t least = std::size_t{1} << random.below(std::bit_width(most));
    return least + random.below(std::min(least, most - least + 1));
}

/// One name for two things together.
inline move_attribute pair_attribute(std::uint64_t a, std::uint64_t b) {
    return scramble(std::min(a, b) + 1) + std::max(a, b);
}

/// A random index at which `holds` is true, if a few tries find one.
template <std::predicate<std::size_t> Predicate>
std::size_t index_where(std::size_t count, random_engine& random, Predicate holds) {
    std::size_t index = random.below(count);
    for (int tries = 0; tries < 32 && !holds(index); ++tries) index = random.below(count);
    return index;
}

enum class plain_move : std::size_t { change_one, change_two, exchange, copy_one, copy_many };

template <discrete_encoding Space>
move_attribute exchange_values(const Space& space, solution_of<Space>& x, random_engine& random) {
    const std::size_t first = random.below(space.size());
    const int given = x[first];
    const auto fits = [&](std::size_t other) {
        const int taken = x[other];
        return taken != given && taken < space.values(first) && given < space.values(other);
    };
    const std::size_t second = index_where(space.size(), random, fits);
    if (fits(second)) {
        space.set(x, first, x[second]);
        space.set(x, second, given);
    }
    return {first, second};
}

template <discrete_encoding Space>
move_attribute copy_values(const Space& space, solution_of<Space>& x, const solution_of<Space>& guide,
                           bool many, random_engine& random) {
    const std::size_t first = index_where(
        space.size(), random, [&](std::size_t variable) { return x[variable] != guide[variable]; });
    space.set(x, first, guide[first]);
    if (many)
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            if (x[variable] != guide[variable] && random.chance(0.5)) space.set(x, variable, guide[variable]);
    return first;
}

} // namespace detail

/// The encoding's own kinds of move. Without any, it has: change one variable, and change two. A discrete
/// one has three more: exchange two values, copy one value from the guide, and copy half of them.
template <movable_encoding Space>
std::vector<move_kind> move_kinds(const Space& space) {
    const auto share = [&](double part) { return unfused(part * static_cast<double>(space.size())); };
    if constexpr (encoding_with_moves<Space>)
        return space.move_kinds();
    else if constexpr (discrete_encoding<Space>)
        return {{share(0.5)}, {share(0.1)}, {share(0.1)}, {share(0.15), true}, {share(0.15), true}};
    else
        return {{share(0.8)}, {share(0.2)}};
}

/// Makes a random move of the kind at index `kind`. It may leave `x` as it is, as when the guide equals it.
template <movable_encoding Space>
move_attribute make_move(const Space& space, std::size_t kind, solution_of<Space>& x,
                         [[maybe_unused]] const solution_of<Space>& guide, random_engine& random) {
    using enum detail::plain_move;
    if constexpr (encoding_with_moves<Space>) {
        return space.move(kind, x, guide, random);
    } else {
        const detail::plain_move chosen{kind};
        if constexpr (discrete_encoding<Space>) {
            if (chosen == exchange) return detail::exchange_values(space, x, random);
            if (chosen >= copy_one) return detail::copy_values(space, x, guide, chosen == copy_many, random);
        }
        const std::size_t first = random.below(space.size());
        space.perturb(x, first, random);
        if (chosen == change_one) return first;
        const std::size_t second = random.below(space.size());
        space.perturb(x, second, random);
        return {first, second};
    }
}

} // namespace cairn
