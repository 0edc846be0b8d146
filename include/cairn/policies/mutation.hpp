#pragma once

#include <cairn/core/detail/stored_name.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/policies/diversity.hpp>
#include <cairn/policies/mutation_operators.hpp>
#include <cairn/policies/selection.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// Where a population stands. A policy with a gate notes here what it saw, for observers.
struct generation_state {
    std::int64_t number = 0; ///< from 1, for each population
    double progress = 0;     ///< toward the run's horizon
    std::optional<double> diversity{};
    std::optional<double> threshold{};
};

/// Decides, once a generation, which mutants of a population to evaluate. The population comes best first.
template <class Policy, class Space>
concept mutation_policy =
    requires(Policy& policy, const Space& space, const population<solution_of<Space>>& ranked,
             generation_state& now, random_engine& random) {
        { policy.mutants(space, ranked, now, random) } -> std::same_as<std::vector<solution_of<Space>>>;
    };

namespace detail {

template <class Policy, class Space>
std::vector<solution_of<Space>>
mutants_by(Policy& policy, const Space& space, const population<solution_of<Space>>& ranked,
           generation_state& now, random_engine& random, const stop_check& stop) {
    if constexpr (requires { policy.mutants(space, ranked, now, random, stop); })
        return policy.mutants(space, ranked, now, random, stop);
    else
        return policy.mutants(space, ranked, now, random);
}

} // namespace detail

struct no_mutation {
    template <encoding Space>
    std::vector<solution_of<Space>> mutants(const Space& /*space*/,
                                            const population<solution_of<Space>>& /*ranked*/,
                                            generation_state& /*now*/, random_engine& /*random*/) const {
        return {};
    }

    friend std::string stored_name(std::type_identity<no_mutation> /*type*/) { return "no_mutation"; }
};

/// Mutates in every generation. A member that comes out unchanged is not evaluated again.
template <part Operator = flip>
struct always {
    Operator change{};
    double share = 1; ///< of the population, best first, that is mutated

    template <encoding Space>
    void check(const Space& space) const {
        static_assert(mutation_operator<Operator, Space>,
                      "a mutation operator needs mutate(space, solution, random)");
        require(share > 0 && share <= 1, "a mutation's share must be more than 0 and at most 1");
        check_settings(change, space);
    }

    template <encoding Space>
    std::vector<solution_of<Space>> mutants(const Space& space, const population<solution_of<Space>>& ranked,
                                            generation_state& /*now*/, random_engine& random,
                                            const stop_check& stop = {}) const {
        std::vector<solution_of<Space>> changed;
        solution_of<Space> x;
        for (std::size_t place = 0; place < detail::share_of(ranked.size(), share); ++place) {
            stop.poll(space.size());
            x = ranked[place].solution;
            change.mutate(space, x, random);
            if (x != ranked[place].solution) changed.push_back(std::move(x));
        }
        return changed;
    }

    friend std::string stored_name(std::type_identity<always> /*type*/) {
        return detail::composite_name<Operator>("always");
    }
};

/// Mutates only while the population is less diverse than a threshold: the step that makes BOA into M-BOA
/// (Wu, Wang and Liu, 2007).
template <diversity_threshold Threshold = dynamic_threshold, part Operator = flip,
          part Measure = mean_distance>
struct when_diversity_below {
    Threshold threshold;
    Operator change;
    Measure diversity;
    double share; ///< of the population, best first, that is mutated

    when_diversity_below() : when_diversity_below{Threshold{}} {}
    explicit when_diversity_below(Threshold gate, Operator mutation = {}, Measure measure = {},
                                  double mutated = 0.25)
        : threshold{std::move(gate)}, change{std::move(mutation)}, diversity{std::move(measure)},
          share{mutated} {}

    template <encoding Space>
    void check(const Space& space) const {
        static_assert(diversity_measure<Measure, Space>,
                      "a diversity measure needs measure(space, population)");
        check_settings(threshold, space);
        check_settings(diversity, space);
        require(threshold.share_at(1, 2) >= 0, "a threshold's share must be at least 0");
        always<Operator>{change, share}.check(space);
    }

    template <encoding Space>
    std::vector<solution_of<Space>> mutants(const Space& space, const population<solution_of<Space>>& ranked,
                                            generation_state& now, random_engine& random,
                                            const stop_check& stop = {}) const {
        const double level =
            threshold.share_at(now.number, ranked.size()) * detail::typical_distance(space, stop);
        now.threshold = discrete_encoding<Space> ? std::round(level) : level;
        now.diversity = detail::measure_by(diversity, space, ranked, stop);
        if (now.diversity >= now.threshold) return {};
        return always<Operator>{change, share}.mutants(space, ranked, now, random, stop);
    }

    friend std::string stored_name(std::type_identity<when_diversity_below> /*type*/) {
        return detail::composite_name<Threshold, Operator, Measure>("when_diversity_below");
    }
};

} // namespace cairn
