#pragma once

#include "projects.hpp"
#include "support/catch.hpp"

#include <cairn/io/read_project_sheets.hpp>

#include <boost/algorithm/string.hpp>

using namespace std::chrono_literals;
using scheduling::link_kind;

inline const std::string shed_resources = "name,capacity,from,until\ncrane,2,,\nlabour,4,,\nlabour,0,6,8\n";
inline const std::string shed_tasks = "id,name,duration,predecessors,resources,cost,release,deadline\n"
                                      "1,Dig,5,,labour[3],1200.5,,\n"
                                      "1,,3,,labour[4];crane,2000,,\n"
                                      "2,\"Pour, cure\",2,1SS+2,crane[2],30,3,\n"
                                      "3,Roof,10,1FF-1;2FS+0..4,labour[2],0,,20\n"
                                      "4,Done,0,3,,0,,\n";

// Monday 1 March 2027, with Wednesday the 10th off.
inline const scheduling::calendar march{
    2027y / 3 / 1, scheduling::parse_week("Mon-Fri"), {2027y / 3 / 10, 2027y / 3 / 13}};

inline project from_sheets(const std::string& tasks, const std::string& resources = shed_resources,
                           const scheduling::sheet_settings& settings = {}) {
    return scheduling::read_project_sheets({tasks, "t.csv"}, cairn::text_reader{resources, "r.csv"},
                                           settings);
}

inline std::string tasks_with(const std::string& old, const std::string& replacement) {
    REQUIRE(shed_tasks.find(old) != std::string::npos);
    return boost::replace_all_copy(shed_tasks, old, replacement);
}

inline project shed_as_typed() {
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
