#pragma once

#include <cairn/models/detail/network/sample_columns.hpp>
#include <cairn/models/model.hpp>
#include <cairn/models/network.hpp>

#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// Takes the variables to be independent, as UMDA does (Mühlenbein and Paaß, 1996): a network with no links.
struct univariate {
    double pseudo_count = 0; ///< added to every count, so that unseen values stay possible

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        require(pseudo_count >= 0 && std::isfinite(pseudo_count), "pseudo_count must be at least 0");
    }

    template <discrete_encoding Space>
    network<Space> learn(const Space& space, std::span<const solution_of<Space>> selected,
                         random_engine& /*random*/, const stop_check& stop = {}) const {
        check(space);
        const detail::sample_columns data{space, selected, stop};
        detail::network_parameters independent;
        independent.conditionals.reserve(space.size());
        for (std::size_t variable = 0; variable < space.size(); ++variable) {
            stop.poll(64);
            independent.conditionals.emplace_back(data.counts(variable), pseudo_count);
            independent.order.push_back(variable);
        }
        return {space, std::move(independent)};
    }

    friend std::string stored_name(std::type_identity<univariate> /*type*/) { return "univariate"; }
};

} // namespace cairn
