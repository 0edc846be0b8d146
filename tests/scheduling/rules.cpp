#include "projects.hpp"
#include "support/catch.hpp"

#include <set>

namespace {

project shed() {
    project made;
    made.add_resource("crew", resource_kind::renewable, 4);
    made.add_resource("cash", resource_kind::doubly_constrained, 9);
    const auto dig = made.add_job("dig", {{3, {2, 1}}, {1, {3, 7}}});
    made.add_job("build", {{4, {3, 2}}}, {dig});
    made.add_job("fence", {{2, {2, 3}}});
    return made;
}

std::set<std::size_t> reached_from(const project& source, std::size_t job) {
    std::set<std::size_t> reached;
    for (std::vector<std::size_t> open{job}; !open.empty();) {
        const std::size_t next = open.back();
        open.pop_back();
        for (const std::size_t later : source.jobs[next].successors)
            if (reached.insert(later).second) open.push_back(later);
    }
    return reached;
}

} // namespace

TEST_CASE("the validator names the rule that a schedule breaks") {
    using scheduling::rule;
    const auto breaks = [](const scheduling::schedule& timed, rule which, const std::string& words) {
        const auto broken = validate(shed(), timed);
        REQUIRE(broken);
        CHECK(broken->which == which);
        CHECK_THAT(broken->message, mentions(words));
    };
    CHECK_FALSE(validate(shed(), {{{0, 0}, {0, 3}, {0, 1}}, 7}));
    breaks({{{0, 0}, {0, 3}}, 7}, rule::every_job, "2 jobs");
    breaks({{{0, 0}, {1, 3}, {0, 1}}, 7}, rule::known_mode, "build");
    breaks({{{0, 0}, {0, 3}, {0, -1}}, 7}, rule::start_time, "fence");
    breaks({{{0, 0}, {0, 2}, {0, 0}}, 6}, rule::precedence, "build starts before job dig");
    breaks({{{0, 0}, {0, 3}, {0, 2}}, 7}, rule::capacity, "crew has 4 but the jobs take 5 at time 3");
    breaks({{{1, 0}, {0, 1}, {0, 5}}, 7}, rule::budget, "cash has 9 but the jobs take 12");
    breaks({{{0, 0}, {0, 3}, {0, 1}}, 8}, rule::makespan, "ends at 7");
}

TEST_CASE("a malformed project is refused with its cause") {
    const auto refused = [](auto spoil, const std::string& words) {
        project source = shed();
        spoil(source);
        CHECK_THROWS_WITH(scheduling::solve(source), mentions(words));
    };
    refused([](project& source) { source.add_precedence(1, 0); }, "cycle: dig -> build -> dig");
    refused([](project& source) { source.add_precedence(2, 2); }, "cycle: fence -> fence");
    refused([](project& source) { source.jobs[1].successors = {3}; }, "build must have only jobs");
    refused([](project& source) { source.jobs[1].modes.clear(); }, "build must have from 1");
    refused([](project& source) { source.jobs[2].modes[0].duration = -1; }, "fence must have durations");
    refused([](project& source) { source.jobs[2].modes[0].demands = {1}; }, "one demand for each");
    refused([](project& source) { source.jobs[2].modes[0].demands = {1, -1}; }, "demands from 0");
    refused([](project& source) { source.resources[1].capacity = -1; }, "cash");
    refused([](project& source) { source.jobs.clear(); }, "from 1 to 50000 jobs");
    CHECK_THROWS_WITH(shed().add_job("late", {{1}}, {7}), mentions("after"));
}

TEST_CASE("generated networks have the complexity asked for, and no implied arc") {
    for (const int jobs : {30, 200})
        for (const double complexity : {1.5, 1.8, 2.1}) {
            const project made =
                scheduling::generate({.seed = 4, .jobs = jobs, .network_complexity = complexity});
            REQUIRE(made.jobs.size() == static_cast<std::size_t>(jobs) + 2);
            CHECK(reached_from(made, 0).size() == made.jobs.size() - 1);
            std::size_t arcs = 0;
            for (const auto& job : made.jobs) {
                arcs += job.successors.size();
                for (const std::size_t one : job.successors) {
                    const auto reached = reached_from(made, one);
                    for (const std::size_t other : job.successors) REQUIRE_FALSE(reached.contains(other));
                }
            }
            CHECK(static_cast<double>(arcs) / (jobs + 2) == Approx(complexity).margin(0.1));
        }
}

TEST_CASE("the generator follows its seed and its resource controls") {
    CHECK(scheduling::generate({.seed = 1}) == scheduling::generate({.seed = 1}));
    CHECK(scheduling::generate({.seed = 1}) != scheduling::generate({.seed = 2}));
    const project sparse = scheduling::generate(
        {.jobs = 50, .renewable = {.count = 4, .factor = 0.25}, .nonrenewable = {.count = 0}});
    for (std::size_t job = 1; job <= 50; ++job)
        CHECK(std::ranges::count(sparse.jobs[job].modes[0].demands, 0) == 3);
    const auto ample = scheduling::solve(
        scheduling::generate({.renewable = {.strength = 1}, .nonrenewable = {.strength = 1}}));
    CHECK(ample.makespan == ample.critical_path);
    for (const int jobs : {1, 2, 20}) {
        const project scarce = scheduling::generate(
            {.jobs = jobs, .renewable = {.strength = 0}, .nonrenewable = {.strength = 0}});
        CHECK(scheduling::solve(scarce, {.max_cost = 100}).has_schedule());
    }
    CHECK_THROWS_WITH(scheduling::generate({.jobs = 0}), mentions("jobs"));
    CHECK_THROWS_WITH(scheduling::generate({.renewable = {.strength = 2}}), mentions("strength"));
}
