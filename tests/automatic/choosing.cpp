#include "examples/tour/binary_mix.hpp"
#include "support/catch.hpp"
#include "support/landscapes.hpp"
#include "support/toys.hpp"

#include <cairn/cairn.hpp>
#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/recommend.hpp>

#include <algorithm>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace {

using on_bits = cairn::automatic<cairn::frugal>;

std::int64_t evaluations_of(const cairn::recommendation& told, const std::string& name = {}) {
    std::int64_t sum = 0;
    for (const auto& each : told.ran) sum += name.empty() || each.name == name ? each.evaluations : 0;
    return sum;
}

void check_account(const auto& result) {
    const cairn::recommendation& told = result.recommendation;
    CAPTURE(told);
    CHECK(evaluations_of(told) == result.evaluations);
    CHECK((!told.reason.empty() && told.choice == told.ranking.at(0).name));
    double shares = 0;
    for (const auto& each : told.ranking) shares += each.preference;
    CHECK(shares == Approx(1));
}

const example::grainy_slope grainy{80, 5};

} // namespace

TEST_CASE("the default accounts for every evaluation, on any encoding and wherever the run ends") {
    const cairn::options settings{.max_evaluations = GENERATE(1, 40, 700, 6000), .batch = GENERATE(1, 8)};
    check_account(cairn::maximize(grainy.space(), grainy, settings));
    check_account(cairn::maximize(cairn::subset(80, 20), grainy, settings));
    check_account(cairn::minimize(cairn::permutation(20), landscape::circle{20}, settings));
    check_account(cairn::minimize(cairn::reals(12, -5, 5), landscape::rastrigin, settings));
    check_account(cairn::minimize(cairn::integers(30, -50, 50), toy::ones, settings));
}

TEST_CASE("the default accounts for a run in which noise shows late") {
    cairn::random_engine noise;
    int calls = 0;
    const auto drifting = [&](const cairn::bit_string& x) {
        return grainy(x) + (++calls > 300 ? noise.normal() : 0);
    };
    const auto result = cairn::maximize(grainy.space(), drifting, {.max_evaluations = 20'000});
    REQUIRE(result.noisy);
    check_account(result);
}

TEST_CASE("the default chooses by the problem, and keeps the model of its base") {
    const cairn::options settings{.seed = GENERATE(1U, 2U, 3U), .max_evaluations = 8000};
    const example::ditched_slope ditches{100};
    const auto rugged = cairn::maximize(cairn::bits(100), ditches, settings);
    CHECK((rugged.fitness == 100 && rugged.recommendation.choice == "umda"));
    CHECK(cairn::maximize(cairn::bits(100), ditches, cairn::frugal{}, settings).fitness < 100);

    const auto deceptive = cairn::maximize(cairn::bits(50), cairn::trap(50), settings);
    CHECK((deceptive.fitness == 50 && deceptive.fit == cairn::model_fit::confirmed));
    CHECK(deceptive.model.interactions().size() == 100);
    CHECK(deceptive.recommendation.choice != rugged.recommendation.choice);
}

TEST_CASE("no member of the default pays for what another has seen") {
    std::vector<cairn::bit_string> seen;
    const auto result = cairn::maximize(grainy.space(), grainy, {.max_evaluations = 10'000, .noisy = false},
                                        toy::recorder(seen));
    std::set<std::string> different;
    for (const auto& x : seen) different.insert(to_string(x));
    CHECK(result.recommendation.ran.size() >= 4);
    CHECK(different.size() == 10'000);
}

TEST_CASE("the first of a user's rules that holds applies") {
    const on_bits method{{},
                         {{{{.feature = "flips", .at_most = 79}}, {{"pyramid"}}},
                          {{{.feature = "flips", .above = 79}, {.feature = "noisy", .at_most = 0}},
                           {{"annealing", 3}, {"umda", 1}}},
                          {{}, {{"one_plus_one"}}}}};
    const auto told =
        cairn::maximize(grainy.space(), grainy, method, {.max_evaluations = 8000}).recommendation;
    CHECK((told.choice == "annealing" && told.confidence == 0.75));
    CHECK(told.reason == "flips is 80, above 79; noisy is 0, at most 0");
    CHECK(evaluations_of(told, "pyramid") == 0);
}

TEST_CASE("a choice that stops paying loses its share to one that pays") {
    const auto problem = cairn::disguised{cairn::hiff(128), 1};
    const on_bits misled{{}, {{{}, {{"one_plus_one", 0.9}, {"pyramid", 0.1}}}}};
    const auto result = cairn::maximize(problem.space(), problem, misled,
                                        {.max_evaluations = 200'000, .target = problem.optimum()});
    CHECK(result.fitness == problem.optimum());
    CHECK(evaluations_of(result.recommendation, "pyramid") > result.evaluations / 2);
}

TEST_CASE("a run ends on a small space whichever member has all the share") {
    const std::string member = GENERATE("pyramid", "one_plus_one", "umda", "annealing", "polynomial_learner");
    const auto result =
        cairn::maximize(cairn::bits(9), example::grainy_slope{9, 5}, on_bits{{}, {{{}, {{member}}}}},
                        {.max_evaluations = 10'000, .noisy = false});
    CHECK((result.evaluations == 512 && result.stop == cairn::stop_reason::exhausted));
}

TEST_CASE("rules that make no sense are refused by name") {
    const auto run_by = [](const cairn::choice_rule& rule) {
        cairn::maximize(cairn::bits(8), toy::ones, on_bits{{}, {rule}});
    };
    CHECK_THROWS_WITH(run_by({{}, {{"descents"}}}), mentions("descents") && mentions("pyramid"));
    CHECK_THROWS_WITH(run_by({{{"size", 3}}, {{"umda"}}}), mentions("size") && mentions("flips"));
    CHECK_THROWS_WITH(run_by({{}, {{"umda", 0}}}), mentions("above 0"));
    CHECK_THROWS_WITH(run_by({}), mentions("share"));
}

TEST_CASE("the default can be a member of a user's portfolio") {
    const cairn::portfolio optimizers{cairn::hill_climber{},
                                      cairn::named{"default", default_optimizer(cairn::bits(1))}};
    std::vector<example::binary_instance> instances;
    for (const std::uint64_t seed : {0, 1, 2, 3, 4, 5})
        instances.push_back(example::instance_of("trap", cairn::trap(40 + 5 * seed), seed));
    const auto trained =
        cairn::train(optimizers, instances, {.budget = {.evaluations = 1500}, .samples = 1, .full_runs = 1});
    const auto result = cairn::maximize(cairn::bits(70), cairn::trap(70), trained, {.max_evaluations = 1500});
    CHECK(result.recommendation.choice == "default");
    CHECK(result.fitness == 70);
}
