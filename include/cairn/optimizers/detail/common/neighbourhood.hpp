#pragma once

#include <cairn/encodings/moves.hpp>
#include <cairn/optimizers/detail/common/move_selector.hpp>

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn::detail {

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
        : space_{&space}, kinds_{move_kinds(space)}, discrete_{weights(false, guided)},
          continuous_{weights(true, guided)} {
        double continuous = 0;
        double all = 0;
        for (const move_kind& each : kinds_) {
            continuous += each.continuous ? each.weight : 0;
            all += each.weight;
        }
        continuous_share_ =
            continuous == 0 || continuous == all ? continuous / all : std::clamp(continuous / all, 0.3, 0.7);
    }

    /// A neighbour that differs from `x`, unless many tries find none.
    neighbour<solution> draw(const solution& x, const solution& guide, random_engine& random,
                             bool may_follow = true) const {
        neighbour<solution> next{x};
        for (int tries = 0; tries < 16; ++tries) {
            next.kind = (random.chance(continuous_share_) ? continuous_ : discrete_).choose(random);
            if (!may_follow && kinds_[next.kind].guided) next.kind = unguided_kind(random);
            next.attribute = make_move(*space_, next.kind, next.solution, guide, random);
            if (next.solution != x) break;
        }
        return next;
    }

    void credit(std::size_t kind, double gain) {
        (kinds_[kind].continuous ? continuous_ : discrete_).credit(kind, gain);
    }
    const move_kind& kind(std::size_t index) const { return kinds_[index]; }

private:
    std::size_t unguided_kind(random_engine& random) const {
        std::vector<double> shares = discrete_.shares();
        for (std::size_t index = 0; index < shares.size(); ++index)
            if (kinds_[index].guided) shares[index] = 0;
        return random.weighted(shares);
    }

    std::vector<double> weights(bool continuous, double guided) const {
        std::vector<double> all;
        all.reserve(kinds_.size());
        for (const move_kind& each : kinds_)
            all.push_back(each.continuous == continuous ? unfused(each.weight * (each.guided ? guided : 1))
                                                        : 0);
        return all;
    }

    const Space* space_;
    std::vector<move_kind> kinds_;
    // Continuous moves always find some tiny gain, and would crowd the others out of a common choice.
    move_selector discrete_;
    move_selector continuous_;
    double continuous_share_ = 0;
};

/// `x` after random changes to between 1 and `most` variables, few more likely than many.
template <movable_encoding Space>
solution_of<Space> kicked(const Space& space, solution_of<Space> x, std::size_t most, random_engine& random) {
    for (std::size_t left = of_any_scale(most, random); left > 0; --left)
        space.perturb(x, random.below(space.size()), random);
    return x;
}

} // namespace cairn::detail
