#include "support/catch.hpp"
#include "support/landscapes.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/box.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <vector>

namespace {

using cairn::stop_reason;
using landscape::point;
using real_function = std::function<cairn::constrained(const point&)>;

real_function unconstrained(double (*function)(const point&)) {
    return [=](const point& x) { return cairn::constrained{function(x)}; };
}

bool reaches(const cairn::reals& space, const real_function& function, double target,
             std::int64_t evaluations) {
    return cairn::minimize(space, function, {.seed = 1, .max_evaluations = evaluations, .target = target})
               .stop == stop_reason::target;
}

/// The makespan of a flow shop with five machines and random times.
double flow_shop(const std::vector<int>& order) {
    std::vector<int> free_at(5);
    for (const int job : order) {
        cairn::random_engine times{static_cast<std::uint64_t>(job)};
        int done = 0;
        for (int& machine : free_at) done = machine = std::max(done, machine) + times.between(1, 99);
    }
    return free_at.back();
}

} // namespace

namespace user {

/// A user's encoding with nothing but a smallest move.
struct words {
    using solution = std::string;
    std::size_t size() const { return 5; }
    bool contains(const solution& x) const { return x.size() == size(); }
    double distance(const solution& a, const solution& b) const {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0, std::plus{}, std::not_equal_to{});
    }
    void perturb(solution& x, std::size_t letter, cairn::random_engine& random) const {
        x[letter] = static_cast<char>(random.between('a', 'z'));
    }
    solution random(cairn::random_engine& random) const {
        solution x(size(), 'a');
        for (std::size_t letter = 0; letter < size(); ++letter) perturb(x, letter, random);
        return x;
    }
};

} // namespace user

