#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/io/read_journal.hpp>

#include <cmath>
#include <functional>
#include <vector>

using cairn::bit_string;
using cairn::bits;
using cairn::stop_reason;

namespace {

/// Runs on one journal, with a function that the test may change in between.
struct changing {
    scratch_folder folder;
    std::string file = folder / "run.journal";
    std::function<double(const bit_string&)> function = toy::ones;
    cairn::random_engine noise{7};
    int calls = 0;
    std::vector<bit_string> seen;

    template <class Optimizer = toy::climber>
    cairn::summary<bit_string> run(cairn::options settings, Optimizer method = {}) {
        calls = 0;
        seen.clear();
        settings.journal = file;
        const auto counted = [this](const bit_string& x) { return ++calls, function(x); };
        return cairn::maximize(bits(64), counted, method, settings, toy::recorder(seen));
    }

    void add_noise(double shift) {
        function = [this, shift](const bit_string& x) { return toy::ones(x) + shift + noise.normal(); };
    }

    void check_refusal() {
        const std::string before = contents_of(file);
        CHECK_THROWS_WITH(run({.max_evaluations = 500}), mentions("run.journal: the function has changed"));
        CHECK(calls <= 2);
        CHECK(contents_of(file) == before);
    }
};

} // namespace

TEST_CASE_METHOD(changing, "a journal is refused when the function has changed, wherever it has") {
    const double best = run({.max_evaluations = 200}).fitness;
    SECTION("everywhere") {
        function = [](const bit_string& x) { return toy::ones(x) + 42; };
    }
    SECTION("by a little") {
        function = [](const bit_string& x) { return toy::ones(x) + 1e-9; };
    }
    SECTION("only at the best") {
        function = [=](const bit_string& x) { return std::min(toy::ones(x), best - 1); };
    }
    SECTION("all but at the best") {
        function = [=](const bit_string& x) { return 2 * toy::ones(x) - best; };
    }
    SECTION("also where it is said to be noisy") {
        function = [](const bit_string& x) { return toy::ones(x) + 42; };
        CHECK_THROWS_WITH(run({.max_evaluations = 500, .noisy = true}), mentions("has changed"));
    }
    SECTION("by becoming noisy") { add_noise(0); }
    check_refusal();
}

TEST_CASE_METHOD(changing,
                 "a noisy journal replays to the same answer, and is refused when the mean has moved") {
    add_noise(0);
    const auto first = run({.max_evaluations = 300, .batch = GENERATE(1, 8)});
    for (int again = 0; again < 50; ++again) {
        const auto replayed = run({.max_evaluations = 300});
        REQUIRE((calls == 2 && replayed.noisy && replayed.best == first.best &&
                 replayed.fitness == first.fitness));
    }
    for (const int budget : {500, 700, 700, 400}) {
        const auto changed = run({.max_evaluations = budget});
        CHECK((changed.noisy && changed.evaluations == budget));
        CHECK(changed.fitness == Approx(toy::ones(changed.best)).margin(1.5));
    }
    add_noise(10);
    check_refusal();
}

TEST_CASE_METHOD(changing, "noise that a journal has not seen yet is no change") {
    add_noise(0);
    CHECK_FALSE(run({.max_evaluations = 8}).noisy);
    const auto measured = run({.max_evaluations = 8});
    CHECK((measured.noisy && measured.standard_error > 0 && calls == 2));
    const auto longer = run({.max_evaluations = 300});
    CHECK((longer.noisy && calls == 292 + 2));
    CHECK(run({.max_evaluations = 300}).fitness == longer.fitness);
}

TEST_CASE_METHOD(changing, "a function that only wins or loses has not changed when it loses") {
    function = [this](const bit_string& /*x*/) { return noise.chance(0.8) ? 1 : 0; };
    for (int seed = 0; seed < 30; ++seed) {
        file = folder / std::to_string(seed);
        run({.seed = seed, .max_evaluations = 100});
        CHECK_NOTHROW(run({.seed = seed, .max_evaluations = 100}));
    }
}

