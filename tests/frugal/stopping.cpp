#include "support/stopping.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/direct.hpp>
#include <cairn/optimizers/gomea.hpp>
#include <cairn/optimizers/pyramid.hpp>

#include <stop_token>
#include <vector>

namespace {

/// Rewards neighbours that differ.
cairn::polynomial alternating_chain(std::size_t size) {
    cairn::polynomial chain{size};
    for (std::size_t next = 1; next < size; ++next)
        chain.add(1, {{next - 1, 0}, {next, 1}}).add(1, {{next - 1, 1}, {next, 0}});
    return chain;
}

/// Requests a stop as it begins to learn, and notes whether it came to the end.
struct quitting_linkage {
    std::stop_source* source;
    bool* finished;

    std::vector<cairn::linkage_set> sets(const cairn::linkage_matrix& /*matrix*/,
                                         const cairn::stop_check& stop = {}) const {
        source->request_stop();
        stop.poll();
        *finished = true;
        return {};
    }
};

} // namespace

TEST_CASE("linkage learning can be stopped") {
    const cairn::bits space(400);
    cairn::random_engine random;
    cairn::population<cairn::bit_string> members(16);
    for (auto& member : members) member.solution = space.random(random);
    CHECK(stops_at_look(4, [&](auto& stop) { cairn::measure_linkage(space, members, 400, random, stop); }));
    const auto matrix = cairn::measure_linkage(space, members, 400, random);
    CHECK(stops_at_look(4, [&](auto& stop) { cairn::optimal_mixing<>{}.learn(matrix, stop); }));
}

TEST_CASE("pyramid and gomea end inside linkage learning, with an answer") {
    std::stop_source source;
    bool finished = false;
    const cairn::optimal_mixing<quitting_linkage> mixing{.model = {&source, &finished}};
    const auto check_stops = [&](auto method) {
        const auto result =
            cairn::maximize(cairn::bits(30), toy::ones, method, {.stop_token = source.get_token()});
        CHECK(result.stop == cairn::stop_reason::requested);
        CHECK(result.fitness == 30);
        CHECK(!finished);
    };
    SECTION("pyramid") { check_stops(cairn::pyramid{.mixing = mixing}); }
    SECTION("gomea") { check_stops(cairn::gomea{.mixing = mixing}); }
}

TEST_CASE("the solvers of polynomials can be stopped, and tabu search then goes on") {
    const cairn::polynomial chain = alternating_chain(5000);
    const cairn::assignment zeros(chain.size());
    CHECK(stops_at_look(4, [&](auto& stop) { chain.negated(stop); }));
    CHECK(stops_at_look(30, [&](auto& stop) { cairn::eliminate_variables(chain, 1 << 20, {}, stop); }));
    CHECK(stops_at_look(4, [&](auto& stop) {
        const cairn::polynomial_search begun{chain, zeros, cairn::random_engine{}, stop};
    }));

    cairn::polynomial_search broken{chain, zeros, cairn::random_engine{}};
    cairn::polynomial_search unbroken = broken;
    CHECK(stops_at_look(30, [&](auto& stop) { broken.improve(stop); }));
    CHECK(broken.best() == zeros);
    CHECK(broken.improve());
    CHECK(unbroken.improve());
    CHECK(broken.best() == unbroken.best());
}

TEST_CASE("direct has answers long before it has solved a large polynomial") {
    const cairn::polynomial chain = alternating_chain(100'000);
    const cairn::bits space(chain.size());
    std::stop_source source;
    const auto stopping_above = [&](double enough) {
        return [&, enough](const cairn::bit_string& x) {
            const double value = chain(x);
            if (value > enough) source.request_stop();
            return value;
        };
    };
    SECTION("by elimination") {
        const auto result = cairn::maximize(space, stopping_above(0), cairn::direct{chain},
                                            {.stop_token = source.get_token()});
        CHECK(result.stop == cairn::stop_reason::requested);
        CHECK(result.fitness == Approx(50'000).epsilon(0.05));
    }
    SECTION("by tabu search") {
        const auto result = cairn::maximize(space, stopping_above(60'000), cairn::direct{chain, 0},
                                            {.stop_token = source.get_token()});
        CHECK(result.stop == cairn::stop_reason::requested);
        CHECK(result.fitness > 60'000);
        CHECK(result.fitness == chain(result.best));
    }
    SECTION("but not in place of the only evaluation") {
        CHECK(cairn::maximize(space, chain, cairn::direct{chain}, {.max_evaluations = 1}).fitness == 99'999);
    }
}
