#include "support/catch.hpp"

#include <cairn/io/read_cnf.hpp>
#include <cairn/problems/exact_max_sat.hpp>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace {

/// Clauses on 8 variables: the heavy ones in pairs of which one must stay false, and 16 light ones.
cairn::max_sat heavy_and_light(const std::vector<std::uint64_t>& heavy) {
    cairn::random_engine random{heavy.size()};
    std::string text;
    for (int index = 0; index < std::ssize(heavy); ++index)
        text += std::to_string(heavy[index]) + (index % 2 == 0 ? " " : " -") + std::to_string(index / 2 + 1) +
                " 0\n";
    for (int index = 0; index < 16; ++index)
        text += std::to_string(random.between(1, 9)) + ' ' + std::to_string(random.between(1, 8)) + " -" +
                std::to_string(random.between(1, 8)) + " 0\n";
    return cairn::read_cnf({text, "heavy.wcnf"});
}

/// How many neighbours in the true order of all solutions compare otherwise by value.
int misranked(const cairn::exact_max_sat& formula) {
    const cairn::polynomial terms = to_polynomial(formula);
    std::vector<std::pair<cairn::exact_max_sat::whole, double>> all;
    for (unsigned code = 0; code < 256; ++code) {
        cairn::bit_string x(8);
        for (std::size_t bit = 0; bit < 8; ++bit)
            if ((code >> bit & 1U) != 0) x.flip(bit);
        REQUIRE(terms(x) == formula(x).value);
        all.emplace_back(formula.weight(x), formula(x).value);
    }
    std::ranges::sort(all);
    int count = 0;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const auto &lighter = all[index - 1], &heavier = all[index];
        count += (lighter.first == heavier.first ? lighter.second == heavier.second
                                                 : lighter.second < heavier.second)
                     ? 0
                     : 1;
    }
    return count;
}

} // namespace

TEST_CASE("reduced weights rank all solutions as the true ones do") {
    constexpr std::uint64_t huge = 1ULL << 60U, round = 100'000'000'000'000'000;
    for (const std::vector<std::uint64_t>& heavy : std::vector<std::vector<std::uint64_t>>{
             {huge, huge},
             {huge, huge + 1, huge - 3, huge + 2},
             {huge, huge, 1ULL << 40U, 1ULL << 40U, 1U << 20U, 1U << 20U},
             {3 * round + 1, 5 * round, 7 * round + 2, 5 * round + 1, 2 * round, 2 * round}}) {
        const cairn::exact_max_sat formula{heavy_and_light(heavy)};
        CHECK(cairn::exact_max_sat::needed_for(heavy_and_light(heavy)));
        CHECK(formula.keeps_order());
        CHECK(misranked(formula) == 0);
    }
    CHECK_FALSE(cairn::exact_max_sat::needed_for(heavy_and_light({1ULL << 51U, 1ULL << 51U})));
}

TEST_CASE("heavy weights shrink to just above the total of the light ones") {
    cairn::detail::whole_weights weights(29, 1);
    weights.insert(weights.end(), {1ULL << 60U, (1ULL << 60U) + 1});
    const auto reduced = cairn::detail::reduced_weights(weights);
    CHECK((reduced[0] == 1 && reduced[29] == 30 && reduced[30] == 31));
}

TEST_CASE("heavy weights with no common unit still leave room for the light ones") {
    cairn::random_engine random{1};
    std::vector<std::uint64_t> heavy(15);
    for (std::uint64_t& weight : heavy) weight = (1ULL << 59U) + (random() >> 6U);
    heavy.push_back(heavy.back() + 1);
    const cairn::exact_max_sat formula{heavy_and_light(heavy)};
    CHECK_FALSE(formula.keeps_order());
    CHECK(misranked(formula) == 0);
}

TEST_CASE("polishing takes free weight, and breaks no hard clause") {
    const cairn::exact_max_sat formula{cairn::read_cnf(
        {"h -1 0\n1152921504606846977 1 0\n1 2 2 0\n1152921504606846977 3 -1 0\n1 -2 3 0\n2 2 0\n", "f"})};
    const cairn::bit_string best = formula.polished(cairn::bit_string{"000"});
    CHECK(to_string(best) == "011");
    CHECK(formula.weight(best).str() == "1152921504606846981");
    CHECK(formula(cairn::bit_string{"111"}).violation == 1);
    CHECK_THROWS_WITH(cairn::exact_max_sat{cairn::read_cnf({"1e18 1 0\n0.5 2 0\n", "f.wcnf"})},
                      mentions("whole numbers"));
}
