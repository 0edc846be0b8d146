#include "recommend/hills.hpp"
#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <cairn/optimizers/tabu_search.hpp>
#include <cairn/recommend/landmark_scenario.hpp>

namespace {

cairn::trajectory course_of(const std::vector<cairn::score>& scores) {
    cairn::trajectory course;
    cairn::effort spent;
    for (const cairn::score& quality : scores) {
        ++spent.evaluations;
        spent.feasible += quality.feasible() ? 1 : 0;
        course.add(quality, spent, {.evaluations = 8});
    }
    return course;
}

auto random_pair() {
    return cairn::portfolio{cairn::tabu_search{.neighbours = 2}, cairn::tabu_search{.neighbours = 3}};
}

bool same_runs(const cairn::landmark_table& one, const cairn::landmark_table& other) {
    return one.features() == other.features() && one.costs_charged() == other.costs_charged() &&
           one.costs_alone() == other.costs_alone();
}

} // namespace

TEST_CASE("a trajectory gives the paper's five features") {
    const auto course = course_of({{99, 2}, {10}, {cairn::missing}, {14}, {14}, {15}, {9}, {22}});
    CHECK(cairn::trajectory_features(course) == std::array<double, 5>{12, 3, 4, 7, 1});
    CHECK((course.best_at(0.5).gain == 14 && !course.best_at(0.2).feasible() &&
           course.best_at(0.2).violation == 2));
    CHECK((course.mean_gain == Approx(14) && course.mean_change == Approx(4.8) && course.ties == 1));
}

TEST_CASE("costs rank feasible before violated before failed") {
    const cairn::trajectories runs{{course_of({{0}, {8}}), course_of({{0}}), course_of({{50, 1}}),
                                    course_of({{50, 3}}), course_of({{}})}};
    std::vector<double> costs;
    for (const auto& run : runs[0]) costs.push_back(cairn::detail::cost_scale{runs}.cost(run.best()));
    CHECK(costs == std::vector{0.0, 1.0, 1.5, 1.75, 2.0});
}

TEST_CASE("features do not change when the function is shifted, scaled or turned round") {
    const auto features = [](double factor, double shift) {
        const auto goal = factor > 0 ? cairn::direction::maximize : cairn::direction::minimize;
        const auto at = [&](double value) { return cairn::score{factor * value + shift, 0, goal}; };
        return cairn::landmark_features(
            {9, {{course_of({at(1), at(5), at(2)})}, {course_of({at(3), at(4), at(10)})}}});
    };
    CHECK(features(1, 0)[0] == 5.0 / 8);
    CHECK(features(1, 0)[1] == 0);
    CHECK(features(1, 0).size() == cairn::landmark_feature_names({"a", "b"}).size());
    for (std::size_t index = 0; index < features(1, 0).size(); ++index)
        CHECK(features(-4, 1000)[index] == Approx(features(1, 0)[index]));
}

TEST_CASE("a choice is charged for the other landmarks") {
    const auto table = cairn::collect(walkers(), hills(2), hill_landmarks());
    // On the second hill, up goes from 1 to 50, or to 45 once down's landmark is paid; down goes from 2
    // to 12.
    const double span = 50 - 1.5;
    CHECK(table.costs_alone()(1, 0) == 0);
    CHECK(table.costs_charged()(1, 0) == Approx(5 / span));
    CHECK(table.costs_charged()(1, 1) == Approx(38 / span));
}

TEST_CASE("landmarks take each kind of budget, and repeats") {
    auto settings = hill_landmarks();
    settings.repeats = 2;
    const auto spent = [&](const cairn::limits& each) {
        settings.each = each;
        return cairn::collect(walkers(), hills(1), settings)
            .instances[0]
            .samples[0]
            .landmarks.at(1)
            .at(1)
            .spent.evaluations;
    };
    CHECK(spent({.feasible = 7}) == 7);
    CHECK(spent({.generations = 3}) == 6);
    CHECK(spent({.cost = 4}) == 4);
    CHECK(spent({.seconds = 1000}) == 10); // its even share of the run
    CHECK_THROWS_WITH(spent({.evaluations = 13}), mentions("leave some of budget"));
    CHECK_THROWS_WITH(spent({.evaluations = 0}), mentions("each must"));
    CHECK_THROWS_WITH(cairn::collect(walkers(), hills(1), {}), mentions("budget must"));
}

