#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/io/read_journal.hpp>

#include <csignal>

#include <sys/resource.h>

using cairn::bit_string;
using cairn::bits;

namespace {

/// Runs on one journal, counting the calls of the latest.
struct journaled {
    scratch_folder folder;
    std::string file = folder / "run.journal";
    int calls = 0;
    std::vector<bit_string> seen;

    auto run(cairn::options settings, toy::climber method = {}) {
        calls = 0;
        seen.clear();
        settings.journal = file;
        const auto counted = [this](const bit_string& x) { return ++calls, toy::ones(x); };
        return cairn::maximize(bits(64), counted, method, settings, toy::recorder(seen));
    }

    void rewrite(const std::string& bytes) const { folder.write("run.journal", bytes); }
};

} // namespace

TEST_CASE_METHOD(
    journaled,
    "a finished run replays with only two calls to check the function, and a larger budget extends it") {
    const auto first = run({.max_evaluations = 100, .batch = 4});
    const auto again = run({.max_evaluations = 100});
    CHECK(calls == 2);
    CHECK(again.best == first.best);
    CHECK(again.evaluations == 100);
    CHECK(again.batch == 4);
    CHECK(run({.max_evaluations = 40}).evaluations == 40);

    CHECK(run({.max_evaluations = 250}).evaluations == 250);
    CHECK(calls == 150 + 2);
    std::vector<bit_string> unbroken;
    cairn::maximize(bits(64), toy::ones, toy::climber{},
                    {.max_evaluations = 250, .batch = 4, .horizon = cairn::limits{.evaluations = 100}},
                    toy::recorder(unbroken));
    CHECK(seen == unbroken);
}

TEST_CASE_METHOD(journaled, "a run that the clock steered replays as it went") {
    run({.max_seconds = 0.02});
    const std::vector<bit_string> first = seen;
    run({.max_evaluations = first.size(), .max_seconds = 1000});
    CHECK(calls == 2);
    CHECK(seen == first);
}

TEST_CASE_METHOD(journaled, "a journal torn at any byte loses only its last record") {
    run({.max_evaluations = 4});
    const std::vector<bit_string> whole = seen;
    const std::string bytes = contents_of(file);
    std::size_t last_kept = 0;
    for (std::size_t length = 0; length < bytes.size(); ++length) {
        rewrite(bytes.substr(0, length));
        const std::size_t kept = cairn::read_journal<bit_string>(file).size();
        run({.max_evaluations = 4});
        REQUIRE(seen == whole);
        REQUIRE((kept >= last_kept && calls + kept == (kept == 0 ? 4 : 4 + 2)));
        last_kept = kept;
        REQUIRE(contents_of(file).size() == bytes.size());
    }
    CHECK(last_kept == 3);
}

TEST_CASE_METHOD(journaled, "only the evaluations that were in flight are repeated") {
    const cairn::options settings{.max_evaluations = 60, .batch = 6, .journal = file};
    {
        cairn::run killed{cairn::direction::maximize, bits(64), toy::climber{}, settings};
        killed.advance(toy::ones, {.evaluations = 20});
        for (int place = 0; const auto next = killed.ask(); ++place)
            if (place % 2 == 1) killed.tell(*next, toy::ones(next->solution));
    }
    CHECK(run(settings).evaluations == 60);
    CHECK(calls == 60 - 20 - 3 + 2);
}

TEST_CASE_METHOD(journaled, "another run's journal is refused and left untouched") {
    run({.seed = 1, .max_evaluations = 10, .journal_label = "v1"});
    rewrite(contents_of(file) + "torn");
    const std::string before = contents_of(file);
    const cairn::options same{.seed = 1, .max_evaluations = 10, .journal = file, .journal_label = "v1"};
    CHECK_THROWS_WITH(run({.seed = 2, .journal_label = "v1"}), mentions("seed"));
    CHECK_THROWS_WITH(run({.seed = 1, .journal_label = "v2"}), mentions("journal_label"));
    CHECK_THROWS_WITH(run({.seed = 1, .batch = 3, .journal_label = "v1"}), mentions("batch"));
    CHECK_THROWS_WITH(cairn::maximize(bits(65), toy::ones, toy::climber{}, same), mentions("problem size"));
    CHECK_THROWS_WITH(cairn::minimize(bits(64), toy::ones, toy::climber{}, same), mentions("direction"));
    CHECK_THROWS_WITH(cairn::maximize(bits(64), toy::ones, toy::sampler{}, same), mentions("optimizer"));
    CHECK_THROWS_WITH(cairn::maximize(cairn::categories(std::vector(64, 2)), toy::ones, toy::climber{}, same),
                      mentions("search space"));
    CHECK(contents_of(file) == before);
}

