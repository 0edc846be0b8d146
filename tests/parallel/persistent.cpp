#include "parallel/programs.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/parallel/command.hpp>

#include <cmath>
#include <string>
#include <tuple>
#include <vector>

namespace {

const cairn::command_settings staying{.persistent = true};

/// The values for the inputs 1, 2 and 3, with -1 for a failure.
std::vector<double> three_values(cairn::command& program) {
    std::vector<double> values;
    for (const int x : {1, 2, 3}) {
        const double value = program(x).value;
        values.push_back(std::isnan(value) ? -1 : value);
    }
    return values;
}

} // namespace

TEST_CASE("a persistent program starts once for each thread, and may exit by itself", "[threads]") {
    const scratch_folder folder;
    {
        cairn::command program =
            script("while read a b c; do echo $((a + b + c)); done; sleep 0.05; echo bye >>" +
                       (folder / "left").string(),
                   staying);
        CHECK(cairn::maximize(cairn::bits(3), program, toy::sampler{}, {.max_evaluations = 90, .threads = 3})
                  .fitness == 3);
        CHECK(program(std::tuple{1, std::vector{20, 300}}).value == 321);
        CHECK((program.start_count() <= 3 && program.failure_count() == 0));
    }
    CHECK_THAT(contents_of(folder / "left"), mentions("bye"));
    CHECK(::waitpid(-1, nullptr, WNOHANG) == -1);
}

TEST_CASE("a persistent program may log much, and start slowly") {
    for (const char* text :
         {"echo 7; echo ready; while read x; do echo step $x; sleep 0.05; echo None; echo $x; echo done; "
          "done",
          "while read x; do yes log | head -n 30000; yes | head -c 300000 >&2; echo $x; done",
          "while read x; do printf $x; done",
          "cat | while read x; do echo thinking; sleep 0.1; echo $x; done"}) {
        CAPTURE(text);
        cairn::command program = script(text, staying);
        CHECK(three_values(program) == std::vector{1.0, 2.0, 3.0});
        CHECK(program.start_count() == 1);
    }
    CHECK(script("sleep 0.7; exec cat", {.timeout = 0.5, .persistent = true})(4).value == 4);
    CHECK(script("head -n 1 | wc -w", staying)(std::vector(300'000, 1)).value == 300'000);
}

TEST_CASE("a persistent program that fails for one line goes on with the next") {
    for (const auto& [failing, cause, starts] : std::vector<std::tuple<std::string, std::string, int>>{
             {"echo no memory >&2; exit 3", "exit status 3; it said: no memory", 2},
             {"kill -9 $$", "killed by signal 9", 2},
             {"sleep 60", "timed out after 0.5 s", 2},
             {"echo nan", "printed \"nan\" in place of a number", 1},
             {"echo it diverged", "printed \"it diverged\" in place of a number", 1},
             {"true", "printed \"\" in place of a number", 2},
             {"echo 8; sleep 0.1; echo 9", "printed both 8 and 9 for one line", 2}}) {
        CAPTURE(failing);
        cairn::command program =
            script("while read x; do if [ $x = 2 ]; then " + failing + "; else echo $x; fi; done",
                   {.timeout = 0.5, .persistent = true});
        CHECK(three_values(program) == std::vector{1.0, -1.0, 3.0});
        CHECK_THAT(program.last_failure().cause, mentions(cause));
        CHECK(program.start_count() == starts);
    }
    CHECK(cause_of("echo 1", staying) == "ended before it read its input");
    CHECK(cause_of("echo no module >&2; exit 1", staying) == "exit status 1; it said: no module");
}

TEST_CASE("a program that does not flush, or leaves after an answer, still gives the right values") {
    for (const char* text : {"awk '{ print $1 }'", "sed s/x/y/", "read x; echo $x", "read x; echo $x; exit 1",
                             "x=$(cat); echo $x"}) {
        CAPTURE(text);
        cairn::command program = script(text, staying);
        CHECK(three_values(program) == std::vector{1.0, 2.0, 3.0});
        CHECK(program.start_count() == 3);
    }
    CHECK(script("read x; echo ${#PYTHONUNBUFFERED}", staying)(1).value > 0);
}

TEST_CASE("a second answer is never taken for the next solution's") {
    // With a time limit, bash waits for input in a way that does not show.
    cairn::command unseen{{"bash", "-c", "while read -t 99 x; do echo 8; sleep 0.1; echo 9; done"}, staying};
    CHECK(std::isnan(unseen(1).value));

    const scratch_folder folder;
    const std::string go = (folder / "go").string(), printed = (folder / "printed").string();
    cairn::command program = script("read x; (until [ -e " + go + " ]; do sleep 0.01; done; echo 9; touch " +
                                        printed + ") & echo $x; exec cat",
                                    staying);
    CHECK(program(1).value == 1);
    folder.write("go", "");
    REQUIRE(eventually([&] { return std::filesystem::exists(printed); }));
    CHECK_THROWS_WITH(program(2), mentions("printed 9 after it had answered"));
}

TEST_CASE("nothing that a persistent program started outlives its command") {
    const scratch_folder folder;
    {
        cairn::command program = script(brood(folder / "brood") + "exec cat", staying);
        CHECK(three_values(program) == std::vector{1.0, 2.0, 3.0});
        CHECK(survivors(folder / "brood") == 4);
    }
    CHECK(survivors(folder / "brood") == 0);
}