TEST_CASE("collection is the same on threads and on any executor, and tells its progress", "[threads]") {
    cairn::landmarks settings{
        .budget = {.evaluations = 40}, .each = {.evaluations = 4}, .samples = 2, .full_runs = 2};
    const auto plain = cairn::collect(random_pair(), hills(3), settings);
    CHECK(plain.optimizers == std::vector<std::string>{"tabu_search", "tabu_search_2"});
    CHECK(plain.features().row(0) != plain.features().row(1));

    cairn::collection_progress last;
    settings.threads = 3;
    settings.progress = [&](const cairn::collection_progress& now) { last = now; };
    CHECK(same_runs(cairn::collect(random_pair(), hills(3), settings), plain));
    CHECK((last.done == 18 && last.total == 18 && last.seconds_left == 0));

    settings.executor = [](std::size_t count, const cairn::job& work, const cairn::job_receiver& done) {
        while (count-- > 0) done(count, work(count));
    };
    CHECK(same_runs(cairn::collect(random_pair(), hills(3), settings), plain));
    const auto failing = [](std::size_t) -> std::string { throw std::range_error{"lost"}; };
    CHECK_THROWS_AS(cairn::thread_executor{3}(9, failing, {}), std::range_error);
}

TEST_CASE("a broken collection resumes from its journals, and repeats no evaluation") {
    int calls = 0, fatal_call = GENERATE(3, 57, 230);
    const auto function = [&](const cairn::bit_string& x) {
        if (++calls == fatal_call) throw std::runtime_error{"killed"};
        return hill{}(x);
    };
    const std::vector instances(3, cairn::problem_instance{cairn::bits{40}, function});
    const scratch_folder folder;
    auto settings = hill_landmarks();
    settings.journal = folder / "runs";
    CHECK_THROWS_WITH(cairn::collect(random_pair(), instances, settings), "killed");
    const auto resumed = cairn::collect(random_pair(), instances, settings);
    const int journals_begun = fatal_call == 3 ? 1 : fatal_call == 57 ? 2 : 7;
    CHECK(calls == 3 * (10 + 2 * 50) + 1 + 2 * journals_begun);
    CHECK(same_runs(resumed, cairn::collect(random_pair(), instances, hill_landmarks())));
    settings.each.evaluations = 6;
    CHECK_THROWS_WITH(cairn::collect(random_pair(), instances, settings), mentions("label"));
}

TEST_CASE("the journals of a collection are refused for other instances, and for other settings") {
    const scratch_folder folder;
    auto settings = hill_landmarks();
    settings.journal = folder / "runs";
    auto instances = hills(2);
    cairn::collect(random_pair(), instances, settings);
    const cairn::portfolio wider{cairn::tabu_search{.neighbours = 2}, cairn::tabu_search{.neighbours = 9}};
    CHECK_THROWS_WITH(cairn::collect(wider, instances, settings),
                      mentions("tabu_search_2 at the settings 3"));
    instances[1].function.wants_ones = false;
    CHECK_THROWS_WITH(cairn::collect(random_pair(), instances, settings),
                      mentions("2-landmarks-1.journal: the function has changed"));
}

TEST_CASE("landmarks that an improved optimizer no longer follows are taken as if anew") {
    struct improving {
        const bool* improved;
        cairn::task<> search(cairn::context<cairn::bits>& run) const {
            cairn::bit_string x = run.best() ? run.best()->solution : cairn::bit_string(run.space().size());
            if (!*improved) co_await run.evaluate(x);
            for (std::size_t bit = 0;; ++bit) {
                co_await run.evaluate(x);
                x.flip(bit % x.size());
            }
        }
    };
    bool improved = false;
    const cairn::portfolio members{improving{&improved}, walker<1>{}};
    const scratch_folder folder;
    auto settings = hill_landmarks();
    settings.journal = folder / "runs";
    cairn::collect(members, hills(2), settings);
    improved = true;
    CHECK(cairn::collect(members, hills(2), settings).features() ==
          cairn::collect(members, hills(2), hill_landmarks()).features());
}

TEST_CASE("a collection takes no lucky draw for a result, and ends on an outage") {
    cairn::random_engine noise{1};
    int calls_left = 100'000;
    const auto flat = [&](const cairn::bit_string& /*x*/) { return --calls_left < 0 ? NAN : noise.normal(); };
    const std::vector instances(1, cairn::problem_instance{cairn::bits{40}, flat});
    const cairn::landmarks settings{.budget = {.evaluations = 1000}, .samples = 1, .full_runs = 1};
    const auto table = cairn::collect(random_pair(), instances, settings);
    CHECK(table.instances[0].full_runs[0][0].best().gain < 0.6);
    CHECK(100'000 - calls_left < 2100);
    calls_left = 300;
    CHECK_THROWS_WITH(cairn::collect(random_pair(), instances, settings),
                      mentions("instance 1 has stopped working"));
}

TEST_CASE("collected runs become a scenario whose folds keep groups together") {
    auto instances = hills(6);
    instances[0].group = instances[5].group = "twins";
    const auto table = cairn::collect(walkers(), instances, hill_landmarks());
    const auto scenario = cairn::to_scenario(table, "hills");
    CHECK(scenario.costs() == table.costs_alone());
    CHECK(scenario.features(scenario.used_features()) == table.features());
    CHECK(scenario.folds.size() == 5);
    CHECK(std::ranges::count(scenario.folds, std::vector<std::size_t>{0, 5}, &cairn::fold::test) == 1);
}
