#include "constraints/helpers.hpp"
#include "examples/constrained/selection_problems.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"
#include "support/toys.hpp"

#include <cairn/optimizers/direct.hpp>

namespace constraints {

namespace {

cairn::polynomial random_terms(std::size_t size, int terms, double constant, cairn::random_engine& random) {
    cairn::polynomial made{size};
    made.add(constant);
    for (; terms > 0; --terms) {
        std::vector<cairn::literal> literals(random.between(1, 3));
        for (cairn::literal& each : literals) each = {random.below(size), random.between(0, 1)};
        made.add(random.between(-9, 9), literals);
    }
    return made;
}

struct program {
    cairn::direct parts;

    program(std::size_t size, cairn::random_engine random) {
        parts = {.function = random_terms(size, 30, 0, random), .patience = 100};
        for (int limit = 0; limit < 3; ++limit)
            parts.inequalities.push_back(random_terms(size, 12, 4, random));
        parts.equalities.push_back(random_terms(size, 8, 0, random));
    }

    cairn::subject_to<> operator()(const cairn::bit_string& x) const {
        cairn::subject_to said{parts.function(x), {}, {parts.equalities[0](x)}};
        for (const cairn::polynomial& each : parts.inequalities) said.inequalities.push_back(each(x));
        return said;
    }
};

} // namespace

TEST_CASE("direct agrees with brute force under polynomial constraints, feasible or not") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        const program problem{11, cairn::random_engine{seed}};
        const auto result = cairn::maximize(cairn::bits(11), problem, problem.parts);
        const cairn::score best = brute_force(11, problem);
        CHECK(result.violation == Approx(best.violation).margin(1e-5));
        CHECK((!best.feasible() || result.fitness == best.value));
        const auto unreported = cairn::maximize(cairn::bits(11), problem.parts.function, problem.parts);
        CHECK((unreported.feasible == best.feasible() && unreported.fitness == result.fitness));
    }
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(3), toy::ones,
                                      cairn::direct{.function = cairn::polynomial{3},
                                                    .inequalities = {cairn::polynomial{4}}}),
                      mentions("direct needs"));
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(3), toy::ones, cairn::direct{cairn::polynomial{3}}, {},
                                      cairn::only_if{toy::ones}),
                      mentions("only_if"));
}

TEST_CASE("the value and each constraint are learned as polynomials of their own") {
    cairn::random_engine random{3};
    const program problem{30, random.fork()};
    const auto result = cairn::maximize(cairn::bits(30), problem, cairn::frugal{}, {.max_evaluations = 2500});
    REQUIRE((result.fit == cairn::model_fit::confirmed && result.inequalities.size() == 3 &&
             result.equalities.size() == 1));
    for (int draw = 0; draw < 50; ++draw) {
        const cairn::bit_string x = cairn::bits(30).random(random);
        const cairn::subject_to real = problem(x);
        CHECK((result.model(x) == real.value && result.equalities[0](x) == real.equalities[0]));
        for (std::size_t limit = 0; limit < 3; ++limit)
            CHECK(result.inequalities[limit](x) == real.inequalities[limit]);
    }
}

TEST_CASE("a knapsack is solved after about one evaluation for each item, whatever the units") {
    const knapsack one{120, 1, 4};
    CHECK(cairn::maximize(one.space(), one, {.max_evaluations = 160}).fitness >= 0.998 * one.optimum());
    const knapsack several{16, 4, 5};
    const auto result = cairn::maximize(several.space(), several, {.max_evaluations = 60});
    CHECK((result.feasible && result.fitness == brute_force(16, several).value));
}

