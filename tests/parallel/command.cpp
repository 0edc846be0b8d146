#include "parallel/programs.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/parallel/command.hpp>

#include <cmath>
#include <csignal>
#include <cstdlib>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

TEST_CASE("a program gets each part on a line, with every digit") {
    const scratch_folder folder;
    cairn::command program = script("cat >" + (folder / "input").string() + "; echo 7");
    CHECK(program(std::tuple{cairn::bit_string{"011"}, std::vector{0.1, -1.0 / 3}}).value == 7);
    CHECK(contents_of(folder / "input") == "0 1 1\n0.1 -0.3333333333333333\n");
}

TEST_CASE("arguments reach the program as they are, with no shell between") {
    cairn::command program{
        {"awk", "BEGIN { print length(ARGV[1]) + 100 * ARGC; exit }", "$HOME; \"a b\" *", "", "\"q\""}};
    CHECK(program(any_solution).value == 414);
    cairn::command quoted{{"awk", "BEGIN { print length(ARGV[1]); exit }", "\"q\""}};
    CHECK(quoted(any_solution).value == 3);
}

TEST_CASE("the answer is the last line, however it is dressed") {
    for (const char* output :
         {"-2.5", "-2.5\\r\\n", "log 1\\n \\t-25E-1 \\n\\n", "50%%\\r-2.5\\r", "\\357\\273\\277-2.5\\n"})
        CHECK(script(std::string{"printf -- '"} + output + "'")(any_solution).value == -2.5);
    CHECK(script("echo +inf")(any_solution).value == HUGE_VAL);
    CHECK(script("echo 3 0.5", {.constrained = true})(any_solution).violation == 0.5);
}

TEST_CASE("a number is read as the common languages print it") {
    using cairn::detail::answer_in;
    const std::vector<std::pair<double, std::vector<std::string>>> spellings{
        {2.13360777e-167, {"2.13360777-167"}},
        {-1e300, {"-0.1000+301"}},
        {1000,
         {"1.0D+03", "1d3", "1.0Q3", "1.0f3", "1.E3", "1.*^3", "1000.", "+1000", "1000n", "1000L",
          "np.int64(1000)"}},
        {0.5,
         {".5", "0x1p-1", "0X.8P+0", "[1] 0.5", "[1] \"0.5\"", "ans = 0.5000", "np.float64(0.5)",
          "Float16(0.5)", "[0.5]", "[[0.5]]", "array([0.5])", "Decimal('0.5')",
          "tensor(0.5000, device='cuda:0', grad_fn=<SumBackward0>)",
          "tf.Tensor(0.5, shape=(), dtype=float32)"}},
        {-0.015, {"−1.5E−02"}},
        {HUGE_VAL,
         {"Infinity", "+Inf", "Inf32", "1.#INF", "1.#INF00e+000", "+inf.0", "∞", "1e400", "0.01e99999999999",
          "0x1p9999"}},
        {-HUGE_VAL, {"-Inf", "-1.#INF00", "-1.0+400"}},
        {0, {"1e-400", "-1000e-99999999999", "0e999", "0x1p-9999", "0." + std::string(400, '0') + '1'}},
        {5e-324, {"4.9406564584124654-324"}},
        {0x1p60,
         {"1152921504606846976", "1152921504606846976.000000", "1152921504606847000",
          "1.152921504606847e+18"}},
        {1e23, {"99999999999999991611392", "100000000000000000000000"}}};
    for (const auto& [value, lines] : spellings)
        for (const std::string& line : lines) {
            CAPTURE(line);
            const auto answer = answer_in(line, 0);
            REQUIRE(answer);
            CHECK(answer->value == value);
            CHECK_FALSE(answer->rounded);
        }
    for (const char* line :
         {"2 0.5", "2.0, 0.5", "[1] 2.0 0.5", "[2.  0.5]", "(np.float64(2.0), np.float64(0.5))"}) {
        CAPTURE(line);
        const auto answer = answer_in(line, 1);
        CHECK((answer && answer->value == 2 && answer->further == std::vector{0.5}));
    }
    for (const char* line : {"2024-123",  "1.5-3",  "3/4",    "50%",     "1e",  ".",        "-",    "1.#IND",
                             "-nan(ind)", "NaN32",  "[1] NA", "exit(1)", "(5)", "step = 5", "[1.5", "1.5]",
                             "[1, 2]",    "1, 234", "1.2.3",  "info",    "5d",  "1.5L"}) {
        CAPTURE(line);
        CHECK_FALSE(answer_in(line, 0));
    }
    CHECK_FALSE(answer_in("1,5", 1));
}

TEST_CASE("a whole number that no double holds is not rounded in silence") {
    for (const std::string number : {"1700000000000000001", "-9007199254740993", "1700000000000000100.0"})
        CHECK_THROWS_WITH(script("echo " + number)(any_solution),
                          mentions(number) && mentions("subtract an offset"));
    CHECK(cairn::detail::answer_in(std::string(400, '9'), 0)->rounded);
    CHECK(script("echo 1700000000000000000")(any_solution).value == 1.7e18);
}

