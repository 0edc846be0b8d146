#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/io/csv_history.hpp>
#include <cairn/io/ioh_log.hpp>

#include <cmath>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

namespace {

/// Runs five evaluations whose outcomes are a failure, a violation, and the values 5, 2.5 and 9.
void run_five(std::size_t size, auto&& watcher, cairn::direction goal = cairn::direction::minimize) {
    const std::vector<cairn::constrained> script{{std::nan("")}, {1, 3}, {5}, {2.5}, {9}};
    std::size_t next = 0;
    cairn::make_run(goal, cairn::bits(size), toy::sampler{}, {.max_evaluations = 5}, watcher)
        .finish([&](const auto& /*x*/) {
            return cairn::outcome<cairn::bit_string>{script[next].value, script[next++].violation, 2,
                                                     cairn::bit_string(size)};
        });
}

/// The rows after the header, without their seconds.
std::vector<std::string> timeless_rows(const std::filesystem::path& file) {
    std::istringstream lines{contents_of(file)};
    std::vector<std::string> rows;
    for (std::string row; std::getline(lines, row);) {
        const std::size_t first = row.find(',');
        rows.push_back(row.erase(first, row.find(',', first + 1) - first));
    }
    return {rows.begin() + 1, rows.end()};
}

} // namespace

TEST_CASE("a history has a row for each evaluation, or each improvement") {
    const scratch_folder folder;
    const auto file = folder.write("history.csv", "an older run");
    cairn::csv_history all{file, cairn::history_rows::evaluations};
    CHECK(contents_of(file) == "an older run");
    run_five(2, all);
    CHECK(contents_of(file).starts_with(
        "evaluation,seconds,cost,value,violation,best_value,best_violation,solution,x0,x1\n"));
    CHECK(timeless_rows(file) == std::vector<std::string>{"1,2,,0,,0,0 0,0,0", "2,4,1,3,1,3,0 0,0,0",
                                                          "3,6,5,0,5,0,0 0,0,0", "4,8,2.5,0,2.5,0,0 0,0,0",
                                                          "5,10,9,0,2.5,0,0 0,0,0"});
    run_five(2, cairn::csv_history{file});
    CHECK(timeless_rows(file).size() == 4);
}

TEST_CASE("a history has a row for each generation") {
    const scratch_folder folder;
    cairn::maximize(cairn::bits(1), toy::ones, toy::sampler{}, {.max_evaluations = 120, .noisy = false},
                    cairn::csv_history{folder / "history.csv", cairn::history_rows::generations});
    CHECK(timeless_rows(folder / "history.csv").size() == 2);
    CHECK_THAT(contents_of(folder / "history.csv"), mentions("\n2,100,"));
    CHECK_THAT(contents_of(folder / "history.csv"), mentions(",50,1,0."));
}

TEST_CASE("a history has a column for each variable of a product, and rows of one length") {
    const scratch_folder folder;
    cairn::csv_history history{folder / "history.csv"};
    using solution = std::tuple<cairn::bit_string, std::vector<double>>;
    for (const std::vector<double>& reals : {std::vector{-0.5, 1e-9}, {2}, {1, 2, 3}}) {
        const cairn::individual<solution> x{{cairn::bit_string{"10"}, reals}, {1}};
        history.on_evaluation<solution>({x.solution, x.score, true, x, {}});
    }
    CHECK_THAT(contents_of(folder / "history.csv"),
               mentions(",solution,x0,x1,x2,x3\n") && mentions(",1 0 | -0.5 1e-09,1,0,-0.5,1e-09\n") &&
                   mentions(",1 0 | 2,1,0,2,\n") && mentions(",1 0 | 1 2 3,,,,\n"));
}

TEST_CASE("a file is replaced whole, behind its link and with its permissions") {
    namespace fs = std::filesystem;
    const scratch_folder folder;
    fs::permissions(folder.write("file", "a long old text"), fs::perms::owner_all);
    fs::create_symlink("file", folder / "link");
    cairn::detail::write_file(folder / "link", "new");
    CHECK(contents_of(folder / "file") == "new");
    CHECK(fs::status(folder / "file").permissions() == fs::perms::owner_all);
    CHECK(std::distance(fs::directory_iterator{folder.path()}, {}) == 2);
    fs::create_symlink("loop", folder / "loop");
    CHECK_THROWS_WITH(cairn::detail::write_file(folder / "loop", ""), mentions("loop"));
}

