#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/encodings/detail/plain_moves.hpp>

#include <cstddef>
#include <vector>

namespace cairn {

/// The encoding's own kinds of move. Without any, it has: change one variable, and change two. A discrete
/// one has three more: exchange two values, copy one value from the guide, and copy half of them.
template <movable_encoding Space>
std::vector<move_kind> move_kinds(const Space& space) {
    static_assert(
        encoding_with_moves<Space> || !requires(Space& changing) { changing.move_kinds(); },
        "an encoding's own moves need move_kinds() const and move(kind, x, guide, random) const");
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
