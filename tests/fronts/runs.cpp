#include "fronts/helpers.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <cairn/io/read_journal.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <vector>

namespace {

using enum cairn::direction;

struct random_fronts {
    static constexpr bool several_objectives = true;

    template <cairn::encoding Space>
    cairn::task<> search(cairn::context<Space>& run) const {
        for (;;) co_await run.evaluate(run.space().random(run.random()));
    }
};

values on_a_sphere(const values& x) {
    return {std::cos(x[0]) * std::cos(x[1]), std::cos(x[0]) * std::sin(x[1]), std::sin(x[0])};
}

} // namespace

TEST_CASE("the front is that of every call, with the values as they were returned") {
    const auto check = [](auto... method) {
        std::vector<values> seen;
        std::size_t joined = 0;
        const auto logged = [&](const cairn::bit_string& x) {
            const auto [first, second] = two_sums(x);
            seen.push_back({first, second});
            return std::array{-first, second};
        };
        const auto result = cairn::maximize(
            cairn::bits(30), logged, method..., {.max_evaluations = 700, .directions = {minimize, maximize}},
            cairn::each_improvement{[&](const auto& /*event*/) { ++joined; }});
        CHECK(result.evaluations == std::ssize(seen));
        CHECK(result.evaluations == 700);
        value_set found;
        for (const auto& member : result.front) {
            CHECK(two_sums(member.solution) == std::array{-member.values[0], member.values[1]});
            found.insert({-member.values[0], member.values[1]});
        }
        CHECK(found == naive_front(seen));
        CHECK(joined >= found.size());
        CHECK(result.fitness == result.front[0].values[0]);
        CHECK(result.best == result.front[0].solution);
    };
    check();
    check(cairn::nsga2{.population = 20});
    check(cairn::mboa{});
    check(random_fronts{});
}

TEST_CASE("subject_to takes the type of a list of values, and makes any number a double") {
    using cairn::subject_to;
    const auto is_single = []<class... Each>(const Each&... /*said*/) {
        return (std::same_as<Each, subject_to<double>> && ...);
    };
    CHECK(is_single(subject_to{}, subject_to{NAN}, subject_to{.value = 0},
                    subject_to{.value = 1.5, .equalities = {2}}, subject_to{.inequalities = {1.0, 2.0}},
                    subject_to{0.5, {}, {1}}));
    CHECK(subject_to{.value = std::array{1, 2}, .equalities = {3}}.value[1] == 2);
    CHECK(subject_to{.value = values(3), .inequalities = {1, 2}}.value.size() == 3);
}

TEST_CASE("a NaN in any objective fails the call") {
    int failures = 0;
    const auto holed = [](const cairn::bit_string& x) {
        return x[0] ? values{1e6, NAN} : x[1] ? values{NAN} : values{two_sums(x)[0], two_sums(x)[1]};
    };
    const auto result =
        cairn::maximize(cairn::bits(8), holed, {},
                        cairn::each_evaluation{[&](const auto& event) { failures += event.score.failed(); }});
    std::vector<values> all;
    for (std::size_t number = 0; number < 256; number += 4) all.push_back(holed(bits_of(number, 8)));
    CHECK(values_of(result.front) == naive_front(all));
    CHECK(result.stop == cairn::stop_reason::exhausted);
    CHECK(failures >= 192);
    CHECK(cairn::maximize(cairn::bits(30), [](const auto& /*x*/) { return values{1, NAN}; },
                          {.max_evaluations = 300})
              .front.empty());
}

