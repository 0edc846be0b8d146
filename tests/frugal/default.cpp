#include "frugal/helpers.hpp"

#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/problems.hpp>

#include <cmath>
#include <numeric>
#include <string>

TEST_CASE("the default exhausts a small space, and repeats only to check for noise") {
    cairn::random_engine random{1};
    for (int trial = 0; trial < 60; ++trial) {
        const auto sizes = random_sizes(1 + random.below(6), 4, random);
        const auto hidden = random_polynomial(sizes, 20, 1 + trial % 5, random);
        const auto points = std::accumulate(sizes.begin(), sizes.end(), 1, std::multiplies{});
        const cairn::options settings{.seed = trial, .batch = 1 + trial % 2 * 8};
        const auto checked = cairn::maximize(cairn::categories{sizes}, on_values{hidden}, settings);
        CHECK(checked.stop == cairn::stop_reason::exhausted);
        CHECK(checked.fitness == brute_force_maximum(hidden));
        CHECK(checked.evaluations <= points + 4);
        const auto told = cairn::maximize(cairn::categories{sizes}, on_values{hidden},
                                          cairn::frugal{.noisy = false}, settings);
        CHECK(told.evaluations == points);
    }
}

TEST_CASE("the default keeps to any budget, and reports what the function returned") {
    const auto landscape = cairn::random_nk(12, 2, 1);
    for (std::int64_t budget = 1; budget < 120; budget += 1 + budget / 20) {
        const auto result =
            cairn::minimize(landscape.space(), on_bits{landscape}, {.max_evaluations = budget});
        CHECK(result.evaluations == budget);
        CHECK(result.fitness == landscape(result.best));
    }
}

TEST_CASE("with too small a budget to learn, the default is no worse than restarted hill climbing") {
    const std::int64_t budget = GENERATE(400, 1500);
    double frugal = 0;
    double climber = 0;
    for (std::uint64_t seed = 0; seed < 15; ++seed) {
        const auto formula = cairn::random_max_sat(80, 340, seed);
        const on_bits satisfied = [&](const cairn::bit_string& x) { return formula(x).value; };
        const cairn::options settings{.seed = seed, .max_evaluations = budget};
        frugal += cairn::maximize(formula.space(), satisfied, settings).fitness;
        climber += cairn::maximize(formula.space(), satisfied, cairn::hill_climber{}, settings).fitness;
    }
    CHECK(frugal >= climber);
}

