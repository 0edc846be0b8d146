#include "projects.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"

#include <cairn/io/read_best_known.hpp>
#include <cairn/io/read_project.hpp>
#include <cairn/io/schedule_report.hpp>
#include <cairn/io/write_project.hpp>

#include <boost/algorithm/string.hpp>

namespace {

const std::string psplib_sample = R"(************************************
projects                      :  1
jobs (incl. supersource/sink ):  3
horizon                       :  77
RESOURCES
  - renewable                 :  1   R
  - nonrenewable              :  1   N
  - doubly constrained        :  1   D
PROJECT INFORMATION:
pronr.  #jobs rel.date duedate tardcost  MPM-Time
    1     1      0       17        9       17
PRECEDENCE RELATIONS:
jobnr.    #modes  #successors   successors
   1        1          2           3   2
   2        2          1           3
   3        1          0
************************************
REQUESTS/DURATIONS:
jobnr. mode duration  R 1  N 1  D 1
------------------------------------
  1      1     4       5    6    7
  2      1     8       9   10   11
         2    12      13   14   15
  3      1    16      17   18   19
************************************
RESOURCEAVAILABILITIES:
  R 1  N 1  D 1
   20   41   52
************************************
)";

project sample_project() {
    project made;
    made.add_resource("R1", resource_kind::renewable, 20);
    made.add_resource("N1", resource_kind::nonrenewable, 41);
    made.add_resource("D1", resource_kind::doubly_constrained, 52);
    made.jobs = {{"", {{4, {5, 6, 7}}}, {2, 1}},
                 {"", {{8, {9, 10, 11}}, {12, {13, 14, 15}}}, {2}},
                 {"", {{16, {17, 18, 19}}}}};
    return made;
}

std::string sample_with(const std::string& old, const std::string& replacement) {
    REQUIRE(psplib_sample.find(old) != std::string::npos);
    return boost::replace_all_copy(psplib_sample, old, replacement);
}

} // namespace

TEST_CASE("PSPLIB files are read as people save them") {
    for (const std::string& text :
         {psplib_sample, sample_with("\n", "\r\n"), sample_with("\n", "\r"), sample_with("\n", " \n\n"),
          sample_with("  ", "\t"), "\xEF\xBB\xBF" + psplib_sample, "Jobs for 2024\n" + psplib_sample,
          cairn::lower_case(psplib_sample),
          sample_with("RESOURCEAVAILABILITIES:", " RESOURCE AVAILABILITIES "),
          sample_with("DURATIONS:", "DURATIONS"), sample_with("         2    12", "  2      2    12"),
          sample_with("   2        2          1           3\n   3        1          0\n",
                      "3 1 0\n2 2 1 3\n")})
        CHECK(scheduling::parse_project(text) == sample_project());
}

TEST_CASE("a bad PSPLIB file is refused with its line") {
    const auto refused = [](const std::string& text, const std::string& words) {
        CHECK_THROWS_WITH(scheduling::parse_project(text, "p.mm"), mentions("p.mm:" + words));
    };
    refused(sample_with("1           3\n", "1           4\n"), "15: a successor of job 2 is 4");
    refused(sample_with("1           3\n", "2           3\n"),
            "15: the line ends before a successor of job 2");
    refused(sample_with("1           3\n", "0           3\n"), "15: found \"3\" where the row should end");
    refused(sample_with("1          0\n", "1          1  2\n"),
            "16: the precedences form a cycle: 3 -> 2 -> 3");
    refused(sample_with("1     8 ", "1    -8 "), "22: the duration of job 2 is -8");
    refused(sample_with("   10   11", "   1.5   11"), "22: expected a demand of job 2");
    refused(sample_with("   2    12", "   3    12"), "23: expected mode 2 of job 2");
    refused(sample_with("  3      1    16", "  1      1    16"), "24: job 1 is also on line 21");
    refused(sample_with("  3      1    16      17   18   19\n", ""), "25: the section ends before");
    refused(sample_with("   41   52", "   41"), "28: the line ends before a capacity");
    refused(sample_with("):  3", "):  99999999999"), "3: the number of jobs must be from 1 to 50000");
    refused(sample_with("projects                      :  1", "projects: 2"),
            "2: a file must hold one project");
}

TEST_CASE("a PSPLIB file's release date holds for every job, and is written back") {
    const project late = scheduling::parse_project(sample_with("1      0       17", "1     50       17"));
    CHECK(scheduling::solve(late).jobs == std::vector<scheduling::assignment>{{0, 50}, {0, 54}, {0, 62}});
    CHECK(scheduling::parse_project(psplib_text(late)) == late);
    CHECK_THROWS_WITH(psplib_text(scheduling::generate({.further_rules = 0.5})), mentions("cannot hold"));
}

TEST_CASE("a file in another format is told which formats are read") {
    for (const char* text :
         {"2 2 1.5\n1 2 1 3 2 4\n2 1 1 5 1 2 6\n", "1\n1\n5\n2 0\n1\n0 0 1 1:2\n3 1 0\n", "hello"})
        CHECK_THROWS_WITH(scheduling::parse_project(text),
                          mentions("PSPLIB, MMLIB, Patterson and ProGen/max files are read"));
}

