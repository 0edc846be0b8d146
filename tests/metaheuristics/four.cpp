#include "support/catch.hpp"
#include "support/landscapes.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/optimizers/ant_colony.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/tabu_search.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#define THE_FOUR cairn::bee_colony, cairn::ant_colony, cairn::particle_swarm, cairn::tabu_search

namespace {

using cairn::stop_reason;
using order_and_choices = cairn::product<cairn::permutation, cairn::categories>;
using plan = order_and_choices::solution;
using plan_function = std::function<cairn::outcome<plan>(const plan&, cairn::cutoff)>;

order_and_choices plans(std::size_t size) {
    return order_and_choices{cairn::permutation(size), cairn::categories(std::vector(size, 3))};
}

/// 0 for the hidden order with every choice at 2.
double faults(const plan& x) {
    const auto& [order, choices] = x;
    return landscape::displacement(order) + 2 * static_cast<double>(choices.size()) - toy::ones(choices);
}

plan_function scored_as(double (*value_of)(double faults)) {
    return [=](const plan& x, cairn::cutoff /*limit*/) { return cairn::outcome<plan>{value_of(faults(x))}; };
}

const auto plain = [](double count) { return count; };

} // namespace

TEMPLATE_TEST_CASE("each of the four fills a string with ones", "", THE_FOUR) {
    const auto result =
        cairn::maximize(cairn::bits(60), toy::ones, TestType{}, {.max_evaluations = 5000, .target = 60});
    CHECK(result.stop == stop_reason::target);
}

