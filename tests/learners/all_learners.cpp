#include "learners/samples.hpp"
#include "support/catch.hpp"

#include <cairn/learners.hpp>

#define EVERY_LEARNER cairn::random_forest, cairn::c45, cairn::nearest_neighbours, cairn::neural_network

static_assert(cairn::learner<cairn::best_of<cairn::c45>>);
static_assert(cairn::regression_learner<cairn::random_forest> && !cairn::regression_learner<cairn::c45>);
static_assert(!cairn::classifier<cairn::regression_forest_model>);

TEMPLATE_TEST_CASE("a learner separates clouds, whatever their scale, with probabilities that sum to 1", "",
                   EVERY_LEARNER) {
    auto training = three_clouds(90, 1), unseen = three_clouds(300, 2);
    for (auto* data : {&training, &unseen}) {
        data->features.col(0) *= 1e-9;
        data->features.col(3) *= 1e9;
    }
    const auto model = TestType{}.fit(training);
    CHECK(cairn::accuracy(model, unseen) > 0.88);
    const auto probabilities = model.probabilities(cairn::row_of(unseen.features, 0));
    REQUIRE(probabilities.size() == 3);
    CHECK(probabilities[0] + probabilities[1] + probabilities[2] == Approx(1));
    CHECK(probabilities == TestType{}.fit(training).probabilities(cairn::row_of(unseen.features, 0)));
    CHECK_THROWS_WITH(model.probabilities(std::vector{1.0}), mentions("as many as"));
}

TEMPLATE_TEST_CASE("a learner bears missing values and constant or empty columns", "", EVERY_LEARNER) {
    auto training = three_clouds(150, 3), unseen = three_clouds(300, 4);
    cairn::random_engine random{5};
    for (auto* data : {&training, &unseen}) {
        data->features.col(2).setConstant(0.1);
        data->features.col(3).setConstant(cairn::missing);
        for (Eigen::Index row = 0; row < data->features.rows(); ++row)
            if (random.chance(0.2)) data->features(row, row % 2) = row % 4 < 2 ? cairn::missing : HUGE_VAL;
    }
    const auto model = TestType{}.fit(training);
    CHECK(cairn::accuracy(model, unseen) > 0.8);
    const auto blind = model.probabilities(std::vector(4, cairn::missing));
    CHECK(blind[0] + blind[1] + blind[2] == Approx(1));
}

TEMPLATE_TEST_CASE("a learner bears one class, one row and no features", "", EVERY_LEARNER) {
    auto data = three_clouds(GENERATE(1, 12), 6);
    data.labels.assign(data.size(), 1);
    data.classes = 3;
    const auto probabilities = TestType{}.fit(data).probabilities(std::vector(4, 0.0));
    REQUIRE(probabilities.size() == 3);
    CHECK(probabilities[1] > 0.9);
    data.features.resize(data.features.rows(), 0);
    CHECK(cairn::classify(TestType{}.fit(data), {}) == 1);
}

TEMPLATE_TEST_CASE("weights outvote numbers, at any scale, and a weight of zero hides a row", "",
                   EVERY_LEARNER) {
    const double scale = GENERATE(1e-12, 1e12);
    cairn::dataset data{cairn::data_matrix::Zero(30, 1)};
    for (int row = 0; row < 30; ++row) {
        data.labels.push_back(row % 3 == 0 ? 1 : 0);
        data.weights.push_back(scale * (row % 3 == 0 ? 20 : 1));
    }
    CHECK(cairn::classify(TestType{}.fit(data), std::vector{0.0}) == 1);

    auto clouds = three_clouds(60, 7);
    for (const int label : clouds.labels) clouds.weights.push_back(label == 2 ? 0 : scale);
    CHECK(cairn::classify(TestType{}.fit(clouds), std::vector{0.0, 4.0, 0.0, 0.0}) != 2);
}

TEMPLATE_TEST_CASE("with shuffled labels, accuracy falls to chance", "", EVERY_LEARNER) {
    auto data = three_clouds(150, 8);
    cairn::random_engine{9}.shuffle(data.labels);
    CHECK(cairn::cross_validate(TestType{}, data, {.folds = 3}).accuracy == Approx(1.0 / 3).margin(0.12));
}

TEMPLATE_TEST_CASE("data that make no sense are refused by name", "", EVERY_LEARNER) {
    const auto features = cairn::matrix_of({{0}, {1}});
    const auto fit = [](const cairn::dataset& data) { TestType{}.fit(data); };
    CHECK_THROWS_WITH(fit({}), mentions("at least one row"));
    CHECK_THROWS_WITH(fit({features, {0}}), mentions("labels"));
    CHECK_THROWS_WITH(fit({features, {0, -1}}), mentions("labels"));
    CHECK_THROWS_WITH(fit({features, {0, 2}, {}, 2}), mentions("labels"));
    CHECK_THROWS_WITH(fit({features, {0, 1}, {1}}), mentions("weights"));
    CHECK_THROWS_WITH(fit({features, {0, 1}, {1, -1}}), mentions("weights"));
    CHECK_THROWS_WITH(fit({features, {0, 1}, {0, 0}}), mentions("weights"));
}

TEST_CASE("learners' settings that make no sense are refused by name") {
    const auto data = three_clouds(9, 1);
    CHECK_THROWS_WITH(cairn::random_forest{.trees = 0}.fit(data), mentions("trees"));
    CHECK_THROWS_WITH(cairn::random_forest{.bins = 5000}.fit(data), mentions("bins"));
    CHECK_THROWS_WITH(cairn::c45{.confidence = 0.9}.fit(data), mentions("confidence"));
    CHECK_THROWS_WITH(cairn::nearest_neighbours{.k = {0}}.fit(data), mentions("k must"));
    CHECK_THROWS_WITH(cairn::neural_network{.hidden_units = {0}}.fit(data), mentions("hidden_units"));
}
