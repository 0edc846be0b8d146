#include "shed_sheets.hpp"

#include <cairn/io/read_baseline.hpp>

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