TEST_CASE("the default for reals is quick on smooth functions, and gets past local optima") {
    const cairn::reals space(10, -5, 5);
    CHECK(reaches(space, unconstrained(landscape::sphere), 1e-8, 100));
    CHECK(reaches(space, unconstrained(landscape::rotated_ellipsoid), 1e-8, 2000));
    CHECK(reaches(space, unconstrained(landscape::rosenbrock), 1e-8, 20'000));
    CHECK(reaches(space, unconstrained(landscape::rastrigin), 1e-8, 20'000));
    CHECK(reaches(cairn::reals(300, -5, 5), unconstrained(landscape::sphere), 1e-8, 2000));
}

TEST_CASE("the default for reals needs no slope") {
    const auto terraces = [](const point& x) { return std::floor(100 * landscape::rotated_ellipsoid(x)); };
    CHECK(reaches(cairn::reals(6, -5, 5), unconstrained(terraces), 0, 10'000));
}

TEST_CASE("the default for reals finds an optimum on a bound exactly, and never steps outside") {
    const cairn::reals space({{0, 1}, {-1e6, 3}, {4, 4}, {-5, 5}});
    bool inside = true;
    const real_function function = [&](const point& x) {
        inside = inside && space.contains(x);
        return cairn::constrained{x[0] - x[1] + x[3] * x[3]};
    };
    const auto result = cairn::minimize(space, function, {.max_evaluations = 3000});
    CHECK(result.best[0] == 0);
    CHECK(result.best[1] == 3);
    CHECK(result.fitness == Approx(-3).margin(1e-10));
    CHECK(inside);
}

TEST_CASE("the default for reals follows a constraint, whatever the function says beyond it") {
    // The nearest point to the origin with a sum of 5 is (1, 1, 1, 1, 1).
    const double beyond = GENERATE(1.0, 0.0, HUGE_VAL, std::nan(""));
    const real_function function = [=](const point& x) {
        const double squares = std::inner_product(x.begin(), x.end(), x.begin(), 0.0);
        const double lack = 5 - toy::ones(x);
        return cairn::constrained{lack > 0 ? beyond * squares : squares, lack};
    };
    CHECK(reaches(cairn::reals(5, -5, 5), function, 5 + 1e-5, 30'000));
}

TEST_CASE("the default for reals ends on spaces and functions that offer nothing") {
    const auto failing = unconstrained([](const point& /*x*/) { return std::nan(""); });
    CHECK(cairn::minimize(cairn::reals(3, 0, 1), failing, {.max_evaluations = 2000}).evaluations == 2000);
    CHECK(cairn::minimize(cairn::reals(3, 1, 1), failing, {.max_evaluations = 2000}).stop ==
          stop_reason::converged);
    CHECK(cairn::minimize(cairn::reals(1, -5, 5), unconstrained(landscape::sphere)).stop ==
          stop_reason::stalled);
}

TEST_CASE("the evolution strategy learns a rotation, and only scales in many dimensions") {
    const auto evaluations = [](std::size_t size, double (*function)(const point&)) {
        return cairn::minimize(cairn::reals(size, -5, 5), unconstrained(function),
                               cairn::evolution_strategy{}, {.max_evaluations = 50'000, .target = 1e-8})
            .evaluations;
    };
    CHECK(evaluations(10, landscape::rotated_ellipsoid) < 15'000);
    CHECK(evaluations(101, landscape::sphere) < 20'000);
}

TEST_CASE("the evolution strategy converges into a corner, and gets past local optima near the bounds") {
    const auto solves = [](const cairn::reals& space, double (*function)(const point&), double target) {
        return cairn::minimize(space, unconstrained(function), cairn::evolution_strategy{},
                               {.max_evaluations = 100'000, .target = target})
                   .stop == stop_reason::target;
    };
    CHECK(solves(cairn::reals(20, 0, 1), toy::ones, 1e-10));
    CHECK(solves(cairn::reals(5, -4, 4), landscape::rastrigin, 1e-6));
}

TEST_CASE("the default for permutations finds a tour in any batch") {
    const landscape::circle tour{60};
    const auto result =
        cairn::minimize(cairn::permutation(60), tour,
                        {.max_evaluations = 100'000, .target = tour.shortest(), .batch = GENERATE(1, 32)});
    CHECK(result.stop == stop_reason::target);
}

TEST_CASE("the default for permutations agrees with brute force on a flow shop") {
    std::vector<int> order{0, 1, 2, 3, 4, 5, 6, 7};
    double shortest = HUGE_VAL;
    do shortest = std::min(shortest, flow_shop(order));
    while (std::next_permutation(order.begin(), order.end()));
    CHECK(cairn::minimize(cairn::permutation(8), flow_shop, {.max_evaluations = 1500}).fitness == shortest);
}

TEST_CASE("the default for permutations evaluates each order of a small space once, and ends") {
    const std::size_t size = GENERATE(1, 2, 5);
    std::vector<std::vector<int>> seen;
    const auto result = cairn::minimize(cairn::permutation(size), flow_shop,
                                        {.max_evaluations = 10'000, .noisy = false}, toy::recorder(seen));
    CHECK(result.stop == stop_reason::converged);
    CHECK(seen.size() == (size == 5 ? 120 : size));
    CHECK(std::set(seen.begin(), seen.end()).size() == seen.size());
}

TEST_CASE("the default for permutations anneals a violation: 30 queens") {
    const auto attacks = [](const std::vector<int>& rows) {
        double pairs = 0;
        for (int a = 0; a < 30; ++a)
            for (int b = 0; b < a; ++b) pairs += std::abs(rows[a] - rows[b]) == a - b ? 1 : 0;
        return cairn::constrained{0, pairs};
    };
    CHECK(
        cairn::minimize(cairn::permutation(30), attacks, {.max_evaluations = 50'000, .target = 0}).feasible);
}

TEST_CASE("the default for a product solves an order, integers and reals under a constraint") {
    const cairn::product space{cairn::permutation(8), cairn::integers(4, -1000, 1000),
                               cairn::reals(4, -5, 5)};
    const auto function = [](const auto& x) {
        const auto& [order, counts, amounts] = x;
        double sum = landscape::displacement(order);
        for (int at = 0; at < 4; ++at) sum += std::abs(counts[at] - 111 * at) + amounts[at] * amounts[at];
        return cairn::constrained{-sum, 4 - toy::ones(amounts)};
    };
    const auto result = cairn::maximize(space, function, {.seed = GENERATE(1, 2), .max_evaluations = 40'000});
    CHECK(result.feasible);
    CHECK(result.fitness == Approx(-4).margin(1e-4));
}

TEST_CASE("an encoding with only a smallest move has a default") {
    const auto typos = [](const std::string& x) { return user::words{}.distance(x, "cairn"); };
    CHECK(cairn::minimize(user::words{}, typos, {.max_evaluations = 5000, .target = 0}).best == "cairn");
}

TEST_CASE("annealing and the evolution strategy refuse bad settings by name") {
    CHECK_THROWS_WITH(
        cairn::minimize(cairn::permutation(3), flow_shop, cairn::annealing{.first_acceptance = 1}),
        mentions("first_acceptance"));
    CHECK_THROWS_WITH(cairn::minimize(cairn::reals(3, 0, 1), unconstrained(landscape::sphere),
                                      cairn::evolution_strategy{.population = 3}),
                      mentions("population"));
}
