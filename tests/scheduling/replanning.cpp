#include "ruled_projects.hpp"
#include "support/catch.hpp"

namespace {

/// dig 0-4 and walls 4-10 are critical; the fence has the crew's spare hand from 3 to 5.
struct small_house {
    project source;
    scheduling::schedule earlier{{{0, 0}, {0, 4}, {0, 3}, {0, 6}}, 10};

    small_house() {
        source.add_resource("crew", resource_kind::renewable, 3);
        source.add_job("dig", {{4, {2}}});
        source.add_job("walls", {{6, {2}}}, {0});
        source.add_job("fence", {{2, {1}}});
        source.add_job("path", {{2, {1}}});
    }

    std::vector<ticks> starts_after(ticks today) const {
        std::vector<ticks> starts;
        for (const auto& job : scheduling::replan(source, earlier, today).jobs) starts.push_back(job.start);
        return starts;
    }
};

} // namespace

TEST_CASE("replanning with nothing changed moves no job, however poor the schedule") {
    for (const project& source : {ruled_project(8, 60), hard_project(8, 60)}) {
        const auto hasty = scheduling::solve(source, {.max_cost = 60});
        REQUIRE(scheduling::replan(source, scheduling::schedule{hasty}, 0, {.max_cost = 1500}).makespan <
                hasty.makespan);
        for (const ticks today : {ticks{0}, hasty.makespan / 2, hasty.makespan + 5}) {
            const auto again = scheduling::replan(source, hasty, today);
            CHECK(again.jobs == hasty.jobs);
            CHECK(again.cost == hasty.cost);
            CHECK(scheduling::replan(source, again, today + 1).jobs == hasty.jobs);
        }
    }
}

TEST_CASE_METHOD(small_house, "only the jobs that a change concerns are moved") {
    CHECK(starts_after(1) == std::vector<ticks>{0, 4, 3, 6});
    source.jobs[0].modes[0].duration = 6;
    CHECK(starts_after(1) == std::vector<ticks>{0, 6, 3, 6});
    source.jobs[0].modes[0].duration = 2;
    CHECK(starts_after(1) == std::vector<ticks>{0, 2, 3, 6});
    CHECK(starts_after(3) == std::vector<ticks>{0, 3, 3, 6});
    source.add_job("gate", {{1, {1}}});
    CHECK(starts_after(4) == std::vector<ticks>{0, 4, 3, 6, 5});
}

TEST_CASE_METHOD(small_house, "a job that overruns holds back those that were to follow it") {
    source.jobs[0].modes[0].duration = 9;
    source.jobs[0].deadline = 5;
    source.add_precedence(1, 3);
    earlier.jobs[3].start = 10;
    CHECK(starts_after(7) == std::vector<ticks>{0, 9, 3, 15});
    source.jobs[0].modes[0].duration = 12;
    CHECK(starts_after(11) == std::vector<ticks>{0, 12, 3, 18});
}

TEST_CASE_METHOD(small_house, "what is past stands, even where it broke a rule") {
    earlier.jobs = {{0, 0}, {0, 2}, {0, 0}, {0, 7}}; // the walls began early, and the crew was overworked
    source.jobs[2].deadline = 1;
    CHECK(starts_after(5) == std::vector<ticks>{0, 2, 0, 5});
    source.resources[0].changes = {{6, 7, 0}};
    CHECK_THAT(scheduling::replan(source, earlier, 5).reason, mentions("job walls starts at 2"));
}
