#pragma once

#include <cairn/core/effort.hpp>
#include <cairn/core/errors.hpp>

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

namespace cairn {

inline constexpr std::int64_t default_max_front = 10'000;

/// The settings of a run. Each may be left out.
struct options {
    std::optional<std::uint64_t> seed{}; ///< 0 if left out
    std::optional<std::int64_t> max_evaluations{};
    std::optional<double> max_seconds{};
    std::optional<double> target{};        ///< stop at a feasible value as good as this
    std::optional<std::int64_t> threads{}; ///< 1 if left out; more call the function concurrently
    std::optional<std::int64_t> batch{};   ///< how many candidates are out at once
    std::string journal{};                 ///< a file that keeps every evaluation, to resume from
    std::string journal_label{};           ///< names the function; a journal with another label is refused
    std::optional<double> max_cost{};      ///< a budget in the costs that the function reports
    std::optional<std::int64_t> max_feasible{}; ///< a budget that counts feasible solutions only
    std::optional<std::int64_t> max_stall{};    ///< stop after this many evaluations with no improvement
    std::optional<limits> horizon{}; ///< what the optimizer paces itself by; the budget if left out
    std::stop_token stop_token{};
    /// Whether one solution may get two values. Left out, a few repeated calls decide.
    std::optional<bool> noisy{};
    std::optional<double> tolerance{}; ///< within which an equality holds; 1e-6 if left out
    /// One for each of several objectives. Left out, all go the way that `maximize` or `minimize` says.
    std::vector<direction> directions{};
    std::optional<std::int64_t> max_front{}; ///< a larger front is thinned evenly; 10,000 if left out
};

} // namespace cairn
