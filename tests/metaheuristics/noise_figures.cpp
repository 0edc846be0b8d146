#include "support/catch.hpp"
#include "support/landscapes.hpp"

#include <cairn/encodings/box.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/optimize.hpp>

#include <algorithm>
#include <cmath>
#include <functional>
#include <iomanip>
#include <iostream>
#include <vector>

namespace {

struct noisy_figures {
    double excess = 0; ///< the median true value of the answer, above the optimum
    double bias = 0;   ///< the median of reported minus true, in deviations
    int covered = 0;   ///< runs whose true value is within two standard errors
    int fooled = 0;    ///< runs that reached a target a tenth of a deviation below the optimum
};

double median_of(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
}

template <class Space>
noisy_figures measure(int runs, const Space& space,
                      const std::function<double(const cairn::solution_of<Space>&)>& truth, double optimum,
                      double deviation, std::int64_t budget) {
    noisy_figures seen;
    std::vector<double> excess;
    std::vector<double> bias;
    for (int seed = 1; seed <= runs; ++seed) {
        cairn::random_engine noise{cairn::scramble(seed)};
        const auto noisy = [&](const auto& x) { return truth(x) + deviation * noise.normal(); };
        const auto result = cairn::minimize(
            space, noisy, {.seed = seed, .max_evaluations = budget, .target = optimum - deviation / 10});
        excess.push_back(truth(result.best) - optimum);
        bias.push_back((result.fitness - truth(result.best)) / deviation);
        seen.covered += std::abs(result.fitness - truth(result.best)) <= 2 * result.standard_error ? 1 : 0;
        seen.fooled += result.stop == cairn::stop_reason::target ? 1 : 0;
    }
    return {median_of(excess), median_of(bias), seen.covered, seen.fooled};
}

/// Two spheres, a tour, a grid and a mixed space.
std::vector<noisy_figures> measure_all(int runs) {
    const cairn::reals box(10, -5, 5);
    const landscape::circle tour{12};
    const cairn::product mixed{cairn::permutation(5), cairn::integers(2, 0, 9), cairn::reals(3, -5, 5)};
    const auto cost = [](const auto& x) {
        const auto& [order, counts, amounts] = x;
        return landscape::displacement(order) + std::abs(counts[0] - 2) + std::abs(counts[1] - 7) +
               landscape::sphere(amounts);
    };
    const auto slope = [](const std::vector<int>& x) { return -(x[0] + x[1]) / 2.0; };
    return {measure(runs, box, landscape::sphere, 0, 0.01, 300),
            measure(runs, box, landscape::sphere, 0, 1, 1000),
            measure(runs, cairn::permutation(12), tour, tour.shortest(), tour.shortest() / 20, 2000),
            measure(runs, cairn::integers({{1, 3}, {0, 1}}), slope, -2, 1, 2000),
            measure(runs, mixed, cost, 0, 1, 2000)};
}

} // namespace

TEST_CASE("on noisy functions the defaults give good answers, and true figures for them") {
    const auto all = measure_all(20);
    int covered = 0;
    for (const noisy_figures& each : all) {
        CHECK(std::abs(each.bias) <= 0.2);
        CHECK(each.fooled <= 1);
        covered += each.covered;
    }
    CHECK(covered >= 90);
    CHECK(all[0].excess <= 3.05); // pycma's
    CHECK(all[1].excess <= 0.45);
    CHECK(all[2].excess <= 0);
    CHECK(all[3].excess == 0);
    CHECK(all[4].excess < 1);
}

TEST_CASE("the table of docs/noise.md", "[.figures]") {
    for (const noisy_figures& each : measure_all(200)) {
        std::cout << std::setprecision(2) << "| " << each.excess << " | " << each.bias << " | "
                  << each.covered << " | " << each.fooled << " |\n";
        CHECK(each.covered >= 180);
    }
}