TEST_CASE("a program may ignore a long input, and print much before its answer") {
    CHECK(script("yes | head -c 3000000; yes | head -c 3000000 >&2; echo 4")(std::vector(300'000, 1)).value ==
          4);
}

TEST_CASE("each failure has its cause") {
    CHECK(cause_of("echo 1; echo out of memory >&2; exit 3") == "exit status 3; it said: out of memory");
    CHECK(cause_of("echo 1; kill -9 $$") == "killed by signal 9");
    CHECK(cause_of("echo 1; sleep 60", {.timeout = 0.05}) == "timed out after 0.05 s");
    CHECK(cause_of("yes", {.timeout = 0.05}) == "timed out after 0.05 s");
    for (const std::string output : {"", "nan", "12 apples", "1 2", "+-1", "0x10"})
        CHECK(cause_of("echo " + output) == "printed \"" + output + "\" in place of a number");
    for (const std::string output : {"1,5", "1,234"})
        CHECK_THAT(cause_of("echo " + output), mentions(output + "\" in place of a number (a comma may"));
    CHECK_THAT(cause_of("echo '******'"), mentions("field is too narrow"));
    CHECK_THAT(cause_of("echo 1", {.constrained = true}), mentions("a value and a violation"));

    const scratch_folder folder;
    std::filesystem::permissions(folder.write("plain", "echo 1\n"), std::filesystem::perms::owner_all);
    cairn::command without_interpreter{{folder / "plain"}};
    CHECK(std::isnan(without_interpreter(any_solution).value));
    CHECK_THAT(without_interpreter.failures().at(0).cause, mentions("could not be started"));
    CHECK(::waitpid(-1, nullptr, WNOHANG) == -1);
}

TEST_CASE("a run goes on past failures, unless nothing succeeds") {
    std::int64_t logged = 0;
    cairn::command flaky{{"awk", "$1 == 1 { exit 1 } { print $2 + $3 }"},
                         {.give_up_after = 10, .on_failure = [&](const auto& /*failure*/) { ++logged; }}};
    const auto result =
        cairn::maximize(cairn::bits(3), flaky, toy::sampler{}, {.max_evaluations = 60, .threads = 4});
    CHECK(to_string(result.best) == "011");
    CHECK(logged > 10);
    CHECK(logged == flaky.failure_count());

    cairn::command broken{{"false"}, {.give_up_after = 10}};
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits(3), broken, toy::sampler{}),
                      mentions("never succeeded; last: exit status 1"));
    CHECK(broken.failure_count() == 10);
}

TEST_CASE("several programs run at once") {
    // Each answers only when all four have begun.
    const scratch_folder folder;
    cairn::command meeting =
        script("cd " + folder.path().string() +
                   "; touch $$; until [ $(ls | wc -l) = 4 ]; do sleep 0.01; done; echo 1",
               {.timeout = 30});
    cairn::maximize(cairn::bits(3), meeting, toy::sampler{}, {.max_evaluations = 4, .threads = 4});
    CHECK(meeting.failure_count() == 0);
}

TEST_CASE("nothing that a program started outlives its evaluation") {
    const scratch_folder folder;
    CHECK(script(brood(folder / "answered") + "echo 1")(any_solution).value == 1);
    CHECK(survivors(folder / "answered") == 0);
    CHECK_THAT(cause_of(brood(folder / "late") + "trap '' TERM; wait", {.timeout = 1}),
               mentions("timed out"));
    CHECK(survivors(folder / "late") == 0);
}

TEST_CASE("nothing that a program started outlives a run that is killed") {
    const scratch_folder folder;
    const pid_t run = ::fork();
    REQUIRE(run >= 0);
    if (run == 0)
        ::_exit(static_cast<int>(script(brood(folder / "brood") + "wait; echo 0")(any_solution).value));
    REQUIRE(eventually([&] { return std::filesystem::exists(folder / "brood"); }));
    CHECK(survivors(folder / "brood") == 4);
    ::kill(run, SIGKILL);
    ::waitpid(run, nullptr, 0);
    CHECK(eventually([&] { return survivors(folder / "brood") == 0; }));
}

TEST_CASE("a command that cannot work is refused at once") {
    CHECK_THROWS_WITH(cairn::command({}), mentions("needs a program"));
    CHECK_THROWS_WITH(cairn::command({"no-such-program"}), mentions("not on the PATH"));
    CHECK_THROWS_WITH(cairn::command({"/"}), mentions("not executable"));
    CHECK_THROWS_WITH(script("true", {.timeout = 0}), mentions("timeout"));
}

TEST_CASE("a program's input is kept in the folder that TMPDIR names, and leaves nothing there") {
    const scratch_folder folder;
    const char* before = std::getenv("TMPDIR");
    const std::string restored = before != nullptr ? before : "/tmp";
    cairn::command program = script("read one two; echo $two");
    ::setenv("TMPDIR", (folder / "absent").c_str(), 1);
    CHECK_THROWS_WITH(program(any_solution), mentions("absent (TMPDIR)"));
    std::filesystem::create_directory(folder / "absent");
    CHECK(program(any_solution).value == 2);
    CHECK(std::filesystem::is_empty(folder / "absent"));
    ::setenv("TMPDIR", "", 1);
    CHECK(program(any_solution).value == 2);
    ::setenv("TMPDIR", restored.c_str(), 1);
}