TEST_CASE("what makes no sense with several objectives is refused by name") {
    const cairn::bits space(20);
    int calls = 0;
    const auto counted = [&](const cairn::bit_string& x) { return ++calls, two_sums(x); };
    CHECK_THROWS_WITH(cairn::maximize(space, counted, {.target = 5}),
                      mentions("target is for one objective"));
    CHECK_THROWS_WITH(cairn::maximize(space, counted, {.directions = {maximize}}),
                      mentions("directions needs one for each"));
    CHECK_THROWS_WITH(cairn::maximize(space, counted, {.max_front = 0}), mentions("max_front"));
    CHECK(calls == 0);
    const auto of_length = [](std::size_t length) {
        return [length](const cairn::bit_string& x) { return values(length + x[0]); };
    };
    CHECK_THROWS_WITH(cairn::maximize(space, of_length(2)),
                      mentions("the number of objectives must not change"));
    CHECK_THROWS_WITH(cairn::maximize(space, of_length(3), {.directions = {maximize, maximize}}),
                      mentions("not 2 as directions has"));
    CHECK_THROWS_WITH(cairn::maximize(space, of_length(33)), mentions("at most 32"));
    CHECK_THROWS_WITH(cairn::maximize(space, [](const auto& /*x*/) { return values{}; }),
                      mentions("0 objectives"));
    const auto two_in_one = [](const cairn::bit_string& /*x*/) {
        return cairn::outcome<cairn::bit_string>{.value = 1, .further = {2}};
    };
    CHECK_THROWS_WITH(cairn::maximize(space, two_in_one), mentions("pareto_search"));
    CHECK_THROWS_WITH(cairn::maximize(space, two_in_one, {.directions = {maximize, minimize}}),
                      mentions("for several objectives"));
    const auto huge = [](const auto& /*x*/) {
        return std::array<std::int64_t, 2>{0, (std::int64_t{1} << 60) + 1};
    };
    CHECK_THROWS_AS(cairn::maximize(space, huge), std::range_error);
}

TEST_CASE("only feasible solutions are on the front, or else the least violating one") {
    const auto at_most = [](double ones) {
        return [ones](const cairn::bit_string& x) {
            return cairn::subject_to{.value = two_sums(x),
                                     .inequalities = {static_cast<double>(x.count()) - ones}};
        };
    };
    std::vector<values> allowed;
    for (std::size_t number = 0; number < 1U << 14U; ++number)
        if (const auto x = bits_of(number, 14); x.count() <= 4)
            allowed.push_back({two_sums(x)[0], two_sums(x)[1]});
    CHECK(values_of(cairn::maximize(cairn::bits(14), at_most(4), {.max_evaluations = 6000}).front) ==
          naive_front(allowed));
    const cairn::only_if few{[](const cairn::bit_string& x) { return static_cast<int>(x.count()) - 4; }};
    CHECK(values_of(cairn::maximize(cairn::bits(14), two_sums, {.max_evaluations = 1200}, few).front) ==
          naive_front(allowed));

    const auto none = cairn::maximize(cairn::bits(14), at_most(-2), {.max_evaluations = 1500});
    REQUIRE(none.front.size() == 1);
    CHECK(!none.front.feasible());
    CHECK(none.front[0].violation == 2);
    CHECK(none.front.hypervolume() == 0);
}

TEST_CASE("threads, and ask and tell, give one front", "[threads]") {
    cairn::options settings{.seed = 3, .max_evaluations = 1200, .batch = 6};
    const auto alone = cairn::maximize(cairn::bits(40), two_sums, settings);
    cairn::run run{maximize, cairn::bits(40), cairn::pareto_search{}, settings};
    while (!run.ended()) {
        std::vector<cairn::candidate<cairn::bit_string>> out;
        while (auto next = run.ask()) out.insert(out.begin(), *next);
        for (const auto& each : out) run.tell(each, two_sums(each.solution));
    }
    settings.threads = 3;
    CHECK(cairn::to_bytes(cairn::maximize(cairn::bits(40), two_sums, settings).front) ==
          cairn::to_bytes(alone.front));
    CHECK(cairn::to_bytes(run.result().front) == cairn::to_bytes(alone.front));
}

TEST_CASE("costs and starting solutions count as with one objective") {
    const auto dear = [](const cairn::bit_string& x) {
        return cairn::outcome<cairn::bit_string>{
            .value = two_sums(x)[0], .cost = 4, .further = {two_sums(x)[1]}};
    };
    cairn::run run{maximize, cairn::bits(40), cairn::pareto_search{}, {.max_cost = 100}};
    run.start_from(bits_of(5, 40), std::array{-1, 1000});
    const auto result = run.finish(dear);
    CHECK(result.evaluations == 25);
    CHECK(values_of(result.front).contains({-1, 1000}));
}