TEMPLATE_TEST_CASE("each of the four goes by order alone, whatever the values", "", THE_FOUR) {
    using rescaling = double (*)(double);
    const rescaling value_of = GENERATE(
        as<rescaling>{}, plain, [](double count) { return count - 1e9; },
        [](double count) { return (count - 30) * 4e306; }, [](double count) { return count * 1e-300; },
        [](double count) { return std::fmod(count, 7) == 5 ? std::nan("") : count; },
        [](double count) { return count == 0                 ? -HUGE_VAL
                                  : std::fmod(count, 7) == 5 ? HUGE_VAL
                                                             : count; });
    const auto result = cairn::minimize(plans(8), scored_as(value_of), TestType{},
                                        {.max_evaluations = 20'000, .target = value_of(0)});
    CHECK(faults(result.best) == 0);
}

TEMPLATE_TEST_CASE("each of the four uses violations, improved solutions, costs and cutoffs", "", THE_FOUR) {
    int given_up = 0;
    const plan_function function = [&](plan x, cairn::cutoff limit) -> cairn::outcome<plan> {
        auto& choices = std::get<1>(x);
        choices[0] = 2;
        const double excess = toy::ones(choices) - 11;
        if (excess <= 0 && faults(x) > limit.value) return ++given_up, cairn::outcome<plan>{HUGE_VAL, 0, 0.5};
        return {faults(x), excess, 2, x};
    };
    const auto result = cairn::minimize(plans(8), function, TestType{}, {.target = 5, .max_cost = 20'000});
    CHECK(result.feasible);
    CHECK(faults(result.best) == 5);
    CHECK(std::get<1>(result.best)[0] == 2);
    CHECK(given_up > 0);
}

TEMPLATE_TEST_CASE("each of the four goes on from a starting solution", "", THE_FOUR) {
    plan near{std::vector<int>{}, std::vector(30, 2)};
    for (const std::size_t item : cairn::random_engine{7}.order(30))
        std::get<0>(near).push_back(static_cast<int>(item));
    std::fill_n(std::get<1>(near).begin(), 4, 1);
    const auto result = cairn::minimize(plans(30), scored_as(plain), TestType{}, {.max_evaluations = 1500},
                                        cairn::starting_from{std::vector{near}});
    CHECK(result.fitness < 4);
}

TEMPLATE_TEST_CASE("each of the four reports iterations, and spends its budget on hopeless problems", "",
                   THE_FOUR) {
    const auto failing = scored_as([](double /*count*/) { return std::nan(""); });
    const order_and_choices lone{cairn::permutation(1), cairn::categories({1})};
    for (const auto& result :
         {cairn::minimize(plans(5), failing, TestType{}, {.max_evaluations = 1001}),
          cairn::minimize(lone, scored_as(plain), TestType{}, {.max_evaluations = 1001})}) {
        CHECK(result.evaluations == 1001);
        CHECK(result.generations >= 20);
    }
}

TEMPLATE_TEST_CASE("each of the four has a whole iteration out at once", "", THE_FOUR) {
    cairn::run run{cairn::direction::minimize, plans(8), TestType{}, {.batch = 32, .noisy = false}};
    for (int iteration = 0; iteration < 3; ++iteration) {
        std::vector<cairn::candidate<plan>> out;
        while (auto asked = run.ask()) out.push_back(*asked);
        CHECK(out.size() == 20);
        for (const auto& asked : out) run.tell(asked, faults(asked.solution));
    }
}

TEMPLATE_TEST_CASE("bees and swarm solve a shifted sphere", "", cairn::bee_colony, cairn::particle_swarm) {
    const auto result =
        cairn::minimize(cairn::reals(10, -5, 5), landscape::sphere, TestType{},
                        {.seed = GENERATE(1, 2, 3), .max_evaluations = 200'000, .target = 1e-6});
    CHECK(result.stop == stop_reason::target);
}

TEST_CASE("ants and tabu search find the tour of a circle") {
    const landscape::circle tour{30};
    const cairn::options settings{
        .seed = GENERATE(1, 2, 3), .max_evaluations = 200'000, .target = tour.shortest()};
    const auto nearness = [&](const cairn::ant_step& step) {
        return step.previous < 0 ? 1 : 1 / tour.distance(step.previous, step.value);
    };
    const auto guided =
        cairn::minimize(cairn::permutation(30), tour, cairn::ant_colony{.heuristic = nearness}, settings);
    CHECK(guided.stop == stop_reason::target);
    CHECK(guided.evaluations < 200);
    CHECK(cairn::minimize(cairn::permutation(30), tour, cairn::ant_colony{}, settings).stop ==
          stop_reason::target);
    CHECK(cairn::minimize(cairn::permutation(30), tour, cairn::tabu_search{}, settings).stop ==
          stop_reason::target);
}

TEST_CASE("the tabu list leads out of a local optimum") {
    // Each one costs 1, but six or more are a prize. Without a list the walk falls back to no ones each time.
    const auto valley = [](const cairn::bit_string& x) { return x.count() >= 6 ? 100.0 : -toy::ones(x); };
    const auto best_with = [&](std::int64_t tenure) {
        return cairn::maximize(cairn::bits(12), valley,
                               cairn::tabu_search{.neighbours = 100, .tenure = tenure, .patience = 1000},
                               {.max_evaluations = 5000},
                               cairn::starting_from{std::vector{cairn::bit_string(12)}})
            .fitness;
    };
    CHECK(best_with(0) == 0);
    CHECK(best_with(6) == 100);
}

TEST_CASE("the four refuse bad settings by name") {
    const auto attempt = [](const auto& method) { cairn::minimize(plans(3), scored_as(plain), method); };
    CHECK_THROWS_WITH(attempt(cairn::bee_colony{.population = 1}), mentions("population"));
    CHECK_THROWS_WITH(attempt(cairn::bee_colony{.limit = 0}), mentions("limit"));
    CHECK_THROWS_WITH(attempt(cairn::ant_colony{.local_decay = 2}), mentions("local_decay"));
    CHECK_THROWS_WITH(attempt(cairn::ant_colony{.heuristic = [](const auto& /*step*/) { return -1.0; }}),
                      mentions("heuristic"));
    CHECK_THROWS_WITH(attempt(cairn::particle_swarm{.social = std::nan("")}), mentions("social"));
    CHECK_THROWS_WITH(attempt(cairn::tabu_search{.neighbours = -1}), mentions("neighbours"));
}
