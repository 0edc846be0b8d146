#include "shed_sheets.hpp"

#include <cairn/io/schedule_csv.hpp>
#include <cairn/io/schedule_report.hpp>

TEST_CASE("dates go in and come out, and a written schedule is read back") {
    project dated =
        from_sheets(boost::replace_all_copy(tasks_with(",,20", ",,2027-03-29"), ",3,\n", ",Thu 3/4/27,\n"),
                    "name,capacity,from,until\ncrane,2\nlabour,4\nlabour,0,2027-03-09,2027-03-12\n", {march});
    project expected = shed_as_typed();
    expected.dates = march;
    REQUIRE(dated == expected);
    dated.jobs[3].name = "=Done()";
    const auto told = scheduling::solve(dated);
    const std::string text = schedule_csv(dated, told);
    const std::string check = text.substr(text.find(told.check), text.find("\n2,") - text.find(told.check));
    CHECK(
        text ==
        "id,name,mode,start,end,start date,end date,duration,cost,float,free float,critical,resources,check\n"
        "1,Dig,1,0,5,2027-03-01,2027-03-05,5,1200.5,1,1,no,labour[3]," +
            check +
            "\n"
            "2,\"Pour, cure\",1,3,5,2027-03-04,2027-03-05,2,30,3,3,no,crane[2],\n"
            "3,Roof,1,8,18,2027-03-12,2027-03-25,10,0,0,0,yes,labour[2],\n"
            "4,'=Done(),1,18,18,2027-03-25,2027-03-25,0,0,0,0,yes,,\n");
    const auto read = scheduling::read_baseline({text, "s.csv"}, dated);
    CHECK(read.jobs == scheduling::baseline{told}.jobs);
    CHECK(read.check == told.check);
    const auto edited = [&](const char* old, const char* replacement) {
        return scheduling::read_baseline({boost::replace_all_copy(text, old, replacement), "s.csv"}, dated);
    };
    CHECK(edited("2027-03-12", "2027-03-15").jobs[2]->start == 9);
    CHECK_THROWS_WITH(edited("Roof,1,8", "Roof,1,9"),
                      mentions("s.csv:4: the start and the start date of job Roof disagree"));

    const std::string page = schedule_report(dated, scheduling::solve_trade_off(dated), "shed").markup();
    for (const char* shown : {"Time against cost", "deadline 2027-03-29", "day off",
                              "job Roof starts at most 4 days after job Pour, cure finishes",
                              "job Dig, mode 1, from 2027-03-01 to 2027-03-05, float 1"})
        CHECK_THAT(page, mentions(shown));
}

TEST_CASE("an earlier schedule is matched by name where ids have changed") {
    const auto read = [](const std::string& rows) {
        return scheduling::read_project_sheets({"name,duration\n" + rows, "t"});
    };
    const cairn::text_reader earlier{"id,name,start\n1,Dig,0\n2,Pour,4\n", "s"};
    using planned = std::vector<std::optional<scheduling::assignment>>;
    CHECK(scheduling::read_baseline(earlier, read("Fence,1\nDig,4\nPour,2\n")).jobs ==
          planned{{}, {{0, 0}}, {{0, 4}}});
    CHECK(scheduling::read_baseline(earlier, read("Pour,2\n")).jobs == planned{scheduling::assignment{0, 4}});
    CHECK_THROWS_WITH(scheduling::read_baseline(earlier, read("Dig,4\nCast,2\n")),
                      mentions("s:3: id 2 was \"Pour\" and is now \"Cast\""));
}
