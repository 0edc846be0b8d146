#include "fronts/helpers.hpp"
#include "support/catch.hpp"

#include <cmath>
#include <cstddef>
#include <iterator>
#include <vector>

namespace {

/// Whole numbers from 0 to `side` near a plane, so that many are on the front, and many are tied.
std::vector<values> near_a_plane(std::size_t count, std::size_t objectives, int side,
                                 cairn::random_engine& random) {
    std::vector<values> all(count, values(objectives));
    for (values& point : all) {
        double left = side * static_cast<double>(objectives) / 2 - random.between(0, 2);
        for (double& value : point) left -= value = random.between(0, side);
        point.back() = std::clamp<double>(std::floor(point.back() + left), 0, side);
    }
    return all;
}

double covered_cells(const value_set& front, std::size_t objectives, int side) {
    double cells = 0;
    for (int cell = 0; cell < std::pow(side, objectives); ++cell) {
        values corner(objectives);
        for (int left = cell; double& value : corner) value = 1 + left % side, left /= side;
        cells += std::ranges::any_of(
            front, [&](const values& point) { return point == corner || beats(point, corner); });
    }
    return cells;
}

} // namespace

TEST_CASE("the front is what a comparison of all pairs leaves") {
    cairn::random_engine random{1};
    for (std::size_t objectives = 1; objectives <= 5; ++objectives)
        for (const int side : {3, 40, 1000}) {
            const auto all = near_a_plane(1200, objectives, side, random);
            const cairn::pareto_front front{scored(all)};
            CHECK(values_of(front) == naive_front(all));
            CHECK(front.size() == values_of(front).size());
            for (const auto& member : front)
                REQUIRE(std::ranges::find(all, member.values) - all.begin() == member.solution);
            CHECK(std::ranges::is_sorted(front, std::greater{},
                                         [](const auto& member) { return member.values[0]; }));
        }
}

TEST_CASE("the hypervolume is the number of cells that the front covers") {
    cairn::random_engine random{2};
    for (std::size_t objectives = 1; objectives <= 6; ++objectives)
        for (const std::size_t count : {1, 2, 9, 200}) {
            const int side = objectives <= 3 ? 20 : 10 - static_cast<int>(objectives);
            const cairn::pareto_front front{scored(near_a_plane(count, objectives, side, random))};
            CHECK(front.hypervolume(values(objectives)) == covered_cells(values_of(front), objectives, side));
        }
}

TEST_CASE("a hypervolume goes by each direction, and refuses what it cannot measure") {
    const auto least_and_most = [](double cost, double gain) {
        return cairn::individual<int>{
            0, {.value = cost, .goal = cairn::direction::minimize, .further = {values{gain}, 1}}};
    };
    const cairn::pareto_front<int> front{{least_and_most(1, 2), least_and_most(3, 5), least_and_most(4, 4)}};
    CHECK(front.size() == 2);
    CHECK(front.hypervolume({5, 0}) == 2 * 2 + 2 * 5);
    CHECK(front.hypervolume({2, 3}) == 0);
    CHECK(front.hypervolume() == Approx(2 * 0.3 + 0.2 * 3.3));
    CHECK_THROWS_WITH(front.hypervolume({5}), mentions("a finite value for each objective"));
    CHECK(cairn::pareto_front{scored({{HUGE_VAL, 1}, {2, 2}})}.hypervolume({0, 0}) == HUGE_VAL);
    CHECK(cairn::pareto_front{scored({{9, -HUGE_VAL}, {2, 2}})}.hypervolume({0, 0}) == 4);
}

TEST_CASE("a hypervolume that would take hours is refused", "[figures]") {
    cairn::random_engine random{3};
    const cairn::pareto_front vast{scored(near_a_plane(3000, 12, 1000, random))};
    CHECK_THROWS_WITH(vast.hypervolume(), mentions("thinned"));
    CHECK(vast.thinned(20).hypervolume() > 0);
}

TEST_CASE("thinning keeps the ends, and spreads the rest evenly whatever the density and the units") {
    std::vector<values> all;
    for (int step = 0; step <= 3000; ++step) {
        const double along = std::pow(step / 3000.0, 4);
        all.push_back({1e9 * along, 1e-9 * (1 - along)});
    }
    const cairn::pareto_front whole{scored(all)};
    for (const std::size_t count : {2, 7, 64, 100}) {
        const auto few = whole.thinned(count);
        REQUIRE(few.size() == count);
        CHECK(few[0].values == whole[0].values);
        CHECK(few[count - 1].values == whole[whole.size() - 1].values);
        for (std::size_t next = 1; next < count; ++next) {
            const double gap =
                (few[next - 1].values[0] - few[next].values[0]) / 1e9 * static_cast<double>(count - 1);
            CHECK((gap > 0.4 && gap < 2.5));
        }
    }
    CHECK(whole.thinned(0).empty());
    CHECK(whole.thinned(5000).size() == whole.size());
}

TEST_CASE("the compromise has the least largest shortfall") {
    const cairn::pareto_front front{scored({{0, 1000}, {4, 900}, {6, 600}, {9, 200}, {10, 0}})};
    CHECK(front.compromise().values == values{6, 600});
    CHECK(front.compromise({5, 1}).values == values{9, 200});
    CHECK(front.compromise({0, 1}).values == values{0, 1000});
    CHECK_THROWS_WITH(front.compromise({1, -1}), mentions("weight"));
    CHECK_THROWS_WITH(cairn::pareto_front<int>{}.compromise(), mentions("empty"));
}

TEST_CASE("ranking by dominance peels off one front after another") {
    cairn::random_engine random{4};
    for (std::size_t objectives = 1; objectives <= 4; ++objectives) {
        std::vector<values> left(150, values(objectives));
        for (values& point : left)
            for (double& value : point) value = random.between(0, 9);
        auto members = scored(left);
        members.insert(members.begin(), {{-3, {}}, {-2, {99, 2}}, {-1, {0, 1}}});
        cairn::rank_by_dominance(members);
        auto next = members.begin();
        while (!left.empty()) {
            const value_set layer = naive_front(left);
            for (auto count = std::erase_if(left, [&](const values& point) { return layer.contains(point); });
                 count > 0; --count)
                REQUIRE(layer.contains(next++->score.values()));
        }
        for (const int infeasible : {-1, -2, -3}) CHECK(next++->solution == infeasible);
    }
    auto line = scored({{1, 9}, {0, 10}, {5, 5}, {2, 8}, {10, 0}, {5, 5}});
    cairn::rank_by_dominance(line);
    std::vector<int> order;
    std::ranges::transform(line, std::back_inserter(order), &cairn::individual<int>::solution);
    CHECK(order == std::vector{1, 4, 2, 3, 0, 5});
}
