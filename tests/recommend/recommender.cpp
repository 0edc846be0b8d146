#include "recommend/hills.hpp"
#include "support/catch.hpp"

#include <cairn/optimize.hpp>

namespace {

auto hill_recommender() {
    return cairn::train(walkers(), cairn::random_forest{}, hills(18), hill_landmarks());
}

} // namespace

TEST_CASE("a recommender chooses against the best landmark, and goes on where that landmark paused") {
    const bool wants_ones = GENERATE(false, true);
    int calls = 0;
    const auto result = cairn::maximize(cairn::bits{222}, hill{wants_ones, &calls}, hill_recommender(),
                                        {.max_evaluations = 50, .batch = GENERATE(1, 4), .noisy = false});
    CHECK(result.recommendation.choice == (wants_ones ? "up" : "down"));
    CHECK(result.recommendation.confidence > 0.9);
    CHECK(result.recommendation.landmarks.evaluations == 10);
    CHECK(result.fitness == 45); // a fresh start would reach 40
    CHECK((calls == 50 && result.evaluations == 50));
}

TEST_CASE("the score on collected runs is what the recommender really gets") {
    const auto recommender = hill_recommender();
    const auto score = recommender.score_on(cairn::collect(walkers(), hills(3), hill_landmarks()));
    CHECK(score.recommender == Approx(5 / 48.5));
    CHECK(score.best_landmark == Approx(38 / 48.5));
    CHECK(score.single_best == Approx(38 / 48.5 / 3));
    CHECK((score.virtual_best == 0 && score.accuracy() == 1));
    CHECK(cairn::evaluate(cairn::collect(walkers(), hills(18), hill_landmarks()), cairn::random_forest{},
                          {.folds = 3})
              .gap_closed() == Approx(score.gap_closed()));
}

TEST_CASE("a recommender keeps the best that any landmark found") {
    const auto result =
        cairn::maximize(cairn::bits{222}, hill{}, hill_recommender(), {.max_evaluations = 12});
    CHECK(result.recommendation.choice == "up");
    CHECK(result.fitness == 10); // down's landmark; up has come to 7
}

TEST_CASE("when the choice has nothing more to try, the runner-up goes on") {
    const auto result =
        cairn::maximize(cairn::bits{40}, hill{}, hill_recommender(), {.max_evaluations = 50, .noisy = false});
    CHECK((result.evaluations == 40 && result.stop == cairn::stop_reason::converged));
}

TEST_CASE("where choosing gains nothing, the single best runs alone and says why") {
    auto instances = hills(9);
    for (auto& instance : instances) instance.function.wants_ones = false;
    const auto recommender = cairn::train(walkers(), cairn::random_forest{}, instances, hill_landmarks());
    CHECK(!recommender.helps());
    const auto result =
        cairn::maximize(cairn::bits{222}, hill{false}, recommender, {.max_evaluations = 50, .noisy = false});
    CHECK((result.fitness == 50 && result.recommendation.choice == "down" &&
           result.recommendation.landmarks.evaluations == 0));
    CHECK_THAT(result.recommendation.reason, mentions("no gain"));
}

TEST_CASE("a run that is too short for the landmarks says so") {
    const auto reason = [](const cairn::options& options) {
        return cairn::maximize(cairn::bits{222}, hill{}, hill_recommender(), options).recommendation.reason;
    };
    CHECK_THAT(reason({.max_evaluations = 10}), mentions("too small"));
    CHECK_THAT(reason({.max_evaluations = 50, .target = 3}), mentions("ended during the landmarks"));
}

TEST_CASE("with the costs shuffled among instances, the choice is no better than chance") {
    auto table = cairn::collect(walkers(), hills(60), hill_landmarks());
    cairn::random_engine random{3};
    for (std::size_t left = table.instances.size(); left > 1; --left)
        std::swap(table.instances[left - 1].full_runs, table.instances[random.below(left)].full_runs);
    CHECK(cairn::evaluate(table, cairn::random_forest{.trees = 20}, {.folds = 3}).gap_closed() < 0.1);
}

TEST_CASE("facts of an instance serve as features, and must be given") {
    auto instances = hills(18);
    for (auto& instance : instances) instance.facts = {instance.function.wants_ones ? 1.0 : 0.0};
    auto settings = hill_landmarks();
    settings.features = {cairn::fact("slope", 0)};
    const auto recommender = cairn::train(walkers(), cairn::random_forest{}, instances, settings);
    const auto advice =
        cairn::maximize(cairn::bits{222}, hill{}, recommender.knowing({1}), {.max_evaluations = 50})
            .recommendation;
    CHECK(std::ranges::find(advice.features, "slope", &cairn::feature_influence::name)->value == 1);
    CHECK_THROWS_WITH(cairn::maximize(cairn::bits{222}, hill{}, recommender), mentions("slope"));
    CHECK_THROWS_WITH(cairn::collect(walkers(), hills(2), settings), mentions("slope"));
}

TEST_CASE("training refuses what makes no sense before the first evaluation") {
    int calls = 0;
    CHECK_THROWS_WITH(
        cairn::train(walkers(), cairn::random_forest{.trees = 0}, hills(4, &calls), hill_landmarks()),
        mentions("trees"));
    CHECK_THROWS_WITH(cairn::train(walkers(), hills(1, &calls), hill_landmarks()), mentions("at least two"));
    CHECK(calls == 0);
}
