#pragma once

#include "family.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace example {

/// One generated problem, with its budget.
template <cairn::encoding Space>
struct problem {
    std::size_t family = 0;
    Space space;
    objective<Space> function;
    std::int64_t budget = 0;
    double usual = 0; ///< the mean value of random solutions
    double noise = 0; ///< its deviation
};

/// How one run went.
struct trial {
    double value = -HUGE_VAL; ///< of its answer, without noise; minus infinity if that is not feasible
    /// The evaluation and the value of each new best; none with noise, under which only the answer counts.
    std::vector<std::pair<double, double>> records;
    std::vector<cairn::feature_influence> features; ///< none if the run ended before the rules were asked
};

template <cairn::encoding Space>
using solver = std::function<trial(const problem<Space>&, std::uint64_t seed)>;

template <cairn::encoding Space, cairn::optimizer<Space> Optimizer>
solver<Space> solver_of(Optimizer method) {
    return [method](const problem<Space>& posed, std::uint64_t seed) {
        trial made;
        cairn::random_engine noise{seed};
        double calls = 0;
        const objective<Space> watched = [&](const cairn::solution_of<Space>& x) {
            auto found = posed.function(x);
            ++calls;
            if (posed.noise > 0) return found.value += posed.noise * noise.normal(), found;
            if (found.violation <= 0 && (made.records.empty() || found.value > made.records.back().second))
                made.records.emplace_back(calls, found.value);
            return found;
        };
        const auto result =
            cairn::maximize(posed.space, watched, method, {.seed = seed, .max_evaluations = posed.budget});
        if (result.feasible) made.value = posed.function(result.best).value;
        if constexpr (requires { result.recommendation; }) made.features = result.recommendation.features;
        return made;
    };
}

/// Makes the runs on one problem comparable with those on others. A run that comes near the best value of all
/// costs the decimal logarithm of its evaluations, as a share of the budget. Any other costs up to 2, by the
/// logarithm of how far it is off.
class cost_scale {
public:
    /// Near is within `precision` of the way from the `usual` value to the best. Where few runs come so near,
    /// that is luck, and the mark is what an eighth of all `values` reach.
    cost_scale(numbers values, double usual, double precision) : per_nat_{-2 / std::log(precision)} {
        std::ranges::sort(values, std::ranges::greater{});
        best_ = values.front();
        const double often = values[values.size() / 8];
        near_ = std::max(precision * std::abs(best_ - usual), std::isfinite(often) ? best_ - often : 0);
    }

    double operator()(const trial& run, double budget) const {
        for (const auto& [calls, value] : run.records)
            if (best_ - value <= near_) return std::log10(calls / budget);
        if (best_ == run.value || best_ - run.value <= near_) return 0;
        return std::min(per_nat_ * std::log((best_ - run.value) / near_), 2.0);
    }

private:
    double per_nat_;
    double best_ = 0, near_ = 0;
};

} // namespace example
