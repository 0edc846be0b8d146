#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/problems.hpp>
#include <cairn/recommend/problem_instance.hpp>

#include <array>
#include <functional>
#include <string>
#include <vector>

namespace example {

using binary_instance = cairn::problem_instance<cairn::bits, std::function<double(const cairn::bit_string&)>>;

/// A smooth slope under a rugged grain: the number of ones, plus up to `depth` that depends on every bit.
struct grainy_slope {
    std::size_t size = 0;
    double depth = 0;

    cairn::bits space() const { return cairn::bits{size}; }

    double operator()(const cairn::bit_string& x) const {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : x.words()) hash = cairn::scramble(hash + word);
        return static_cast<double>(x.count()) + cairn::unfused(depth * cairn::random_engine{hash}.uniform());
    }
};

/// The number of ones, with a ditch wherever that is no multiple of `period`.
struct ditched_slope {
    std::size_t size = 0;
    std::size_t period = 2;

    cairn::bits space() const { return cairn::bits{size}; }

    double operator()(const cairn::bit_string& x) const {
        return static_cast<double>(x.count()) - static_cast<double>(x.count() % period * 3);
    }
};

/// Instances of one family and size are related, and so share a group.
template <cairn::binary_problem Problem>
binary_instance instance_of(const std::string& family, Problem problem, std::uint64_t seed) {
    const std::string group = family + '-' + std::to_string(problem.space().size());
    binary_instance made{.space = problem.space(),
                         .function = cairn::disguised{problem, seed},
                         .name = group + '-' + std::to_string(seed),
                         .group = group};
    if constexpr (cairn::has_known_optimum<Problem>) made.optimum = problem.optimum();
    return made;
}

/// Deceptive, smooth and rugged problems in turn, of random sizes. Those for training and those that stay
/// unseen have no size of any family in common.
inline std::vector<binary_instance> binary_mix(std::size_t count, bool unseen, std::uint64_t seed) {
    cairn::random_engine random{2 * seed + (unseen ? 1 : 0)};
    const auto size = [&](int low, int high) {
        return 2 * (random.between(low, high) / 2) + std::size_t{unseen};
    };
    const std::array<std::function<binary_instance(std::uint64_t)>, 7> families{
        [&](auto own) { return instance_of("trap3", cairn::trap(3 * size(10, 40), 3), own); },
        [&](auto own) { return instance_of("trap4", cairn::trap(4 * size(6, 16), 4), own); },
        [&](auto own) { return instance_of("linear", cairn::random_nk(size(100, 400), 0, own), own); },
        [&](auto own) {
            return instance_of("grainy", grainy_slope{size(60, 300), 2.0 + static_cast<double>(own % 7)},
                               own);
        },
        [&](auto own) { return instance_of("nk", cairn::random_nk(size(40, 200), 4, own), own); },
        [&](auto own) { return instance_of("ising", cairn::random_ising(size(6, 15), own), own); },
        [&](auto own) {
            const std::size_t vertices = size(40, 200);
            return instance_of("maxcut", cairn::random_max_cut(vertices, 3 * vertices, own), own);
        }};
    std::vector<binary_instance> mix;
    while (mix.size() < count) mix.push_back(families[mix.size() % families.size()](random.below(1'000'000)));
    return mix;
}

} // namespace example
