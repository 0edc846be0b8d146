#pragma once

#include <cairn/models/polynomial.hpp>

#include <string_view>
#include <vector>

namespace cairn {

/// How well a learned polynomial describes the function. None of these is a proof.
enum class model_fit {
    none,      ///< nothing was learned: the function is noisy or has no such form, or the run was too short
    partial,   ///< terms were still being found
    confirmed, ///< it predicted the last 32 large random changes
};

constexpr std::string_view to_string(model_fit fit) {
    if (fit == model_fit::none) return "none";
    return fit == model_fit::partial ? "partial" : "confirmed";
}

/// What a run has learned of the function.
struct learned_function {
    /// The terms, and by `interactions()` the graph.
    polynomial model{};
    model_fit fit = model_fit::none;
    /// The model is of the logarithm of the value's magnitude: the function is a product of terms.
    bool logarithmic = false;
    /// The model is of the value plus this times the violation.
    double penalty = 0;
    /// Where the function lists its constraints, the model is of the value alone, and each has its own.
    std::vector<polynomial> inequalities{};
    std::vector<polynomial> equalities{};
    /// Where there are several objectives, the model is of the first, and these are of the others.
    std::vector<polynomial> further_models{};
};

} // namespace cairn
