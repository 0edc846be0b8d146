#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>

using cairn::bit_string;
using cairn::bits;

namespace {

std::vector<bit_string> unbroken_path(const cairn::options& settings) {
    std::vector<bit_string> seen;
    cairn::maximize(bits(64), toy::ones, toy::climber{}, settings, toy::recorder(seen));
    return seen;
}

/// Runs a climber nested within it, pausing it every `stretch` evaluations.
struct stretcher {
    std::int64_t stretch;

    cairn::task<> search(cairn::context<bits>& run) const {
        cairn::search inner{run, toy::climber{}};
        for (std::int64_t pause = stretch;; pause += stretch) {
            co_await inner.advance({.evaluations = pause});
            REQUIRE(inner.spent().evaluations == pause);
            REQUIRE(run.spent().evaluations == pause);
        }
    }
};

} // namespace

TEST_CASE("a paused run goes on as an unbroken one") {
    const cairn::options settings{.seed = 3, .max_evaluations = 300, .batch = GENERATE(1, 5)};
    cairn::run run{cairn::direction::maximize, bits(64), toy::climber{}, settings};
    std::vector<bit_string> seen;
    run.watch(toy::recorder(seen));
    for (const int pause : {1, 2, 77, 299}) {
        run.advance(toy::ones, {.evaluations = pause});
        CHECK(run.result().evaluations == pause);
        CHECK(run.result().stop == cairn::stop_reason::paused);
    }
    CHECK(run.finish(toy::ones).stop == cairn::stop_reason::evaluations);
    CHECK(seen == unbroken_path(settings));
}

TEST_CASE("the horizon is not the stop") {
    const auto whole = unbroken_path({.max_evaluations = 300});
    const std::vector<bit_string> start(whole.begin(), whole.begin() + 100);
    CHECK(unbroken_path({.max_evaluations = 100, .horizon = cairn::limits{.evaluations = 300}}) == start);
    CHECK(unbroken_path({.max_evaluations = 100}) != start);
}

TEST_CASE("ask and tell take outcomes in any order, with at most a batch out") {
    const cairn::options settings{.seed = 3, .max_evaluations = 300, .batch = 6};
    cairn::run run{cairn::direction::maximize, bits(64), toy::climber{}, settings};
    std::vector<bit_string> seen;
    run.watch(toy::recorder(seen));
    cairn::random_engine random;
    std::vector<cairn::candidate<bit_string>> out;
    std::size_t most_out = 0;
    while (!run.ended()) {
        while (const auto next = run.ask()) out.push_back(*next);
        most_out = std::max(most_out, out.size());
        random.shuffle(out);
        run.tell(out.back(), toy::ones(out.back().solution));
        REQUIRE_THROWS_WITH(run.tell(out.back(), 0), mentions("not yet told"));
        out.pop_back();
    }
    CHECK(most_out == 6);
    CHECK(seen == unbroken_path(settings));
}

TEST_CASE("a nested search proposes the same however often it is paused") {
    const cairn::options settings{.max_evaluations = 200, .batch = GENERATE(1, 4), .noisy = false};
    std::vector<bit_string> often;
    std::vector<bit_string> never;
    cairn::maximize(bits(64), toy::ones, stretcher{7}, settings, toy::recorder(often));
    cairn::maximize(bits(64), toy::ones, stretcher{1000}, settings, toy::recorder(never));
    CHECK(often == never);
    CHECK(often.size() == 200);
}

TEST_CASE("an optimizer may end by itself, nominate its answer, or throw") {
    struct decided {
        bool throws;
        cairn::task<> search(cairn::context<bits>& run) const {
            auto first = co_await run.evaluate(bit_string{"0011"});
            co_await run.evaluate(bit_string{"1111"});
            if (throws) throw std::domain_error{"lost"};
            run.nominate(first);
            run.conclude(cairn::stop_reason::exhausted);
        }
    };
    const auto result = cairn::maximize(bits(4), toy::ones, decided{false});
    CHECK(result.stop == cairn::stop_reason::exhausted);
    CHECK(result.fitness == 2);

    cairn::run run{cairn::direction::maximize, bits(4), decided{true}};
    CHECK_THROWS_AS(run.finish(toy::ones), std::domain_error);
    CHECK(run.result().fitness == 4);
    CHECK(run.result().stop == cairn::stop_reason::error);
}

TEST_CASE("an observer that keeps throwing loses no finished evaluation") {
    cairn::run run{cairn::direction::maximize, bits(9), toy::sampler{}, {.batch = 8}};
    run.watch(cairn::each_evaluation{[](const auto&) { throw std::range_error{"full"}; }});
    std::vector<cairn::candidate<bit_string>> out;
    while (const auto next = run.ask()) out.push_back(*next);
    for (int place = 7; place > 0; --place) run.tell(out[place], place);
    CHECK_THROWS_AS(run.tell(out[0], 0), std::range_error);
    CHECK(run.ended());
    CHECK(run.result().evaluations == 8);
    CHECK(run.result().fitness == 7);
}
