#pragma once

#include <cairn/encodings/detail/parameters/legend.hpp>
#include <cairn/encodings/detail/parameters/number_scale.hpp>
#include <cairn/encodings/parameter.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>

namespace cairn::detail {

/// A fault in a parameter or a condition, with the line that a file has it on, or 0.
struct declaration_error : setting_error {
    [[gnu::cold]] declaration_error(std::size_t at, const std::string& cause)
        : setting_error{cause}, line{at} {}
    std::size_t line;
};

[[noreturn, gnu::cold]] inline void refuse_parameter(const parameter& declared, const std::string& cause) {
    throw declaration_error{declared.line, in_quotes(declared.name) + ' ' + cause};
}

[[gnu::cold]] inline std::string range_text(double low, double high) {
    return "from " + parameter_value{low}.text() + " to " + parameter_value{high}.text();
}

[[gnu::cold]] inline number_scale checked_numbers(const parameter& declared) {
    const double low = declared.low, high = declared.high;
    const bool whole = declared.kind == parameter::form::integer;
    const double step = declared.step.value_or(whole ? 1 : 0);
    const double largest = std::max(std::abs(low), std::abs(high));
    const auto demand = [&](bool holds, const char* cause) {
        if (!holds) refuse_parameter(declared, "ranges " + range_text(low, high) + ", but " + cause);
    };
    demand(std::isfinite(high - low), "its bounds and their difference must be finite");
    demand(low <= high, "its lower bound must not be above its upper one");
    demand(!declared.log || low > 0, "a logarithmic range must lie above 0");
    demand(!declared.step || (step > 0 && std::isfinite(high + step)), "its step must be finite and above 0");
    demand(!whole || (low == std::floor(low) && high == std::floor(high) && step == std::floor(step) &&
                      largest < 0x1p53),
           "an integer's bounds and step must be whole numbers within 2^53 of 0");
    demand(step == 0 || low == high || largest / step <= number_scale::most_steps,
           "its bounds must be within 10^13 steps of 0");
    demand(low == high || step <= high - low + 1e-15 * largest, "its step is longer than that");
    demand(declared.weights.empty(), "only labels have weights");
    return {low, high, step, declared.log};
}

/// The indices of the labels.
[[gnu::cold]] inline number_scale checked_labels(const parameter& declared) {
    if (declared.labels.empty()) refuse_parameter(declared, "needs at least one label");
    if (declared.log || declared.step)
        refuse_parameter(declared, "has labels, which take neither a logarithmic scale nor steps");
    for (const parameter_value& label : declared.labels)
        if (!std::isfinite(label.number()))
            refuse_parameter(declared, "has the label " + label.text() + ", which is not finite");
    double total = 0;
    for (const double weight : declared.weights) total += weight >= 0 ? weight : HUGE_VAL;
    if (!declared.weights.empty() &&
        (declared.weights.size() != declared.labels.size() || total == 0 || !std::isfinite(total)))
        refuse_parameter(declared, "needs one weight for each label, none negative and not all 0");
    return {0, static_cast<double>(declared.labels.size() - 1), 1, false};
}

} // namespace cairn::detail
