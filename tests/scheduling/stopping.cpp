#include "projects.hpp"
#include "support/catch.hpp"

#include <numeric>
#include <stop_token>
#include <vector>

namespace {

scheduling::schedule decoded_until(const scheduling::order_and_modes& space, const scheduling::plan& x,
                                   int& looks_left) {
    scheduling::decoder decoder{space, {}, [&] { return --looks_left <= 0; }};
    const ticks makespan = decoder.decode(x).makespan;
    scheduling::schedule made = space.to_schedule(decoder.decoded());
    CHECK(made.makespan == makespan);
    return made;
}

project crowded_project(int jobs, int longest) {
    cairn::random_engine random;
    project made;
    made.add_resource("", resource_kind::renewable, 10);
    made.add_resource("", resource_kind::renewable, 10);
    for (int job = 0; job < jobs; ++job) {
        std::vector<scheduling::mode> modes(random.between(1, 2));
        for (auto& mode : modes)
            mode = {random.between(0, longest), {random.between(0, 6), random.between(0, 6)}};
        made.add_job("", modes);
        if (job > 0 && random.chance(0.2)) made.add_precedence(random.below(job), job);
    }
    return made;
}

} // namespace

TEST_CASE("a decoder whose time is up, in either pass, still makes a valid schedule") {
    const project crowded = crowded_project(3100, GENERATE(10, 1000));
    const scheduling::order_and_modes space{crowded};
    cairn::random_engine random;
    scheduling::plan x = space.random(random);
    x.time_weight = 1;
    x.facing = GENERATE(scheduling::heading::forward, scheduling::heading::backward);

    int looks_left = 100;
    const scheduling::schedule unhurried = decoded_until(space, x, looks_left);
    scheduling::decoder plain{space};
    plain.decode(x);
    CHECK((unhurried == space.to_schedule(plain.decoded())));
    CHECK(looks_left == 94);

    for (const int look : {1, 3, 4, 6}) {
        const scheduling::schedule hurried = decoded_until(space, x, looks_left = look);
        CHECK(looks_left == 0);
        CHECK(!scheduling::validate(crowded, hurried));
        CHECK(hurried.makespan < 2 * unhurried.makespan);
        if (look == 1) CHECK(hurried.makespan > unhurried.makespan);
    }
}

TEST_CASE("a large project that is stopped, at once or later, gets a valid schedule") {
    const project crowded = crowded_project(3100, 10);
    std::stop_source source;
    if (GENERATE(true, false)) source.request_stop();
    const auto answer =
        scheduling::solve(crowded, {.stop_token = source.get_token()},
                          cairn::each_evaluation{[&](const auto& /*event*/) { source.request_stop(); }});
    CHECK(answer.stop == cairn::stop_reason::requested);
    CHECK(answer.status == status::feasible);
    CHECK(!scheduling::validate(crowded, answer));
}

TEST_CASE("the search for affordable modes gives up when it is stopped, and proves nothing") {
    cairn::random_engine random;
    std::vector<amount> sizes(60);
    for (amount& size : sizes) size = static_cast<amount>(random.below(1'000'000'000'000));
    const amount half = std::accumulate(sizes.begin(), sizes.end(), amount{0}) / 2 + 1;
    project halving;
    halving.add_resource("", resource_kind::nonrenewable, half);
    halving.add_resource("", resource_kind::nonrenewable, half);
    for (const amount size : sizes) halving.add_job("", {{1, {size, 0}}, {1, {0, size}}});

    int looks = 0;
    const scheduling::instance stopped{halving, std::size_t{1} << 40U,
                                       cairn::stop_check{[&] { return ++looks == 5; }}};
    CHECK(looks == 5);
    CHECK(stopped.affordable().verdict == scheduling::affordability::unknown);
}