TEST_CASE("failures, infinities and huge stand-ins do not stop the default") {
    const cairn::disguised problem{cairn::trap(40), 1};
    const double bad = GENERATE(std::nan(""), -std::numeric_limits<double>::infinity(),
                                std::numeric_limits<double>::lowest(), -1e30);
    const on_bits holed = [&](const cairn::bit_string& x) {
        return cairn::scramble(x.words()[0]) % 10 == 0 && problem(x) < 40 ? bad : problem(x);
    };
    for (std::uint64_t seed = 0; seed < 4; ++seed)
        CHECK(cairn::maximize(problem.space(), holed, {.seed = seed, .max_evaluations = 15'000, .target = 40})
                  .fitness == 40);

    const on_bits hopeless = [&](const cairn::bit_string&) { return bad; };
    CHECK(cairn::maximize(problem.space(), hopeless, {.max_evaluations = 2000}).evaluations == 2000);
}

TEST_CASE("the default crosses plateaus, and ends without a budget") {
    const on_bits steps = [](const cairn::bit_string& x) {
        return std::floor(static_cast<double>(x.count()) / 4);
    };
    const auto result = cairn::maximize(cairn::bits{24}, steps, {.max_stall = 20'000});
    CHECK(result.fitness == 6);
    CHECK(result.stop == cairn::stop_reason::stalled);
}

TEST_CASE("the default fills a knapsack as dynamic programming does") {
    cairn::random_engine random{2};
    constexpr int capacity = 200;
    std::vector<std::pair<int, int>> items(30);
    std::vector<int> best(capacity + 1);
    for (auto& [weight, worth] : items) {
        weight = random.between(5, 30);
        worth = weight + random.between(0, 20);
        for (int room = capacity; room >= weight; --room)
            best[room] = std::max(best[room], best[room - weight] + worth);
    }
    const auto packed = [&](const cairn::bit_string& x) {
        cairn::constrained total{0, -capacity};
        for (std::size_t item = 0; item < items.size(); ++item) {
            total.value += x[item] ? items[item].second : 0;
            total.violation += x[item] ? items[item].first : 0;
        }
        return total;
    };
    CHECK(cairn::maximize(cairn::bits{30}, packed, {.max_evaluations = 30'000, .target = best.back()})
              .fitness == best.back());
}

TEST_CASE("the default takes improved and starting solutions") {
    const auto traps = cairn::trap(40);
    const auto repairing = [&](cairn::bit_string x) {
        if (x[0]) x.set(1, true);
        return cairn::outcome<cairn::bit_string>{.value = traps(x), .improved = x};
    };
    const auto repaired = cairn::maximize(traps.space(), repairing, {.max_evaluations = 2000});
    CHECK(repaired.best.count() == 40);
    CHECK_FALSE(repaired.noisy);

    cairn::random_engine chance{1};
    const auto tinkering = [&](cairn::bit_string x) {
        x.set(chance.below(40), true);
        return cairn::outcome<cairn::bit_string>{.value = traps(x), .improved = x};
    };
    const auto tinkered = cairn::maximize(traps.space(), tinkering, {.max_evaluations = 3000});
    CHECK(tinkered.fitness == traps(tinkered.best));
    CHECK_FALSE(tinkered.noisy);

    const on_bits spike = [](const cairn::bit_string& x) {
        return x.count() > 36 ? static_cast<double>(x.count()) : 0.0;
    };
    const cairn::starting_from near{
        std::vector{cairn::bit_string(40), cairn::bit_string{std::string(38, '1') + "00"}}};
    CHECK(cairn::maximize(traps.space(), spike, {.max_evaluations = 50}, near).fitness == 40);
}

TEST_CASE("on a noisy function the default reports a mean, and not a lucky draw") {
    const auto traps = cairn::trap(20);
    cairn::random_engine noise{1};
    const std::vector<on_bits> functions{
        [&](const cairn::bit_string& x) { return traps(x) + noise.normal(); },
        [&](const cairn::bit_string& x) { return traps(x) + (noise.chance(0.02) ? 5 : 0); }};
    const int batch = GENERATE(1, 8);
    for (const on_bits& noisy : functions) {
        const auto result =
            cairn::maximize(traps.space(), noisy, {.max_evaluations = 60'000, .batch = batch});
        CHECK(result.noisy);
        CHECK(traps(result.best) == 20);
        CHECK(result.fitness == Approx(20).margin(0.4));
    }
    const auto told = cairn::minimize(cairn::bits{2}, on_bits{cairn::one_max(2)},
                                      cairn::frugal{.noisy = true}, {.max_evaluations = 200, .batch = batch});
    CHECK(told.evaluations == 200);
    CHECK(told.fitness == 0);
}

TEST_CASE("the default keeps a batch of candidates out") {
    const cairn::disguised problem{cairn::trap(100), 1};
    cairn::run run{
        cairn::direction::maximize, problem.space(), cairn::frugal{}, {.max_evaluations = 8000, .batch = 16}};
    int rounds = 0;
    for (std::vector<cairn::candidate<cairn::bit_string>> out; rounds == 0 || !out.empty(); ++rounds) {
        out.clear();
        while (auto next = run.ask()) out.push_back(*next);
        for (const auto& each : out) run.tell(each, problem(each.solution));
    }
    CHECK(run.result().fitness == 100);
    CHECK(rounds < 8000 / 15);
}

TEST_CASE("the default works on when its memory is full") {
    const cairn::disguised problem{cairn::hiff{64}, 1};
    const auto result = cairn::maximize(problem.space(), on_bits{problem}, cairn::frugal{.memory = 1 << 20},
                                        {.max_evaluations = 40'000});
    CHECK(result.fitness == problem.optimum());
    CHECK_THROWS_WITH(cairn::maximize(problem.space(), on_bits{problem}, cairn::frugal{.memory = -1}),
                      mentions("memory"));

    cairn::detail::score_cache memory{cairn::direction::maximize, 1 << 16};
    for (std::uint64_t key = 1; key < 10'000; ++key) {
        if (memory.full()) memory.clear();
        memory.insert(cairn::scramble(key), {.value = static_cast<double>(key)});
        REQUIRE(memory.find(cairn::scramble(key))->value == key);
        REQUIRE(memory.size() * 24 < 1 << 16);
    }
}
