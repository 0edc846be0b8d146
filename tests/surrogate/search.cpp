#include "examples/small_budgets/real_functions.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/models/forest_surrogate.hpp>
#include <cairn/optimizers/bayesian_optimization.hpp>
#include <cairn/optimizers/suggest.hpp>

#include <cmath>
#include <set>
#include <vector>

namespace {

/// Least, with 0, where each variable is its own index.
double off_the_diagonal(const std::vector<int>& x) {
    double sum = 0;
    for (std::size_t place = 0; place < x.size(); ++place)
        sum += std::abs(x[place] - static_cast<double>(place));
    return sum;
}

const cairn::bayesian_optimization<> bayesian;

struct silent_model {
    struct fitted {
        std::vector<cairn::prediction> predict(const cairn::key_table& /*solutions*/) const { return {}; }
    };
    fitted fit(const cairn::key_table& /*solutions*/, std::span<const double> /*targets*/,
               cairn::random_engine& /*random*/) const {
        return {};
    }
};

} // namespace

TEST_CASE("Bayesian optimization finds one solution among millions in a hundred evaluations") {
    const cairn::options settings{
        .seed = GENERATE(1U, 2U), .max_evaluations = 100, .target = 0, .batch = GENERATE(1, 4)};
    CHECK(cairn::minimize(cairn::integers(6, 0, 20), off_the_diagonal, bayesian, settings).fitness == 0);
    CHECK(cairn::minimize(cairn::bits(22), toy::ones, bayesian, settings).fitness == 0);
}

TEST_CASE("another model and another rule search too") {
    const cairn::bayesian_optimization<cairn::forest_surrogate, cairn::upper_confidence_bound> method;
    // The best of 100 random solutions is about 17.
    CHECK(cairn::minimize(cairn::integers(6, 0, 20), off_the_diagonal, method, {.max_evaluations = 100})
              .fitness <= 8);
}

TEST_CASE("it tries each solution of a small space once, and ends") {
    std::vector<std::vector<int>> seen;
    const auto result = cairn::minimize(cairn::categories({3, 4, 1, 5}), off_the_diagonal, bayesian,
                                        {.batch = GENERATE(1, 7, 100), .noisy = false}, toy::recorder(seen));
    CHECK(result.evaluations == 60);
    CHECK(std::set(seen.begin(), seen.end()).size() == 60);
}

TEST_CASE("it copes with failures, constraints, infinities and values of any size") {
    const cairn::reals space(3, -2, 2);
    const double scale = GENERATE(1e-300, 1.0, 1e300);
    const auto guarded = [scale](const std::vector<double>& x) -> cairn::constrained {
        if (x[1] > 1) return {x[1] > 1.5 ? NAN : HUGE_VAL, 0};
        return {scale * small_budgets::sphere(x), 1 - x[0]};
    };
    const auto result = cairn::minimize(space, guarded, bayesian, {.max_evaluations = 100});
    CHECK(result.feasible);
    CHECK(result.fitness / scale < 1.1);
}

TEST_CASE("it learns from starting solutions, and pays nothing for those with values") {
    cairn::random_engine random{1};
    const cairn::reals space({{-5, 10}, {0, 15}});
    cairn::run run{cairn::direction::minimize, space, bayesian, {.max_evaluations = 8}};
    for (int count = 0; count < 60; ++count) {
        const auto x = space.random(random);
        run.start_from(x, small_budgets::branin(x));
    }
    REQUIRE(run.result().fitness > 0.6);
    CHECK(run.finish(small_budgets::branin).fitness < 0.45); // the least is 0.398
}

TEST_CASE("its settings, a space that is too large, and a model that does not answer are refused") {
    const cairn::categories space(std::vector(6, 6));
    CHECK_THROWS_WITH(cairn::minimize(space, off_the_diagonal, cairn::bayesian_optimization{.initial = 0}),
                      mentions("initial"));
    CHECK_THROWS_WITH(cairn::minimize(cairn::bits(1001), toy::ones, bayesian),
                      mentions("at most 1000 variables"));
    CHECK_THROWS_WITH(cairn::minimize(space, off_the_diagonal, cairn::bayesian_optimization<silent_model>{}),
                      mentions("one prediction for each row"));
}

TEST_CASE("solutions that conditions make rare are suggested too") {
    std::vector<cairn::parameter> chain;
    for (const std::string name : {"a", "aa", "aaa", "aaaa"}) {
        const auto digit = cairn::parameter::choice(name, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
        chain.push_back(name == "a" ? digit : digit.when(cairn::value_of(name.substr(1)) == 0));
    }
    CHECK(cairn::suggest(cairn::parameters{chain}, {}, {}, 50).size() == 9 + 9 + 9 + 10);
}

TEST_CASE("suggestions are new, and lead to the optimum round by round") {
    const cairn::integers space(4, 0, 9);
    const std::vector<std::vector<int>> in_progress{{0, 1, 2, 4}, {9, 9, 9, 9}};
    std::set seen(in_progress.begin(), in_progress.end());
    cairn::population<std::vector<int>> finished;
    for (int round = 0; round < 15; ++round)
        for (const auto& x : cairn::suggest(space, finished, in_progress, 4)) {
            CHECK(seen.insert(x).second);
            finished.push_back({x, {off_the_diagonal(x), 0, cairn::direction::minimize}});
        }
    CHECK(seen.size() == 62);
    CHECK(seen.contains({0, 1, 2, 3}));
    CHECK(cairn::suggest(cairn::integers(1, 0, 2), {}, {{0}, {2}}, 5) == std::vector<std::vector<int>>{{1}});
    CHECK_THROWS_WITH(cairn::suggest(space, {}, {{0, 0, 0, 10}}, 1), mentions("outside"));
}
