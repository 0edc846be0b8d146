#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>

using cairn::bit_string;
using cairn::bits;

TEST_CASE("feasible beats infeasible, and only a feasible value reaches the target") {
    const auto at_most_six = [](const bit_string& x) {
        return cairn::constrained{toy::ones(x), toy::ones(x) - 6};
    };
    const auto result =
        cairn::maximize(bits(30), at_most_six, toy::climber{}, {.max_evaluations = 2000, .target = 7});
    CHECK(result.fitness == 6);
    CHECK(result.feasible);
    CHECK(result.evaluations == 2000);

    const auto hopeless = [](const bit_string& x) {
        return cairn::constrained{toy::ones(x), toy::ones(x) + 1};
    };
    const auto nearest = cairn::maximize(bits(12), hopeless, toy::climber{}, {.max_evaluations = 2000});
    CHECK_FALSE(nearest.feasible);
    CHECK(nearest.violation == 1);
}

TEST_CASE("a budget in feasible solutions is exact at any batch") {
    int feasible = 0;
    const auto half = [&](const bit_string& x) {
        feasible += x[0] ? 0 : 1;
        return cairn::constrained{toy::ones(x), x[0] ? 1.0 : 0.0};
    };
    const auto result =
        cairn::maximize(bits(20), half, toy::sampler{}, {.batch = GENERATE(1, 16), .max_feasible = 100});
    CHECK(feasible == 100);
    CHECK(result.evaluations > 150);
    CHECK(result.stop == cairn::stop_reason::feasible);
}

TEST_CASE("an improved solution replaces the candidate, and costs add up") {
    const auto repairing = [](const bit_string& x) {
        bit_string repaired = x;
        repaired.set(0, true);
        return cairn::outcome<bit_string>{.value = toy::ones(repaired), .cost = 2.5, .improved = repaired};
    };
    std::vector<bit_string> seen;
    const auto result =
        cairn::minimize(bits(6), repairing, toy::climber{}, {.max_cost = 250}, toy::recorder(seen));
    CHECK(result.best == bit_string{"100000"});
    CHECK(result.evaluations == 100);
    CHECK(result.stop == cairn::stop_reason::cost);
    CHECK(std::all_of(seen.begin(), seen.end(), [](const bit_string& x) { return x[0]; }));
}

TEST_CASE("a function that gives up at its cutoff never supplies the result") {
    int gave_up = 0;
    const auto impatient = [&](const bit_string& x, cairn::cutoff limit) {
        if (toy::ones(x) <= limit.value) return toy::ones(x);
        ++gave_up;
        return limit.value;
    };
    const auto result = cairn::minimize(bits(40), impatient, toy::climber{},
                                        {.max_evaluations = 60, .batch = GENERATE(1, 4)});
    CHECK(gave_up > 10);
    CHECK(result.fitness == toy::ones(result.best));
}

TEST_CASE("progress follows counts, and the clock only when it is clearly ahead") {
    const cairn::limits horizon{.evaluations = 200, .seconds = 100};
    CHECK(horizon.share_of({.evaluations = 1, .seconds = 9}) == 0.005);
    CHECK(horizon.share_of({.evaluations = 1, .seconds = 100}) == 1);
    CHECK(horizon.share_of({.evaluations = 900}) == 1);
    CHECK(cairn::limits{.seconds = 10}.share_of({.seconds = 1}) == 0.1);
}

TEST_CASE("sort_stably keeps equals in order") {
    cairn::random_engine random;
    for (int count = 0; count < 70; ++count) {
        std::vector<std::pair<std::size_t, int>> items(count);
        for (int index = 0; index < count; ++index) items[index] = {random.below(5), index};
        auto expected = items;
        std::sort(expected.begin(), expected.end());
        cairn::sort_stably(items, [](const auto& a, const auto& b) { return a.first < b.first; });
        CHECK(items == expected);
    }
}

TEST_CASE("values survive the trip through bytes, and cut bytes are refused") {
    using value = std::tuple<std::vector<int>, std::optional<bit_string>, std::string, std::array<double, 2>>;
    const value original{{3, -1}, bit_string{"01101"}, "text", {0.1, -2}};
    const std::string bytes = cairn::to_bytes(original);
    CHECK(cairn::from_bytes<value>(bytes) == original);
    for (std::size_t length = 0; length < bytes.size(); ++length)
        CHECK_THROWS_AS(cairn::from_bytes<value>(bytes.substr(0, length)), std::out_of_range);
    STATIC_REQUIRE_FALSE(cairn::storable<std::vector<int*>>);
}

TEST_CASE("a cost that is no number counts as 1") {
    const auto vague = [](const bit_string&) {
        return cairn::outcome<bit_string>{.value = 0, .cost = std::nan("")};
    };
    CHECK(cairn::maximize(bits(4), vague, toy::sampler{}, {.max_cost = 100}).evaluations == 100);
}
