#include "ruled_projects.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <map>

namespace {

project pair_of_jobs() {
    project made;
    made.add_resource("crew", resource_kind::renewable, 3);
    made.add_job("dig", {{4, {2}}, {2, {3}}});
    made.add_job("pour", {{3, {1}}});
    return made;
}

} // namespace

TEST_CASE("the validator checks each further rule at its edge") {
    using scheduling::link_kind;
    using scheduling::rule;
    const scheduling::schedule timed{{{0, 1}, {0, 7}}, 10}; // dig from 1 to 5, pour from 7 to 10
    const auto edge = [&](rule which, ticks last_good, ticks first_bad, auto impose) {
        project good = pair_of_jobs(), bad = good;
        impose(good, last_good);
        impose(bad, first_bad);
        CHECK_FALSE(validate(good, timed));
        REQUIRE(validate(bad, timed));
        CHECK(validate(bad, timed)->which == which);
    };
    for (const auto& each : {std::pair{link_kind::finish_to_start, 2},
                             {link_kind::start_to_start, 6},
                             {link_kind::finish_to_finish, 5},
                             {link_kind::start_to_finish, 9}}) {
        const ticks gap = each.second;
        edge(rule::lag, gap, gap + 1, [&](project& to, ticks lag) { to.links = {{0, 1, each.first, lag}}; });
        edge(rule::lag, gap, gap - 1,
             [&](project& to, ticks lag) { to.links = {{0, 1, each.first, 0, lag}}; });
    }
    edge(rule::lag, -9, -8,
         [](project& to, ticks lag) { to.links = {{1, 0, link_kind::finish_to_start, lag}}; });
    edge(rule::release, 7, 8, [](project& to, ticks time) { to.jobs[1].release = time; });
    edge(rule::deadline, 5, 4, [](project& to, ticks time) { to.jobs[0].deadline = time; });
    edge(rule::deadline, 10, 9, [](project& to, ticks time) { to.deadline = time; });
    edge(rule::fixed_start, 1, 0, [](project& to, ticks time) { to.jobs[0].fixed_start = time; });
    edge(rule::fixed_mode, 0, 1, [](project& to, ticks mode) { to.jobs[0].fixed_mode = mode; });
    edge(rule::capacity, 5, 4, [](project& to, ticks time) { to.resources[0].changes = {{time, 7, 0}}; });
    edge(rule::capacity, 7, 8, [](project& to, ticks time) { to.resources[0].changes = {{5, time, 0}}; });
    edge(rule::capacity, 10, 9,
         [](project& to, ticks time) { to.resources[0].changes = {{5, {}, 0}, {7, time, 1}}; });
}

TEST_CASE("under further rules, verdicts, bounds and all tie-breaks agree with brute force") {
    cairn::random_engine random{16};
    int infeasible = 0;
    for (int round = 0; round < 400; ++round) {
        INFO("round " << round);
        project source = tiny_ruled_project(random);
        std::optional<std::vector<double>> best;
        std::map<ticks, double> cheapest;
        for_each_valid_schedule(source, [&](const scheduling::schedule& timed) {
            const merits found{source, timed};
            best = std::min(best.value_or(found.ranked_for(source.goal)), found.ranked_for(source.goal));
            double& cost = cheapest.try_emplace(timed.makespan, found.cost).first->second;
            cost = std::min(cost, found.cost);
        });
        const auto told = scheduling::solve(source);
        REQUIRE(told.status == (best ? status::optimal : status::infeasible));
        const auto by_tabu = scheduling::solve(source, cairn::tabu_search{}, {.max_cost = 200});
        REQUIRE(by_tabu.has_schedule() == best.has_value());
        if (!best) {
            REQUIRE(by_tabu.status == status::infeasible);
            REQUIRE_FALSE(told.conflict.empty());
            ++infeasible;
            continue;
        }
        REQUIRE(merits{source, told}.ranked_for(source.goal) == *best);
        REQUIRE(told.cost == merits{source, told}.cost);
        REQUIRE(told.tardiness == merits{source, told}.tardiness);
        REQUIRE(std::max(told.lower_bound, by_tabu.lower_bound) <= cheapest.begin()->first);

        std::vector<std::pair<ticks, double>> front, found;
        for (const auto& [makespan, cost] : cheapest)
            if (front.empty() || cost < front.back().second) front.emplace_back(makespan, cost);
        const auto swept = scheduling::solve_trade_off(source);
        for (const auto& member : swept.schedules) found.emplace_back(member.makespan, member.cost);
        REQUIRE(found == front);
        REQUIRE(swept.complete);

        source.deadline.reset(); // the search now sets its own horizon
        REQUIRE(merits{source, scheduling::solve(source)}.ranked_for(source.goal) <= *best);
    }
    CHECK(infeasible > 80);
    CHECK(infeasible < 300);
}

