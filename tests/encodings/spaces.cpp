#include "support/catch.hpp"

#include <cairn/core/bytes.hpp>
#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>

#include <climits>
#include <cmath>
#include <map>
#include <set>
#include <vector>

namespace {

/// Calls `check` with spaces of every kind, the smallest and the most extreme among them.
void for_many_spaces(auto check) {
    for (const std::size_t size : {1, 2, 3, 4, 17}) {
        check(cairn::permutation(size));
        check(cairn::reals(size, -2, 7));
        check(cairn::integers(size, -3, 4));
        check(cairn::bits(size));
    }
    check(cairn::categories({1, 2, 5, 3}));
    check(cairn::reals({{3, 3}, {-1e300, 1e300}, {0, 1e-300}, {1e9, 1e9 + 1}}));
    check(cairn::integers({{INT_MIN, INT_MAX}, {5, 5}, {0, 1}}));
    check(cairn::product{cairn::permutation(5), cairn::product{cairn::bits(3), cairn::reals(2, 0, 1)}});
}

/// Takes the last value and reverses every order.
struct contrary_builder final : cairn::solution_builder {
    int choose(int /*value*/, int /*low*/, int high) override { return high; }
    void arrange(std::span<int> items) override { std::reverse(items.begin(), items.end()); }
};

} // namespace

TEST_CASE("every move stays inside its space, and the solution can be stored") {
    for_many_spaces([]<class Space>(const Space& space) {
        cairn::random_engine random{1};
        const std::size_t kinds = cairn::move_kinds(space).size();
        auto x = space.random(random);
        bool inside = true;
        for (std::size_t step = 0; step < 3000; ++step) {
            const auto guide = step % 7 == 0 ? x : space.random(random);
            cairn::make_move(space, step % kinds, x, guide, random);
            inside = inside && space.contains(x) && space.contains(guide);
            space.perturb(x, step % space.size(), random);
            inside = inside && space.contains(x);
        }
        CHECK(inside);
        CHECK(cairn::from_bytes<typename Space::solution>(cairn::to_bytes(x)) == x);
    });
}

TEST_CASE("distances are metrics") {
    for_many_spaces([](const auto& space) {
        cairn::random_engine random{2};
        for (int trial = 0; trial < 20; ++trial) {
            const auto a = space.random(random);
            const auto b = space.random(random);
            const auto c = space.random(random);
            CHECK(space.distance(a, a) == 0);
            CHECK((space.distance(a, b) > 0) == (a != b));
            CHECK(space.distance(a, b) == space.distance(b, a));
            CHECK(space.distance(a, c) <= space.distance(a, b) + space.distance(b, c) + 1e-12);
        }
    });
    CHECK(cairn::permutation(4).distance({0, 1, 2, 3}, {1, 2, 0, 3}) == 3);
    CHECK(cairn::reals({{0, 10}, {0, 100}}).distance({0, 0}, {3, 40}) == Approx(0.5));
}

TEST_CASE("keys lead back to their solution, and any keys stand for one") {
    for_many_spaces([](const auto& space) {
        cairn::random_engine random{3};
        std::vector<double> keys(space.size());
        for (int trial = 0; trial < 20; ++trial) {
            const auto x = space.random(random);
            auto decoded = space.random(random);
            cairn::to_keys(space, x, keys);
            cairn::from_keys(space, keys, decoded);
            CHECK(space.distance(x, decoded) < 1e-12);
            for (double& key : keys) key = std::clamp(2 * random.uniform() - 0.5, 0.0, 1.0);
            cairn::from_keys(space, keys, decoded);
            CHECK(space.contains(decoded));
        }
    });
}

