#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>

#include <cmath>
#include <limits>
#include <memory>
#include <thread>

using cairn::bit_string;
using cairn::bits;
using cairn::stop_reason;

TEST_CASE("the budget is exact, and every call is counted") {
    const int budget = GENERATE(1, 7, 50, 51, 1234);
    const int batch = GENERATE(1, 8, 64);
    int calls = 0;
    const auto counted = [&](const bit_string& x) { return ++calls, toy::ones(x); };
    const auto result =
        cairn::maximize(bits(40), counted, toy::sampler{}, {.max_evaluations = budget, .batch = batch});
    CHECK(calls == budget);
    CHECK(result.evaluations == budget);
    CHECK(result.stop == stop_reason::evaluations);
    CHECK(result.fitness == toy::ones(result.best));
}

TEST_CASE("both directions report values as given, and stop at the target") {
    const auto shifted = [](const bit_string& x) { return toy::ones(x) + 5; };
    const auto high = cairn::maximize(bits(30), shifted, toy::climber{}, {.target = 35});
    const auto low = cairn::minimize(bits(30), shifted, toy::climber{}, {.target = 5});
    CHECK(high.fitness == 35);
    CHECK(low.fitness == 5);
    CHECK(high.stop == stop_reason::target);
    CHECK(low.stop == stop_reason::target);
    CHECK(low.best == bit_string(30));
}

TEST_CASE("the function may have state, need not be copyable, and stays on the caller's thread") {
    auto function = [calls = std::make_unique<int>(0),
                     caller = std::this_thread::get_id()](const bit_string&) mutable {
        return std::this_thread::get_id() == caller ? ++*calls : -1000;
    };
    const cairn::options as_given{.max_evaluations = 20, .batch = 4, .noisy = false};
    CHECK(cairn::maximize(bits(8), function, toy::sampler{}, as_given).fitness == 20);
    const auto moved = cairn::minimize(bits(8), std::move(function), toy::sampler{}, as_given);
    CHECK(moved.fitness == 21);
}

TEST_CASE("NaN is counted and ranks below everything, and infinities order as numbers") {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const auto mostly_failing = [](const bit_string& x) {
        return x[0] && x[1] && x[2] ? -infinity : std::nan("");
    };
    const auto result = cairn::maximize(bits(9), mostly_failing, toy::sampler{}, {.max_evaluations = 200});
    CHECK(result.evaluations == 200);
    CHECK(result.fitness == -infinity);
    CHECK(cairn::score{infinity} > cairn::score{1e308});
    CHECK(cairn::score{infinity, 0, cairn::direction::minimize} > cairn::score{});
    CHECK(cairn::score{0, infinity} > cairn::score{});

    const auto failing = [](const bit_string&) { return std::nan(""); };
    const auto nothing =
        cairn::minimize(bits(9), failing, toy::climber{}, {.max_evaluations = 30, .target = 1});
    CHECK(std::isnan(nothing.fitness));
    CHECK_FALSE(nothing.feasible);
    CHECK(nothing.stop == stop_reason::evaluations);
}

TEST_CASE("a run with no budget ends, and says that it stalled") {
    const auto result = cairn::maximize(bits(2), toy::ones, toy::climber{}, {.target = 3});
    CHECK(result.stop == stop_reason::stalled);
    CHECK(result.fitness == 2);

    const auto never_feasible = [](const bit_string&) { return cairn::constrained{0, 1}; };
    CHECK(cairn::maximize(bits(1), never_feasible, toy::climber{}, {.max_feasible = 5}).stop ==
          stop_reason::stalled);

    const auto flat = [](const bit_string&) { return 0; };
    CHECK(cairn::maximize(bits(9), flat, toy::sampler{}, {.max_evaluations = 999, .max_stall = 10})
              .evaluations == 11);
}

TEST_CASE("the clock and the stop token end a run") {
    const auto timed = cairn::maximize(bits(9), toy::ones, toy::sampler{}, {.max_seconds = 1e-9});
    CHECK(timed.stop == stop_reason::seconds);
    CHECK(timed.evaluations == 1);

    std::stop_source source;
    int calls = 0;
    const auto stopping = [&](const bit_string&) { return ++calls == 12 ? source.request_stop() : false; };
    const auto stopped =
        cairn::maximize(bits(9), stopping, toy::sampler{}, {.batch = 8, .stop_token = source.get_token()});
    CHECK(stopped.stop == stop_reason::requested);
    CHECK(stopped.evaluations == 12);
}

TEST_CASE("a senseless setting is refused by name before the first evaluation") {
    const auto refuses = [](const cairn::options& settings, const std::string& name) {
        const auto untouched = [](const bit_string&) -> double { throw std::logic_error{"evaluated"}; };
        CHECK_THROWS_WITH(cairn::maximize(bits(4), untouched, toy::sampler{}, settings), mentions(name));
    };
    refuses({.max_evaluations = 0}, "max_evaluations");
    refuses({.max_evaluations = -5}, "max_evaluations");
    refuses({.max_seconds = std::nan("")}, "max_seconds");
    refuses({.target = std::nan("")}, "target");
    refuses({.threads = 0}, "threads");
    refuses({.batch = 1'000'000'000}, "batch");
    refuses({.journal_label = "v2"}, "journal_label");
    refuses({.max_cost = -1}, "max_cost");
    refuses({.max_feasible = 0}, "max_feasible");
    refuses({.max_stall = 0}, "max_stall");
    refuses({.horizon = cairn::limits{}}, "horizon");
    CHECK_THROWS_WITH(bits(0), mentions("bits"));
    CHECK_THROWS_WITH(bits(-1), mentions("bits"));
}

TEST_CASE("starting solutions are evaluated first, or not at all if their values are given") {
    const std::vector starts{bit_string{"0000011111"}, bit_string{"1111111110"}};
    std::vector<bit_string> seen;
    cairn::maximize(bits(10), toy::ones, toy::sampler{}, {.max_evaluations = 2}, cairn::starting_from{starts},
                    toy::recorder(seen));
    CHECK(seen == starts);

    const cairn::starting_from scored{starts, std::vector{5.0, 9.0}};
    const auto result = cairn::maximize(bits(10), toy::ones, toy::sampler{}, {.target = 9}, scored);
    CHECK(result.evaluations == 0);
    CHECK(result.best == starts[1]);
    CHECK(result.stop == stop_reason::target);
    CHECK_THROWS_WITH(cairn::maximize(bits(11), toy::ones, toy::sampler{}, {}, scored),
                      mentions("starting solution"));
}

TEST_CASE("observers see each evaluation, improvement and generation, and one stop") {
    struct counter {
        int evaluations = 0, generations = 0, stops = 0;
        void on_evaluation(const cairn::evaluation_event<bit_string>&) { ++evaluations; }
        void on_generation(const cairn::generation_event& event) {
            generations += event.population == 50 ? 1 : 0;
        }
        void on_stop(const cairn::stop_event& event) {
            stops += event.reason == stop_reason::evaluations ? 1 : 100;
        }
    } counts;
    std::vector<double> records;
    const auto result = cairn::maximize(
        bits(40), toy::ones, toy::sampler{}, {.max_evaluations = 170}, counts,
        cairn::each_improvement{[&](const auto& event) { records.push_back(event.score.value); }});
    CHECK(counts.evaluations == 170);
    CHECK(counts.generations == 3);
    CHECK(counts.stops == 1);
    CHECK(std::adjacent_find(records.begin(), records.end(), std::greater_equal{}) == records.end());
    CHECK(records.back() == result.fitness);
}