TEST_CASE_METHOD(changing, "a change shows also in a function that improves solutions at random") {
    const auto shifted_by = [&](double shift) {
        const auto tinkering = [&](bit_string x) {
            x.flip(noise.below(64));
            return cairn::outcome<bit_string>{.value = toy::ones(x) + shift, .improved = x};
        };
        return cairn::maximize(bits(64), tinkering, toy::climber{}, {.max_evaluations = 100, .journal = file})
            .fitness;
    };
    const double first = shifted_by(0);
    for (int again = 0; again < 20; ++again) REQUIRE(shifted_by(0) == first);
    CHECK_THROWS_WITH(shifted_by(-1000), mentions("the function has changed"));
}

TEST_CASE_METHOD(changing, "a journal keeps what rounding has done") {
    const auto resumed = [&](auto whole, std::int64_t budget) {
        return cairn::maximize(bits(64), whole, toy::sampler{}, {.max_evaluations = budget, .journal = file});
    };
    const auto hopeless = [](const bit_string& /*x*/) { return -INT64_MAX; };
    resumed(hopeless, 10);
    CHECK(resumed(hopeless, 20).evaluations == 20);
    file += "2";
    const auto huge = [](const bit_string& x) { return 1'700'000'000'000'000'000 + x.count(); };
    for (int again = 0; again < 10; ++again) CHECK_THROWS_AS(resumed(huge, 5), std::range_error);
}

TEST_CASE_METHOD(changing, "a wide batch resumes as an unbroken run, wherever calls were lost") {
    struct brief {
        cairn::task<> search(cairn::context<bits>& run) const {
            for (int generation = 0; generation < 30; ++generation) {
                std::vector<bit_string> drawn(generation % 2 == 0 ? 50 : 7);
                for (bit_string& x : drawn) x = run.space().random(run.random());
                co_await run.evaluate_all(std::move(drawn));
            }
        }
    };
    function = [](const bit_string& x) { return x[0] && x[1] && x[2] ? NAN : toy::ones(x); };
    std::vector<bit_string> unbroken;
    cairn::maximize(bits(64), function, brief{}, {.batch = 32}, toy::recorder(unbroken));
    for (std::int64_t lost = 1; lost < std::ssize(unbroken); lost += 37) {
        file = folder / std::to_string(lost);
        {
            cairn::run killed{cairn::direction::maximize, bits(64), brief{}, {.batch = 32, .journal = file}};
            while (const auto next = killed.ask())
                if (next->ticket != lost) killed.tell(*next, function(next->solution));
        }
        for (int again = 0; again < 2; ++again) {
            run({}, brief{});
            REQUIRE(seen == unbroken);
        }
    }
}

TEST_CASE_METHOD(changing, "after an outage a run resumes as if there had been none") {
    const int batch = GENERATE(1, 8);
    const cairn::options settings{.max_evaluations = 400, .batch = batch};
    std::vector<bit_string> unbroken;
    cairn::maximize(bits(64), toy::ones, toy::climber{}, settings, toy::recorder(unbroken));

    function = [this](const bit_string& x) { return calls > 20 ? NAN : toy::ones(x); };
    const auto broken = run(settings);
    CHECK(broken.stop == stop_reason::outage);
    function = [](const bit_string& /*x*/) { return NAN; };
    const auto still = run(settings);
    CHECK((still.stop == stop_reason::outage && calls == 2 && still.fitness == broken.fitness));

    function = toy::ones;
    for (const int live : {380, 0}) {
        CHECK(run(settings).stop == stop_reason::evaluations);
        CHECK(seen == unbroken);
        CHECK(calls == live + 2);
    }
}

