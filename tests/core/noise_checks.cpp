#include "blurred_ones.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>

#include <cmath>
#include <set>
#include <vector>

using cairn::bit_string;
using cairn::bits;
using cairn::stop_reason;
using toy::bit_function;
using toy::blurred_ones;

TEST_CASE("the check for noise takes a few calls, and none where options.noisy is given") {
    const std::int64_t budget = GENERATE(9, 50, 5000);
    const auto repeats = [&](std::optional<bool> noisy) {
        std::vector<bit_string> seen;
        const auto spread = [](const bit_string& x) { return static_cast<double>(x.words()[0]); };
        const auto result = cairn::maximize(bits(50), spread, toy::sampler{},
                                            {.max_evaluations = budget, .noisy = noisy}, toy::recorder(seen));
        CHECK((!result.noisy && result.standard_error == 0 && result.fitness == spread(result.best)));
        std::set<std::uint64_t> distinct;
        for (const bit_string& x : seen) distinct.insert(x.words()[0]);
        return seen.size() - distinct.size();
    };
    CHECK(repeats(false) == 0);
    CHECK(repeats({}) <= (budget < 10 ? 0 : budget == 50 ? 3 : 5));
}

TEST_CASE("the checks do not change what an optimizer proposes") {
    std::vector<bit_string> checked;
    std::vector<bit_string> told;
    const cairn::limits horizon{.evaluations = 300};
    cairn::maximize(bits(200), toy::ones, toy::climber{}, {.max_evaluations = 300}, toy::recorder(checked));
    cairn::maximize(bits(200), toy::ones, toy::climber{},
                    {.max_evaluations = 300, .horizon = horizon, .noisy = false}, toy::recorder(told));
    std::size_t matched = 0;
    for (const bit_string& x : checked) matched += x == told[matched] ? 1 : 0;
    CHECK(matched >= 295);
}

TEST_CASE("noise is noticed with a user's optimizer, on any budget and batch, and the fitness is no luck") {
    const auto [budget, batch] =
        GENERATE(std::pair{50, 1}, std::pair{50, 64}, std::pair{2000, 1}, std::pair{2000, 8});
    constexpr int runs = 40;
    double error = 0;
    int covered = 0;
    for (int seed = 0; seed < runs; ++seed) {
        const auto result = cairn::maximize(bits(20), blurred_ones(seed), toy::climber{},
                                            {.seed = seed, .max_evaluations = budget, .batch = batch});
        REQUIRE((result.noisy && result.evaluations == budget));
        error += (result.fitness - toy::ones(result.best)) / runs;
        covered += std::abs(result.fitness - toy::ones(result.best)) <= 2 * result.standard_error ? 1 : 0;
    }
    CHECK(std::abs(error) < 0.15);
    CHECK(covered >= 34);
}

TEST_CASE("noise that is rare, or has two values, is noticed") {
    int missed = 0;
    for (int seed = 0; seed < 20; ++seed) {
        cairn::random_engine chance(seed + 1000);
        const bit_function spiking = [&](const bit_string& x) {
            return cairn::outcome<bit_string>{toy::ones(x) + (chance.chance(0.01) ? 50 : 0)};
        };
        const auto spiked = cairn::maximize(bits(10), spiking, toy::climber{},
                                            {.seed = seed, .max_evaluations = 1000, .target = 30});
        CHECK((spiked.noisy && spiked.stop == stop_reason::evaluations && spiked.fitness < 15));
        const bit_function winning = [&](const bit_string& x) {
            return cairn::outcome<bit_string>{chance.chance(0.2 + toy::ones(x) / 25) ? 1.0 : 0.0};
        };
        missed +=
            cairn::maximize(bits(10), winning, toy::climber{}, {.seed = seed, .max_evaluations = 1000}).noisy
                ? 0
                : 1;
    }
    CHECK(missed <= 1);
}

TEST_CASE("noise in whole numbers is seldom missed on a space that is soon exhausted") {
    int missed = 0;
    for (int seed = 0; seed < 100; ++seed) {
        cairn::random_engine dice(seed + 1000);
        const auto counted = [&](const bit_string& x) { return 10 + x.count() + dice.below(3); };
        missed += cairn::maximize(bits(2), counted, {.seed = seed, .max_evaluations = 100}).noisy ? 0 : 1;
    }
    CHECK(missed <= 8);
}
