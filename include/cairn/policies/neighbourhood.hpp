#pragma once

#include <cairn/encodings/moves.hpp>
#include <cairn/policies/move_selector.hpp>

#include <cstddef>
#include <utility>
#include <vector>

namespace cairn {

template <cairn::solution Solution>
struct neighbour {
    Solution solution{};
    std::size_t kind = 0;
    move_attribute attribute = 0;
};

/// Draws neighbours by all the moves of an encoding, and most by those that it is told have paid.
template <movable_encoding Space>
class neighbourhood {
public:
    using solution = solution_of<Space>;

    /// `guided` multiplies the weight of the moves that follow a guide; 0 leaves them out.
    explicit neighbourhood(const Space& space, double guided = 1)
        : space_{&space}, kinds_{move_kinds(space)}, selector_{weights(guided)} {}

    /// A neighbour that differs from `x`, unless many tries find none.
    neighbour<solution> draw(const solution& x, const solution& guide, random_engine& random) const {
        neighbour<solution> next{x};
        for (int tries = 0; tries < 16; ++tries) {
            next.kind = selector_.choose(random);
            next.attribute = make_move(*space_, next.kind, next.solution, guide, random);
            if (next.solution != x) break;
        }
        return next;
    }

    void credit(std::size_t kind, double gain) { selector_.credit(kind, gain); }
    const move_kind& kind(std::size_t index) const { return kinds_[index]; }

private:
    std::vector<double> weights(double guided) const {
        std::vector<double> all;
        all.reserve(kinds_.size());
        for (const move_kind& each : kinds_) all.push_back(each.guided ? guided * each.weight : each.weight);
        return all;
    }

    const Space* space_;
    std::vector<move_kind> kinds_;
    move_selector selector_;
};

/// `x` after random changes to between 1 and `most` variables, few more likely than many.
template <movable_encoding Space>
solution_of<Space> kicked(const Space& space, solution_of<Space> x, std::size_t most, random_engine& random) {
    for (std::size_t left = detail::of_any_scale(most, random); left > 0; --left)
        space.perturb(x, random.below(space.size()), random);
    return x;
}

} // namespace cairn
