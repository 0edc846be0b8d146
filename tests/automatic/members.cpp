#include "examples/train_default/order_families.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/optimizers/iterated_local_search.hpp>
#include <cairn/optimizers/one_plus_one.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <string>
#include <vector>

namespace {

/// The ones at the front: all bits after the first zero are neutral.
double leading_ones(const cairn::bit_string& x) {
    std::size_t count = 0;
    while (count < x.size() && x[count]) ++count;
    return static_cast<double>(count);
}

/// Only whole blocks of four count.
double full_blocks(const cairn::bit_string& x) {
    double count = 0;
    for (std::size_t first = 0; first < x.size(); first += 4)
        count += x[first] && x[first + 1] && x[first + 2] && x[first + 3] ? 1 : 0;
    return count;
}

} // namespace

TEST_CASE("the (1+1) algorithm crosses plateaus sooner than plain mutation is proved to") {
    const cairn::options settings{.seed = GENERATE(1U, 2U, 3U), .max_evaluations = 2500};
    // Flipping one random bit at a time takes n² / 2 = 5,000 on average.
    CHECK(cairn::maximize(cairn::bits(100), leading_ones, cairn::one_plus_one{}, settings).fitness == 100);
    CHECK(cairn::maximize(cairn::bits(64), full_blocks, cairn::one_plus_one{}, settings).fitness == 16);
}

TEST_CASE("the (1+1) algorithm evaluates each solution of a small space once, in any batch") {
    std::vector<std::vector<int>> seen;
    const auto result = cairn::maximize(cairn::categories({3, 1, 4, 5}), toy::ones, cairn::one_plus_one{},
                                        {.batch = GENERATE(1, 8), .noisy = false}, toy::recorder(seen));
    CHECK(result.fitness == 9);
    CHECK(result.stop == cairn::stop_reason::exhausted);
    CHECK((seen.size() == 60 && std::set(seen.begin(), seen.end()).size() == 60));
}

TEST_CASE("iterated local search agrees with brute force on every kind of order problem") {
    for (const auto& family : example::on_orders::families()) {
        cairn::random_engine random{5};
        const auto function = family.generate(7, random);
        std::vector<int> order(7);
        std::iota(order.begin(), order.end(), 0);
        double best = -HUGE_VAL;
        do
            if (const auto found = function(order); found.violation <= 0) best = std::max(best, found.value);
        while (std::next_permutation(order.begin(), order.end()));
        const auto result = cairn::maximize(cairn::permutation(7), function, cairn::iterated_local_search{},
                                            {.max_evaluations = 1500});
        CAPTURE(family.name);
        CHECK((result.feasible ? result.fitness : -HUGE_VAL) == best);
    }
}

TEST_CASE("iterated local search runs on any encoding with a move, and ends on a small one") {
    const auto result = cairn::minimize(cairn::integers(3, 1, 4), toy::ones, cairn::iterated_local_search{},
                                        {.max_evaluations = 1000, .noisy = false});
    CHECK(result.fitness == 3);
    CHECK(result.evaluations <= 64);
    CHECK(cairn::minimize(cairn::permutation(1), toy::ones, cairn::iterated_local_search{}).stop ==
          cairn::stop_reason::converged);
}

TEST_CASE("annealing keeps gaining on an assignment, where its guides lead back to known solutions") {
    double behind = 0;
    for (const std::uint64_t instance : {1, 2, 3}) {
        cairn::random_engine random{instance};
        const auto function = example::on_orders::random_assignment(20, random);
        const auto best_of = [&](const auto& method, std::uint64_t seed) {
            return cairn::maximize(cairn::permutation(20), function, method,
                                   {.seed = seed, .max_evaluations = 100'000})
                .fitness;
        };
        const double reference = best_of(cairn::iterated_local_search{}, 0);
        for (const std::uint64_t seed : {1, 2, 3})
            behind += (best_of(cairn::annealing{}, seed) / reference - 1) / 9;
    }
    CHECK(behind < 0.017); // 0.021 if guided moves never rest
}
