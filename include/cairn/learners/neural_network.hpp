#pragma once

#include <cairn/learners/cross_validation.hpp>
#include <cairn/learners/network_layers.hpp>
#include <cairn/learners/scaler.hpp>

namespace cairn {

/// A fitted network. `layers` tells which size and activation were chosen.
struct network_model {
    network_layers layers{};
    scaler scaling{};
    std::vector<double> parameters{};

    std::vector<double> probabilities(feature_row features) const {
        const auto scaled = scaling.scale(features);
        network_layers::columns inputs(1, scaled.size());
        std::ranges::copy(scaled, inputs.data());
        const auto outputs = layers.forward(parameters, inputs);
        return {outputs.data(), outputs.data() + outputs.size()};
    }

    bool sound() const {
        return layers.inputs == scaling.means.size() && layers.outputs > 0 &&
               std::max(layers.hidden, layers.outputs) <= parameters.size() &&
               parameters.size() == layers.parameter_count();
    }

    void fields(auto& archive) {
        archive("layers", layers);
        archive("scaling", scaling);
        archive("parameters", parameters);
    }
};

namespace detail {

/// One size and activation, trained by iRprop- (Igel and Hüsken, 2000), which needs no learning rate.
struct fixed_network {
    std::size_t hidden;
    activation function;
    std::size_t epochs;
    double decay;

    network_model fit(const dataset& data, std::uint64_t seed) const {
        const auto weights = data.checked_weights();
        network_model model{
            {static_cast<std::size_t>(data.features.cols()), hidden, data.class_count(), function},
            scaler::fitted_to(data.features, weights)};
        const network_layers::columns inputs = model.scaling.scale_rows(data.features).array();
        model.parameters = first_parameters(model.layers, seed);

        const std::size_t count = model.parameters.size();
        std::vector<double> gradient(count), previous(count), steps(count, 0.05);
        for (std::size_t epoch = 0; epoch < epochs; ++epoch) {
            model.layers.loss(model.parameters, inputs, data.labels, weights, decay / sum_of(weights),
                              gradient);
            for (std::size_t index = 0; index < count; ++index) {
                const double agreement = gradient[index] * previous[index];
                if (agreement != 0)
                    steps[index] = std::clamp(steps[index] * (agreement > 0 ? 1.2 : 0.5), 1e-6, 1.0);
                previous[index] = agreement < 0 ? 0 : gradient[index];
                if (previous[index] != 0)
                    model.parameters[index] -= std::copysign(steps[index], previous[index]);
            }
        }
        return model;
    }

    static std::vector<double> first_parameters(const network_layers& layers, std::uint64_t seed) {
        random_engine random{seed};
        std::vector<double> parameters(layers.parameter_count());
        for (std::size_t index = 0; index < parameters.size(); ++index) {
            const std::size_t fan_in = 1 + (index < layers.output_start() ? layers.inputs : layers.hidden);
            parameters[index] = (2 * random.uniform() - 1) / std::sqrt(static_cast<double>(fan_in));
        }
        return parameters;
    }
};

} // namespace detail

/// A network with one hidden layer, on standardized features. Of all pairs of a size and an activation, the
/// one that validates best is used; the defaults are the grid of Cui, Lyu and Xu (2021).
struct neural_network {
    std::vector<std::size_t> hidden_units{10, 15, 20};
    std::vector<activation> activations{activation::radial_basis, activation::logistic, activation::tanh};
    std::size_t epochs = 100;
    double weight_decay = 0.05; ///< Against the loss summed over the rows, so that it fades with more data.
    std::size_t tuning_folds = 3;

    void check() const {
        require(!hidden_units.empty() && std::ranges::min(hidden_units) > 0,
                "hidden_units must hold at least one number, each 1 or more");
        require(!activations.empty(), "activations must not be empty");
        require(epochs > 0, "epochs must be at least 1");
        require(weight_decay >= 0 && std::isfinite(weight_decay),
                "weight_decay must be finite and not negative");
        require(tuning_folds >= 2, "tuning_folds must be at least 2");
    }

    network_model fit(const dataset& data, std::uint64_t seed = 1) const {
        check();
        best_of<detail::fixed_network> grid{.folds = tuning_folds};
        for (const std::size_t hidden : hidden_units)
            for (const activation function : activations)
                grid.candidates.push_back({hidden, function, epochs, weight_decay});
        return grid.fit(data, seed);
    }
};

} // namespace cairn
