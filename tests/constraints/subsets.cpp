#include "constraints/helpers.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <map>
#include <numeric>

namespace constraints {

TEST_CASE("every draw, move and set of keys gives a subset of an allowed size") {
    cairn::random_engine random{1};
    for (const auto& space : {cairn::subset(70, 9), cairn::subset(130, 2, 129), cairn::subset(5, 0),
                              cairn::subset(5, 5), cairn::subset(1, 0, 1), cairn::subset(9, 0, 2)}) {
        cairn::bit_string x = space.random(random), keyed = x;
        point keys(space.size());
        for (std::size_t step = 0; step < 500; ++step) {
            cairn::make_move(space, step % space.move_kinds().size(), x, space.random(random), random);
            REQUIRE(space.contains(x));
            const std::size_t item = random.below(space.size());
            const bool before = x[item];
            space.perturb(x, item, random);
            REQUIRE((space.contains(x) && (x[item] != before || space.size() == 5)));
            for (double& key : keys) key = random.uniform();
            space.from_keys(keys, keyed);
            REQUIRE(space.contains(keyed));
            space.to_keys(x, keys);
            space.from_keys(keys, keyed);
            REQUIRE(keyed == x);
        }
    }
}

TEST_CASE("subsets are drawn evenly, and sizes that cannot be are refused") {
    cairn::random_engine random{2};
    std::map<std::string, int> counts;
    for (int draw = 0; draw < 10'000; ++draw) ++counts[to_string(cairn::subset(5, 2).random(random))];
    CHECK(counts.size() == 10);
    for (const auto& [text, count] : counts) CHECK(count == Approx(1000).margin(120));

    CHECK_THROWS_WITH(cairn::subset(5, 6), "subset cannot choose 6 of 5 items");
    CHECK_THROWS_WITH(cairn::subset(5, -1), "subset cannot choose -1 of 5 items");
    CHECK_THROWS_WITH(cairn::subset(5, 3, 2), mentions("least <= most"));
    CHECK(cairn::subset(3, 1).fault_of(cairn::bit_string{"110"}) == "it has 2 ones, not 1");
}

TEST_CASE("the default and eda find the subset that brute force does") {
    const auto spread = [](const cairn::bit_string& x) {
        double sum = 0;
        for (std::size_t one = 0; one < x.size(); ++one)
            for (std::size_t other = 0; other < one && x[one]; ++other)
                sum += x[other] ? static_cast<double>(cairn::scramble(99 * one + other) % 41) - 18 : 0;
        return sum;
    };
    for (const auto& space : {cairn::subset(18, 6), cairn::subset(18, 3, 7)}) {
        const double best = brute_force(18, [&](const cairn::bit_string& x) {
                                return space.contains(x) ? spread(x) : NAN;
                            }).value;
        const auto checked = [&](const cairn::bit_string& x) {
            return space.contains(x) ? spread(x) : HUGE_VAL;
        };
        CHECK(cairn::maximize(space, checked, {.max_evaluations = 6000}).fitness == best);
        const cairn::eda<cairn::subset_model<cairn::bayesian_network<>>, cairn::tournament,
                         cairn::restricted_tournament>
            linked;
        CHECK(cairn::maximize(space, checked, linked, {.max_evaluations = 20'000}).fitness == best);
    }
    const knapsack linear{40, 0, 1};
    point profits = linear.amounts[0];
    std::ranges::sort(profits);
    CHECK(cairn::maximize(cairn::subset(40, 7), linear, cairn::eda<cairn::subset_model<>>{},
                          {.max_evaluations = 10'000})
              .fitness == std::accumulate(profits.end() - 7, profits.end(), 0.0));
    const auto small = cairn::maximize(cairn::subset(6, 2), toy::ones, {.noisy = false});
    CHECK((small.evaluations == 15 && small.stop == cairn::stop_reason::converged));
}

} // namespace constraints
