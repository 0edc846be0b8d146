#include "frugal/helpers.hpp"

#include <cairn/optimizers/direct.hpp>
#include <cairn/problems/polynomials.hpp>

#include <cmath>
#include <numeric>

TEST_CASE("a polynomial tidies its terms, and refuses what names no variable") {
    cairn::polynomial sum{3};
    sum.add(1).add(2, {{2}, {0}, {2}}).add(5, {{1, 0}, {1, 1}}).add(-4, {{0}, {1, 0}, {2}});
    REQUIRE(sum.terms().size() == 2);
    CHECK(sum.degree() == 3);
    CHECK(sum(cairn::bit_string{"111"}) == 3);
    CHECK(sum(cairn::bit_string{"101"}) == -1);
    CHECK((-sum)(cairn::bit_string{"101"}) == 1);
    CHECK(sum.edges() == std::vector<std::pair<std::size_t, std::size_t>>{{0, 1}, {0, 2}, {1, 2}});
    CHECK(sum.interactions()[1].strength == 6);
    CHECK_THROWS_WITH(sum.add(1, {{3}}), mentions("literal"));
    CHECK_THROWS_WITH(sum.add(1, {{0, 2}}), mentions("literal"));
    CHECK_THROWS_WITH(sum.add(std::nan(""), {{0}}), mentions("finite"));
}

TEST_CASE("elimination and tabu search find what brute force finds") {
    cairn::random_engine random{1};
    for (int trial = 0; trial < 60; ++trial) {
        const auto sizes = random_sizes(1 + random.below(8), 4, random);
        const auto function = random_polynomial(sizes, random.between(0, 30), 4, random);
        const double optimum = brute_force_maximum(function);
        CHECK(function(*cairn::eliminate_variables(function)) == Approx(optimum));
        cairn::polynomial_search search{function, cairn::assignment(sizes.size()), random.fork()};
        for (int round = 0; round < 60; ++round) search.improve();
        CHECK(search.best_value() == Approx(optimum));
        CHECK(function(search.best()) == Approx(optimum));
    }
}

TEST_CASE("elimination keeps to its limit, and leaves ties as preferred") {
    cairn::random_engine random{2};
    CHECK_FALSE(cairn::eliminate_variables(random_polynomial(std::vector<int>(60, 2), 2000, 2, random)));
    CHECK(*cairn::eliminate_variables(cairn::polynomial{3}.add(-1, {{1}}), 100, {1, 1, 0}) ==
          cairn::assignment{1, 0, 0});
}

TEST_CASE("incremental gains are the differences of the polynomial") {
    cairn::random_engine random{3};
    const auto sizes = random_sizes(10, 3, random);
    const auto function = random_polynomial(sizes, 80, 5, random);
    cairn::detail::incremental_scores scores{function};
    const double unit =
        (function(scores.values()) - function.constant()) / static_cast<double>(scores.score());
    for (int step = 0; step < 500; ++step) {
        const std::size_t variable = random.below(sizes.size());
        scores.move(variable, static_cast<int>(random.below(sizes[variable])), [](std::size_t) {});
        REQUIRE(unit * static_cast<double>(scores.score()) ==
                Approx(function(scores.values()) - function.constant()).margin(1e-6));
    }
}

TEST_CASE("partition crossover takes the better parent in each independent group") {
    cairn::polynomial sum{4};
    sum.add(3, {{0}, {1}}).add(2, {{2, 0}, {3, 0}}).add(1, {{2}});
    CHECK(cairn::partition_crossover(sum, {0, 0, 0, 0}, {1, 1, 1, 1}) == cairn::assignment{1, 1, 0, 0});

    cairn::random_engine random{4};
    const cairn::categories space{random_sizes(30, 3, random)};
    for (int trial = 0; trial < 50; ++trial) {
        cairn::assignment sizes(30);
        for (std::size_t variable = 0; variable < 30; ++variable) sizes[variable] = space.values(variable);
        const auto function = random_polynomial(sizes, 40, 3, random);
        const auto one = space.random(random);
        const auto other = space.random(random);
        CHECK(function(cairn::partition_crossover(function, one, other)) >=
              std::max(function(one), function(other)) - 1e-12);
    }
}

TEST_CASE("each problem's polynomial has its values") {
    auto cut = cairn::random_max_cut(20, 60, 1);
    cut.edges.push_back({3, 3, 7});
    auto glass = cairn::random_ising(5, 1);
    glass.couplings.push_back({4, 4, 2});
    const auto landscape = cairn::random_nk(20, 3, 1);
    auto formula = cairn::random_max_sat(20, 70, 1);
    formula.clauses.insert(formula.clauses.end(), {{{1, -1}, 2.5}, {{2, 2, -3}, 4}, {{}, 3}});
    cairn::random_engine random{5};
    for (int trial = 0; trial < 50; ++trial) {
        const auto x = cairn::bits{20}.random(random);
        const auto spins = glass.space().random(random);
        CHECK(cairn::to_polynomial(cut)(x) == cut(x));
        CHECK(cairn::to_polynomial(glass)(spins) == glass(spins));
        CHECK(cairn::to_polynomial(landscape)(x) == Approx(landscape(x)));
        CHECK(cairn::to_polynomial(formula)(x) == formula(x).value);
    }
}

TEST_CASE("direct proves an optimum in either direction, but only of its own polynomial") {
    cairn::random_engine random{6};
    const auto function = random_polynomial(std::vector<int>(12, 2), 40, 3, random);
    const auto most = cairn::maximize(cairn::bits{12}, on_bits{function}, cairn::direct{function});
    CHECK(most.fitness == Approx(brute_force_maximum(function)));
    CHECK(most.stop == cairn::stop_reason::optimal);
    CHECK(most.evaluations == 2); // the optimum, and the check for noise
    CHECK(cairn::minimize(cairn::bits{12}, on_bits{function}, cairn::direct{function}).fitness ==
          Approx(-brute_force_maximum(-function)));
    CHECK(cairn::maximize(cairn::bits{12}, on_bits{-function}, cairn::direct{function}).stop !=
          cairn::stop_reason::optimal);
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits{13}, on_bits{function}, cairn::direct{function}),
                      mentions("polynomial"));
}

TEST_CASE("direct satisfies hard clauses and a clause of 300 literals") {
    auto formula = cairn::random_max_sat(300, 900, 2);
    for (std::size_t index = 0; index < 450; ++index) formula.clauses[index].hard = true;
    cairn::clause wide{std::vector<int>(300)};
    std::iota(wide.literals.begin(), wide.literals.end(), 1);
    formula.clauses.push_back(wide);
    const cairn::direct method{.function = cairn::to_polynomial(formula), .patience = 100};
    CHECK(method.function.terms().size() == 901);
    const auto result = cairn::maximize(formula.space(), formula, method);
    CHECK(result.feasible);
    CHECK(result.fitness == 451);
    CHECK(result.stop == cairn::stop_reason::stalled);
}

TEST_CASE("direct hears the clock while it finds nothing new") {
    const auto glass = cairn::random_ising(6, 1);
    const cairn::direct method{.function = cairn::to_polynomial(glass), .max_cells = 0};
    CHECK(cairn::maximize(glass.space(), on_bits{glass}, method, {.max_seconds = 0.05}).stop ==
          cairn::stop_reason::seconds);
}