TEST_CASE("draws are uniform") {
    cairn::random_engine random{4};
    const cairn::product space{cairn::permutation(3), cairn::integers(1, -1, 2)};
    std::map<decltype(space)::solution, int> counts;
    for (int draw = 0; draw < 24'000; ++draw) ++counts[space.random(random)];
    CHECK(counts.size() == 24);
    for (const auto& entry : counts) CHECK(std::abs(entry.second - 1000) < 130);
}

TEST_CASE("swaps, shifts and reversals reach exactly their neighbourhoods") {
    const cairn::permutation space(7);
    const std::vector<int> sorted{0, 1, 2, 3, 4, 5, 6};
    cairn::random_engine random{5};
    const auto neighbours = [&](std::size_t kind) {
        std::set<std::vector<int>> seen;
        for (int draw = 0; draw < 2000; ++draw) {
            auto x = sorted;
            space.move(kind, x, sorted, random);
            seen.insert(x);
        }
        return seen.size();
    };
    CHECK(neighbours(0) == 7 * 6 / 2);
    CHECK(neighbours(1) == 6 * 6);
    CHECK(neighbours(2) == 7 * 6 / 2);
}

TEST_CASE("a swap and the swap that undoes it have one attribute") {
    const cairn::permutation space(5);
    cairn::random_engine random{6};
    const auto home = space.random(random);
    auto away = home;
    const auto attribute = space.move(0, away, home, random);
    for (int draw = 0; draw < 100; ++draw) {
        auto x = away;
        const bool same = space.move(0, x, home, random).overlaps(attribute);
        CHECK(same == (x == home));
    }
}

TEST_CASE("guided moves on an order bring in something of the guide") {
    const cairn::permutation space(12);
    const auto links = [](const std::vector<int>& x) {
        std::set<std::set<int>> pairs;
        for (std::size_t at = 0; at < x.size(); ++at) pairs.insert({x[at], x[(at + 1) % x.size()]});
        return pairs;
    };
    cairn::random_engine random{7};
    for (int trial = 0; trial < 200; ++trial) {
        const auto start = space.random(random);
        const auto guide = space.random(random);
        for (const std::size_t by_position : {8, 13}) {
            auto x = start;
            space.move(by_position, x, guide, random);
            CHECK(space.distance(x, guide) < space.distance(start, guide));
        }
        for (const std::size_t by_neighbour : {10, 11}) {
            auto x = start;
            space.move(by_neighbour, x, guide, random);
            CHECK(std::ranges::any_of(links(x), [&](const auto& link) {
                return links(guide).contains(link) && !links(start).contains(link);
            }));
        }
    }
}

TEST_CASE("a product numbers its variables through its parts") {
    const cairn::product space{cairn::permutation(3), cairn::categories({2, 4}),
                               cairn::integers({{1, 9}, {4, 4}})};
    decltype(space)::solution x{{0, 1, 2}, {0, 0}, {3, 4}};
    CHECK(space.size() == 7);
    REQUIRE(space.axes().size() == 1);
    CHECK(space.axes()[0].variable == 5);
    space.set_coordinate(x, 5, 6.6);
    CHECK(space.coordinate(x, 5) == 7);
    cairn::random_engine random;
    space.perturb(x, 3, random);
    CHECK(x == decltype(x){{0, 1, 2}, {1, 0}, {7, 4}});
    contrary_builder steps;
    cairn::construct(space, x, steps);
    CHECK(x == decltype(x){{2, 1, 0}, {1, 3}, {9, 4}});
    static_assert(!cairn::constructible_encoding<cairn::product<cairn::bits, cairn::reals>>);
    static_assert(!cairn::numeric_encoding<cairn::product<cairn::bits, cairn::permutation>>);
}

TEST_CASE("spaces know what lies outside them") {
    for (const std::vector<int>& x : {std::vector{0, 1}, {0, 1, 1}, {0, 1, 3}, {-1, 0, 1}})
        CHECK_FALSE(cairn::permutation(3).contains(x));
    for (const std::vector<double>& x : {std::vector{0.5}, {0.5, 1.01}, {0.5, std::nan("")}})
        CHECK_FALSE(cairn::reals(2, 0, 1).contains(x));
}

TEST_CASE("spaces that make no sense are refused by name") {
    CHECK_THROWS_WITH(cairn::permutation(0), mentions("permutation"));
    CHECK_THROWS_WITH(cairn::reals(static_cast<std::size_t>(-1), 0, 1), mentions("reals"));
    CHECK_THROWS_WITH(cairn::reals(2, 1, 0), mentions("low <= high"));
    CHECK_THROWS_WITH(cairn::reals(2, 0, HUGE_VAL), mentions("finite"));
    CHECK_THROWS_WITH(cairn::reals(2, std::nan(""), 1), mentions("finite"));
    CHECK_THROWS_WITH(cairn::integers({{0, 1}, {3, 2}}), mentions("variable 1"));
}
