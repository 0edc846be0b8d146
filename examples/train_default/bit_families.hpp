#pragma once

#include "family.hpp"

#include <cairn/problems.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

// Each function makes a random problem on n bits.
namespace example::on_bits {

using cairn::bit_string;
using cairn::random_engine;
using made = objective<cairn::bits>;

inline made of(auto function) { return objective_of<cairn::bits>(std::move(function)); }

/// A problem on up to n bits, of which the others have no effect.
inline made padded(auto problem, random_engine& random) {
    return of([problem = cairn::disguised{problem, random()}](const bit_string& x) {
        bit_string part(problem.space().size());
        for (std::size_t bit = 0; bit < part.size(); ++bit) part.set(bit, x[bit]);
        return static_cast<double>(problem(part));
    });
}

/// The function of a random inversion of the bits.
inline made inverted(std::size_t n, random_engine& random, auto function) {
    return of([function, mask = cairn::bits(n).random(random)](bit_string x) {
        for (std::size_t bit = 0; bit < x.size(); ++bit) x.set(bit, x[bit] != mask[bit]);
        return function(x);
    });
}

inline made cubed(made plain) {
    return of([plain](const bit_string& x) { return std::pow(plain(x).value, 3); });
}

inline made nk(std::size_t n, random_engine& random) {
    return of(cairn::random_nk(n, random.between(2, 9), random()));
}
inline made cubed_nk(std::size_t n, random_engine& random) {
    return cubed(of(cairn::random_nk(n, random.between(1, 3), random())));
}
inline made cut(std::size_t n, random_engine& random) {
    return of(cairn::random_max_cut(n, n * random.between(2, 8), random()));
}
inline made clauses(std::size_t n, random_engine& random) {
    return of(cairn::random_max_sat(n, n * random.between(4, 8), random()));
}
inline made hierarchy(std::size_t n, random_engine& random) {
    return padded(cairn::hiff(std::bit_floor(n)), random);
}

inline made cubed_traps(std::size_t n, random_engine& random) {
    const int order = random.between(3, 5);
    return cubed(padded(cairn::trap(n / order * order, order), random));
}

inline made dense_quadratic(std::size_t n, random_engine& random) {
    return of([couplings = random_table(n, n, -50, 50, random)](const bit_string& x) {
        double sum = 0;
        for (std::size_t bit = 0; bit < x.size(); ++bit) sum += x[bit] ? dot(couplings[bit], x) : 0;
        return sum;
    });
}

/// A slope under a grain that depends on every bit.
inline made grainy_slope(std::size_t n, random_engine& random) {
    return inverted(n, random, [depth = between(1.5, 8, random)](const bit_string& x) {
        std::uint64_t hash = 0;
        for (const std::uint64_t word : x.words()) hash = cairn::scramble(hash + word);
        return static_cast<double>(x.count()) + depth * random_engine{hash}.uniform();
    });
}

inline made wavy_slope(std::size_t n, random_engine& random) {
    return inverted(n, random,
                    [weights = random_numbers(n, 0.7, 1.3, random),
                     period = between(2.5, 7, random)](const bit_string& x) {
                        const double sum = dot(weights, x);
                        return sum + period / 2 * std::sin(6.283 * sum / period);
                    });
}

inline made terraces(std::size_t n, random_engine& random) {
    return inverted(n, random,
                    [weights = random_numbers(n, 0.2, 1, random), height = between(0.8, 3, random)](
                        const bit_string& x) { return std::floor(dot(weights, x) / height); });
}

/// A block counts only when all its bits are right.
inline made royal_road(std::size_t n, random_engine& random) {
    return inverted(n, random,
                    [length = static_cast<std::size_t>(random.between(3, 7))](const bit_string& x) {
                        double blocks = 0;
                        for (std::size_t first = 0; first + length <= x.size(); first += length) {
                            std::size_t right = 0;
                            while (right < length && x[first + right]) ++right;
                            blocks += right == length ? 1 : 0;
                        }
                        return blocks;
                    });
}

/// How many tests in a row are passed, each of which reads a few new bits and one of the test before.
inline made stages(std::size_t n, random_engine& random) {
    return inverted(n, random,
                    [length = static_cast<std::size_t>(random.between(1, 4)),
                     lures = cairn::bits(n).random(random)](const bit_string& x) {
                        std::size_t right = 0;
                        while (right < x.size() && x[right]) ++right;
                        const std::size_t passed = right / length;
                        return static_cast<double>(passed) - (right % length > 0 && lures[passed] ? 0.5 : 0);
                    });
}

/// Each three bits vote for one bit of an NK landscape.
inline made votes(std::size_t n, random_engine& random) {
    return of([inner = cairn::random_nk(n / 3, random.between(0, 3), random())](const bit_string& x) {
        bit_string voted(x.size() / 3);
        for (std::size_t bit = 0; bit < voted.size(); ++bit)
            voted.set(bit, int{x[3 * bit]} + int{x[3 * bit + 1]} + int{x[3 * bit + 2]} > 1);
        return inner(voted);
    });
}

/// The patterns that a perceptron with weights of ±1 sorts as its teacher does.
inline made perceptron(std::size_t n, random_engine& random) {
    std::vector<bit_string> patterns(n * random.between(1, 4));
    for (bit_string& pattern : patterns) pattern = cairn::bits(n).random(random);
    const auto says = [n](const bit_string& weights, const bit_string& pattern) {
        return 2 * cairn::bits(n).distance(weights, pattern) > static_cast<double>(n);
    };
    return of([=, teacher = cairn::bits(n).random(random)](const bit_string& x) {
        return static_cast<double>(std::ranges::count_if(
            patterns, [&](const bit_string& pattern) { return says(x, pattern) == says(teacher, pattern); }));
    });
}

/// The least of several sums.
inline made bottleneck(std::size_t n, random_engine& random) {
    return of([sums = random_table(random.between(2, 8), n, -40, 60, random)](const bit_string& x) {
        double least = HUGE_VAL;
        for (const numbers& weights : sums) least = std::min(least, dot(weights, x));
        return least;
    });
}

/// Two teams that are level in several skills.
inline made balance(std::size_t n, random_engine& random) {
    return of([skills = random_table(random.between(2, 8), n, 0, 100, random)](const bit_string& x) {
        double gap = 0;
        for (const numbers& skill : skills)
            gap += std::abs(2 * dot(skill, x) - std::reduce(skill.begin(), skill.end()));
        return -gap;
    });
}

/// Sites to open, each at a cost, for customers who go to the nearest.
inline made sites(std::size_t n, random_engine& random) {
    return of([distances = random_distances(n, 0, random),
               costs = random_numbers(n, 100, of_any_scale(150, 2000, random), random)](const bit_string& x) {
        numbers nearest(std::min<std::size_t>(x.size(), 50), 1500);
        for (std::size_t site = 0; site < x.size(); ++site)
            if (x[site]) std::ranges::transform(nearest, distances[site], nearest.begin(), std::ranges::min);
        return -dot(costs, x) - std::reduce(nearest.begin(), nearest.end());
    });
}

/// A rippled bowl, on numbers that are written in binary.
inline made coded_numbers(std::size_t n, random_engine& random) {
    return of([centres = random_numbers(n, 0, 1, random),
               digits = static_cast<std::size_t>(random.between(4, 10)),
               ripple = between(0, 0.1, random)](const bit_string& x) {
        double sum = 0;
        for (std::size_t first = 0; first + digits <= x.size(); first += digits) {
            double number = 0;
            for (std::size_t digit = 0; digit < digits; ++digit)
                number = (number + (x[first + digit] ? 1 : 0)) / 2;
            sum +=
                squared(number - centres[first]) + ripple * squared(std::sin(20 * (number - centres[first])));
        }
        return -std::sqrt(sum);
    });
}

inline made listed_knapsack(std::size_t n, random_engine& random) {
    const double room = between(10, 30, random) * static_cast<double>(n);
    return of([room, profits = random_numbers(n, 10, 100, random),
               limits = random_table(random.between(1, 6), n, 1, 100, random)](const bit_string& x) {
        cairn::subject_to packed{.value = dot(profits, x)};
        for (const numbers& weights : limits) packed.inequalities.push_back(dot(weights, x) - room);
        return packed;
    });
}

inline made summed_knapsack(std::size_t n, random_engine& random) {
    return of([listed = listed_knapsack(n, random)](const bit_string& x) {
        const auto packed = listed(x);
        return cairn::constrained{packed.value, packed.constraints.violation()};
    });
}

inline made penalized_knapsack(std::size_t n, random_engine& random) {
    return of(
        [summed = summed_knapsack(n, random), price = of_any_scale(2, 50, random)](const bit_string& x) {
            const auto packed = summed(x);
            return packed.value - price * std::max(packed.violation, 0.0);
        });
}

/// The cheapest sets that cover all elements.
inline made cover(std::size_t n, random_engine& random) {
    std::vector<std::vector<std::size_t>> holders(n);
    for (auto& sets : holders) (sets = random.order(n)).resize(random.between(2, 6));
    return of([holders, costs = random_numbers(n, 1, 10, random)](const bit_string& x) {
        const auto is_bare = [&](const auto& sets) {
            return std::ranges::none_of(sets, [&](std::size_t set) { return x[set]; });
        };
        return cairn::constrained{-dot(costs, x),
                                  static_cast<double>(std::ranges::count_if(holders, is_bare))};
    });
}

/// The largest cut with few vertices on one side.
inline made small_cut(std::size_t n, random_engine& random) {
    return of([edges = cut(n, random),
               most = between(0.1, 0.4, random) * static_cast<double>(n)](const bit_string& x) {
        return cairn::constrained{edges(x).value, static_cast<double>(x.count()) - most};
    });
}

inline made sites_on_a_budget(std::size_t n, random_engine& random) {
    return of([served = sites(n, random), prices = random_numbers(n, 1, 3, random),
               budget = between(6, 20, random)](const bit_string& x) {
        return cairn::constrained{served(x).value, dot(prices, x) - budget};
    });
}

inline made linear(std::size_t n, random_engine& random) { return of(cairn::random_nk(n, 0, random())); }

inline std::vector<family<cairn::bits>> families() {
    return {{"nk", nk},
            {"cubed nk", cubed_nk},
            {"cut", cut},
            {"clauses", clauses},
            {"hierarchy", hierarchy},
            {"cubed traps", cubed_traps},
            {"dense quadratic", dense_quadratic},
            {"grainy slope", grainy_slope},
            {"wavy slope", wavy_slope},
            {"terraces", terraces},
            {"royal road", royal_road},
            {"stages", stages},
            {"votes", votes},
            {"perceptron", perceptron},
            {"bottleneck", bottleneck},
            {"balance", balance},
            {"sites", sites},
            {"coded numbers", coded_numbers},
            {"penalized knapsack", penalized_knapsack},
            {"noisy linear", linear, 0.5},
            {"noisy traps", cubed_traps, 0.3},
            {"noisy cut", cut, 0.3}};
}

inline std::vector<family<cairn::bits>> constrained_families() {
    return {{"summed knapsack", summed_knapsack},
            {"listed knapsack", listed_knapsack},
            {"cover", cover},
            {"small cut", small_cut},
            {"sites on a budget", sites_on_a_budget}};
}

} // namespace example::on_bits
