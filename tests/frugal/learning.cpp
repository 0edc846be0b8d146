#include "frugal/helpers.hpp"

#include <cairn/optimizers/polynomial_learner.hpp>
#include <cairn/problems.hpp>
#include <cairn/problems/polynomials.hpp>

#include <cmath>

TEST_CASE("the learner recovers random polynomials over categories") {
    cairn::random_engine random{1};
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const auto sizes = random_sizes(20, 2 + static_cast<int>(seed % 2), random);
        const auto hidden = random_polynomial(sizes, 30, 3, random);
        const cairn::categories space{sizes};
        const auto result = cairn::minimize(space, on_values{hidden}, cairn::polynomial_learner{},
                                            {.seed = seed, .batch = seed % 3 == 0 ? 8 : 1});
        CHECK(result.fit == cairn::model_fit::confirmed);
        CHECK(result.fitness == Approx(hidden(*cairn::eliminate_variables(-hidden))));
        for (int trial = 0; trial < 100; ++trial) {
            const auto x = space.random(random);
            REQUIRE(result.model(x) == Approx(hidden(x)).margin(1e-9));
        }
    }
}

TEST_CASE("the default hands over the interaction graph of a spin glass") {
    const auto glass = cairn::random_ising(8, 1);
    const auto result = cairn::maximize(glass.space(), on_bits{glass}, {.max_evaluations = 2000});
    CHECK(result.fit == cairn::model_fit::confirmed);
    CHECK(result.model.edges() == cairn::to_polynomial(glass).edges());
    CHECK(result.stop == cairn::stop_reason::evaluations);
    CHECK_FALSE(result.noisy);
}

TEST_CASE("the default solves sums of terms in few evaluations") {
    const auto solves = [](const cairn::block_function& plain, std::int64_t budget) {
        for (std::uint64_t seed = 0; seed < 5; ++seed) {
            const cairn::disguised problem{plain, seed};
            const auto result =
                cairn::maximize(problem.space(), on_bits{problem},
                                {.seed = seed, .max_evaluations = budget, .target = problem.optimum()});
            CHECK(result.stop == cairn::stop_reason::target);
        }
    };
    solves(cairn::trap(100), 1000);
    solves(cairn::bipolar(60), 1400);
    solves(cairn::overlapping(101), 3000);
    solves(cairn::trap(100, 10), 40'000);
}

TEST_CASE("learning survives any scale, offset and rounding") {
    const cairn::disguised problem{cairn::trap(60), 1};
    const std::vector<std::function<double(double)>> distortions{
        [](double sum) { return sum * 1e-290; },
        [](double sum) { return sum * 1e290; },
        [](double sum) { return sum * 0.1 - 5; },
        [](double sum) { return sum * 0.3 + 1e9; },
        [](double sum) { return sum + 1e13; },
        [](double sum) { return static_cast<float>(sum * 0.37); },
        [](double sum) { return std::round(sum * 31415.9265); },
        [](double sum) { return std::round(sum / 7 * 1e6) / 1e6; },
        [](double sum) { return std::exp(sum / 20); },
        [](double sum) { return -std::exp(-sum); },
        [](double sum) { return static_cast<float>(std::exp(sum / 20)); }};
    for (std::size_t index = 0; index < distortions.size(); ++index) {
        const on_bits distorted = [&](const cairn::bit_string& x) { return distortions[index](problem(x)); };
        for (std::uint64_t seed = 0; seed < 4; ++seed) {
            CAPTURE(index, seed);
            const auto result =
                cairn::maximize(problem.space(), distorted, {.seed = seed, .max_evaluations = 900});
            CHECK(problem(result.best) == 60);
            CHECK(result.logarithmic == (index >= 8));
        }
    }
}

TEST_CASE("small terms beside huge ones are not taken for rounding") {
    const cairn::disguised problem{cairn::trap(60), 2};
    const on_bits widened = [&](const cairn::bit_string& x) {
        const cairn::bit_string head{to_string(x).substr(0, 60)};
        return problem(head) + 1e7 * static_cast<double>(x.count() - head.count());
    };
    const auto result = cairn::maximize(cairn::bits{160}, widened, {.max_evaluations = 4000});
    CHECK(result.fitness == 1e9 + 60);
    CHECK(result.model.edges().size() == 120);
}

TEST_CASE("a dense quadratic is learned, and a function with no structure is not") {
    const auto cut = cairn::random_max_cut(30, 435, 1);
    const auto dense = cairn::maximize(cut.space(), on_bits{cut}, {.max_evaluations = 1000});
    CHECK(dense.fit == cairn::model_fit::confirmed);
    CHECK(dense.model.edges().size() == 435);

    const on_bits hashed = [](const cairn::bit_string& x) {
        return static_cast<double>(cairn::scramble(x.words()[0]) >> 11U);
    };
    const auto none = cairn::maximize(cairn::bits{50}, hashed, cairn::polynomial_learner{});
    CHECK(none.fit == cairn::model_fit::none);
    CHECK(none.evaluations < 300);
}

TEST_CASE("hard clauses are learned along with soft ones") {
    auto formula = cairn::random_max_sat(50, 200, 3);
    for (std::size_t index = 0; index < 100; ++index) formula.clauses[index].hard = true;
    const auto result = cairn::maximize(formula.space(), formula, {.max_evaluations = 6000});
    CHECK(result.feasible);
    CHECK(result.fitness == 100);
    REQUIRE(result.fit == cairn::model_fit::confirmed);
    const cairn::bit_string zeros(50);
    CHECK(result.model(zeros) == formula(zeros).value + result.penalty * formula(zeros).violation);
}

TEST_CASE("what is no sum of short terms goes to the pyramid") {
    const cairn::disguised hierarchy{cairn::hiff{64}, 1};
    CHECK(cairn::maximize(hierarchy.space(), on_bits{hierarchy}, {.max_evaluations = 12'000}).fitness ==
          hierarchy.optimum());
    const cairn::disguised traps{cairn::trap(50), 1};
    const on_bits rooted = [&](const cairn::bit_string& x) { return std::sqrt(traps(x)); };
    const auto result = cairn::maximize(traps.space(), rooted, {.max_evaluations = 8000});
    CHECK(traps(result.best) == 50);
    CHECK(result.fit == cairn::model_fit::none);
}
