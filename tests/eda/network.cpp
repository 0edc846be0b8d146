#include "examples/bench/plain_learner.hpp"
#include "support/catch.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/models/bayesian_network.hpp>
#include <cairn/models/univariate.hpp>

#include <cmath>
#include <map>
#include <set>

using cairn::bit_string;

namespace {

/// Each variable copies, adds or ignores two earlier ones, with noise.
template <cairn::discrete_encoding Space>
auto tangled_sample(const Space& space, std::size_t count, std::uint64_t seed) {
    cairn::random_engine random{seed};
    std::vector<cairn::solution_of<Space>> sample(count);
    for (auto& x : sample) x = space.random(random);
    for (std::size_t variable = 1; variable < space.size(); ++variable) {
        const std::size_t first = random.below(variable);
        const std::size_t second = random.below(variable);
        const double strength = random.uniform();
        for (auto& x : sample)
            if (random.chance(strength))
                space.set(x, variable, std::max<int>(x[first], x[second]) % space.values(variable));
    }
    return sample;
}

template <cairn::discrete_encoding Space, cairn::network_score Score>
void compare_with_plain_learner(const Space& space, std::size_t count, Score score) {
    const auto sample = tangled_sample(space, count, count);
    std::vector<int> values(space.size());
    for (std::size_t variable = 0; variable < space.size(); ++variable)
        values[variable] = space.values(variable);
    const auto expected = example::plain_learner{example::as_rows(sample), values, score}.learn();
    for (const auto instructions :
         {cairn::instruction_set::portable, cairn::instruction_set::avx2, cairn::instruction_set::avx512}) {
        if (instructions > cairn::widest_instruction_set()) {
            WARN("skipped: this processor lacks instruction set " << static_cast<int>(instructions));
            continue;
        }
        const auto network =
            cairn::bayesian_network{.score = score, .instructions = instructions}.learn(space, sample);
        REQUIRE(network.edges().size() > 3);
        for (std::size_t variable = 0; variable < space.size(); ++variable)
            REQUIRE(network.parents(variable) == expected[variable]);
    }
}

template <class Network>
void compare_draws_with_probabilities(const Network& network) {
    constexpr int draws = 60'001;
    cairn::random_engine random{9};
    std::map<std::vector<int>, std::pair<int, double>> seen;
    for (const auto& x : network.sample(draws, random)) {
        auto& [count, probability] = seen[{x.begin(), x.end()}];
        if (count++ == 0) probability = std::exp(network.log_probability(x));
    }
    double total = 0;
    for (const auto& [x, entry] : seen) {
        CHECK(std::abs(entry.first - draws * entry.second) < 5 * std::sqrt(draws * entry.second) + 2);
        total += entry.second;
    }
    CHECK(total == Approx(1).margin(0.002));
}

} // namespace

TEST_CASE("every instruction set learns the network that a plain learner does") {
    const std::size_t count = GENERATE(63, 512, 1100);
    compare_with_plain_learner(cairn::bits(70), count, cairn::bic{});
    compare_with_plain_learner(cairn::bits(20), count, cairn::bdeu{});
    const cairn::categories mixed({3, 2, 5, 2, 4, 3, 3, 2, 7, 2, 3, 3});
    compare_with_plain_learner(mixed, count + 200, cairn::bic{});
    compare_with_plain_learner(mixed, count + 200, cairn::bdeu{2});
}

TEST_CASE("the scores are the textbook's") {
    CHECK(cairn::bic{}.terms(10, 0)[7] == Approx(7 * std::log(7)));
    CHECK(cairn::bic{}.penalty(100, 30) == Approx(std::log(10)));
    CHECK(cairn::light_bic{}.penalty(100, 30) == Approx(std::log(10) / 2));
    CHECK(cairn::light_bic{}.penalty(100, 2000) == Approx(std::log(10)));
    CHECK(cairn::bdeu{3}.prior(12) == 0.25);
    CHECK(cairn::bdeu{}.terms(50, 0.25)[50] == Approx(std::lgamma(50.25) - std::lgamma(0.25)));
}

TEMPLATE_TEST_CASE("a known network is recovered from its samples", "", cairn::bayesian_network<cairn::bic>,
                   cairn::bayesian_network<cairn::bdeu>, cairn::decision_tree_network<>) {
    // A chain 0-1-2, a fork 3-4 and 3-5, and 6 alone.
    cairn::random_engine random{4};
    std::vector<bit_string> sample(5000);
    for (bit_string& x : sample) {
        x = cairn::bits(7).random(random);
        for (const auto& [parent, child] : {std::pair{0, 1}, {1, 2}, {3, 4}, {3, 5}})
            x.set(child, random.chance(x[parent] ? 0.9 : 0.2));
    }
    const auto network = TestType{}.learn(cairn::bits(7), sample);
    std::set<std::pair<std::size_t, std::size_t>> links;
    for (const auto& [parent, child] : network.edges()) links.insert(std::minmax(parent, child));
    CHECK(links == std::set<std::pair<std::size_t, std::size_t>>{{0, 1}, {1, 2}, {3, 4}, {3, 5}});
    CHECK(network.log_probability(bit_string{"1111111"}) ==
          Approx(std::log(0.125 * std::pow(0.9, 4))).margin(0.1));
}

TEST_CASE("solutions are drawn with the probabilities that the network gives them") {
    const cairn::bits five(5);
    const cairn::categories mixed({3, 1, 4, 2});
    compare_draws_with_probabilities(cairn::bayesian_network{}.learn(five, tangled_sample(five, 900, 1)));
    compare_draws_with_probabilities(
        cairn::decision_tree_network<>{}.learn(five, tangled_sample(five, 900, 2)));
    compare_draws_with_probabilities(cairn::bayesian_network{}.learn(mixed, tangled_sample(mixed, 900, 3)));
}

TEST_CASE("one solution, repeated, is all that is drawn, unless counts are smoothed") {
    const cairn::bits space(131);
    cairn::random_engine random;
    const std::vector sample(3, space.random(random));
    CHECK(cairn::bayesian_network{}.learn(space, sample).sample(70, random) == std::vector(70, sample[0]));
    const auto smooth = cairn::univariate{.pseudo_count = 1}.learn(space, sample, random);
    CHECK(smooth.log_probability(sample[0]) == Approx(131 * std::log(0.8)));
}

TEST_CASE("parents are limited, and a variable with very many values stays independent") {
    const cairn::bits space(30);
    const auto network =
        cairn::bayesian_network<>{.max_parents = 1}.learn(space, tangled_sample(space, 2000, 5));
    CHECK(network.edges().size() > 15);
    for (std::size_t variable = 0; variable < 30; ++variable) CHECK(network.parents(variable).size() <= 1);

    const cairn::categories wide({100'000, 2});
    const std::vector<std::vector<int>> sample{{99'999, 1}, {7, 0}};
    CHECK(cairn::bayesian_network{}.learn(wide, sample).log_probability(sample[0]) == Approx(std::log(0.25)));
    CHECK_THROWS_WITH(cairn::bayesian_network{}.learn(wide, {}), mentions("at least one solution"));
    CHECK_THROWS_WITH(cairn::bayesian_network{}.learn(cairn::categories({2, 2}), sample),
                      mentions("outside"));
}
