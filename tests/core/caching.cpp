#include "support/catch.hpp"
#include "support/toys.hpp"

#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/permutation.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <vector>

namespace {

constexpr auto bowl = [](const auto& x) {
    double sum = 0;
    for (std::size_t at = 0; at < x.size(); ++at) sum += (x[at] - 2.0 - 0.1 * at) * (x[at] - 2.0 - 0.1 * at);
    return sum;
};

/// Three of the letters from a to l, in a type that can be neither stored nor hashed.
struct trios {
    using solution = std::set<char>;
    std::size_t size() const { return 3; }
    bool contains(const solution& x) const { return x.size() == 3; }
    double distance(const solution& a, const solution& b) const {
        return static_cast<double>(
            std::ranges::count_if(a, [&](char letter) { return !b.contains(letter); }));
    }
    void perturb(solution& x, std::size_t place, cairn::random_engine& random) const {
        x.erase(std::next(x.begin(), static_cast<int>(place)));
        fill(x, random);
    }
    solution random(cairn::random_engine& random) const {
        solution x;
        fill(x, random);
        return x;
    }
    static void fill(solution& x, cairn::random_engine& random) {
        while (x.size() < 3) x.insert(static_cast<char>(random.between('a', 'l')));
    }
};

/// The calls that a default makes, and the different solutions among them.
template <class Space>
std::pair<std::size_t, std::size_t> calls_and_points(const Space& space, auto function, std::int64_t budget,
                                                     int batch) {
    std::vector<cairn::solution_of<Space>> seen;
    cairn::minimize(space, function, {.max_evaluations = budget, .batch = batch, .noisy = false},
                    toy::recorder(seen));
    return {seen.size(), std::set(seen.begin(), seen.end()).size()};
}

} // namespace

TEST_CASE("no default pays twice for a solution, on any encoding") {
    using counts = std::pair<std::size_t, std::size_t>;
    const int batch = GENERATE(1, 8);
    CHECK(calls_and_points(cairn::integers(2, 1, 6), bowl, 200, batch) == counts{36, 36});
    CHECK(calls_and_points(cairn::integers(3, 0, 19), bowl, 2000, batch) == counts{2000, 2000});
    CHECK(calls_and_points(cairn::integers(3, -999, 999), bowl, 2000, batch) == counts{2000, 2000});
    CHECK(calls_and_points(cairn::reals(2, 0, 1), bowl, 3000, batch) == counts{3000, 3000});
    CHECK(calls_and_points(cairn::reals(1, 1, std::nextafter(1, 2)), bowl, 100, batch) == counts{2, 2});
    CHECK(calls_and_points(cairn::permutation(7), bowl, 3000, batch) == counts{3000, 3000});
    CHECK(calls_and_points(cairn::categories({3, 4, 5}), bowl, 200, batch) == counts{60, 60});
    const auto last = [](const std::set<char>& x) { return *x.rbegin(); };
    CHECK(calls_and_points(trios{}, last, 1000, batch) == counts{220, 220});
}

TEST_CASE("a cache gives the improved solution with its score, also to a strand that waits") {
    using order = std::vector<int>;
    struct asking_twice {
        cairn::task<> search(cairn::context<cairn::permutation>& run) const {
            cairn::oracle cache{run, 1 << 20};
            for (int round = 0; round < 2; ++round) {
                std::vector<order> twins(2, order{2, 1, 0});
                const auto scored = co_await cache.evaluate_all(std::move(twins));
                for (const auto& each : scored)
                    REQUIRE((each.solution.front() == 0 && each.score.value == bowl(each.solution)));
            }
        }
    };
    const auto sorting = [](order x) {
        std::sort(x.begin(), x.end());
        return cairn::outcome<order>{.value = bowl(x), .improved = x};
    };
    CHECK(cairn::minimize(cairn::permutation(3), sorting, asking_twice{}, {.noisy = false}).evaluations == 1);
}