TEST_CASE("a file that is cut short anywhere is refused") {
    for (std::size_t length = 0; length <= psplib_sample.rfind("52") + 1; ++length) {
        INFO(length);
        REQUIRE_THROWS_AS(scheduling::parse_project(psplib_sample.substr(0, length)), cairn::input_error);
    }
}

TEST_CASE("Patterson files may break their lines anywhere") {
    project expected;
    expected.add_resource("R1", resource_kind::renewable, 20);
    expected.add_resource("R2", resource_kind::renewable, 21);
    expected.jobs = {{"", {{4, {5, 6}}}, {2, 1}}, {"", {{7, {8, 9}}}}, {"", {{10, {11, 12}}}}};
    CHECK(scheduling::parse_project("3 2\n20 21\n4 5 6 2 3 2\n7 8 9 0\n10 11 12 0\n") == expected);
    CHECK(scheduling::parse_project(
              "2 sheds\r\n3\t2\r\n\r\n20 21\r\n4 5 6 2 3\r\n 2\r\n7 8 9 0 10 11 12 0") == expected);
    CHECK_THROWS_WITH(scheduling::parse_project("3 2\n20 21\n4 5 6 2 3 2\n7 8"),
                      mentions(":4: the file ends before a demand of job 2"));
    CHECK_THROWS_WITH(scheduling::parse_project("1 0\n4 0\n5 0"), mentions(":3: found \"5\" after the last"));
    CHECK_THROWS_WITH(scheduling::parse_project("2 0\n4 1 2\n5 1 1"),
                      mentions(":2: the precedences form a cycle: 1 -> 2 -> 1"));
}

TEST_CASE("what is written is read back") {
    for (const project& source : {sample_project(), hard_project(1),
                                  scheduling::generate({.modes = 9,
                                                        .renewable = {.count = 0},
                                                        .nonrenewable = {.count = 0},
                                                        .longest_duration = 2'000'000'000})})
        CHECK(scheduling::parse_project(psplib_text(source)) == source);
    project swapped;
    swapped.add_resource("money", resource_kind::nonrenewable, 9);
    swapped.add_resource("crew", resource_kind::renewable, 3);
    swapped.add_job("dig", {{1, {8, 2}}});
    const project read = scheduling::parse_project(psplib_text(swapped));
    CHECK(read.resources[0].capacity == 3);
    CHECK(read.jobs[0].modes[0].demands == std::vector<amount>{2, 8});
}

TEST_CASE("best known makespans are found by file, and by folder where names repeat") {
    const auto table_of = [](const std::string& text) {
        return scheduling::best_known_table{{text, "t.csv"}};
    };
    const auto table =
        table_of("Results\nSet;File;Best known\na;x.mm;5\nb;x.mm;6\n;;\na;\"y;1.mm\";7\na;z.mm;\n");
    CHECK(table.find("data/b/x.mm")->makespan == 6);
    CHECK_FALSE(table.find("c/x.mm"));
    CHECK(table.find("c/y;1.mm")->makespan == 7);
    CHECK_FALSE(table.find("a/z.mm")->makespan);
    CHECK_THROWS_WITH(table_of("file,best_known\nx.mm,soon"), mentions("t.csv:2: expected best_known"));
    CHECK_THROWS_WITH(table_of("file,best_known\nx.mm,1\nx.mm,2"), mentions("t.csv:3: an earlier row"));
    CHECK_THROWS_WITH(table_of("name,value\nx.mm,1"), mentions(R"("file", "best_known")"));
}

TEST_CASE("the report shows every job and resource, and names stay text") {
    project source = sample_project();
    source.jobs[1].name = "<script>";
    const std::string page = schedule_report(source, scheduling::solve(source), "a & b").markup();
    CHECK_THAT(page, mentions("job &lt;script&gt;, mode 1, from 4 to 12"));
    CHECK_THAT(page, mentions("R1: capacity 20, peak load 17"));
    CHECK_THAT(page, mentions("<td>N1<td>34<td>41"));
    CHECK_THAT(page, !mentions("<script>"));
    CHECK_THROWS_WITH(gantt_chart(source, {}), mentions("valid schedule"));
}

TEST_CASE("public projects get valid schedules, and sound bounds and verdicts", "[data]") {
    const auto folder = data_folder("scheduling");
    if (!folder) return;
    const scheduling::best_known_table table{cairn::text_reader::open(*folder / "best_known.csv")};
    std::size_t seen = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{*folder}) {
        const auto known = table.find(entry.path());
        if (!known) continue;
        INFO(entry.path());
        const project source = scheduling::read_project(entry.path());
        REQUIRE(scheduling::instance{source}.infeasible() == !known->makespan);
        if (!known->makespan || ++seen % 16 != 0) continue;
        const auto told = scheduling::solve(source, {.max_cost = 200});
        REQUIRE_FALSE(validate(source, told));
        REQUIRE(told.makespan >= *known->lower_bound);
        REQUIRE(told.lower_bound <= *known->makespan);
    }
    CHECK(seen >= 16);
}
