#include "support/catch.hpp"
#include "support/landscapes.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/tabu_search.hpp>

#include <cfloat>
#include <cmath>
#include <cstdint>
#include <functional>
#include <vector>

namespace {

using on_reals = std::function<double(const landscape::point&)>;

double least_of(const cairn::reals& space, const on_reals& function, const auto& method,
                std::int64_t budget) {
    bool inside = true;
    const on_reals guarded = [&](const landscape::point& x) {
        return inside = inside && space.contains(x), function(x);
    };
    const double least = cairn::minimize(space, guarded, method, {.max_evaluations = budget}).fitness;
    CHECK(inside);
    return least;
}

} // namespace

TEST_CASE("the default solves a sphere between bounds of any finite width") {
    const double bound = GENERATE(1e6, 1e30, 1e150, 1e308, DBL_MAX);
    const cairn::hybrid_search method;
    CHECK(least_of(cairn::reals(5, -bound, bound), landscape::sphere, method, 300) < 1e-15);
    const on_reals corner = [](const landscape::point& x) { return x[0] / 4 - x[1] / 4; };
    CHECK(least_of(cairn::reals(2, -bound, bound), corner, method, 1000) == -bound / 2);
}

TEST_CASE("the default finds numbers of very different sizes, and needs no slope for it") {
    const cairn::reals space({{-1e30, 1e30}, {0, 1e30}, {-1e30, 1e30}});
    const on_reals apart = [](const landscape::point& x) {
        return std::abs(x[0] / 3e28 - 1) + std::abs(x[1] / 5e10 - 1) + std::abs(x[2] + 7);
    };
    CHECK(least_of(space, apart, cairn::hybrid_search{}, 30'000) < 1e-6);
}

TEST_CASE("the other optimizers work between wide bounds too") {
    const double bound = GENERATE(1e30, 1e308);
    const cairn::reals space(3, -bound, bound);
    const on_reals cone = [](const landscape::point& x) {
        return std::abs(x[0] - 2) / 4 + std::abs(x[1]) / 4 + std::abs(x[2] + 1) / 4;
    };
    CHECK(least_of(space, cone, cairn::evolution_strategy{}, 3000) < 1e-6);
    CHECK(least_of(space, cone, cairn::particle_swarm{}, 20'000) < 1e-2);
    CHECK(least_of(space, cone, cairn::bee_colony{}, 50'000) < 1e-2);
    CHECK(least_of(space, cone, cairn::tabu_search{}, 50'000) < 1e-2);
}

TEST_CASE("whole numbers are never rounded in silence") {
    const auto offset_by = [](auto offset) {
        const auto function = [=](const cairn::bit_string& x) {
            return offset + static_cast<decltype(offset)>(x.count());
        };
        return cairn::maximize(cairn::bits(30), function, {.max_evaluations = 500}).best.count();
    };
    CHECK(offset_by(std::int64_t{1} << 52U) == 30);
    CHECK_THROWS_WITH(offset_by(std::int64_t{1'700'000'000'000'000'000}), mentions("subtract an offset"));
    CHECK_THROWS_WITH(offset_by(-(std::int64_t{1} << 54U)), mentions("subtract an offset"));
    CHECK_THROWS_WITH(offset_by(UINT64_MAX - 100), mentions("subtract an offset"));
    CHECK_THROWS_WITH(offset_by(1.7e18L), mentions("subtract an offset"));

    const auto with_stand_in = [](const cairn::bit_string& x) {
        return x[0] || x[1] ? INT64_MAX : std::int64_t(x.count());
    };
    CHECK(cairn::minimize(cairn::bits(30), with_stand_in, {.max_evaluations = 2000}).fitness == 0);

    CHECK(cairn::integers(1, 0U, std::size_t{9}).high(0) == 9);
    CHECK_THROWS_WITH(cairn::integers(1, 1, 8'589'934'592), mentions("2147483647"));
    CHECK_THROWS_WITH(cairn::integers(1, 0, 9.5), mentions("whole numbers"));
}

TEST_CASE("a start outside the space is refused with its variable") {
    const auto refusal = [](const auto& space, cairn::solution_of<std::decay_t<decltype(space)>> x) {
        cairn::run{cairn::direction::minimize, space, default_optimizer(space)}.start_from(x);
    };
    CHECK_THROWS_WITH(refusal(cairn::reals(2, 0, 1), {0, 1.5}),
                      mentions("variable 1 is 1.5, not from 0 to 1"));
    CHECK_THROWS_WITH(refusal(cairn::integers(2, 0, 1), {0}), mentions("it has 1 variables, not 2"));
    CHECK_THROWS_WITH(refusal(cairn::categories({2, 3}), {1, 3}),
                      mentions("variable 1 is 3, not from 0 to 2"));
    CHECK_THROWS_WITH(refusal(cairn::permutation(3), {0, 1, 1}), mentions("variable 2 repeats the item 1"));
    const cairn::product mixed{cairn::permutation(1), cairn::integers(1, 0, 9), cairn::reals(1, 0, 1)};
    CHECK_THROWS_WITH(refusal(mixed, {{0}, {10}, {0}}), mentions("in part 1: variable 0 is 10"));
}
