#include "shed_sheets.hpp"
#include "support/data.hpp"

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
