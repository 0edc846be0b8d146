#include "constraints/helpers.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

namespace constraints {

TEST_CASE("no optimizer has the function called for what only_if forbids") {
    const auto check = [](const auto& space, const auto& optimizer, std::int64_t batch, bool noisy,
                          std::int64_t budget = 1500) {
        std::int64_t calls = 0, forbidden = 0;
        const auto allowed = [](const auto& x) { return x[0] + x[1] + x[2] <= 1; };
        const auto counted = [&](const auto& x) {
            forbidden += allowed(x) ? 0 : 1;
            const double error = static_cast<double>(cairn::scramble(++calls) % 100) / 1000;
            return toy::ones(x) + (noisy ? error : 0);
        };
        const auto result = cairn::maximize(
            space, counted, optimizer, {.max_evaluations = budget, .batch = batch}, cairn::only_if{allowed});
        CHECK((forbidden == 0 && calls == budget && result.evaluations == budget));
        CHECK((result.feasible && allowed(result.best) && result.noisy == noisy));
        return result.fitness;
    };
    const cairn::bits strings(30);
    const cairn::reals box(5, 0, 1);
    for (const std::int64_t batch : {1, 8})
        for (const bool noisy : {false, true}) {
            CAPTURE(batch, noisy);
            CHECK(check(strings, default_optimizer(strings), batch, noisy) >= 27);
            CHECK(check(box, default_optimizer(box), batch, noisy, 6000) > 2.85);
            check(box, default_optimizer(box), batch, noisy, 60);
            check(strings, toy::sampler{}, batch, noisy);
        }
}

TEST_CASE("a cheap constraint steers by its amount, from where nothing is allowed to near the optimum") {
    const knapsack problem{80, 1, 2};
    const auto result = cairn::maximize(
        problem.space(), [&](const auto& x) { return problem.sum(0, x); }, {.max_evaluations = 3000},
        cairn::only_if{[&](const auto& x) { return problem(x).inequalities[0]; }});
    CHECK((result.fitness >= 0.99 * problem.optimum() && result.fitness <= problem.optimum()));
}

TEST_CASE("a small allowed region is found, and the function's own constraints are met within it") {
    const auto ball = [](const point& x) {
        double squares = 0;
        for (const double each : x) squares += (each - 3) * (each - 3);
        return 1e-6 * (squares - 0.25);
    };
    const auto limited = [](const point& x) {
        return cairn::subject_to{toy::ones(x), {1000 * (x[0] - 2.8)}};
    };
    const cairn::reals space(6, -5, 5);
    for (const std::int64_t batch : {1, 3}) {
        const cairn::options settings{.max_evaluations = 60, .batch = batch};
        CHECK(
            cairn::maximize(space, toy::ones, cairn::bayesian_optimization{}, settings, cairn::only_if{ball})
                .fitness > 18.5);
        CHECK(cairn::maximize(space, toy::ones, settings, cairn::only_if{ball}).fitness > 18.5);
    }
    const auto result = cairn::maximize(space, limited, {.max_evaluations = 6000}, cairn::only_if{ball});
    CHECK((result.feasible && result.fitness > 18.5));
}

TEST_CASE("listed constraints are learned though the first candidate is refused, or a start has no lists") {
    const knapsack problem{60, 1, 3};
    const cairn::options settings{.max_evaluations = 1000};
    cairn::bit_string first;
    const cairn::only_if all_but_first{
        [&](const cairn::bit_string& x) { return x != (first.size() == 0 ? first = x : first); }};
    CHECK(cairn::maximize(problem.space(), problem, settings, all_but_first).fitness == problem.optimum());
    const cairn::starting_from empty{std::vector{cairn::bit_string(60)}, {0}};
    const auto started = cairn::maximize(problem.space(), problem, settings, empty);
    CHECK((started.fitness == problem.optimum() && started.fit == cairn::model_fit::confirmed));
}

TEST_CASE("where only_if allows nothing, the run ends with the nearest solution and no evaluation") {
    const auto result = cairn::maximize(cairn::reals(2, 0, 1), toy::ones, {.max_evaluations = 100},
                                        cairn::only_if{[](const point& x) { return 3 - x[0] - x[1]; }});
    CHECK((result.evaluations == 0 && !result.feasible && std::isnan(result.fitness)));
    CHECK(result.violation == Approx(1));

    const auto never = cairn::only_if{[](const cairn::bit_string&) { return false; }};
    CHECK(cairn::maximize(cairn::bits(6), toy::ones, toy::sampler{}, {}, never).stop ==
          cairn::stop_reason::stalled);
    CHECK(cairn::maximize(cairn::bits(6), toy::ones, {}, never).stop == cairn::stop_reason::exhausted);
    CHECK(cairn::maximize(cairn::bits(5000), toy::ones, {.max_seconds = 0.01}, never).stop ==
          cairn::stop_reason::seconds);
}

TEST_CASE("several checks all hold, and a known value that one forbids is refused") {
    const cairn::only_if first{[](const cairn::bit_string& x) { return !x[0]; }};
    const cairn::only_if second{[](const cairn::bit_string& x) { return x[1] ? NAN : -1.0; }};
    const cairn::bits space(4);
    CHECK(to_string(cairn::maximize(space, toy::ones, {}, first, second).best) == "0011");
    const std::vector all{cairn::bit_string{"1111"}};
    CHECK(cairn::maximize(space, toy::ones, {}, cairn::starting_from{all}, first).fitness == 3);
    CHECK_THROWS_WITH(cairn::maximize(space, toy::ones, {}, cairn::starting_from{all, {4}}, first),
                      mentions("only_if"));

    const scratch_folder folder;
    const cairn::options settings{.journal = folder / "journal"};
    cairn::maximize(space, toy::ones, settings, first);
    CHECK(cairn::maximize(space, toy::ones, settings, first).fitness == 3);
    CHECK_THROWS_WITH(cairn::maximize(space, toy::ones, settings, second), mentions("the journal holds"));
}

} // namespace constraints