TEST_CASE("a journal resumes a front, and knows each objective") {
    const scratch_folder folder;
    cairn::options settings{.max_evaluations = 900, .directions = {maximize, minimize}};
    const auto unbroken = cairn::maximize(cairn::bits(40), two_sums, settings);
    settings.journal = folder / "run";
    int calls = 0;
    const auto crashing = [&](const cairn::bit_string& x) {
        if (++calls == 300) throw std::runtime_error{"crash"};
        return two_sums(x);
    };
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(40), crashing, settings), "crash");
    CHECK(cairn::to_bytes(cairn::maximize(cairn::bits(40), crashing, settings).front) ==
          cairn::to_bytes(unbroken.front));
    CHECK(calls <= 903);
    const auto stored = cairn::read_journal<cairn::bit_string>(settings.journal).back();
    CHECK(stored.outcome.scored(maximize).gain(1) == -two_sums(stored.solution)[1]);

    const auto shifted = [](const cairn::bit_string& x) {
        return std::array{two_sums(x)[0], two_sums(x)[1] + 1};
    };
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(40), shifted, settings),
                      mentions("the function has changed"));
    settings.directions = {};
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(40), two_sums, settings), mentions("list of objectives"));
}

TEST_CASE("a run that leaves its journal's course keeps the whole front") {
    const scratch_folder folder;
    cairn::options settings{.max_evaluations = 200, .journal = folder / "run"};
    const auto first = cairn::maximize(cairn::bits(40), two_sums, cairn::nsga2{.population = 20}, settings);
    settings.max_evaluations = 210;
    const auto second = cairn::maximize(cairn::bits(40), two_sums, cairn::nsga2{.population = 6}, settings);
    CHECK(second.evaluations == 210);
    for (const auto& old : first.front)
        CHECK(std::ranges::any_of(second.front, [&](const auto& now) {
            return now.values == old.values || beats(now.values, old.values);
        }));
}

TEST_CASE("a front of reals is thinned, and its run ends by itself") {
    const auto result =
        cairn::maximize(cairn::reals(2, 0, 1.5), on_a_sphere, {.max_stall = 6000, .max_front = 200});
    CHECK(result.stop == cairn::stop_reason::stalled);
    CHECK(result.front.size() == 200);
    for (const double up : {0.1, 0.7, 1.4})
        for (const double round : {0.1, 0.7, 1.4})
            CHECK(std::ranges::any_of(result.front, [wanted = on_a_sphere({up, round})](const auto& member) {
                return std::hypot(member.values[0] - wanted[0], member.values[1] - wanted[1],
                                  member.values[2] - wanted[2]) < 0.12;
            }));
}

TEST_CASE("filling in what thinning has dropped is no progress") {
    for (const std::int64_t most : {10, 10'000}) {
        const auto result =
            cairn::minimize(cairn::reals(3, 0, 1), bowed_line, cairn::nsga2{},
                            {.max_evaluations = 1'000'000, .max_stall = 2000, .max_front = most});
        CHECK(result.stop == cairn::stop_reason::stalled);
    }
}

TEST_CASE("the best is never a dominated one of those that tie in the first objective") {
    const auto steps = [](const values& x) { return values{std::floor(3 * x[0]), x[1] - x[0]}; };
    for (const std::int64_t most : {1, 100}) {
        const auto result =
            cairn::minimize(cairn::reals(3, 0, 1), steps, {.max_evaluations = 6000, .max_front = most});
        CHECK(result.fitness == 0);
        CHECK(steps(result.best)[1] < -0.33);
    }
}

TEST_CASE("a million solutions of which none is dominated take bounded memory", "[figures]") {
    cairn::detail::archive<cairn::individual<int>> kept{cairn::default_max_front};
    cairn::random_engine random;
    std::size_t most = 0;
    for (int call = 0; call < 1'000'000; ++call) {
        kept.offer(scored({on_a_sphere({1.5 * random.uniform(), 1.5 * random.uniform()})})[0]);
        most = std::max(most, kept.members().size());
    }
    CHECK(most == 2 * cairn::default_max_front);
    CHECK(kept.resolution() < 0.02);
}
