#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/core/unfused.hpp>
#include <cairn/models/surrogate.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <numbers>
#include <string>
#include <type_traits>

namespace cairn {

/// A rule for how much a solution is worth evaluating, from its prediction and the best target so far.
template <class Rule>
concept acquisition_rule =
    std::copy_constructible<Rule> && requires(const Rule& rule, prediction expected, double best) {
        { rule.worth(expected, best) } -> std::convertible_to<double>;
    };

/// The mean of the gain over the best, where a loss counts as 0 (Močkus, 1975; Jones, Schonlau and Welch,
/// 1998).
struct expected_improvement {
    /// Its logarithm, which still tells solutions apart where all are unlikely to gain (Ament et al., 2023).
    double worth(prediction expected, double best) const {
        constexpr double far_behind = -20, least_deviation = 1e-9;
        const double deviation = std::max(expected.deviation, least_deviation);
        const double lead = (expected.mean - best) / deviation;
        const double exponent = unfused(-0.5 * lead * lead);
        const double peak = std::numbers::inv_sqrtpi / std::numbers::sqrt2;
        if (lead < far_behind) return exponent + std::log(deviation * peak / (lead * lead));
        const double chance = std::erfc(-lead / std::numbers::sqrt2) / 2;
        return std::log(deviation * (unfused(lead * chance) + unfused(peak * std::exp(exponent))));
    }

    friend std::string stored_name(std::type_identity<expected_improvement> /*type*/) {
        return "expected_improvement";
    }
};

/// The mean plus some deviations (Srinivas et al., 2010).
struct upper_confidence_bound {
    double deviations = 2; ///< more explore more

    template <encoding Space>
    void check(const Space& /*space*/) const {
        require(deviations >= 0 && std::isfinite(deviations), "deviations must be a number, 0 or more");
    }

    double worth(prediction expected, double /*best*/) const {
        return expected.mean + unfused(deviations * expected.deviation);
    }

    friend std::string stored_name(std::type_identity<upper_confidence_bound> /*type*/) {
        return "upper_confidence_bound";
    }
};

} // namespace cairn
