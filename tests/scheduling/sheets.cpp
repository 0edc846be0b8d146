#include "ruled_projects.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"

#include <cairn/io/read_best_known.hpp>
#include <cairn/io/read_project.hpp>
#include <cairn/io/read_project_sheets.hpp>
#include <cairn/io/schedule_csv.hpp>
#include <cairn/io/schedule_report.hpp>

#include <boost/algorithm/string.hpp>

namespace {

using namespace std::chrono_literals;
using scheduling::link_kind;

const std::string shed_resources = "name,capacity,from,until\ncrane,2,,\nlabour,4,,\nlabour,0,6,8\n";
const std::string shed_tasks = "id,name,duration,predecessors,resources,cost,release,deadline\n"
                               "1,Dig,5,,labour[3],1200.5,,\n"
                               "1,,3,,labour[4];crane,2000,,\n"
                               "2,\"Pour, cure\",2,1SS+2,crane[2],30,3,\n"
                               "3,Roof,10,1FF-1;2FS+0..4,labour[2],0,,20\n"
                               "4,Done,0,3,,0,,\n";

// Monday 1 March 2027, with Wednesday the 10th off.
const scheduling::calendar march{
    2027y / 3 / 1, scheduling::parse_week("Mon-Fri"), {2027y / 3 / 10, 2027y / 3 / 13}};

project from_sheets(const std::string& tasks, const std::string& resources = shed_resources,
                    const scheduling::sheet_settings& settings = {}) {
    return scheduling::read_project_sheets({tasks, "t.csv"}, cairn::text_reader{resources, "r.csv"},
                                           settings);
}

std::string tasks_with(const std::string& old, const std::string& replacement) {
    REQUIRE(shed_tasks.find(old) != std::string::npos);
    return boost::replace_all_copy(shed_tasks, old, replacement);
}

project shed_as_typed() {
    project made{.resources = {{"crane", resource_kind::renewable, 2},
                               {"labour", resource_kind::renewable, 4, {{6, 8, 0}}}}};
    made.jobs = {{.name = "Dig", .modes = {{5, {0, 3}, 1200.5}, {3, {1, 4}, 2000}}, .id = "1"},
                 {.name = "Pour, cure", .modes = {{2, {2, 0}, 30}}, .release = 3, .id = "2"},
                 {.name = "Roof", .modes = {{10, {0, 2}}}, .successors = {3}, .deadline = 20, .id = "3"},
                 {.name = "Done", .modes = {{0, {0, 0}}}, .id = "4"}};
    made.links = {{0, 1, link_kind::start_to_start, 2},
                  {0, 2, link_kind::finish_to_finish, -1},
                  {1, 2, link_kind::finish_to_start, 0, 4}};
    return made;
}

} // namespace

TEST_CASE("sheets are read as planners keep them") {
    for (const std::string& tasks :
         {shed_tasks, "Shed, phase 2\n\n" + tasks_with("\n", "\r\n") + ",,,,,3230.5,,\n",
          tasks_with("id,name,duration", "ID,Task Name,Duration (days)"),
          tasks_with("1SS+2", "dig ss + 2 days"), tasks_with("2FS+0..4", "2+0d..4 days"),
          tasks_with("1FF-1;2FS+0..4", "\"Pour, cure+0..4, DigFF-1\""), tasks_with("1FF-1;", "1FF-1 "),
          shed_tasks + "Total,,20,,,3230.5,3,20\n", tasks_with("\n3,Roof,10", "\n3.0,Roof,1E+01"),
          tasks_with("Roof,10", "Roof,2 wks?"), tasks_with("crane[2]", "CRANE [200%]"),
          tasks_with("1200.5", "\"$1,200.50\""), tasks_with("1,,3,,", ",,24 hrs,,"),
          tasks_with("1,,3,,", "1,Dig,3,,"), tasks_with("Done,0,3,,0,,", "Done,0 days,3.0,,,NA,NA")})
        CHECK(from_sheets(tasks) == shed_as_typed());
    CHECK(from_sheets(
              "Notes;Cost;Resource Names;Predecessors;Duration;Name;Deadline;Release;ID\n"
              "x;1.200,50 "
              "€;labour[3];;5;Dig;;;1\n;2000;\"labour[4];crane\";;3;;;;1\n;30;crane[2];1SS+2;2;Pour, "
              "cure;;3;2\n"
              ";;labour[2];\"1FF-1;2FS+0..4\";10;Roof;20;;3\n;;;3;0;Done;;;4\n",
              "Resource Name\tMax. Units\tUntil\tFrom\ncrane\t200%\nlabour\t0%\t8\t6\nLabour\t400%\n") ==
          shed_as_typed());

    const project halves = from_sheets(tasks_with("crane[2]", "crane[50%]"));
    CHECK(halves.resources[0] == scheduling::resource{"crane", resource_kind::renewable, 200, {}, "%"});
    CHECK(halves.jobs[1].modes[0].demands == std::vector<amount>{50, 0});
    CHECK(from_sheets(shed_tasks, "name,capacity,from,until\ncrane,2\nlabour,0,6,8\nlabour,3,2,\nlabour,4")
              .resources[1]
              .changes == std::vector<scheduling::capacity_change>{{2, {}, 3}, {6, 8, 0}});
}

