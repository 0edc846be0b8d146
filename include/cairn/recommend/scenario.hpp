#pragma once

#include <cairn/core/unfused.hpp>
#include <cairn/learners/folds.hpp>
#include <cairn/recommend/selector.hpp>

#include <string>

namespace cairn {

/// Features that are computed, and paid for, together.
struct feature_step {
    std::string name{};
    std::vector<std::size_t> provides{}; ///< features
    std::vector<std::size_t> needs{};    ///< other steps
};

/// What is known of one instance of a scenario.
struct scenario_instance {
    std::string name{};
    std::vector<double> features{};
    /// By algorithm, then by repetition. A runtime is infinite if the run failed.
    std::vector<std::vector<double>> runs{};
    std::vector<double> step_costs{};
    std::vector<bool> presolved_by{}; ///< by step: whether it solved the instance on the way
};

/// A table of runs, as in ASlib (Bischl et al., Artificial Intelligence 237, 2016).
struct scenario {
    static constexpr double penalty = 10; ///< A failed or late run costs this many cutoffs: PAR10.

    std::string name{};
    std::string measure{};
    bool runtime = false; ///< or else a quality
    bool maximize = false;
    double cutoff = missing;
    std::vector<std::string> algorithms{};
    std::vector<std::string> feature_names{};
    std::vector<feature_step> steps{};
    std::vector<std::size_t> default_steps{};
    std::vector<scenario_instance> instances{};
    std::vector<fold> folds{};

    /// A quality to maximize is negated, so that less is always better. This also turns a cost back.
    double as_cost(double value) const { return maximize ? -value : value; }

    /// The mean cost of each algorithm on each instance: PAR10, or the quality.
    data_matrix costs() const {
        data_matrix means(instances.size(), algorithms.size());
        for (std::size_t row = 0; row < instances.size(); ++row) {
            require(instances[row].runs.size() == algorithms.size(),
                    "runs must have one entry for each algorithm");
            for (std::size_t algorithm = 0; algorithm < algorithms.size(); ++algorithm) {
                const auto& runs = instances[row].runs[algorithm];
                double sum = 0;
                for (const double run : runs)
                    sum += runtime && (std::isinf(run) || run > cutoff) ? unfused(penalty * cutoff)
                                                                        : as_cost(run);
                means(row, algorithm) = sum / static_cast<double>(runs.size());
            }
        }
        return means;
    }

    /// The default steps and all that they need, in order.
    std::vector<std::size_t> used_steps() const {
        std::vector<bool> used(steps.size());
        std::vector<std::size_t> open = default_steps, found;
        while (!open.empty()) {
            const std::size_t step = open.back();
            open.pop_back();
            if (used.at(step)) continue;
            used[step] = true;
            found.push_back(step);
            open.insert(open.end(), steps[step].needs.begin(), steps[step].needs.end());
        }
        std::ranges::sort(found);
        return found;
    }

    /// The features of the used steps, in order. One that an unused step also lists needs that step too.
    std::vector<std::size_t> used_features() const {
        const auto used = used_steps();
        std::vector<bool> provided(feature_names.size()), withheld(feature_names.size());
        for (std::size_t step = 0; step < steps.size(); ++step)
            for (const std::size_t feature : steps[step].provides)
                (std::ranges::binary_search(used, step) ? provided : withheld).at(feature) = true;
        std::vector<std::size_t> found;
        for (std::size_t feature = 0; feature < provided.size(); ++feature)
            if (provided[feature] && !withheld[feature]) found.push_back(feature);
        return found;
    }

    /// These features of every instance.
    data_matrix features(std::span<const std::size_t> columns) const {
        data_matrix values(instances.size(), columns.size());
        for (std::size_t row = 0; row < instances.size(); ++row)
            for (std::size_t column = 0; column < columns.size(); ++column)
                values(row, column) = instances[row].features.at(columns[column]);
        return values;
    }
};

} // namespace cairn
