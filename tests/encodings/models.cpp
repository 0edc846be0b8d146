#include "support/catch.hpp"
#include "support/landscapes.hpp"

#include <cairn/encodings/categories.hpp>
#include <cairn/models/gaussian.hpp>
#include <cairn/models/kernel_model.hpp>
#include <cairn/models/order_histogram.hpp>
#include <cairn/models/product_model.hpp>
#include <cairn/models/univariate.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/eda.hpp>

#include <cmath>
#include <set>
#include <vector>

TEST_CASE("the Gaussian EDA solves a sphere and a rotated ellipsoid") {
    const auto function = GENERATE(&landscape::sphere, &landscape::rotated_ellipsoid);
    const auto result =
        cairn::minimize(cairn::reals(10, -5, 5), function, cairn::eda{.model = cairn::gaussian{}},
                        {.seed = 1, .max_evaluations = 200'000, .target = 1e-6});
    CHECK(result.stop == cairn::stop_reason::target);
    CHECK(result.evaluations < 20'000);
    CHECK(function({result.model->mean().begin(), result.model->mean().end()}) < 1e-4);
}

TEST_CASE("the Gaussian model learns a correlation, and draws with it") {
    const cairn::reals space({{-100, 100}, {-1000, 1000}});
    const std::vector<std::vector<double>> selected{{1, 3}, {-1, -3}, {1, 1}, {-1, -1}};
    cairn::random_engine random;
    cairn::gaussian model;
    for (int generation = 0; generation < 100; ++generation) model.learn(space, selected, random);
    const auto learned = model.learn(space, selected, random);
    CHECK(learned.covariance()(0, 1) == Approx(2));
    CHECK(learned.covariance()(1, 1) == Approx(5));
    double product = 0;
    for (const auto& x : learned.sample(10'000, random)) product += x[0] * x[1] / 10'000;
    CHECK(product == Approx(2).margin(0.1));
}

TEST_CASE("the Gaussian EDA copes with fixed variables, an optimum in a corner and a tiny population") {
    const cairn::eda tiny{.model = cairn::gaussian{}, .population = GENERATE(2, 40)};
    const auto sum = +[](const landscape::point& x) { return x[0] + x[1] + x[2]; };
    const auto result =
        cairn::minimize(cairn::reals({{0, 1}, {2, 2}, {-1, 1}}), sum, tiny, {.max_evaluations = 3000});
    CHECK(result.fitness == Approx(1).margin(0.01));
}

TEST_CASE("histograms count what they are shown, and draw by it") {
    const cairn::permutation space(4);
    const std::vector<std::vector<int>> selected{{0, 1, 2, 3}, {1, 2, 3, 0}};
    cairn::random_engine random;
    const auto positions = cairn::position_model{}.learn(space, selected, random);
    CHECK(positions.count(0, 1) == 1);
    CHECK(positions.count(0, 2) == 0);
    CHECK(cairn::adjacency_model{}.learn(space, selected, random).count(2, 1) == 2);
    const auto successors =
        cairn::adjacency_model{.smoothing = 0, .from_template = false, .directed = true}.learn(
            space, selected, random);
    CHECK(successors.count(2, 1) == 0);
    const auto drawn = successors.sample(100, random);
    CHECK(std::set(drawn.begin(), drawn.end()) ==
          std::set<std::vector<int>>{{0, 1, 2, 3}, {1, 2, 3, 0}, {2, 3, 0, 1}, {3, 0, 1, 2}});
    const std::vector<std::vector<int>> lone{{0}};
    CHECK(cairn::position_model{}.learn(cairn::permutation(1), lone, random).sample(1, random) == lone);
}

TEST_CASE("the adjacency model finds a tour, and the position model an assignment") {
    const landscape::circle tour{20};
    CHECK(cairn::minimize(cairn::permutation(20), tour, cairn::eda{.model = cairn::adjacency_model{}},
                          {.max_evaluations = 30'000, .target = tour.shortest()})
              .stop == cairn::stop_reason::target);
    CHECK(cairn::minimize(cairn::permutation(20), landscape::displacement,
                          cairn::eda{.model = cairn::position_model{}},
                          {.max_evaluations = 30'000, .target = 0})
              .stop == cairn::stop_reason::target);
}

TEST_CASE("kernels keep two peaks apart") {
    std::vector<std::vector<int>> selected;
    for (int step = 0; step < 20; ++step) selected.insert(selected.end(), {{step}, {1000 + step}});
    cairn::random_engine random;
    const auto drawn =
        cairn::kernel_model{}.learn(cairn::integers(1, 0, 1020), selected, random).sample(1000, random);
    CHECK(std::ranges::count_if(drawn, [](const auto& x) { return x[0] < 100; }) > 400);
    CHECK(std::ranges::count_if(drawn, [](const auto& x) { return x[0] > 920; }) > 400);
}

TEST_CASE("a product of models, with gated mutation, solves a mixed problem") {
    const cairn::product space{cairn::permutation(8), cairn::categories({3, 3, 3}),
                               cairn::integers(3, -99, 99), cairn::reals(3, -5, 5)};
    const auto function = [](const auto& x) {
        const auto& [order, choices, counts, amounts] = x;
        double sum = landscape::displacement(order) + landscape::sphere(amounts);
        for (int at = 0; at < 3; ++at) sum += (choices[at] != at ? 1 : 0) + std::abs(counts[at] - 20 * at);
        return sum;
    };
    cairn::eda method{.model = cairn::product_model{cairn::position_model{}, cairn::univariate{},
                                                    cairn::kernel_model{}, cairn::gaussian{}},
                      .mutation = cairn::when_diversity_below{}};
    std::set<bool> gates;
    const auto result =
        cairn::minimize(space, function, method, {.max_evaluations = 60'000, .target = 1e-4},
                        cairn::each_generation{[&](const auto& event) { gates.insert(event.mutated); }});
    CHECK(result.stop == cairn::stop_reason::target);
    CHECK(gates.contains(true));

    method.model = decltype(method.model){{}, {}, cairn::kernel_model{.bandwidth = 0}, {}};
    CHECK_THROWS_WITH(cairn::minimize(space, function, method), mentions("bandwidth"));
}
