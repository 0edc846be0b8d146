#include "constraints/helpers.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/io/csv_history.hpp>
#include <cairn/io/read_journal.hpp>

#include <fstream>

namespace constraints {

namespace {

cairn::subject_to<> six_ones(const cairn::bit_string& x) {
    return {toy::ones(x), {x[0] - 0.5, -3}, {(toy::ones(x) - 6) / 10}};
}

} // namespace

TEST_CASE("the violation sums what each constraint is broken by, and the lists say which") {
    const cairn::constraint_values listed{{-1, 2, 0}, {1e-7, -0.5}, 0.25};
    CHECK(listed.violation() == 2.25);
    const auto broken = listed.broken();
    REQUIRE(broken.size() == 2);
    CHECK((!broken[0].equality && broken[0].index == 1 && broken[0].value == 2));
    CHECK((broken[1].equality && broken[1].index == 1 && broken[1].value == -0.5));
    CHECK(cairn::constraint_values{{-3, -1}, {0}}.violation() == -1);
    CHECK(std::isnan(cairn::constraint_values{{-3, NAN}, {}}.violation()));
    const auto copy = cairn::from_bytes<cairn::constraint_values>(cairn::to_bytes(listed));
    CHECK((std::ranges::equal(copy.equalities(), listed.equalities()) && copy.violation() == 2.25));
}

TEST_CASE("the result has the constraints of its solution, and equalities hold within the tolerance") {
    const auto exact = cairn::maximize(cairn::bits(10), six_ones, cairn::frugal{});
    CHECK((exact.feasible && exact.fitness == 6 && exact.constraints.broken().empty()));
    CHECK(std::ranges::equal(exact.constraints.all(), point{-0.5, -3, 0}));
    CHECK(cairn::maximize(cairn::bits(10), six_ones, {.tolerance = 0.25}).fitness == 8);
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(10), six_ones, {.tolerance = -1}), mentions("tolerance"));

    const auto with_own = [](const cairn::bit_string& x) {
        return cairn::outcome<cairn::bit_string>{
            .value = toy::ones(x), .violation = 1.0 * x[1], .constraints = {{x[0] - 0.5}, {}}};
    };
    CHECK(to_string(cairn::maximize(cairn::bits(4), with_own).best) == "0011");
}

TEST_CASE("where nothing is feasible, the answer is the least violating, and says what it breaks") {
    const auto impossible = [](const auto& x) {
        return cairn::subject_to{toy::ones(x), {-1, 50 - toy::ones(x)}};
    };
    const auto check = [&](const auto& space) {
        const auto result = cairn::minimize(space, impossible, {.max_evaluations = 6000});
        CHECK((!result.feasible && result.violation == Approx(10)));
        REQUIRE(result.constraints.broken().size() == 1);
        CHECK(result.constraints.broken()[0].index == 1);
    };
    check(cairn::bits(40));
    check(cairn::reals(8, 0, 5));
    check(cairn::integers(8, 0, 5));
}

TEST_CASE("a list that changes its length ends the run, which keeps its best and its journal") {
    const scratch_folder folder;
    const cairn::options settings{.max_evaluations = 100, .journal = folder / "journal"};
    int calls = 0;
    const auto fickle = [&](const cairn::bit_string& x) {
        if (++calls == 5) return cairn::subject_to{NAN};
        return calls == 30 ? cairn::subject_to{99, {0}} : six_ones(x);
    };
    {
        cairn::run run{cairn::direction::maximize, cairn::bits(12), cairn::frugal{}, settings};
        CHECK_THROWS_WITH(run.finish(fickle),
                          mentions("1 inequality and 0 equalities, but before that 2 inequalities"));
        CHECK((run.result().stop == cairn::stop_reason::error &&
               run.result().fitness == toy::ones(run.result().best)));
    }
    CHECK(cairn::maximize(cairn::bits(12), six_ones, cairn::frugal{}, settings).fitness == 6);
}

