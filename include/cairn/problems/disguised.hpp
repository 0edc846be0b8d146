#pragma once

#include <cairn/problems/problem.hpp>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace cairn {

/// A problem with its variables shuffled and randomly inverted. It is as hard as before for a fair
/// optimizer, and harder for one that favours neighbouring bits, or ones.
template <binary_problem Problem>
class disguised {
public:
    disguised(Problem problem, std::uint64_t seed) : problem_{std::move(problem)} {
        // A stream of its own: a run with the same seed must not draw the mask as its first candidate.
        random_engine random = random_engine{~seed}.fork();
        inverted_ = space().random(random);
        places_ = random.order(space().size());
    }

    bits space() const { return problem_.space(); }
    double optimum() const
        requires has_known_optimum<Problem>
    {
        return problem_.optimum();
    }

    /// The string that the problem sees for `x`.
    bit_string revealed(const bit_string& x) const {
        bit_string plain = inverted_;
        for (std::size_t word = 0; word < x.words().size(); ++word)
            for (std::uint64_t ones = x.words()[word]; ones != 0; ones &= ones - 1)
                plain.flip(places_[64 * word + std::countr_zero(ones)]);
        return plain;
    }

    auto operator()(const bit_string& x) const { return problem_(revealed(x)); }

private:
    Problem problem_;
    bit_string inverted_;
    std::vector<std::size_t> places_;
};

} // namespace cairn
