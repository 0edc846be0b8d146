#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>
#include <cairn/encodings/permutation.hpp>

#include <cmath>
#include <functional>
#include <set>
#include <vector>

using cairn::bit_string;
using cairn::bits;
using cairn::stop_reason;

namespace {

using plain_function = std::function<double(const bit_string&)>;

} // namespace

TEST_CASE("calls that fail at random do not hide the optimum of a small space") {
    const double share = GENERATE(0.1, 0.6);
    for (int seed = 0; seed < (share < 0.5 ? 100 : 20); ++seed) {
        cairn::random_engine chance(seed + 1000);
        const auto flaky = [&](const auto& x) { return chance.chance(share) ? NAN : toy::ones(x); };
        const cairn::options settings{.seed = seed, .batch = 1 + seed % 2 * 7};
        const auto result = cairn::maximize(bits(10), flaky, settings);
        REQUIRE((result.fitness == 10 && result.stop == stop_reason::exhausted && !result.noisy));
        if (seed < 2) REQUIRE(cairn::maximize(cairn::integers(2, 0, 5), flaky, settings).fitness == 10);
    }
}

TEST_CASE("a user's optimizer has its failed candidates tried again") {
    struct counting {
        int* failures;
        cairn::task<> search(cairn::context<bits>& run) const {
            for (;;) {
                const auto scored = co_await run.evaluate(run.space().random(run.random()));
                *failures += scored.score.failed() ? 1 : 0;
            }
        }
    };
    cairn::random_engine chance{1};
    const plain_function flaky = [&](const bit_string& x) { return chance.chance(0.2) ? NAN : toy::ones(x); };
    int failures = 0;
    cairn::maximize(bits(40), flaky, counting{&failures}, {.max_evaluations = 2000});
    CHECK(failures < 20);
}

TEST_CASE("an optimum that failed for a while is not written off") {
    int refusals = 3;
    const plain_function shy = [&](const bit_string& x) {
        return x.count() == 40 && refusals-- > 0 ? NAN : toy::ones(x);
    };
    CHECK(cairn::maximize(bits(40), shy, {.max_evaluations = 20'000, .target = 40}).fitness == 40);
}

TEST_CASE("a region that always fails is seldom tried twice, and is no outage") {
    std::vector<bit_string> failed;
    const plain_function fenced = [&](const bit_string& x) {
        if (x.count() >= 20) failed.push_back(x);
        return x.count() < 20 ? toy::ones(x) : NAN;
    };
    const bool by_default = GENERATE(true, false);
    const cairn::options settings{.max_evaluations = 3000};
    const cairn::summary<bit_string> result =
        by_default ? cairn::summary{cairn::maximize(bits(50), fenced, settings)}
                   : cairn::maximize(bits(50), fenced, toy::sampler{}, settings);
    CHECK((result.fitness == 19 && result.stop == stop_reason::evaluations));
    std::set<std::uint64_t> distinct;
    for (const bit_string& x : failed) distinct.insert(x.words()[0]);
    CHECK(distinct.size() > 500);
    CHECK(failed.size() - distinct.size() < 120);
}

TEST_CASE("a long outage ends the run and keeps the best, and a short one passes") {
    const int batch = GENERATE(1, 32);
    const auto with_outage_of = [&](int length, const auto& space) {
        int calls = 0;
        const auto served = [&](const auto& x) {
            return ++calls > 40 && calls <= 40 + length ? NAN : toy::ones(x);
        };
        return cairn::maximize(space, served, {.max_evaluations = 1000, .batch = batch});
    };
    const auto check = [&](const auto& space) {
        const auto ended = with_outage_of(1000, space);
        CHECK((ended.stop == stop_reason::outage && ended.evaluations < 180 &&
               ended.fitness == toy::ones(ended.best)));
        CHECK(with_outage_of(40, space).stop == stop_reason::evaluations);
    };
    const plain_function down = [](const bit_string& /*x*/) { return NAN; };
    const cairn::starting_from known{std::vector{bit_string(50)}, std::vector{1.0}};
    CHECK(cairn::maximize(bits(50), down, {.max_evaluations = 1000}, known).stop == stop_reason::outage);
    int working = 20;
    const plain_function expiring = [&](const bit_string& x) { return working-- > 0 ? toy::ones(x) : NAN; };
    CHECK(cairn::maximize(bits(50), expiring, {.max_evaluations = 60}).stop == stop_reason::outage);
    check(bits(50));
    check(cairn::reals(5, 0, 1));
    check(cairn::permutation(9));
}