TEST_CASE("the unfinished lists of a failed call reach no optimizer") {
    const auto halfway = [](const point& x) {
        return x[0] > 0.8 ? cairn::subject_to{NAN, {1}}
                          : cairn::subject_to{x[0] + x[1], {-1, x[0] - 0.5, x[1] - 0.25}};
    };
    const cairn::each_evaluation watch{
        [](const auto& event) { REQUIRE(event.score.constraints.empty() == event.score.failed()); }};
    CHECK(cairn::maximize(cairn::reals(2, 0, 1), halfway, cairn::evolution_strategy{},
                          {.max_evaluations = 1500}, watch)
              .fitness == Approx(0.75).margin(1e-3));
}

TEST_CASE("a journal holds each constraint, resumes as an unbroken run, and refuses other constraints") {
    const scratch_folder folder;
    const knapsack problem{30, 3, 1};
    cairn::options settings{.max_evaluations = 400, .horizon = cairn::limits{400}, .tolerance = 0.5};
    const auto run = [&](const auto& function) {
        return cairn::maximize(problem.space(), function, cairn::frugal{}, settings);
    };
    const auto unbroken = run(problem);
    settings.journal = folder / "journal";
    settings.max_evaluations = 20;
    run(problem);
    settings.max_evaluations = 400;
    const auto resumed = run(problem);
    CHECK((resumed.best == unbroken.best && resumed.generations == unbroken.generations));
    for (const auto& record : cairn::read_journal<cairn::bit_string>(settings.journal))
        REQUIRE(std::ranges::equal(record.outcome.constraints.all(), problem(record.solution).inequalities));

    const auto longer = [&](const cairn::bit_string& x) {
        cairn::subject_to said = problem(x);
        said.inequalities.push_back(-1e30);
        return said;
    };
    CHECK_THROWS_WITH(run(longer), mentions("the function has changed"));
    settings.tolerance.reset();
    CHECK_THROWS_WITH(run(problem), mentions("tolerance"));
}

TEST_CASE("a history has a column for each constraint, even if the first calls fail") {
    const scratch_folder folder;
    int calls = 0;
    const auto late = [&](const cairn::bit_string&) {
        return ++calls < 2 ? cairn::subject_to{NAN} : cairn::subject_to{1, {-2}, {3}};
    };
    cairn::maximize(cairn::bits(1), late, toy::sampler{}, {.max_evaluations = 2},
                    cairn::csv_history{folder / "run.csv", cairn::history_rows::evaluations});
    std::ifstream file{folder / "run.csv"};
    std::string head, failed, worked;
    file >> head >> failed >> worked;
    CHECK(head.ends_with("solution,inequality0,equality0,x0"));
    CHECK_THAT(failed, Catch::Matchers::Matches("1,.*,[01],,,[01]"));
    CHECK_THAT(worked, Catch::Matchers::Matches("2,.*,[01],-2,3,[01]"));
}

TEST_CASE("with noise the result has the mean of each constraint, and is feasible on average") {
    cairn::random_engine noise{1};
    const auto shaky = [&](const point& x) {
        return cairn::subject_to{x[0] + x[1], {x[0] - 1 + 0.05 * noise.normal(), x[1] - 2}};
    };
    const auto result = cairn::maximize(cairn::reals(2, 0, 3), shaky, {.max_evaluations = 6000});
    CHECK((result.noisy && result.feasible && result.best[0] <= 1 && result.best[1] <= 2 &&
           result.fitness > 2.6));
    CHECK(result.constraints[0] == Approx(result.best[0] - 1).margin(0.02));
    CHECK(result.constraints[1] == Approx(result.best[1] - 2));

    cairn::detail::draws drawn;
    for (const double inequality : {-1.0, -HUGE_VAL, -2.0}) drawn.add(0, inequality, {{inequality}, {}});
    CHECK(drawn.constraints[0] == -HUGE_VAL);
}

} // namespace constraints
