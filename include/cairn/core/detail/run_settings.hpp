#pragma once

#include <cairn/core/options.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cairn::detail {

inline constexpr std::int64_t max_threads = 4096;
inline constexpr std::int64_t max_batch = 1'000'000;

/// The batch of a run on this many workers, where none is given. On a large budget it is one fixed width for
/// up to that many workers, so that their number does not change the result. A small one must have many
/// batches to learn from.
constexpr std::int64_t default_batch(std::int64_t workers, const limits& horizon = {}) {
    constexpr std::int64_t width = 32;
    constexpr double fewest_batches = 50;
    if (workers == 1) return 1;
    auto most = static_cast<double>(workers <= width ? width : 2 * workers);
    for (const auto& count : {horizon.evaluations, horizon.feasible})
        if (count) most = std::min(most, static_cast<double>(*count) / fewest_batches);
    if (horizon.cost) most = std::min(most, *horizon.cost / fewest_batches);
    return std::max(workers, static_cast<std::int64_t>(most));
}

[[gnu::cold]] inline void validate(const options& settings) {
    const auto positive = [](auto setting) { return !setting || *setting > 0; };
    require(positive(settings.max_evaluations), "max_evaluations must be at least 1");
    require(positive(settings.max_seconds), "max_seconds must be more than 0");
    require(!settings.target || !std::isnan(*settings.target), "target must be a number");
    require(positive(settings.threads) && settings.threads <= max_threads, "threads must be from 1 to 4096");
    require(positive(settings.batch) && settings.batch <= max_batch, "batch must be from 1 to 1000000");
    require(settings.journal_label.empty() || !settings.journal.empty(), "journal_label needs a journal");
    require(positive(settings.max_cost), "max_cost must be more than 0");
    require(positive(settings.max_feasible), "max_feasible must be at least 1");
    require(positive(settings.max_stall), "max_stall must be at least 1");
    require(settings.tolerance.value_or(0) >= 0 && std::isfinite(settings.tolerance.value_or(0)),
            "tolerance must be a finite number of at least 0");
    if (const auto& horizon = settings.horizon)
        require((horizon->counted() || horizon->seconds) && positive(horizon->evaluations) &&
                    positive(horizon->feasible) && positive(horizon->generations) &&
                    positive(horizon->cost) && positive(horizon->seconds),
                "horizon must give at least one amount, and each must be more than 0");
}

[[gnu::cold]] inline void validate_objectives(const options& settings, bool several) {
    require(!several || !settings.target,
            "target is for one objective: with several, set a budget or max_stall, or stop from an observer");
    require(several || (settings.directions.empty() && !settings.max_front),
            "directions and max_front are for several objectives, and this optimizer takes one");
    require(settings.directions.size() <= max_objectives, "directions may name at most 32 objectives");
    require(settings.max_front.value_or(1) >= 1 && settings.max_front <= 1'000'000,
            "max_front must be from 1 to 1000000");
}

/// The directions after the first, or none if all are alike.
inline std::vector<direction> further_goals_of(const options& settings) {
    const std::vector<direction>& all = settings.directions;
    if (all.empty() || std::ranges::count(all, all.front()) == std::ssize(all)) return {};
    return {all.begin() + 1, all.end()};
}

inline limits budget_of(const options& settings) {
    const auto finite = [](std::optional<double> amount) {
        return amount && std::isfinite(*amount) ? amount : std::nullopt;
    };
    return {.evaluations = settings.max_evaluations,
            .feasible = settings.max_feasible,
            .cost = finite(settings.max_cost),
            .seconds = finite(settings.max_seconds)};
}

/// How long a run waits for an improvement when no budget is sure to end it.
inline std::int64_t patience(std::size_t variables) {
    return std::min<std::int64_t>(50'000 + 5'000 * static_cast<std::int64_t>(variables), 2'000'000);
}

inline limits horizon_of(const options& settings, std::size_t variables) {
    if (settings.horizon) return *settings.horizon;
    const limits budget = budget_of(settings);
    if (budget.counted() || budget.seconds) return budget;
    return {.evaluations = settings.max_stall.value_or(patience(variables))};
}

} // namespace cairn::detail
