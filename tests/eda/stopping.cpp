#include "support/stopping.hpp"
#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/cairn.hpp>
#include <cairn/models/gaussian.hpp>

#include <algorithm>
#include <span>
#include <stop_token>
#include <vector>

namespace {

template <class Space>
auto random_solutions(const Space& space, std::size_t count) {
    cairn::random_engine random;
    std::vector<cairn::solution_of<Space>> drawn(count);
    for (auto& x : drawn) x = space.random(random);
    return drawn;
}

/// Learning and sampling both look again and again, and looking changes nothing.
template <class Model, class Space>
void check_model_stops(Model model, const Space& space, std::size_t rows) {
    const auto selected = random_solutions(space, rows);
    cairn::random_engine random;
    CHECK(
        stops_at_look(4, [&](auto& stop) { Model{model}.learn(space, std::span{selected}, random, stop); }));
    const auto learned = model.learn(space, std::span{selected}, random);
    CHECK(stops_at_look(4, [&](auto& stop) { learned.sample(4000, random, stop); }));
    cairn::random_engine same = random;
    const bool unchanged =
        learned.sample(3, random, cairn::stop_check{[] { return false; }}) == learned.sample(3, same);
    CHECK(unchanged);
}

/// Requests a stop in its third generation, and returns early with a model that is not whole.
struct quitting_model {
    struct learned {
        int generation;
        bool whole;

        std::vector<cairn::bit_string> sample(std::size_t count, cairn::random_engine& /*random*/) const {
            return {count, cairn::bit_string(20)};
        }
    };

    std::stop_source* source;
    int generation = 0;

    learned learn(const cairn::bits& /*space*/, std::span<const cairn::bit_string> /*selected*/,
                  cairn::random_engine& /*random*/, const cairn::stop_check& stop = {}) {
        if (++generation == 3) source->request_stop();
        return {generation, !stop.raised()};
    }
};

/// Requests a stop when it has put the population out of order.
struct quitting_replacement {
    std::stop_source* source;

    void replace(const cairn::bits& /*space*/, cairn::population<cairn::bit_string>& members,
                 const cairn::population<cairn::bit_string>& /*newcomers*/, cairn::random_engine& /*random*/,
                 const cairn::stop_check& stop = {}) const {
        std::ranges::reverse(members);
        source->request_stop();
        stop.poll();
        members.clear();
    }
};

} // namespace

TEST_CASE("a stop check looks at once, then now and again, and stays raised") {
    int looks = 0;
    const cairn::stop_check stop{[&] { return ++looks == 3; }};
    CHECK(!stop.raised(1));
    CHECK(!stop.raised(cairn::stop_check::steps_between_looks - 1));
    CHECK(looks == 1);
    CHECK(!stop.raised(1));
    CHECK(stop.raised());
    CHECK_THROWS_AS(stop.poll(0), cairn::computation_stopped);
    CHECK(looks == 3);
    CHECK(!cairn::stop_check{}.raised());
}

TEST_CASE("every model can be stopped while it learns and while it samples") {
    check_model_stops(cairn::bayesian_network{}, cairn::bits(400), 64);
    check_model_stops(cairn::decision_tree_network<>{}, cairn::categories(std::vector(200, 4)), 100);
    check_model_stops(cairn::univariate{}, cairn::bits(10'000), 4);
    check_model_stops(cairn::kernel_model{}, cairn::reals(1000, 0, 1), 30);
    check_model_stops(cairn::gaussian{}, cairn::reals(100, 0, 1), 50);
    check_model_stops(cairn::adjacency_model{}, cairn::permutation(1000), 30);
    check_model_stops(cairn::product_model{cairn::position_model{}}, cairn::product{cairn::permutation(1000)},
                      30);
}

TEST_CASE("a covariance that is factored in panels is the one that was estimated") {
    const cairn::reals space(1100, 0, 1);
    const auto selected = random_solutions(space, 2);
    cairn::random_engine random;
    cairn::gaussian model;
    model.learn(space, selected, random);
    const auto learned = model.learn(space, selected, random);
    // Both generations have these variances, and the second adds a share of the products of the offsets.
    const Eigen::VectorXd offset = Eigen::VectorXd::Map(selected[0].data(), 1100) - learned.mean();
    const Eigen::MatrixXd covariance = learned.covariance();
    Eigen::MatrixXd expected =
        covariance(1, 0) / (offset[1] * offset[0]) * offset.lazyProduct(offset.transpose());
    expected.diagonal() = offset.cwiseAbs2();
    CHECK(covariance(1, 0) != 0);
    CHECK((covariance - expected).cwiseAbs().maxCoeff() < 1e-11);
}

TEST_CASE("replacement, diversity and mutation can be stopped") {
    const cairn::bits space(10'000);
    cairn::population<cairn::bit_string> members;
    for (auto& x : random_solutions(space, 100)) members.push_back({std::move(x)});
    cairn::random_engine random;
    cairn::generation_state now{.number = 1};
    CHECK(stops_at_look(4, [&](auto& stop) {
        cairn::restricted_tournament{}.replace(space, members, members, random, stop);
    }));
    CHECK(stops_at_look(4, [&](auto& stop) { cairn::largest_distance{}.measure(space, members, stop); }));
    CHECK(stops_at_look(4, [&](auto& stop) { cairn::always{}.mutants(space, members, now, random, stop); }));
    CHECK(stops_at_look(
        4, [&](auto& stop) { cairn::when_diversity_below{}.mutants(space, members, now, random, stop); }));
}

TEST_CASE("a run that is stopped while it learns keeps its answer and its last whole model") {
    std::stop_source source;
    const auto result =
        cairn::maximize(cairn::bits(20), toy::ones, cairn::eda{.model = quitting_model{&source}},
                        {.stop_token = source.get_token()});
    CHECK(result.stop == cairn::stop_reason::requested);
    CHECK(result.fitness == toy::ones(result.best));
    REQUIRE(result.model);
    CHECK(result.model->generation == 2);
    CHECK(result.model->whole);
}

TEST_CASE("a run that is stopped while it replaces keeps a whole population, best first") {
    std::stop_source source;
    const cairn::eda method{.model = cairn::univariate{}, .replacement = quitting_replacement{&source}};
    const auto result =
        cairn::maximize(cairn::bits(20), toy::ones, method, {.stop_token = source.get_token()});
    CHECK(result.stop == cairn::stop_reason::requested);
    CHECK(result.population.size() == 32);
    CHECK(std::is_sorted(result.population.begin(), result.population.end(), cairn::better_first{}));
}
