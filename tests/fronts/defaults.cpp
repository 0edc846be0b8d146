#include "fronts/helpers.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

TEST_CASE("the terms of all objectives are learned at once, and give the exact front") {
    std::vector<values> all;
    for (std::size_t number = 0; number < 1U << 18U; ++number) {
        const auto [first, second] = two_sums(bits_of(number, 18));
        all.push_back({first, second});
    }
    const auto result = cairn::maximize(
        cairn::bits(18), two_sums, {.max_evaluations = 500, .horizon = cairn::limits{.evaluations = 10'000}});
    CHECK(values_of(result.front) == values_of(cairn::pareto_front{scored(all)}));
    CHECK(result.fit == cairn::model_fit::confirmed);
    REQUIRE(result.further_models.size() == 1);
    const cairn::bit_string unseen = bits_of(0x2B6D1, 18);
    CHECK(result.model(unseen) == Approx(two_sums(unseen)[0]));
    CHECK(result.further_models[0](unseen) == Approx(two_sums(unseen)[1]));
}

TEST_CASE("one objective in a list is a front of one") {
    const auto result =
        cairn::maximize(cairn::bits(30), [](const cairn::bit_string& x) { return std::array{x.count()}; },
                        {.max_evaluations = 200});
    CHECK(values_of(result.front) == value_set{{30}});
    const auto bowl = cairn::minimize(cairn::reals(3, -1, 2),
                                      [](const values& x) { return values{std::hypot(x[0], x[1], x[2])}; },
                                      {.max_evaluations = 6000});
    CHECK(bowl.front[0].values[0] < 1e-3);
}

TEST_CASE("the front of a small permutation is that of all its orders") {
    const auto waits = [](const std::vector<int>& order) {
        values sums(2);
        for (int clock = 0; const int job : order) {
            clock += 1 + job * 3 % 7;
            sums = {sums[0] - clock * (1 + job % 3), sums[1] - clock * (1 + job * job % 5)};
        }
        return sums;
    };
    std::vector<int> order(8);
    std::iota(order.begin(), order.end(), 0);
    std::vector<values> all;
    do all.push_back(waits(order));
    while (std::ranges::next_permutation(order).found);
    CHECK(values_of(cairn::maximize(cairn::permutation(8), waits, {.max_evaluations = 6000}).front) ==
          values_of(cairn::pareto_front{scored(all)}));
    const auto whole = cairn::maximize(cairn::permutation(3), waits);
    CHECK(whole.stop == cairn::stop_reason::converged);
    CHECK(whole.evaluations < 15);
}

TEST_CASE("a small budget finds a front along a constraint") {
    const auto outside_a_circle = [](const values& x) {
        return cairn::subject_to{.value = std::array{x[0], 1000 * x[1]},
                                 .inequalities = {1 - x[0] * x[0] - x[1] * x[1]}};
    };
    const auto result = cairn::minimize(cairn::reals(2, 0, 2), outside_a_circle, {.max_evaluations = 100});
    CHECK(result.recommendation.choice == "bayesian_optimization");
    CHECK(result.front.hypervolume({1.1, 1100}) > 0.85 * 1000 * (1.21 - std::atan(1)));
}

TEST_CASE("infinities, and numbers that stand for bad, do not stop the search") {
    for (const double bad : {HUGE_VAL, 1e30})
        for (const std::int64_t budget : {150, 6000}) {
            const auto cliff = [bad](const values& x) {
                return values{x[0], x[0] < 0.2 ? bad : 1 - x[0] + x[1] * x[1]};
            };
            const auto result = cairn::minimize(cairn::reals(2, 0, 1), cliff, {.max_evaluations = budget});
            CHECK(result.front.hypervolume({1, 1}) > (budget > 150 ? 0.99 : 0.85) * 0.48);
        }
}

TEST_CASE("populations that go by dominance reach both ends of a front") {
    const auto ones_and_zeros = [](const cairn::bit_string& x) {
        return std::array{x.count(), x.size() - x.count()};
    };
    CHECK(cairn::maximize(cairn::bits(16), ones_and_zeros, cairn::nsga2{}, {.max_evaluations = 8000})
              .front.size() == 17);
    const auto by_boa =
        cairn::maximize(cairn::bits(16), ones_and_zeros, cairn::boa{}, {.max_evaluations = 20'000});
    CHECK(by_boa.front.size() == 17);
    CHECK(by_boa.model.has_value());
}
