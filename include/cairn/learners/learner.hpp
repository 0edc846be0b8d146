#pragma once

#include <cairn/learners/dataset.hpp>

#include <concepts>
#include <cstdint>
#include <vector>

namespace cairn {

/// A fitted model that gives a probability for each class.
template <class Model>
concept classifier = requires(const Model& model, feature_row features) {
    { model.probabilities(features) } -> std::convertible_to<std::vector<double>>;
};

/// Settings from which `fit(data, seed)` makes a classifier.
template <class Learner>
concept learner = requires(const Learner& settings, const dataset& data, std::uint64_t seed) {
    { settings.fit(data, seed) } -> classifier;
};

/// A fitted model that predicts a number.
template <class Model>
concept regressor = requires(const Model& model, feature_row features) {
    { model.predict(features) } -> std::convertible_to<double>;
};

/// Settings from which `fit(data, seed)` makes a regressor.
template <class Learner>
concept regression_learner =
    requires(const Learner& settings, const regression_data& data, std::uint64_t seed) {
        { settings.fit(data, seed) } -> regressor;
    };

/// The most probable class; the lowest at a tie.
template <classifier Model>
int classify(const Model& model, feature_row features) {
    const std::vector<double> probabilities = model.probabilities(features);
    return static_cast<int>(index_of_largest(probabilities));
}

namespace detail {

/// For a `Learner` that is none: an error that says what is missing.
template <class Learner>
consteval void explain_learner() {
    constexpr bool fits =
        requires(const Learner& settings, const dataset& data) { settings.fit(data, std::uint64_t{}); };
    static_assert(fits, "a learner needs the member fit(const dataset&, std::uint64_t seed) const");
    static_assert(!fits || learner<Learner>,
                  "what a learner fits needs the member probabilities(feature_row) const");
}

/// Lets a learner or selector refuse its settings before there are data, if it has a member `check()`.
template <class Method>
void check_method(const Method& settings) {
    if constexpr (requires { settings.check(); })
        settings.check();
    else
        static_assert(
            !requires(Method& changing) { changing.check(); },
            "the member check() of a learner or selector must be const");
}

/// A function that fits `settings` to one set of targets after another on the same features. A learner
/// with `prepare(features)` does that share of its work once.
template <class Learner>
auto repeated_fitter(const Learner& settings, const data_matrix& features) {
    static_assert(
        requires { settings.prepare(features); } ||
            !requires(Learner& changing) {
                { changing.prepare(features) } -> std::move_constructible;
            },
        "the member prepare(features) of a learner must be const");
    if constexpr (requires { settings.prepare(features); })
        return [&settings, prepared = settings.prepare(features)](const auto& data, std::uint64_t seed) {
            return settings.fit(prepared, data, seed);
        };
    else
        return [&settings](const auto& data, std::uint64_t seed) { return settings.fit(data, seed); };
}

} // namespace detail

} // namespace cairn