TEST_CASE("an equality of large weights is met exactly, and nearly at the optimum") {
    knapsack problem{50, 1, 8};
    cairn::random_engine random{8};
    for (double& weight : problem.amounts[1]) weight = random.between(1, 5000);
    const auto full = static_cast<std::size_t>(problem.capacities[0] = 40'000);
    point best(full + 1, -HUGE_VAL);
    best[0] = 0;
    for (std::size_t item = 0; item < 50; ++item)
        for (auto weight = static_cast<std::size_t>(problem.amounts[1][item]), room = full; room >= weight;
             --room)
            best[room] = std::max(best[room], best[room - weight] + problem.amounts[0][item]);
    const auto exact = [&](const cairn::bit_string& x) {
        return cairn::subject_to{problem.sum(0, x), {}, problem(x).inequalities};
    };
    const auto result = cairn::maximize(problem.space(), exact, {.max_evaluations = 300});
    CHECK((result.feasible && result.fitness >= 0.985 * best.back()));
}

TEST_CASE("a constraint that only rounding breaks does not hold up the search") {
    // Three tenths come to more than 0.3, so the best is two items.
    const auto tenths = [](const cairn::bit_string& x) {
        cairn::subject_to<> sums{0, {0}};
        for (std::size_t item = 0; item < x.size(); ++item) {
            sums.value += x[item] ? static_cast<double>(item) : 0;
            sums.inequalities[0] += x[item] ? 0.1 : 0;
        }
        sums.inequalities[0] -= 0.3;
        return sums;
    };
    CHECK(cairn::maximize(cairn::bits(60), tenths, {.max_evaluations = 100}).fitness == 59 + 58);
}

TEST_CASE("one summed violation comes near the optimum too, on bits and on integers") {
    const knapsack problem{80, 1, 6};
    for (const double floor : {0.0, -HUGE_VAL}) {
        const auto summed = [&](const auto& x) {
            return cairn::constrained{problem.sum(0, x), std::max(problem(x).inequalities[0], floor)};
        };
        const auto on_bits = cairn::maximize(problem.space(), summed, {.max_evaluations = 3000});
        CHECK((on_bits.feasible && on_bits.fitness >= 0.99 * problem.optimum()));
        const auto on_integers =
            cairn::maximize(cairn::integers(80, 0, 3), summed, {.max_evaluations = 10'000});
        CHECK((on_integers.feasible && on_integers.fitness >= 0.97 * problem.optimum(3)));
    }
}

TEST_CASE("a constrained run is the same on any number of threads", "[threads]") {
    const knapsack problem{30, 3, 7};
    const auto course = [&](std::int64_t threads) {
        std::vector<cairn::bit_string> seen;
        cairn::maximize(problem.space(), problem, {.max_evaluations = 500, .threads = threads, .batch = 6},
                        toy::recorder(seen));
        return seen;
    };
    CHECK(course(1) == course(3));
}

TEST_CASE("knapsack, cover and facilities keep ahead of a plain annealer", "[data]") {
    const auto folder = data_folder("constrained");
    if (!folder) return;
    struct row {
        std::string kind;
        double optimum, summed, own; ///< % off, with one violation and in the form that suits it
    };
    for (const row& each :
         {row{"knapsack", 22'755, 3.8, 1}, row{"cover", 335, 49, 1}, row{"facilities", 10'580, 0.7, 0.7}}) {
        CAPTURE(each.kind);
        const auto problem = example::read_selection_problem(
            each.kind, cairn::text_reader::open(*folder / (each.kind + ".txt")));
        const auto most_are_within = [&](double percent, std::int64_t budget, const auto& space,
                                         const auto& function) {
            int within = 0;
            for (std::uint64_t seed = 0; seed < 5; ++seed) {
                const double target =
                    each.optimum *
                    (1 + (problem.goal == cairn::direction::maximize ? -percent : percent) / 100);
                cairn::run run{problem.goal,
                               space,
                               default_optimizer(space),
                               {.seed = seed, .max_evaluations = budget, .target = target}};
                within += run.finish(function).stop == cairn::stop_reason::target ? 1 : 0;
            }
            return within >= 3;
        };
        const auto summed = [&](const cairn::bit_string& x) {
            const auto said = cairn::call(problem.function, x, {});
            return cairn::constrained{said.value, std::max(said.violation, 0.0)};
        };
        CHECK(most_are_within(each.summed, 10'000, cairn::bits(problem.items), summed));
        if (problem.count)
            CHECK(most_are_within(each.own, 5000, cairn::subset(problem.items, *problem.count),
                                  [&](const cairn::bit_string& x) { return problem.function(x).value; }));
        else
            CHECK(most_are_within(each.own, 2000, cairn::bits(problem.items), problem.function));
    }
}

} // namespace constraints
