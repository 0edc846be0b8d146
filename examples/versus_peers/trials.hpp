#pragma once

#include "support/decimals.hpp"
#include "versus_peers/data.hpp"

#include <cairn/cairn.hpp>
#include <cairn/optimizers/gomea.hpp>
#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/optimizers/pyramid.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <ctime>
#include <string>
#include <vector>

namespace versus {

inline double processor_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

inline std::string fixed(double value, int digits = 0) {
    return std::isfinite(value) ? example::fixed(value, digits) : "-";
}

inline double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

struct protocol {
    std::string optimizer = "default";
    int runs = 11;
    std::uint64_t seed = 0;
    std::int64_t evaluations = 1'000'000;
    std::int64_t batch = 1;

    /// One run, with the variables shuffled and randomly inverted.
    cairn::summary<cairn::bit_string> run(const instance& plain, int number) const {
        const cairn::disguised problem{plain, seed + number};
        const cairn::options settings{.seed = seed + number,
                                      .max_evaluations = evaluations,
                                      .target = plain.optimum - 1e-8 * std::abs(plain.optimum),
                                      .batch = batch};
        const auto with = [&](auto method) -> cairn::summary<cairn::bit_string> {
            return cairn::maximize(problem.space(), problem, method, settings);
        };
        if (optimizer == "pyramid") return with(cairn::pyramid{});
        if (optimizer == "dsmga2") return with(cairn::dsmga2{});
        if (optimizer == "hill_climber") return with(cairn::hill_climber{});
        if (optimizer == "frugal") return with(cairn::frugal{});
        return with(default_optimizer(problem.space()));
    }
};

/// Medians over the runs, which take the instances in turn. A failure counts as infinitely many evaluations.
struct measurement {
    int successes = 0;
    double evaluations = 0;
    double seconds = 0;
    double mean_fitness = 0;

    measurement(const protocol& rules, const std::vector<instance>& instances) {
        std::vector<double> counts;
        std::vector<double> times;
        for (int number = 0; number < rules.runs; ++number) {
            const double start = processor_seconds();
            const auto result = rules.run(instances[number % instances.size()], number);
            times.push_back(processor_seconds() - start);
            const bool solved = result.stop == cairn::stop_reason::target;
            counts.push_back(solved ? static_cast<double>(result.evaluations) : never);
            successes += solved ? 1 : 0;
            mean_fitness += result.fitness / rules.runs;
        }
        evaluations = median(counts);
        seconds = median(times);
    }
};

} // namespace versus
