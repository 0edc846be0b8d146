#include "support/catch.hpp"

#include <cairn/learners/cross_validation.hpp>

#include <set>

namespace {

/// Answers 1 for a row that it was trained on, and 0 for any other.
struct memorizer {
    std::set<double> seen;

    memorizer fit(const cairn::dataset& data, std::uint64_t /*seed*/) const {
        return {{data.features.data(), data.features.data() + data.features.size()}};
    }
    std::vector<double> probabilities(cairn::feature_row row) const {
        return seen.contains(row[0]) ? std::vector{0.0, 1.0} : std::vector{1.0, 0.0};
    }
};

} // namespace

TEST_CASE("stratified folds test each row once a repeat, and share out each class evenly") {
    std::vector<int> labels(103);
    for (std::size_t row = 0; row < labels.size(); ++row) labels[row] = row < 10 ? 0 : row < 33 ? 1 : 2;
    const auto folds = cairn::make_folds(labels, {.folds = 10, .repeats = 3});
    REQUIRE(folds.size() == 30);
    std::vector<int> tests(labels.size());
    for (const cairn::fold& division : folds) {
        const auto count = [&](int label) {
            return std::ranges::count(division.test, label, [&](auto row) { return labels[row]; });
        };
        CHECK((count(0) == 1 && count(1) / 2 == 1 && count(2) == 7));
        CHECK(division.test.size() + division.training.size() == labels.size());
        for (const std::size_t row : division.test) ++tests[row];
    }
    CHECK(tests == std::vector(labels.size(), 3));
    CHECK(folds[0].test != folds[10].test);
}

TEST_CASE("no group is on both sides of a fold, and no fold is empty") {
    cairn::random_engine random{GENERATE(range<std::uint64_t>(0, 10))};
    std::vector<int> labels(60), groups(60);
    for (int& label : labels) label = random.between(0, 2);
    for (int& group : groups) group = random.between(-3, 3);
    const auto folds = cairn::make_folds(labels, {.groups = groups, .seed = random()});
    CHECK(folds.size() == std::set(groups.begin(), groups.end()).size());
    for (const cairn::fold& division : folds) {
        std::set<int> tested;
        for (const std::size_t row : division.test) tested.insert(groups[row]);
        CHECK(
            std::ranges::none_of(division.training, [&](auto row) { return tested.contains(groups[row]); }));
    }
}

TEST_CASE("cross-validation never shows a learner its test rows, or their twins in a group") {
    const cairn::dataset twins{cairn::matrix_of({{1}, {1}, {2}, {2}, {3}, {3}}), {1, 1, 1, 1, 1, 1}};
    CHECK(cairn::cross_validate(memorizer{}, twins).accuracy == 1);
    const auto grouped =
        cairn::cross_validate(memorizer{}, twins, {.repeats = 2, .groups = {1, 1, 2, 2, 3, 3}});
    CHECK(grouped.accuracy_by_repeat == std::vector{0.0, 0.0});
    CHECK(grouped.confusion(1, 0) == 6);
}

TEST_CASE("a plan that cannot be followed is refused") {
    CHECK_THROWS_WITH(cairn::make_folds({0, 1}, {.folds = 1}), mentions("folds"));
    CHECK_THROWS_WITH(cairn::make_folds({0, 1}, {.groups = {4}}), mentions("groups"));
    CHECK_THROWS_WITH(cairn::make_folds({0, 1}, {.groups = {4, 4}}), mentions("different groups"));
}