TEST_CASE_METHOD(changing, "failures are tried again once the function is mended, and not before") {
    const bool all = GENERATE(true, false);
    function = [=](const bit_string& x) { return all || x[0] ? NAN : toy::ones(x); };
    run({.max_evaluations = 40}, toy::sampler{});
    const auto failed =
        std::ranges::count_if(seen, [&](const bit_string& x) { return std::isnan(function(x)); });
    run({.max_evaluations = 40}, toy::sampler{});
    CHECK(calls == (all ? 40 : 2));

    function = toy::ones;
    const auto mended = run({.max_evaluations = 40}, toy::sampler{});
    CHECK((mended.feasible && mended.evaluations == 40 && calls == failed + (all ? 0 : 2)));
    CHECK(run({.max_evaluations = 40}, toy::sampler{}).best == mended.best);
    CHECK(calls == 2);
}

TEST_CASE_METHOD(changing, "a run that met its target goes on to a higher one, without starting afresh") {
    run({.max_evaluations = 2000, .target = 45});
    const std::vector<bit_string> first = seen;
    CHECK(run({.max_evaluations = 2000, .target = 55}).fitness == 55);
    CHECK(std::equal(first.begin(), first.end(), seen.begin()));
    CHECK(run({.max_evaluations = 2000, .target = 50}).fitness == 50);
    CHECK(calls == 2);
}

TEST_CASE_METHOD(changing, "an optimizer that no longer follows its journal starts from the best in it") {
    struct heir {
        bool improved = false;
        cairn::task<> search(cairn::context<bits>& run) const {
            if (!improved) co_await toy::sampler{}.search(run);
            for (bit_string x = run.best() ? run.best()->solution : bit_string(64);;) {
                x.set(run.random().below(64), true);
                co_await run.evaluate(x);
            }
        }
    };
    const auto first = run({.max_evaluations = 100}, heir{});
    const auto taken_up = run({.max_evaluations = 120}, heir{true});
    CHECK((calls == 20 + 2 && taken_up.fitness > first.fitness));
    const std::vector<bit_string> course = seen;
    run({.max_evaluations = 130}, heir{true});
    CHECK(calls == 10 + 2);
    CHECK(std::equal(course.begin(), course.end(), seen.begin()));
    CHECK(cairn::read_journal<bit_string>(file).size() == 130);
}

TEST_CASE_METHOD(changing, "a check that throws leaves the journal's best in the run") {
    const auto first = run({.max_evaluations = 50});
    cairn::run again{cairn::direction::maximize,
                     bits(64),
                     toy::climber{},
                     {.max_evaluations = GENERATE(50, 99), .journal = file}};
    struct {
        void on_evaluation(const cairn::evaluation_event<bit_string>& /*event*/) {}
        void on_generation(const cairn::generation_event& /*event*/) {}
        void on_stop(const cairn::stop_event& event) { heard = event.reason; }
        stop_reason heard = stop_reason::paused;
    } last;
    again.watch(last);
    CHECK_THROWS_AS(again.finish([](const bit_string&) -> double { throw std::range_error{"gone"}; }),
                    std::range_error);
    CHECK((again.result().best == first.best && again.result().stop == stop_reason::error));
    CHECK(last.heard == stop_reason::error);
}

TEST_CASE("format 2 has room for several objectives and for each constraint") {
    using record = cairn::journal_record<bit_string>;
    record whole;
    whole.items = {.further_values = {4, 5}, .inequalities = {-1}, .equalities = {0, 6}};
    const auto back = cairn::from_bytes<record>(cairn::to_bytes(whole));
    CHECK((back.format == 2 && back.items->further_values == std::vector{4.0, 5.0} &&
           back.items->inequalities == std::vector{-1.0} && back.items->equalities == std::vector{0.0, 6.0}));

    const scratch_folder folder;
    const cairn::journal_header two_goals{.variables = 2,
                                          .space_fingerprint = cairn::detail::fingerprint(bits(2)),
                                          .further_goals = {cairn::direction::minimize}};
    folder.write("fronts", "cairn journal 2\n" + cairn::detail::framed(cairn::to_bytes(two_goals)));
    CHECK_THROWS_WITH(cairn::maximize(bits(2), toy::ones, toy::climber{}, {.journal = folder / "fronts"}),
                      mentions("objectives"));
}
