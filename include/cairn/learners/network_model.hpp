#pragma once

#include <cairn/learners/detail/network_layers.hpp>
#include <cairn/learners/detail/scaler.hpp>

#include <algorithm>
#include <string>
#include <type_traits>
#include <vector>

namespace cairn {

/// A fitted network. `layers` tells which size and activation were chosen.
struct network_model {
    detail::network_layers layers{};
    detail::scaler scaling{};
    std::vector<double> parameters{};

    std::vector<double> probabilities(feature_row features) const {
        const auto scaled = scaling.scale(features);
        detail::network_layers::columns inputs(1, scaled.size());
        std::ranges::copy(scaled, inputs.data());
        const auto outputs = layers.forward(parameters, inputs);
        return {outputs.data(), outputs.data() + outputs.size()};
    }

    bool sound() const {
        return layers.inputs == scaling.means.size() && layers.outputs > 0 &&
               std::max(layers.hidden, layers.outputs) <= parameters.size() &&
               parameters.size() == layers.parameter_count() &&
               detail::all_within(parameters, -detail::largest_stored);
    }

    void fields(auto& archive) {
        archive("layers", layers);
        archive("scaling", scaling);
        archive("parameters", parameters);
    }

    friend std::string stored_name(std::type_identity<network_model> /*type*/) { return "network_model"; }
};

} // namespace cairn