TEST_CASE("the exact search agrees with the plain scheduler's proofs") {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
        project source = hard_project(seed, 12);
        const auto plain = scheduling::solve(source, {.max_cost = 20'000});
        source.deadline = plain.makespan;
        const auto exact = scheduling::solve(source);
        REQUIRE(exact.status == status::optimal);
        REQUIRE(exact.makespan >= plain.lower_bound);
        if (plain.status != status::optimal) continue;
        source.deadline = plain.makespan - 1;
        REQUIRE(scheduling::solve(source).status == status::infeasible);
        ++compared;
    }
    CHECK(compared >= 6);
}

TEST_CASE("no nonrenewable resource is spent for nothing") {
    project source;
    source.add_resource("money", resource_kind::nonrenewable, 100);
    source.add_job("long", {{10}});
    source.add_job("short", {{5, {1}}, {2, {90}}});
    CHECK(scheduling::solve(source).jobs[1].mode == 0);
    CHECK(scheduling::solve(source, cairn::bee_colony{}).jobs[1].mode == 0);

    const project larger = scheduling::generate({.seed = 3, .jobs = 60, .nonrenewable = {.strength = 1}});
    const auto told = scheduling::solve(larger, {.max_cost = 300});
    for (std::size_t job = 0; job < told.jobs.size(); ++job) {
        const auto& modes = larger.jobs[job].modes;
        for (std::size_t mode = told.jobs[job].mode + 1; mode < modes.size(); ++mode) {
            const auto &now = modes[told.jobs[job].mode].demands, &other = modes[mode].demands;
            scheduling::schedule changed = told;
            changed.jobs[job].mode = mode;
            if (other[2] + other[3] < now[2] + now[3]) REQUIRE(validate(larger, changed));
        }
    }
}

TEST_CASE("an infeasible project names the rules that conflict, and no others") {
    project source = ruled_project(1);
    source.add_resource("crane", resource_kind::renewable, 1);
    for (auto& job : source.jobs)
        for (auto& mode : job.modes) mode.demands.push_back(0);
    const auto lift = source.add_job("lift", {{4, {0, 0, 0, 0, 1}}});
    const auto set = source.add_job("set", {{4, {0, 0, 0, 0, 1}}}, {5});
    source.links.push_back({lift, set, scheduling::link_kind::start_to_start, 1, 3});
    CHECK(scheduling::solve(source).reason ==
          "these rules cannot all hold: job set starts at least 1 after job lift starts; "
          "job set starts at most 3 after job lift starts; resource crane has 1");

    source.links.pop_back();
    source.resources.back().changes = {{2, 6, 0}, {50, 60, 0}};
    source.jobs[lift].deadline = 9;
    CHECK(scheduling::solve(source).reason == "these rules cannot all hold: job lift ends by 9; resource "
                                              "crane has 1; resource crane has 0 from 2 until 6");
}

TEST_CASE("a deadline that leaves too little time for the work is proved infeasible") {
    project source;
    source.add_resource("crew", resource_kind::renewable, 7);
    for (int job = 0; job < 40; ++job) source.add_job("", {{3 + job % 4, {2}}});
    source.deadline = 51; // the work is 360
    const auto told = scheduling::solve(source, {.max_cost = 100});
    CHECK(told.status == status::infeasible);
    CHECK_THAT(told.reason, mentions("the project ends by 51; resource crew has 7"));
}

TEST_CASE("one maximum lag from the first job to the last does not tie a large project into one block") {
    project source = ruled_project(3, 600);
    for (auto& job : source.jobs) job.deadline = job.fixed_start = std::nullopt;
    const ticks free = scheduling::solve(source, {.max_cost = 50}).makespan;
    source.links.push_back({0, source.jobs.size() - 1, scheduling::link_kind::start_to_start, 0, 2 * free});
    const auto told = scheduling::solve(source, {.max_cost = 50});
    REQUIRE(told.has_schedule());
    CHECK(told.makespan <= free + free / 10);
}

TEST_CASE("every optimizer finds schedules of its own under further rules") {
    const project source = ruled_project(2);
    const scheduling::order_and_modes space{source};
    const auto check = [&](auto method) {
        const auto found =
            cairn::minimize(space, scheduling::makespan{space}, method, {.max_evaluations = 600});
        REQUIRE(found.feasible);
        CHECK_FALSE(validate(source, space.to_schedule(found.best)));
        CHECK(static_cast<double>(space.to_schedule(found.best).makespan) == found.fitness);
    };
    check(cairn::bee_colony{});
    check(cairn::ant_colony{});
    check(cairn::particle_swarm{});
    check(cairn::tabu_search{});
    check(scheduling::scheduler{});
}

TEST_CASE("the decoder calls a schedule feasible just when the validator does") {
    cairn::random_engine random{4};
    int valid = 0, invalid = 0;
    for (int round = 0; round < 600; ++round) {
        const project source = round % 50 == 0 ? ruled_project(round) : tiny_ruled_project(random);
        const scheduling::instance problem{source};
        if (problem.infeasible()) continue;
        const scheduling::order_and_modes space{problem};
        scheduling::decoder decoder{space};
        for (int call = 0; call < 8; ++call) {
            const auto made = decoder.decode(space.random(random));
            const bool broken = validate(source, space.to_schedule(decoder.decoded())).has_value();
            REQUIRE(broken == (made.missed + made.overspent > 0));
            ++(broken ? invalid : valid);
        }
    }
    CHECK(std::min(valid, invalid) > 200);
}

TEST_CASE("under further rules the budget holds, the unit changes nothing, and a journal resumes") {
    project source = ruled_project(5, 50);
    for (const double allowed : {9, 30, 100, 1000})
        CHECK(scheduling::solve(source, {.max_cost = allowed}).schedules <= allowed);

    const scratch_folder folder;
    const cairn::options kept{.journal = folder / "run.journal", .max_cost = 500};
    const auto first = scheduling::solve(source, kept);
    CHECK(scheduling::solve(source, kept).jobs == first.jobs);
    ++source.links.front().lag;
    CHECK_THROWS_WITH(scheduling::solve(source, kept), mentions("label"));

    project large = pair_of_jobs();
    for (auto& job : large.jobs)
        for (auto& mode : job.modes) mode.duration = mode.duration * 10'000'000'000 + 1;
    large.links = {{0, 1, scheduling::link_kind::start_to_start, 7, 20'000'000'000}};
    CHECK(scheduling::solve(large).makespan == 40'000'000'001);
}

TEST_CASE("a job may slip by its floats, and by no more than its free one alone") {
    const project source = ruled_project(6);
    const auto told = scheduling::solve(source, {.max_cost = 300});
    const auto slack = floats(source, told);
    scheduling::schedule late = told;
    for (std::size_t job = 0; job < slack.size(); ++job) {
        late.jobs[job].start += slack[job].total;
        scheduling::schedule slipped = told;
        for (ticks by = 0; by < slack[job].free; ++by) {
            ++slipped.jobs[job].start;
            REQUIRE_FALSE(validate(source, slipped));
        }
        ++slipped.jobs[job].start;
        REQUIRE(validate(source, slipped));
    }
    CHECK_FALSE(validate(source, late));

    project chain;
    chain.add_job("", {{1}}, {});
    chain.add_job("", {{2}}, {0});
    chain.add_job("", {{10}});
    CHECK(floats(chain, scheduling::solve(chain)) ==
          std::vector<scheduling::job_float>{{7, 0}, {7, 7}, {0, 0}});
}

TEST_CASE("threads give a valid schedule under further rules", "[threads]") {
    const project source = ruled_project(7, 16);
    CHECK(scheduling::solve(source, {.threads = 3, .batch = 8, .max_cost = 400}).jobs ==
          scheduling::solve(source, {.batch = 8, .max_cost = 400}).jobs);
    CHECK_FALSE(validate(source, scheduling::solve(source, {.max_seconds = 0.2, .threads = 2})));
}
