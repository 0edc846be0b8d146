#include "blurred_ones.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>

#include <cmath>
#include <vector>

using cairn::bit_string;
using cairn::bits;
using cairn::stop_reason;
using toy::bit_function;
using toy::blurred_ones;

namespace {

/// Evaluates each string of three bits once, and ends.
struct enumerator {
    cairn::task<> search(cairn::context<bits>& run) const {
        for (std::uint64_t word = 0; word < 8; ++word) {
            bit_string x(3);
            x.words()[0] = word;
            co_await run.evaluate(x);
        }
        run.conclude(stop_reason::exhausted);
    }
};

} // namespace

TEST_CASE("the fitness is the mean of the answer's last draws, and observers see the answer improve") {
    std::vector<cairn::individual<bit_string>> drawn;
    bit_string announced;
    const auto result = cairn::maximize(
        bits(60), blurred_ones(1), toy::sampler{}, {.max_evaluations = 50},
        cairn::each_evaluation{[&](const auto& event) { drawn.push_back({event.solution, event.score}); }},
        cairn::each_improvement{[&](const auto& event) { announced = event.solution; }});
    // The draws that chose it come before, and are left out.
    double sum = 0;
    std::size_t measured = 0;
    for (std::size_t count = 1; drawn[50 - count].solution == result.best; ++count) {
        sum += drawn[50 - count].score.value;
        if (std::abs(sum / static_cast<double>(count) - result.fitness) < 1e-9) measured = count;
    }
    CHECK((measured == 10 || measured == 11));
    CHECK(announced == result.best);
}

TEST_CASE("a noisy run leaves room to measure its answer under every kind of limit") {
    const cairn::options settings =
        GENERATE(cairn::options{.max_cost = 800}, cairn::options{.max_feasible = 800},
                 cairn::options{.max_stall = 800});
    const auto result = cairn::maximize(bits(10), blurred_ones(2), toy::climber{}, settings);
    CHECK(toy::ones(result.best) >= 9);
    CHECK(result.standard_error < 0.25);
    CHECK(result.evaluations < 3000);
}

TEST_CASE("a noisy run goes on searching while its answer is infeasible, on a budget of feasible calls") {
    const bit_function blurred = blurred_ones(4);
    const bit_function nearly_full = [&](const bit_string& x) {
        return cairn::outcome<bit_string>{blurred(x).value, 90 - toy::ones(x)};
    };
    const auto result = cairn::maximize(bits(100), nearly_full, {.max_feasible = 30});
    CHECK((result.feasible && result.stop == stop_reason::feasible && result.evaluations < 5000));
}

TEST_CASE("a run that is told of noise races and measures, however wide its batch or small its budget") {
    double ones = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const cairn::options settings{.seed = seed, .max_evaluations = 32, .batch = 32, .noisy = true};
        ones += toy::ones(cairn::maximize(bits(60), blurred_ones(seed), toy::sampler{}, settings).best) / 20;
    }
    CHECK(ones > 35); // a random string has 30
    CHECK(cairn::maximize(bits(9), blurred_ones(1), toy::sampler{}, {.max_evaluations = 1, .noisy = true})
              .standard_error == HUGE_VAL);
}

TEST_CASE("no target is met by a draw that was never checked, or by a few equal ones") {
    for (int seed = 0; seed < 40; ++seed) {
        const cairn::options no_room{.seed = seed, .max_evaluations = 9, .target = 1.5, .batch = 32};
        REQUIRE(cairn::maximize(bits(1), blurred_ones(seed), toy::sampler{}, no_room).stop ==
                stop_reason::evaluations);
        cairn::random_engine chance(seed + 1000);
        const bit_function winning = [&](const bit_string& /*x*/) {
            return cairn::outcome<bit_string>{chance.chance(0.8) ? 1.0 : 0.0};
        };
        const auto told =
            cairn::maximize(bits(9), winning, toy::climber{},
                            {.seed = seed, .max_evaluations = 300, .target = 0.95, .noisy = true});
        REQUIRE((told.stop == stop_reason::evaluations && told.standard_error > 0));
    }
}

TEST_CASE("a noisy run has an honest answer whenever it is paused") {
    cairn::run run{cairn::direction::maximize, bits(40), toy::climber{}, {.max_evaluations = 3000}};
    const bit_function function = blurred_ones(3);
    for (std::int64_t pause = 5; pause < 3000; pause += 97) {
        run.advance(function, {.evaluations = pause});
        const auto so_far = run.result();
        CHECK(std::abs(so_far.fitness - toy::ones(so_far.best)) < 4 * so_far.standard_error);
    }
}

TEST_CASE("a noisy run that is stopped before its first race has left its first solution behind") {
    for (int seed = 0; seed < 10; ++seed) {
        cairn::random_engine noise(seed + 1000);
        const auto slope = [&](const std::vector<double>& x) { return x[0] + x[1] + noise.normal(); };
        cairn::run run{cairn::direction::minimize,
                       cairn::reals(2, 0, 500),
                       cairn::hybrid_search{},
                       {.seed = seed, .max_evaluations = 2000}};
        run.advance(slope, {.evaluations = 38});
        const auto so_far = run.result();
        CHECK(so_far.best[0] + so_far.best[1] < 100);
        CHECK(so_far.fitness == Approx(so_far.best[0] + so_far.best[1]).margin(4));
    }
}

