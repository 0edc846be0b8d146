#include "fronts/helpers.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <cmath>
#include <cstdint>

TEST_CASE("with noise in any objective, the values are honest means") {
    double bias = 0, covered = 0, members = 0;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        cairn::random_engine random{seed};
        const auto noisy = [&](const cairn::bit_string& x) {
            return std::array{two_sums(x)[0], two_sums(x)[1] + 5 * random.normal()};
        };
        const auto result = cairn::maximize(cairn::bits(30), noisy, {.seed = seed, .max_evaluations = 6000});
        CHECK(result.noisy);
        CHECK(result.evaluations == 6000);
        CHECK(result.front.size() >= 10);
        for (const auto& member : result.front) {
            const double error = member.values[1] - two_sums(member.solution)[1];
            REQUIRE(member.values[0] == Approx(two_sums(member.solution)[0]));
            bias += error;
            covered += std::abs(error) <= 2 * member.standard_errors[1];
            ++members;
        }
    }
    // The front of single draws lies about two deviations too high.
    CHECK(std::abs(bias / members) < 0.1 * 5);
    CHECK(covered / members > 0.9);
}

TEST_CASE("a noisy run of any length ends with a front") {
    cairn::random_engine random;
    const auto noisy = [&](const cairn::bit_string& x) {
        return std::array{two_sums(x)[0] + random.normal(), two_sums(x)[1]};
    };
    for (const std::int64_t budget : {1, 2, 5, 13, 41, 70})
        for (const std::int64_t batch : {1, 16}) {
            const auto result = cairn::maximize(cairn::bits(30), noisy,
                                                {.max_evaluations = budget, .batch = batch, .noisy = true});
            CHECK(result.evaluations == budget);
            REQUIRE(!result.front.empty());
            CHECK(result.front[0].solution == result.best);
        }
    CHECK(cairn::maximize(cairn::bits(5), noisy, {.max_stall = 500}).stop == cairn::stop_reason::stalled);
}

TEST_CASE("an objective that only wins or loses is known for noisy, wherever it stands") {
    for (const std::size_t place : {0, 1}) {
        int noticed = 0;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            cairn::random_engine random{seed + 100};
            const auto gamble = [&](const values& x) {
                values both(2, x[0]);
                both[place] = random.chance(0.95 - 0.8 * x[0]) ? 1 : 0;
                return both;
            };
            noticed += cairn::minimize(cairn::reals(3, 0, 1), gamble, cairn::nsga2{},
                                       {.seed = seed, .max_evaluations = 3000})
                           .noisy;
        }
        CHECK(noticed >= 18);
    }
}

TEST_CASE("noise that shows late leaves a front") {
    cairn::random_engine random;
    int calls = 0;
    const auto drifting = [&](const values& x) {
        return values{x[0], bowed_line(x)[1] + (++calls > 4000 ? 0.01 * random.normal() : 0)};
    };
    const auto result = cairn::minimize(cairn::reals(3, 0, 1), drifting, {.max_evaluations = 5200});
    CHECK(result.noisy);
    CHECK(result.front.hypervolume({1, 1}) > 0.45);
}

TEST_CASE("a noisy journal that is taken up on another course still has a measured front") {
    const scratch_folder folder;
    cairn::random_engine random;
    const auto noisy = [&](const values& x) {
        return values{x[0] + 0.02 * random.normal(), bowed_line(x)[1] + 0.02 * random.normal()};
    };
    for (const std::int64_t budget : {1000, 1100}) {
        cairn::options settings{.max_evaluations = 1000, .journal = folder / std::to_string(budget)};
        const auto first =
            cairn::minimize(cairn::reals(3, 0, 1), noisy, cairn::nsga2{.population = 20}, settings);
        settings.max_evaluations = budget;
        const auto second =
            cairn::minimize(cairn::reals(3, 0, 1), noisy, cairn::nsga2{.population = 30}, settings);
        CHECK(2 * second.front.size() > first.front.size());
        CHECK(second.front.hypervolume({1, 1}) == Approx(first.front.hypervolume({1, 1})).margin(0.05));
        CHECK(second.standard_error > 0);
        CHECK(std::abs(second.fitness - second.best[0]) < 3 * second.standard_error);
    }
}