TEST_CASE("links and demands are found in columns of other names") {
    const auto makespan_of = [](const std::string& tasks) {
        return scheduling::solve(from_sheets(tasks)).makespan;
    };
    CHECK(makespan_of("Activity,Duration,Immediate Predecessors,crane\nA,2,—\nB,3,A\nC,1,A B\n") == 6);
    CHECK(makespan_of("Task,Days,Predecessor 1,Predecessor 2,crane\nA,2\nB,3\nC,1,A,B\n") == 4);
    CHECK(makespan_of("Task,Days,Predecessors,Successors,crane\nA,2,,B\nB,3\n") == 5);
    CHECK(makespan_of("Task,Days,crane\nA,2,2\nB,3,1\nTotal,5,3\n") == 5);
    CHECK(from_sheets(tasks_with("2000", "\"2,000\"")) == shed_as_typed());
    std::string notes;
    from_sheets("id,duration,resources,Earliest\n1,1\n", shed_resources,
                {.note = [&](const std::string& line) { notes += line; }});
    CHECK(notes == "t.csv: these columns are not read: \"Earliest\"");
}

TEST_CASE("a milestone has the date that it was given, or that of what it ends") {
    const project read = scheduling::read_project_sheets(
        {"id,duration,predecessors,release,fixed "
         "start\n1,5\n2,0,1\n3,0,,2027-03-08\n4,0,1,,2027-03-05\n5,0,,,2027-03-15\n6,0,3\n",
         "t"},
        {}, {march});
    const auto told = scheduling::solve(read);
    std::string days, dates_only = "id,start date\n";
    for (int id = 0; const auto& job : days_of(read, told)) {
        days += scheduling::date_text(job.first).substr(8) + ' ';
        dates_only += std::to_string(++id) + ',' + scheduling::date_text(job.first) + '\n';
    }
    CHECK(days == "01 05 08 05 15 08 ");
    const auto again = scheduling::read_baseline({dates_only, "s"}, read);
    for (std::size_t job = 0; job < 5; ++job) CHECK(again.jobs[job] == told.jobs[job]);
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

TEST_CASE("a summary task passes its links and dates to the tasks below it") {
    const project read = from_sheets(
        "ID,Name,Duration,Predecessors,Outline Level,Cost,Constraint Type,Constraint Date\n"
        "1,Permit,1,,1,5,As Soon As Possible,NA\n2,Build,40,1,1,99,Start No Earlier Than,3\n3,Left,2,,2\n"
        "4,Right,4,,2\n5,Open,1,2,1\n");
    const auto told = scheduling::solve(read);
    CHECK(told.jobs == std::vector<scheduling::assignment>{{0, 0}, {0, 3}, {0, 3}, {0, 7}});
    CHECK(told.cost == 5);
}

TEST_CASE("a bad sheet is refused with the names and the line") {
    const auto refused = [](const std::string& tasks, const std::string& words,
                            const std::string& resources = shed_resources) {
        CHECK_THROWS_WITH(from_sheets(tasks, resources), mentions(words));
    };
    refused(tasks_with("1SS+2", "9SS+2"), "t.csv:4: task 2 (Pour, cure) is linked to \"9SS+2\", but no task");
    refused(tasks_with("crane[2]", "digger[2]"), "t.csv:4: task 2 (Pour, cure) needs \"digger[2]\"");
    refused(tasks_with("1,,3,,", "1,Fill,3,,"),
            "t.csv:3: id 1 is also on line 2, and the two differ in name");
    refused(shed_tasks + "4,,1,2,,,,\n",
            "t.csv:7: id 4 is also on line 6, and the two differ in predecessors");
    refused(tasks_with("1FF-1", "1SS+0..3"), "t.csv:5: the lags contradict each other: ");
    refused(tasks_with("1FF-1", "1SS+0..3"), "job Roof starts at most 3 after job Dig starts");
    refused(tasks_with("Roof,10,1FF-1", "Roof,10,4"), "the precedences form a cycle: Roof -> Done -> Roof");
    refused(tasks_with("Done,0,3", "Done,0,4"), "t.csv:6: task 4 (Done) is linked to itself");
    refused(tasks_with("Done,0,3", "Done,0,1-3"), "linked to \"1-3\"");
    refused(tasks_with("1SS+2", "1SS+2 edays"), "t.csv:4: predecessors: \"+2edays\" must be in working days");
    refused(tasks_with("Roof,10", "Roof,2.5 days"),
            "t.csv:5: duration: \"2.5 days\" is no whole number of days");
    refused(tasks_with("Roof,10", "Roof,"), "t.csv:5: task 3 (Roof) has no duration");
    refused(tasks_with(",,20", ",,2027-03-29"),
            "t.csv:5: deadline: \"2027-03-29\" is a date, so the project needs a start");
    refused(tasks_with(",,20", ",,03/04/2027"),
            "t.csv:5: deadline: \"03/04/2027\" may be 2027-04-03 or 2027-03-04");
    refused(shed_tasks + ",Fence,20,,,,,\n", "t.csv:7: the row has no id");
    refused(tasks_with("duration", "Duration (in wks)"), "t.csv:1: durations are in days");
    refused(tasks_with("release", "lag"), "t.csv:1: lags are not read from a column");
    refused(tasks_with("resources", "who"), "t.csv:2: the column \"who\" names a resource");
    refused("name,duration,predecessors,crane\nA,2\nPhase two\nB,1\nC,1,2\n", "the sheet has no column id");
    refused(shed_tasks, "r.csv:5: the change to crane lasts no day", shed_resources + "crane,0,3,3\n");
    CHECK_THROWS_WITH(from_sheets(tasks_with(",,20", ",,2026-03-29"), shed_resources, {march}),
                      mentions("before the project's start"));
    refused(shed_tasks, "r.csv:5: resource crane has another capacity or kind on line 2",
            shed_resources + "crane,3,,\n");
    refused(shed_tasks, "r.csv:5: resource labour has another capacity for some of these days on line 4",
            shed_resources + "labour,1,7,9\n");
}

TEST_CASE("a calendar counts working days as a walk through the dates does") {
    const scheduling::calendar short_week{
        2027y / 3 / 5, scheduling::parse_week("sat-mon,wed"), {2027y / 3 / 6, 2027y / 3 / 9, 2027y / 4 / 7}};
    for (const auto& [dates, start] : {std::pair{march, 2027y / 3 / 1}, {short_week, 2027y / 3 / 5}}) {
        ticks worked = 0;
        for (scheduling::date day = start; worked < 60; day += std::chrono::days{1}) {
            REQUIRE(dates.morning(day) == worked);
            if (dates.works_on(day)) REQUIRE(dates.day_from(worked++) == day);
            REQUIRE(dates.evening(day) == worked);
        }
    }
    CHECK(scheduling::date_text(march.day_from(7)) == "2027-03-11");
    CHECK(scheduling::date_text(short_week.day_from(2)) == "2027-03-10");
}

TEST_CASE("dates are read in every usual form, and never guessed") {
    using scheduling::parse_date;
    const scheduling::date day = 2027y / 3 / 4;
    for (const char* text :
         {"2027-03-04", "2027/3/4", "2027-03-04T08:00:00", "4.3.2027", "04.03.27", "Thu 3/4/27",
          "Thu 04/03/27 08:00", "4 March 2027", "04-Mar-27", "March 4th, 2027 5:00 PM"})
        CHECK(parse_date(text) == day);
    CHECK(parse_date("25/03/2027") == parse_date("3/25/2027"));
    CHECK(parse_date("4/3/2027", scheduling::date_order::day_first) == day);
    CHECK(parse_date("3/4/2027", scheduling::date_order::month_first) == day);
    for (const char* text : {"3/4/2027", "27-03-04"}) CHECK_THROWS_WITH(parse_date(text), mentions("may be"));
    for (const char* text : {"12", "2027-02-30", "Fri 2027-03-04", "soon", "4 March"})
        CHECK_FALSE(parse_date(text));
    CHECK(scheduling::read_holidays(
              {"Holidays 2027\ndate;name\n2027-03-04;Fair\n\n\"March 4, 2027\",Fair\n4.3.2027 Fair\n",
               "h"}) == std::vector{day, day, day});
    for (const std::string line : {"2027-13-01", "2 March", "2027-03-02 - 03-05"})
        CHECK_THROWS_WITH(scheduling::read_holidays({"Days off\n" + line, "h"}),
                          mentions("h:2: expected a date"));
}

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

TEST_CASE("ProGen/max files are read, with their jobs counted from 0") {
    const std::string text = "2\t1\t0\t0\r\n0 1 2 1 2 [0] [0]\n1 1 2 2 3 [1] [3]\n2 1 2 1 3 [-4] [2]\n3 1 0\n"
                             "0 1 0 0\n1 1 3 2\n2 1 2 2\n3 1 0 0\n3\n";
    const project read = scheduling::parse_project(text);
    CHECK(read.job_id(0) == "0");
    CHECK(scheduling::solve(read).jobs ==
          std::vector<scheduling::assignment>{{0, 0}, {0, 0}, {0, 3}, {0, 5}});
    const auto with_lag = [&](const char* lag) {
        return scheduling::parse_project(boost::replace_all_copy(text, "-4", lag), "p.sch");
    };
    CHECK(scheduling::solve(with_lag("-2")).status == status::infeasible);
    CHECK_THROWS_WITH(with_lag("0"), mentions("p.sch:4: the lags contradict each other"));
    for (std::size_t length = 0; length < text.size() - 1; ++length)
        REQUIRE_THROWS_AS(scheduling::parse_project(text.substr(0, length)), cairn::input_error);
}

TEST_CASE("the building has the front that CP-SAT proved", "[data]") {
    const auto folder = data_folder("projects/building");
    if (!folder) return;
    const project building = scheduling::read_project_sheets(
        cairn::text_reader::open(*folder / "tasks.csv"), cairn::text_reader::open(*folder / "resources.csv"));
    const auto told = scheduling::solve(building);
    CHECK(std::tuple{told.status, told.makespan, told.cost} == std::tuple{status::optimal, 82, 609.0});
    std::vector<std::pair<ticks, double>> front;
    for (const auto& member : scheduling::solve_trade_off(building).schedules)
        front.emplace_back(member.makespan, member.cost);
    CHECK(front == std::vector<std::pair<ticks, double>>{{82, 609},
                                                         {83, 588},
                                                         {84, 580},
                                                         {85, 568},
                                                         {86, 561},
                                                         {87, 553},
                                                         {88, 546},
                                                         {89, 544},
                                                         {90, 539},
                                                         {91, 532},
                                                         {92, 530},
                                                         {98, 526},
                                                         {99, 524}});
}

TEST_CASE("public projects with time lags get the listed verdicts, and sound bounds", "[data]") {
    const auto folder = data_folder("projects/rcpsp_max");
    if (!folder) return;
    const scheduling::best_known_table table{cairn::text_reader::open(*folder / "best_known.csv")};
    std::size_t seen = 0;
    for (const auto& entry : std::filesystem::directory_iterator{*folder / "j30"}) {
        INFO(entry.path());
        const auto known = table.find(entry.path()).value();
        const auto told = scheduling::solve(scheduling::read_project(entry.path()), {.max_cost = 300});
        REQUIRE((told.status == status::infeasible) == !known.makespan);
        ++seen;
        if (!known.makespan) continue;
        REQUIRE(told.makespan >= *known.lower_bound);
        REQUIRE(told.lower_bound <= *known.makespan);
    }
    CHECK(seen == 270);
}