namespace {

struct renamed_sampler : toy::sampler {
    friend std::string stored_name(std::type_identity<renamed_sampler> /*type*/) { return "sampler"; }
};
struct derived_from_renamed : renamed_sampler {};

} // namespace

TEST_CASE_METHOD(journaled, "a journal knows an optimizer by its stored name, and not by its type") {
    const cairn::options same{.max_evaluations = 10, .journal = file};
    cairn::maximize(bits(64), toy::ones, toy::sampler{}, same);
    const std::string before = contents_of(file);
    CHECK(cairn::maximize(bits(64), toy::ones, renamed_sampler{}, same).evaluations == 10);
    CHECK_THROWS_WITH(cairn::maximize(bits(64), toy::ones, derived_from_renamed{}, same),
                      mentions("optimizer (sampler)"));
    CHECK(contents_of(file) == before);
}

TEST_CASE_METHOD(journaled, "a file that is no sound journal is refused and left untouched") {
    run({.max_evaluations = 10});
    std::string damaged = contents_of(file);
    damaged[damaged.size() / 2] ^= 1;
    for (const auto& [bytes, cause] : {std::pair<std::string, std::string>{damaged, "damaged at byte"},
                                       {"my thesis\n", "not a cairn journal"},
                                       {"cairn journal 3\n...", "newer cairn"}}) {
        rewrite(bytes);
        CHECK_THROWS_WITH(run({.max_evaluations = 10}), mentions(cause));
        CHECK(contents_of(file) == bytes);
    }
}

TEST_CASE_METHOD(journaled, "a journal in use is refused") {
    const cairn::run holder{cairn::direction::maximize, bits(64), toy::climber{}, {.journal = file}};
    CHECK_THROWS_WITH(run({}), mentions("in use"));
}

TEST_CASE_METHOD(journaled, "stored evaluations are reused when the optimizer proposes others") {
    const auto first = run({.max_evaluations = 200});
    const auto changed = run({.max_evaluations = 230}, toy::climber{.stride = 2});
    CHECK(calls == 30 + 2);
    CHECK(changed.evaluations == 230);
    CHECK(changed.fitness >= first.fitness);

    const auto again = run({.max_evaluations = 230}, toy::climber{.stride = 2});
    CHECK(calls == 2);
    CHECK(again.fitness == changed.fitness);
    CHECK(run({.max_evaluations = 50}, toy::climber{.stride = 2}).evaluations == 50);
}

TEST_CASE_METHOD(journaled, "a full disk is an error that leaves the best so far, and a sound journal") {
    cairn::run filling{
        cairn::direction::maximize, bits(64), toy::climber{}, {.max_evaluations = 99, .journal = file}};
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{2000, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    std::string message;
    try {
        filling.finish(toy::ones);
    } catch (const std::system_error& error) {
        message = error.what();
    }
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK_THAT(message, mentions("cannot write the journal"));
    const auto so_far = filling.result();
    CHECK(so_far.fitness == toy::ones(so_far.best));
    CHECK(cairn::read_journal<bit_string>(file).size() == static_cast<std::size_t>(so_far.evaluations - 1));
}

TEST_CASE_METHOD(journaled, "a journal of format 1, spelled out field by field, opens in another release") {
    using cairn::to_bytes;
    using size = std::uint64_t;
    const auto frame = cairn::detail::framed;
    const std::string header =
        to_bytes(std::uint32_t{1}, size{64}, cairn::detail::fingerprint(bits(64)), 0, size{0},
                 std::string{"gone"}, std::string{}, size{1}, true, size{50}, false, false, false, false);
    const std::string record =
        to_bytes(size{0}, 0.5, 0.0, size{64}, size{1}, ~size{0}, 64.0, 0.0, 1.0, false);
    rewrite("cairn journal 1\n" + frame(header) + frame(record));
    const auto result = run({.max_evaluations = 10});
    CHECK(result.fitness == 64);
    CHECK(calls == 9 + 2);
    CHECK(cairn::detail::checksum("123456789") == 0xcbf43926);
}
