#pragma once

#include <cairn/core/encoding.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/models/detail/network/bit_sampling.hpp>
#include <cairn/models/detail/network/conditional.hpp>

#include <cmath>
#include <concepts>
#include <cstddef>
#include <utility>
#include <vector>

namespace cairn {

/// A learned Bayesian network: a distribution over the solutions of a discrete encoding.
template <discrete_encoding Space>
class network {
public:
    using solution = solution_of<Space>;

    network(Space space, detail::network_parameters parameters)
        : space_{std::move(space)}, parameters_{std::move(parameters)} {}

    std::size_t size() const { return space_.size(); }
    const std::vector<std::size_t>& parents(std::size_t variable) const { return tree(variable).parents(); }

    /// Each link as (parent, child), or only those that added more than `least_gain` to the score, in nats.
    std::vector<std::pair<std::size_t, std::size_t>> edges(double least_gain = 0) const {
        std::vector<std::pair<std::size_t, std::size_t>> links;
        for (const auto& [link, gain] : parameters_.gains)
            if (gain > least_gain) links.push_back(link);
        return links;
    }

    /// The natural logarithm of the chance of drawing `x`.
    double log_probability(const solution& x) const {
        require(space_.contains(x), "log_probability needs a solution of the network's space");
        double sum = 0;
        for (std::size_t variable = 0; variable < size(); ++variable)
            sum += std::log(tree(variable).probabilities(tree(variable).leaf_for(x))[x[variable]]);
        return sum;
    }

    std::vector<solution> sample(std::size_t count, random_engine& random,
                                 const stop_check& stop = {}) const {
        if constexpr (std::same_as<solution, bit_string>) {
            return detail::bit_sampler{parameters_}.sample(count, random, stop);
        } else {
            const solution blank = space_.random(random);
            std::vector<solution> drawn(count);
            for (solution& x : drawn) {
                x = blank;
                for (const std::size_t variable : parameters_.order) {
                    const auto chances = tree(variable).probabilities(tree(variable).leaf_for(x));
                    stop.poll(chances.size());
                    space_.set(x, variable, static_cast<int>(random.weighted(chances)));
                }
            }
            return drawn;
        }
    }

private:
    const detail::conditional& tree(std::size_t variable) const { return parameters_.conditionals[variable]; }

    Space space_;
    detail::network_parameters parameters_;
};

} // namespace cairn
