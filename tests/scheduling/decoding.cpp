#include "projects.hpp"
#include "support/catch.hpp"

#include <thread>

namespace {

project reversed(const project& source) {
    project turned = source;
    for (auto& job : turned.jobs) job.successors.clear();
    for (std::size_t job = 0; job < source.jobs.size(); ++job)
        for (const std::size_t later : source.jobs[job].successors) turned.add_precedence(later, job);
    return turned;
}

scheduling::schedule mirrored(const project& source, scheduling::schedule timed) {
    for (std::size_t job = 0; job < source.jobs.size(); ++job)
        timed.jobs[job].start =
            timed.makespan - timed.jobs[job].start - source.jobs[job].modes[timed.jobs[job].mode].duration;
    return timed;
}

/// Calls `visit(project, space, plan)` on projects that need each layout of the resource profile.
void for_many_plans(auto visit) {
    cairn::random_engine random{7};
    int feasible = 0;
    for (const project_shape shape : {project_shape{30, 3, 10},
                                      {70, 2, 17},
                                      {30, 3, 32},
                                      {25, 3, 150},
                                      {25, 3, 16, 1, 14},
                                      {25, 2, 9, 1000},
                                      {25, 2, 9, 1'000'000'000'000}})
        for (int round = 0; round < 30; ++round) {
            const project source =
                round < 4 ? hard_project(random(), shape.jobs) : awkward_project(random, shape);
            const scheduling::instance problem{source};
            if (problem.infeasible()) continue;
            ++feasible;
            const scheduling::order_and_modes space{problem};
            for (int draw = 0; draw < 4; ++draw) {
                scheduling::plan x = space.random(random);
                if (draw % 2 == 1) x.facing = scheduling::heading::backward;
                visit(source, space, x);
            }
        }
    CHECK(feasible > 100);
}

} // namespace

TEST_CASE("one pass gives the plain decoder's schedule, in either direction") {
    for_many_plans(
        [](const project& source, const scheduling::order_and_modes& space, const scheduling::plan& x) {
            scheduling::decoder decoder{space, {.retry_modes = false, .justify = false}};
            decoder.decode(
                scheduling::plan{{x.order(), std::vector<int>(x.order().size())}}); // leaves its traces
            const auto found = decoder.decode(x);
            const auto timed = space.to_schedule(decoder.decoded());
            const bool forward = x.facing == scheduling::heading::forward;
            const project seen = forward ? source : reversed(source);
            const auto plain = example::plain_decoder{seen}.decode(x.order(), timed);
            REQUIRE(timed == (forward ? plain : mirrored(source, plain)));
            REQUIRE(found.makespan == plain.makespan);
            REQUIRE(found.schedules == 1);
        });
}

TEST_CASE("every plan is repaired into a valid schedule, which justifying never lengthens") {
    int shortened = 0;
    for_many_plans(
        [&](const project& source, const scheduling::order_and_modes& space, const scheduling::plan& x) {
            scheduling::decoder decoder{space};
            const auto found = decoder.decode(x);
            REQUIRE(found.overspent == 0);
            REQUIRE(found.schedules >= 2);
            REQUIRE(found.schedules <= 4);
            const scheduling::plan decoded = decoder.decoded();
            REQUIRE_FALSE(validate(source, space.to_schedule(decoded)));
            REQUIRE(space.to_schedule(decoded).makespan == found.makespan);
            const ticks one_pass = scheduling::decoder{space, {.justify = false}}.decode(x).makespan;
            REQUIRE(found.makespan <= one_pass);
            shortened += found.makespan < one_pass ? 1 : 0;
            REQUIRE(scheduling::decoder{space, {.retry_modes = false}}.decode(decoded).makespan <=
                    found.makespan);
        });
    CHECK(shortened > 50);
}

TEST_CASE("the decoder gives up just when its first pass would end after the limit") {
    for_many_plans(
        [](const project& /*source*/, const scheduling::order_and_modes& space, const scheduling::plan& x) {
            scheduling::decoder decoder{space, {.justify = false}};
            const auto whole = decoder.decode(x);
            REQUIRE_FALSE(decoder.decode(x, whole.makespan).abandoned);
            const auto cut = decoder.decode(x, whole.makespan - 1);
            REQUIRE(cut.abandoned);
            REQUIRE(cut.makespan == whole.makespan);
            REQUIRE(cut.schedules <= whole.schedules);
        });
}

TEST_CASE("a delayed job takes a mode that ends sooner, and the try is counted") {
    project source;
    source.add_resource("crane", resource_kind::renewable, 1);
    source.add_job("long lift", {{9, {1}}});
    source.add_job("short lift", {{2, {1}}, {4, {0}}});
    const scheduling::order_and_modes space{source};
    const scheduling::plan x{{{0, 1}, {0, 0}}};
    CHECK(scheduling::decoder{space, {.retry_modes = false}}.decode(x).makespan == 11);
    const auto retried = scheduling::decoder{space, {.justify = false}}.decode(x);
    CHECK(retried.makespan == 9);
    CHECK(retried.schedules == 1.5);
}

TEST_CASE("without repair, an overspent plan is a violation") {
    project source;
    source.add_resource("money", resource_kind::nonrenewable, 7);
    for (int job = 0; job < 2; ++job) source.add_job("", {{1, {5}}, {3, {2}}});
    const scheduling::order_and_modes space{source};
    const scheduling::plan dear{{{0, 1}, {0, 0}}};
    CHECK(scheduling::makespan{space, {.repair = false}}(dear).violation > 0);
    CHECK(scheduling::makespan{space}(dear).violation == 0);
    CHECK(scheduling::makespan{space}(dear).value == 3);
    CHECK_THROWS_WITH(space.to_schedule(dear), mentions("decoded"));
}

TEST_CASE("threads may share the function", "[threads]") {
    const scheduling::order_and_modes space{hard_project(1, 10)};
    const scheduling::makespan function{space};
    const auto total = [&] {
        cairn::random_engine random;
        double sum = 0;
        for (int call = 0; call < 200; ++call) sum += function(space.random(random)).value;
        return sum;
    };
    double theirs = 0;
    std::thread other{[&] { theirs = total(); }};
    const double ours = total();
    other.join();
    CHECK(ours == total());
    CHECK(theirs == ours);
}
