#pragma once

#include <cairn/encodings/condition.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// The declaration of one named parameter, as in `parameter::real("rate", 1e-5, 1).on_log_scale()`. It is
/// checked when `parameters` are made of it.
struct parameter {
    enum class form { real, integer, choice, levels };

    static parameter real(std::string name, double low, double high) {
        return {.name = std::move(name), .kind = form::real, .low = low, .high = high};
    }
    /// The bounds are whole numbers. One that is not is refused, and never cut to fit.
    static parameter integer(std::string name, double low, double high) {
        return {.name = std::move(name), .kind = form::integer, .low = low, .high = high};
    }
    static parameter choice(std::string name, std::vector<parameter_value> labels) {
        return {.name = std::move(name), .kind = form::choice, .labels = std::move(labels)};
    }
    /// Labels in an order, of which neighbours are alike.
    static parameter levels(std::string name, std::vector<parameter_value> labels) {
        return {.name = std::move(name), .kind = form::levels, .labels = std::move(labels)};
    }
    static parameter constant(std::string name, parameter_value value) {
        return choice(std::move(name), {std::move(value)});
    }

    [[nodiscard]] parameter on_log_scale() const { return with(&parameter::log, true); }
    /// It takes only `low`, `low + size` and so on.
    [[nodiscard]] parameter in_steps(double size) const { return with(&parameter::step, size); }
    /// It is active only where this holds, and any condition that it had before.
    [[nodiscard]] parameter when(const condition& holds) const {
        return with(&parameter::active, active && holds);
    }
    /// How often a random draw takes each label.
    [[nodiscard]] parameter weighted(std::vector<double> each) const {
        return with(&parameter::weights, std::move(each));
    }
    /// Its value in `parameters::defaults()`.
    [[nodiscard]] parameter by_default(parameter_value value) const {
        return with(&parameter::default_value, std::move(value));
    }

    std::string name{};
    form kind = form::real;
    double low = 0;
    double high = 0;
    bool log = false;
    std::optional<double> step{};
    std::vector<parameter_value> labels{};
    std::vector<double> weights{};
    std::optional<parameter_value> default_value{};
    condition active{};
    std::size_t line = 0; ///< where a file has it

private:
    [[gnu::cold]] parameter with(auto member, auto value) const {
        parameter changed = *this;
        changed.*member = std::move(value);
        return changed;
    }
};

} // namespace cairn
