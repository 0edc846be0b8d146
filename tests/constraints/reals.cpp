#include "constraints/helpers.hpp"
#include "examples/constrained/hock_schittkowski.hpp"
#include "support/catch.hpp"

namespace constraints {

TEST_CASE("a quadratic program's answer meets the conditions of Karush, Kuhn and Tucker") {
    using cairn::detail::dot;
    cairn::random_engine random{1};
    for (int trial = 0; trial < 300; ++trial) {
        const auto draw = [&, size = 1 + trial % 7] {
            point vector(size);
            for (double& entry : vector) entry = random.normal();
            return vector;
        };
        const point slopes = draw(), inside = draw();
        std::vector<cairn::detail::linear_limit> limits;
        while (std::ssize(limits) < trial % 20) {
            const point normal = limits.empty() || random.chance(0.8) ? draw() : limits.back().slopes;
            limits.push_back({normal, -dot(normal, inside) - (random.chance(0.3) ? 0 : random.uniform())});
        }
        const auto times = [](point vector) {
            for (std::size_t axis = 0; axis < vector.size(); ++axis)
                vector[axis] *= static_cast<double>(axis + 1);
            return vector;
        };
        const auto found = cairn::detail::quadratic_program::solve(slopes, times, limits, {});
        REQUIRE(found);
        point pull = slopes;
        for (std::size_t number = 0; number < limits.size(); ++number) {
            const double excess = limits[number].level + dot(limits[number].slopes, found->step),
                         multiplier = found->multipliers[number];
            REQUIRE((excess < 1e-6 && multiplier > -1e-9 && std::abs(excess * multiplier) < 1e-5));
            cairn::detail::add_scaled(pull, multiplier, limits[number].slopes);
        }
        pull = times(pull);
        for (std::size_t axis = 0; axis < pull.size(); ++axis)
            REQUIRE(found->step[axis] == Approx(-pull[axis]).margin(1e-6));
    }
    CHECK_FALSE(cairn::detail::quadratic_program::solve({0}, [](const point& same) { return same; },
                                                        {{{1}, 1}, {{-1}, 1}}, {}));
}

TEST_CASE("the published optima of Hock and Schittkowski are reached, in any units and either direction") {
    for (const example::smooth_problem& problem : example::hock_schittkowski::all())
        for (const double unit : {1.0, -1e5}) {
            CAPTURE(problem.name, unit);
            const auto scaled = [&](const point& x) {
                cairn::subject_to said = problem.function(x);
                said.value *= unit;
                for (std::size_t number = 0; number < said.inequalities.size(); ++number)
                    said.inequalities[number] *= std::pow(std::abs(unit), number % 2 == 0 ? -1 : 1);
                return said;
            };
            cairn::run run{unit > 0 ? cairn::direction::minimize : cairn::direction::maximize,
                           problem.space,
                           cairn::hybrid_search{},
                           {.max_evaluations = 400}};
            run.start_from(problem.start);
            const auto result = run.finish(scaled);
            CHECK(result.feasible);
            CHECK(result.fitness / unit == Approx(problem.optimum).epsilon(1e-5).margin(1e-5));
        }
}

TEST_CASE("with no start, problem 71 takes 1,000 evaluations, and fifty shares 5,000") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const auto result = cairn::minimize(cairn::reals(4, 1, 5), example::hock_schittkowski::hs71,
                                            {.seed = seed, .max_evaluations = 1000});
        CHECK((result.feasible && std::abs(result.fitness - 17.0140173) < 1e-5));
    }
    const example::smooth_problem problem = example::shares(50);
    const cairn::options settings{.max_evaluations = 5000, .target = 1.001 * problem.optimum};
    CHECK(cairn::minimize(problem.space, problem.function, settings).stop == cairn::stop_reason::target);
    const auto summed = [&](const point& x) {
        const cairn::subject_to said = problem.function(x);
        return cairn::constrained{said.value, std::abs(said.equalities[0])};
    };
    CHECK(cairn::minimize(problem.space, summed, settings).stop == cairn::stop_reason::target);
}

TEST_CASE("an equality is met among 600 variables, and beside a noisy value") {
    const example::smooth_problem many = example::shares(600);
    CHECK(cairn::minimize(many.space, many.function, {.max_evaluations = 2000}).feasible);
    const example::smooth_problem few = example::shares(5);
    cairn::random_engine noise{1};
    const auto shaky = [&](const point& x) {
        cairn::subject_to said = few.function(x);
        said.value += 1e-7 * noise.normal();
        return said;
    };
    const auto result = cairn::minimize(few.space, shaky, {.max_evaluations = 2000});
    CHECK((result.noisy && result.feasible && result.fitness < 1.001 * few.optimum));
}

TEST_CASE("a wide tolerance is used, and a region that fails is left") {
    const auto circle = [](const point& x) {
        return cairn::subject_to{x[0] < -1 ? NAN : x[0] + x[1], {}, {x[0] * x[0] + x[1] * x[1] - 1}};
    };
    const cairn::reals space(2, -2, 2);
    CHECK(cairn::maximize(space, circle, {.max_evaluations = 300}).fitness == Approx(std::sqrt(2)));
    CHECK(cairn::maximize(space, circle, {.max_evaluations = 300, .tolerance = 1}).fitness == Approx(2));
}

} // namespace constraints