TEST_CASE("a solution stays text in a history, and a full disk is an error") {
    const scratch_folder folder;
    cairn::csv_history history{folder / "history.csv"};
    const cairn::individual<std::string> formula{"=SUM(A1,\"b\")", {1}};
    history.on_evaluation<std::string>({formula.solution, formula.score, true, formula, {}});
    CHECK(contents_of(folder / "history.csv").ends_with(",\"'=SUM(A1,\"\"b\"\")\"\n"));
    CHECK_THROWS_WITH(cairn::csv_history{folder / "missing/history.csv"},
                      mentions("history.csv: cannot be written"));
    CHECK_THROWS_WITH(run_five(2, cairn::csv_history{"/dev/full"}), mentions("cannot be written"));
}

TEST_CASE("runs are logged as IOHprofiler lays them out") {
    const scratch_folder folder;
    cairn::ioh_log log{folder.path(), "mboa", "a \"test\""};
    run_five(2, log.watch(cairn::bits(2), {.id = 7, .name = "trap"}));
    run_five(3, log.watch(cairn::bits(3), {.id = 7, .name = "trap"}));
    run_five(2, log.watch(cairn::bits(2), {.id = 7, .name = "trap", .instance = 4}));

    const std::string block =
        "evaluations raw_y violation\n1 1.7976931348623157e+308 1.7976931348623157e+308\n"
        "2 1.7976931348623157e+308 3\n3 5 0\n4 2.5 0\n5 2.5 0\n";
    CHECK(contents_of(folder / "mboa/data_f7_trap/IOHprofiler_f7_DIM2.dat") == block + block);
    CHECK(nlohmann::json::parse(contents_of(folder / "mboa/IOHprofiler_f7_trap.json")) ==
          nlohmann::json::parse(R"({
        "version": "0.3.22", "suite": "unknown_suite", "function_id": 7, "function_name": "trap", "maximization": false,
        "algorithm": {"name": "mboa", "info": "a \"test\""}, "attributes": ["evaluations", "raw_y", "violation"],
        "scenarios": [
            {"dimension": 2, "path": "data_f7_trap/IOHprofiler_f7_DIM2.dat", "runs": [
                {"instance": 1, "evals": 5, "best": {"evals": 4, "y": 2.5, "x": [0, 0]}},
                {"instance": 4, "evals": 5, "best": {"evals": 4, "y": 2.5, "x": [0, 0]}}]},
            {"dimension": 3, "path": "data_f7_trap/IOHprofiler_f7_DIM3.dat", "runs": [
                {"instance": 1, "evals": 5, "best": {"evals": 4, "y": 2.5, "x": [0, 0, 0]}}]}]})"));
    CHECK_THROWS_WITH(
        run_five(2, log.watch(cairn::bits(2), {.id = 7, .name = "trap"}), cairn::direction::maximize),
        mentions("one direction"));
}

TEST_CASE("a log overwrites nothing, stays in its folder, and counts a run that found nothing") {
    const scratch_folder folder;
    for (const char* expected : {"___up", "___up-1"}) {
        cairn::ioh_log log{folder.path(), "../up"};
        cairn::maximize(
            cairn::bits(2), [](const auto& /*x*/) { return std::nan(""); }, toy::sampler{},
            {.max_evaluations = 9}, log.watch(cairn::bits(2), {.name = "a/b\xff"}));
        CHECK(log.folder() == folder / expected);
        CHECK(contents_of(log.folder() / "data_f1_a_b_/IOHprofiler_f1_DIM2.dat") ==
              "evaluations raw_y violation\n1 -1.7976931348623157e+308 1.7976931348623157e+308\n"
              "9 -1.7976931348623157e+308 1.7976931348623157e+308\n");
    }
}