TEST_CASE("a target is not met between rare spikes") {
    int falsely = 0;
    for (int seed = 0; seed < 100; ++seed) {
        cairn::random_engine noise(seed + 1000);
        const auto timing = [&](const bit_string& x) {
            return toy::ones(x) + noise.normal() / 10 + (noise.chance(0.05) ? 50 : 0);
        };
        falsely +=
            cairn::minimize(bits(4), timing, {.seed = seed, .max_evaluations = 2000, .target = 1}).stop ==
                    stop_reason::target
                ? 1
                : 0;
    }
    CHECK(falsely <= 5);
}

TEST_CASE("a target on a noisy function is met with confidence, or not at all") {
    int falsely = 0;
    for (int seed = 0; seed < 20; ++seed) {
        const auto to = [&](double target) {
            return cairn::maximize(bits(8), blurred_ones(seed), toy::climber{},
                                   {.seed = seed, .max_evaluations = 2000, .target = target});
        };
        falsely += to(8.05).stop == stop_reason::target ? 1 : 0;
        const auto within_reach = to(6.5);
        CHECK((within_reach.stop == stop_reason::target && within_reach.fitness >= 6.5 &&
               toy::ones(within_reach.best) >= 7));
    }
    CHECK(falsely <= 1);
}

TEST_CASE("a noisy constraint is met only with confidence, whether or not it is cut off at zero") {
    const double floor = GENERATE(-HUGE_VAL, 0.0);
    for (int seed = 0; seed < 10; ++seed) {
        cairn::random_engine noise(seed + 1000);
        const bit_function at_most_twelve = [&](const bit_string& x) {
            return cairn::outcome<bit_string>{toy::ones(x),
                                              std::max(floor, toy::ones(x) - 12.5 + noise.normal())};
        };
        const auto result =
            cairn::maximize(bits(20), at_most_twelve, {.seed = seed, .max_evaluations = 2000});
        CHECK((result.noisy && result.feasible && result.fitness <= 12 && result.fitness >= 10));
        const bit_function never = [&](const bit_string& x) {
            return cairn::outcome<bit_string>{toy::ones(x), std::max(floor, 0.3 + noise.normal())};
        };
        CHECK_FALSE(cairn::maximize(bits(20), never, {.seed = seed, .max_evaluations = 500}).feasible);
    }
}

TEST_CASE("when an optimizer has finished, the run goes on measuring until the answer is clear") {
    for (int seed = 0; seed < 10; ++seed) {
        const auto result =
            cairn::maximize(bits(3), blurred_ones(seed), enumerator{}, {.max_evaluations = 100'000});
        CHECK((result.best == bit_string{"111"} && result.stop == stop_reason::converged &&
               result.evaluations < 2000));
    }
}

TEST_CASE("on a noisy function a nominee is the answer, and a shortlisted solution may become it") {
    struct advising {
        bool insists;
        cairn::task<> search(cairn::context<bits>& run) const {
            const cairn::individual<bit_string> middling{bit_string{"000111"}, {99}};
            for (;;) {
                co_await run.evaluate(bit_string(6));
                insists ? run.nominate(middling) : run.shortlist(bit_string{"111111"});
                if (run.spent().evaluations > 20) REQUIRE(run.noise() > 0);
            }
        }
    };
    const cairn::options settings{.max_evaluations = 300, .noisy = true};
    const auto nominated = cairn::maximize(bits(6), blurred_ones(1), advising{true}, settings);
    CHECK(nominated.best == bit_string{"000111"});
    CHECK(nominated.fitness == Approx(3).margin(0.7));
    CHECK(cairn::maximize(bits(6), blurred_ones(1), advising{false}, settings).best == bit_string{"111111"});
}

TEST_CASE("a noisy function that improves solutions gets the mean of the improved one") {
    const bool at_random = GENERATE(false, true);
    cairn::random_engine noise{5};
    const bit_function improving = [&](bit_string x) {
        x.set(at_random ? noise.below(10) : 0, true);
        return cairn::outcome<bit_string>{.value = toy::ones(x) + noise.normal(), .improved = x};
    };
    const auto result = cairn::maximize(bits(10), improving, {.max_evaluations = 2000});
    CHECK((result.noisy && toy::ones(result.best) == 10));
    CHECK(result.fitness == Approx(10).margin(0.4));
}

TEST_CASE("a run with no budget ends on a function that drifts") {
    const auto level_and_step = GENERATE(std::pair{0.0, -1e-9}, std::pair{0.0, 1e-3}, std::pair{1e6, -1e-9});
    double drift = 0;
    const auto drifting = [&](const auto& x) {
        return level_and_step.first + x[0] * x[0] + x[1] + (drift += level_and_step.second);
    };
    const auto ends = [](const auto& result) {
        return result.stop == stop_reason::stalled && result.evaluations < 300'000;
    };
    CHECK(ends(cairn::minimize(cairn::reals(2, -1, 1), drifting)));
    CHECK(ends(cairn::minimize(bits(2), drifting, toy::climber{})));
}

TEST_CASE("a noisy run does not depend on the order in which calls finish") {
    const auto path = [](bool reversed) {
        cairn::run run{
            cairn::direction::maximize, bits(30), toy::climber{}, {.max_evaluations = 600, .batch = 6}};
        std::vector<bit_string> seen;
        run.watch(toy::recorder(seen));
        for (std::vector<cairn::candidate<bit_string>> out; !run.ended(); out.clear()) {
            while (const auto next = run.ask()) out.push_back(*next);
            if (reversed) std::reverse(out.begin(), out.end());
            for (const auto& each : out) run.tell(each, blurred_ones(each.ticket)(each.solution));
        }
        return seen;
    };
    CHECK(path(true) == path(false));
}
