#include "examples/small_budgets/studies.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"
#include "support/toys.hpp"

#include <cairn/optimizers/detail/surrogate_first/opening_plan.hpp>
#include <cairn/problems.hpp>

#include <cmath>
#include <set>
#include <vector>

namespace {

template <class Space>
cairn::detail::opening_plan plan_for(const Space& space, const cairn::limits& horizon) {
    return {horizon, cairn::detail::outline_of(space)};
}

double tilted_bowl(const std::vector<double>& x) {
    double sum = 1;
    for (std::size_t place = 0; place < x.size(); ++place)
        sum += std::pow(x[place] + x[(place + 1) % x.size()] / 2 - 1, 2) * static_cast<double>(1 + place);
    return sum;
}

} // namespace

TEST_CASE("the surrogate gets a small budget whole, a part of a larger one, and none of a large one") {
    const cairn::integers space(5, 0, 9);
    CHECK(plan_for(space, {.evaluations = 300}).length() >= 300);
    CHECK(plan_for(space, {.evaluations = 1000}).length() == 250);
    CHECK(plan_for(space, {.evaluations = 10'000}).length() == 0);
    CHECK(plan_for(cairn::bits(50), {.evaluations = 200}).length() >= 200);
    CHECK(plan_for(cairn::bits(50), {.evaluations = 300}).length() == 0);
    CHECK(plan_for(cairn::reals(3, -1e30, 1e30), {.evaluations = 100}).length() == 0);
    CHECK(plan_for(cairn::product{cairn::permutation(9), space}, {.evaluations = 100}).length() == 0);
}

TEST_CASE("where only the clock or the cost limits a run, the pace of its calls tells its length") {
    const cairn::integers space(5, 0, 9);
    auto plan = plan_for(space, {.seconds = 3600});
    plan.pace({.evaluations = 1, .seconds = 1e-5});
    CHECK(plan.length() == 0);
    plan.pace({.evaluations = 4, .seconds = 120});
    CHECK(plan.expected() == 120);
    CHECK(plan.narrowed(32, 4) == 4);

    auto costly = plan_for(space, {.cost = 1000});
    costly.pace({.evaluations = 2, .cost = 20});
    CHECK(costly.expected() == 100);
}

TEST_CASE("on a large budget the surrogate leaves the whole run to the next optimizer") {
    const auto problem = cairn::trap(20);
    const cairn::options settings{.max_evaluations = 10'000, .target = 20};
    const auto calls_of = [&](const auto& method) {
        std::vector<cairn::bit_string> seen;
        cairn::maximize(problem.space(), problem, method, settings,
                        cairn::starting_from{std::vector{cairn::bit_string(20)}}, toy::recorder(seen));
        return seen;
    };
    CHECK(calls_of(cairn::surrogate_first{cairn::frugal{}}) == calls_of(cairn::frugal{}));
    CHECK(cairn::maximize(problem.space(), problem, settings).recommendation.ran.front().name ==
          "hill_climber");
}

TEST_CASE(
    "the next optimizer pays for nothing that the surrogate has seen, and has time to learn the terms") {
    const auto problem = cairn::trap(20);
    std::vector<cairn::bit_string> seen;
    const auto result = cairn::maximize(problem.space(), problem, {.max_evaluations = 450, .noisy = false},
                                        toy::recorder(seen));
    CHECK(result.fitness == 20);
    CHECK(result.model.interactions().size() == 40);
    std::set<std::string> different;
    for (const auto& x : seen) different.insert(to_string(x));
    CHECK(different.size() == 450);
}

TEST_CASE("the default goes on where most or all of the first calls fail") {
    const double works_below = GENERATE(0.0, 0.2);
    const auto fragile = [&](const std::vector<double>& x) {
        return std::max(x[0], x[1]) < works_below ? x[0] : NAN;
    };
    const auto result = cairn::minimize(cairn::reals(2, 0, 1), fragile,
                                        {.seed = GENERATE(0U, 1U, 2U), .max_evaluations = 150});
    CHECK(std::isnan(result.fitness) == (works_below == 0));
}

TEST_CASE("the surrogate, the descent and the next optimizer pay for no solution twice") {
    std::vector<std::vector<double>> seen;
    cairn::minimize(cairn::reals(5, 0, 1), tilted_bowl, {.max_evaluations = 600, .noisy = false},
                    toy::recorder(seen));
    CHECK(std::set(seen.begin(), seen.end()).size() == 600);
}

TEST_CASE("a budget of cost is as small as one of evaluations, also after a start whose value is known") {
    const auto costly = [](const std::vector<double>& x) {
        return cairn::outcome<std::vector<double>>{.value = small_budgets::ackley(x), .cost = 36};
    };
    const cairn::reals space(5, -32, 32);
    cairn::run run{cairn::direction::minimize, space, default_optimizer(space), {.max_cost = 3600}};
    run.start_from(std::vector(5, 32.0), 22.0);
    CHECK(run.finish(costly).fitness < 8); // a descent alone stays near 20
}

TEST_CASE("a batch that is left out suits the budget", "[threads]") {
    const auto batch_for = [](std::int64_t evaluations, std::int64_t threads) {
        return cairn::minimize(cairn::bits(8), toy::ones,
                               {.max_evaluations = evaluations, .target = 0, .threads = threads})
            .batch;
    };
    CHECK(batch_for(100, 4) == 4);
    CHECK(batch_for(500, 4) == 10);
    CHECK(batch_for(100'000, 4) == 32);
    CHECK(batch_for(100, 1) == 1);
}

TEST_CASE("a descent gets as close as rounding lets it see") {
    const std::vector<std::function<double(double)>> roundings{
        [](double value) { return std::round(value * 1e4) / 1e4; },
        [](double value) { return std::stod(small_budgets::figure(value, 6)); },
        [](double value) { return static_cast<float>(value); },
        [](double value) { return std::round(value * 7919) / 7919; },
        [](double value) { return value + 1e-5 * std::sin(1e12 * value); }};
    const std::size_t kind = GENERATE(0, 1, 2, 3, 4);
    const auto rounded = [&](const std::vector<double>& x) { return roundings[kind](tilted_bowl(x)); };
    const cairn::options settings{.seed = GENERATE(1U, 2U), .max_evaluations = 200};
    CAPTURE(kind);
    CHECK(
        tilted_bowl(cairn::minimize(cairn::reals(6, -5, 5), rounded, cairn::hybrid_search{}, settings).best) <
        1.0005);
    CHECK(tilted_bowl(cairn::minimize(cairn::reals(6, -5, 5), rounded, settings).best) < 1.0005);
}

TEST_CASE("the default is level with the best peer on functions of reals") {
    using namespace small_budgets;
    const auto median_of = [](const real_problem& problem) {
        return median_value(problem, std::identity{}, {.runs = 3});
    };
    CHECK(median_of({"", cairn::reals({{-5, 10}, {0, 15}}), branin, 50}) < 0.3985);
    CHECK(median_of({"", cairn::reals(10, -32.768, 32.768), ackley, 100}) < 17);
    CHECK(median_of({"", cairn::reals(10, -5, 5), sphere, 200, 0.01}) < 3.05);
}

TEST_CASE("the default ranks ahead of a plain Gaussian process on measured landscapes", "[data]") {
    const auto folder = data_folder("landscapes");
    if (!folder) return;
    const auto ranks =
        small_budgets::rank_on_landscapes(small_budgets::read_landscapes(*folder), {.budgets = {50, 100}});
    CHECK(std::stod(ranks.back()[1]) < 6.27);
    CHECK(std::stod(ranks.back()[2]) < 2.53);
}
