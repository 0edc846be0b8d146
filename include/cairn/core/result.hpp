#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/core/pareto_front.hpp>
#include <cairn/core/stop_reason.hpp>

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>

namespace cairn {

/// What every run reports.
template <solution Solution>
struct summary {
    Solution best{};
    /// What the function returned for `best`, or with noise the mean of draws that had no part in choosing
    /// it. It is NaN if every evaluation failed, or none was made.
    double fitness = std::numeric_limits<double>::quiet_NaN();
    double violation = 0;
    bool feasible = false;
    std::int64_t evaluations = 0;
    stop_reason stop = stop_reason::paused;
    std::int64_t generations = 0;
    double cost = 0;
    double seconds = 0;
    std::size_t batch = 1;
    bool noisy = false;
    double standard_error = 0;       ///< of `fitness`
    constraint_values constraints{}; ///< of `best`, where the function lists them; with noise, their means

    void serialize(auto& archive) {
        archive(best, fitness, violation, feasible, evaluations, stop, generations, cost, seconds, batch,
                noisy, standard_error, constraints);
    }
};

/// The summary, and beside it the members of the optimizer's findings, such as `model` and `population`.
template <solution Solution, std::default_initializable Findings = no_findings>
struct result : summary<Solution>, Findings {};

/// What a run with several objectives reports. Its `best` is the first of the front.
template <solution Solution>
struct front_summary : summary<Solution> {
    pareto_front<Solution> front{};

    void serialize(auto& archive) {
        summary<Solution>::serialize(archive);
        archive(front);
    }
};

template <solution Solution, std::default_initializable Findings = no_findings>
struct front_result : front_summary<Solution>, Findings {};

} // namespace cairn
