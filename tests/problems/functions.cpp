#include "support/catch.hpp"

#include <cairn/problems.hpp>

using cairn::bit_string;

namespace {

template <cairn::binary_problem Problem>
double best_of_all(const Problem& problem) {
    bit_string x(problem.space().size());
    double best = -1e300;
    for (std::uint64_t word = 0; word < std::uint64_t{1} << x.size(); ++word) {
        x.words()[0] = word;
        best = std::max(best, cairn::call(problem, x, {}).value);
    }
    return best;
}

double plain_hiff(const std::string& block) {
    const bool alike = block.find_first_not_of(block[0]) == std::string::npos;
    const std::size_t half = block.size() / 2;
    return (alike ? static_cast<double>(block.size()) : 0) +
           (half > 0 ? plain_hiff(block.substr(0, half)) + plain_hiff(block.substr(half)) : 0);
}

} // namespace

TEST_CASE("the paper's functions have the paper's values") {
    CHECK(cairn::trap(15)(bit_string{"111110000001110"}) == 5 + 4 + 1);
    CHECK(cairn::bipolar(24)(bit_string{"111111000100101000101010"}) == 2.7);
    CHECK(cairn::overlapping(9)(bit_string{"100000101"}) == 4.8);
    CHECK(cairn::overlapping(5)(bit_string{"00101"}) == 0.8);
    CHECK(cairn::overlapping(21).optimum() == 13.6);
    CHECK(cairn::overlapping(41).optimum() == 25.58);
    CHECK(cairn::overlapping(101).optimum() == 61.6);
    CHECK(cairn::trap(130)(bit_string{std::string(130, '1')}) == 130);
    CHECK(cairn::one_max(70)(bit_string{std::string(69, '1') + "0"}) == 69);
    CHECK_THROWS_WITH(cairn::trap(12), mentions("multiple of 5"));
    CHECK_THROWS_WITH(cairn::hiff(12), mentions("power of two"));
}

TEST_CASE("stated optima are those of brute force, also in disguise") {
    for (const auto& problem :
         {cairn::trap(12, 4), cairn::bipolar(12), cairn::overlapping(13), cairn::one_max(9)}) {
        CHECK(best_of_all(problem) == problem.optimum());
        CHECK(best_of_all(cairn::disguised{problem, 7}) == problem.optimum());
    }
    CHECK(best_of_all(cairn::hiff(8)) == 32);
    CHECK(cairn::hiff(8).optimum() == 32);
    CHECK(best_of_all(cairn::random_max_sat(12, 90, 3)) == 90);
    CHECK(cairn::disguised{cairn::one_max(64), 1}(bit_string{std::string(64, '1')}) < 50);
}

TEST_CASE("hiff agrees with its recursive definition") {
    cairn::random_engine random;
    bit_string x(128);
    for (int trial = 0; trial < 50; ++trial) {
        for (std::size_t bit = 1; bit < x.size(); ++bit) x.set(bit, x[bit - 1] != random.chance(0.1));
        CHECK(cairn::hiff(128)(x) == plain_hiff(to_string(x)));
    }
}

TEST_CASE("generators are seeded, and make what they say") {
    const bit_string x{"0110100110010110"};
    CHECK(cairn::random_nk(16, 3, 1)(x) == cairn::random_nk(16, 3, 1)(x));
    CHECK(cairn::random_nk(16, 3, 1)(x) != cairn::random_nk(16, 3, 2)(x));
    CHECK(cairn::random_max_cut(16, 120, 1).edges.size() == 120);
    CHECK_THROWS_WITH(cairn::random_max_cut(16, 121, 1), mentions("pairs"));
    std::vector<int> degrees(16);
    for (const auto& coupling : cairn::random_ising(4, 1).couplings)
        ++degrees[coupling.from], ++degrees[coupling.to];
    CHECK(degrees == std::vector(16, 4));
}
