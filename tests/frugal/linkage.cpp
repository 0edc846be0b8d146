#include "frugal/helpers.hpp"

#include <cairn/optimizers/gomea.hpp>
#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/optimizers/pyramid.hpp>
#include <cairn/problems.hpp>

#include <cmath>
#include <map>
#include <set>

namespace {

/// Variables 3 i to 3 i + 2 mostly share a value.
cairn::population<std::vector<int>> triplets(const cairn::categories& space, cairn::random_engine& random) {
    cairn::population<std::vector<int>> members(200);
    for (auto& member : members) {
        member.solution = space.random(random);
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            if (variable % 3 != 0 && random.chance(0.9))
                member.solution[variable] = member.solution[variable - variable % 3];
    }
    return members;
}

double naive_entropy(const cairn::population<std::vector<int>>& members, std::size_t one, std::size_t other) {
    std::map<std::pair<int, int>, double> shares;
    for (const auto& member : members)
        shares[{member.solution[one], member.solution[other]}] += 1.0 / members.size();
    double entropy = 0;
    for (const auto& [values, share] : shares) entropy -= share * std::log(share);
    return entropy;
}

/// A user's own linkage model, which knows the blocks.
struct blocks_of_five {
    std::vector<cairn::linkage_set> sets(const cairn::linkage_matrix& /*matrix*/) const {
        std::vector<cairn::linkage_set> blocks(6);
        for (std::uint32_t variable = 0; variable < 30; ++variable)
            blocks[variable / 5].variables.push_back(variable);
        return blocks;
    }
};

} // namespace

TEST_CASE("linkage is mutual information over joint entropy, and the models find the blocks") {
    const int values = GENERATE(2, 4);
    const cairn::categories space{std::vector<int>(12, values)};
    cairn::random_engine random{1};
    const auto members = triplets(space, random);
    const auto matrix = cairn::measure_linkage(space, members, 100, random);
    REQUIRE(matrix.size() == 12);
    for (std::size_t row = 1; row < 12; ++row) {
        const std::size_t one = matrix.variables[row];
        const std::size_t other = matrix.variables[row - 1];
        const double apart = naive_entropy(members, one, one) + naive_entropy(members, other, other);
        CHECK(matrix(row, row - 1) / double{matrix.full} ==
              Approx(apart / naive_entropy(members, one, other) - 1).margin(1e-4));

        cairn::incremental_linkage_set grown{matrix, row};
        for (int step = 0; step < 3; ++step) CHECK(grown.grow() / 3 == one / 3);
    }

    std::set<std::set<std::uint32_t>> clusters;
    for (const auto& [variables, neighbours] : cairn::linkage_tree{}.sets(matrix)) {
        clusters.emplace(variables.begin(), variables.end());
        if (variables.size() == 1) CHECK(neighbours.at(0) / 3 == variables[0] / 3);
    }
    CHECK(clusters.size() == 22);
    for (std::uint32_t first = 0; first < 12; first += 3)
        CHECK(clusters.contains({first, first + 1, first + 2}));
    CHECK(cairn::measure_linkage(space, members, 5, random).size() == 5);
}

TEST_CASE("the hill climber's first climb ends at a local optimum, at any batch") {
    const auto landscape = cairn::random_nk(40, 3, 1);
    cairn::run run{
        cairn::direction::maximize, landscape.space(), cairn::hill_climber{}, {.batch = GENERATE(1, 7)}};
    run.advance(on_bits{landscape}, {.generations = 1});
    const auto result = run.result();
    for (std::size_t variable = 0; variable < 40; ++variable) {
        auto neighbour = result.best;
        neighbour.flip(variable);
        CHECK(landscape(neighbour) <= result.fitness);
    }
}

TEMPLATE_TEST_CASE("mixing solves disguised traps, and never pays twice", "", cairn::pyramid<>,
                   cairn::gomea<>, cairn::dsmga2) {
    const cairn::disguised problem{cairn::trap(40), 1};
    std::set<std::string> seen;
    const on_bits watched = [&](const cairn::bit_string& x) {
        seen.insert(to_string(x));
        return problem(x);
    };
    const int batch = GENERATE(1, 16);
    const auto result =
        cairn::maximize(problem.space(), watched, TestType{},
                        {.max_evaluations = 30'000, .target = 40, .batch = batch, .noisy = false});
    CHECK(result.fitness == 40);
    CHECK(std::ssize(seen) == result.evaluations);

    const auto small = cairn::maximize(cairn::bits{5}, on_bits{cairn::trap(5)}, TestType{},
                                       {.batch = batch, .noisy = false});
    CHECK(small.evaluations == 32);
    CHECK(small.stop == cairn::stop_reason::exhausted);
    CHECK_THROWS_WITH(cairn::maximize(problem.space(), watched, TestType{.memory = 100}), mentions("memory"));
}

TEST_CASE("back mixing solves the bipolar function with a fraction of the pyramid's evaluations") {
    const cairn::disguised problem{cairn::bipolar(48), 1};
    const cairn::options settings{.max_evaluations = 40'000, .target = problem.optimum()};
    const auto result =
        cairn::maximize(problem.space(), on_bits{problem}, cairn::dsmga2{.population = 250}, settings);
    CHECK(result.stop == cairn::stop_reason::target);
    CHECK(result.population.size() == 250);
    CHECK(cairn::maximize(problem.space(), on_bits{problem}, cairn::pyramid{}, settings).stop !=
          cairn::stop_reason::target);
}

TEST_CASE("a pyramid takes a user's linkage model") {
    const cairn::pyramid<cairn::no_climbing, cairn::optimal_mixing<blocks_of_five>> method;
    CHECK(cairn::maximize(cairn::bits{30}, on_bits{cairn::trap(30)}, method, {.max_evaluations = 3000})
              .fitness == 30);
}

TEST_CASE("settings of mixing are refused by name") {
    const on_bits ones = cairn::one_max(9);
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits{9}, ones, cairn::gomea<>{.population = 1}),
                      mentions("population"));
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits{9}, ones, cairn::pyramid<>{.mixing = {.model = {1.5}}}),
                      mentions("neighbour_share"));
}
