#pragma once

#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

namespace cairn {

/// Spreads every input bit over the output: the finalizer of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t word) {
    word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9U;
    word = (word ^ (word >> 27U)) * 0x94d049bb133111ebU;
    return word ^ (word >> 31U);
}

/// The source of all randomness: SplitMix64 (Steele, Lea and Flood, 2014), with the draws that
/// optimizers need. It is a generator for any Boost.Random distribution, and the same on every platform.
class random_engine {
public:
    using result_type = std::uint64_t;

    explicit random_engine(std::uint64_t seed = 0) : state_{scramble(seed)} {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return UINT64_MAX; }
    result_type operator()() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// An independent engine, for a thread or a nested search.
    random_engine fork() { return random_engine{(*this)()}; }

    /// A whole number from 0 to `count` - 1. It multiplies where a distribution would divide, at a bias
    /// of `count` / 2^64.
    std::size_t below(std::size_t count) {
        __extension__ using wide = unsigned __int128;
        return static_cast<std::size_t>((wide{(*this)()} * count) >> 64U);
    }

    /// A whole number from `low` to `high`, both included.
    int between(int low, int high) { return boost::random::uniform_int_distribution<int>{low, high}(*this); }

    /// A real number in [0, 1).
    double uniform() { return static_cast<double>((*this)() >> 11U) * 0x1p-53; }

    /// A draw from the standard normal distribution.
    double normal() { return boost::random::normal_distribution<double>{}(*this); }

    bool chance(double probability) { return uniform() < probability; }

    /// An index drawn in proportion to `weights`, or uniformly if they are all zero.
    std::size_t weighted(std::span<const double> weights) {
        const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
        if (!(total > 0)) return below(weights.size());
        const double mark = uniform() * total;
        double reached = 0;
        for (std::size_t index = 0; index + 1 < weights.size(); ++index) {
            reached += weights[index];
            if (mark < reached) return index;
        }
        return weights.size() - 1;
    }

    void shuffle(std::ranges::random_access_range auto&& items) {
        const auto first = std::ranges::begin(items);
        for (std::size_t left = std::ranges::size(items); left > 1; --left)
            std::ranges::iter_swap(first + (left - 1), first + below(left));
    }

    /// The numbers from 0 to `count` - 1, shuffled.
    std::vector<std::size_t> order(std::size_t count) {
        std::vector<std::size_t> indices(count);
        std::iota(indices.begin(), indices.end(), std::size_t{0});
        shuffle(indices);
        return indices;
    }

private:
    std::uint64_t state_;
};

} // namespace cairn
