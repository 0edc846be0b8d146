#pragma once

#include <cairn/core/detail/run_settings.hpp>
#include <cairn/core/options.hpp>
#include <cairn/scheduling/decoder.hpp>
#include <cairn/scheduling/detail/rules/rule_tuning.hpp>
#include <cairn/scheduling/detail/search/sizing.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>

// How `solve` turns the user's options into those of a run.
namespace cairn::scheduling::detail {

/// Without any budget: as many schedules as take about a second, counted so that the seed fixes the result.
inline options with_budget(options settings, const project& source) {
    const auto jobs = static_cast<double>(source.jobs.size());
    const double slowness = has_further_rules(source) ? slowness_with_rules(jobs) / 2 : 1;
    cairn::detail::validate(settings);
    require(settings.max_cost.value_or(1) >= 1, "max_cost must be at least 1 schedule");
    const limits budget = cairn::detail::budget_of(settings);
    if (!budget.counted() && !budget.seconds && !settings.max_stall)
        settings.max_cost = std::clamp(std::floor(1e7 / (jobs + 1) / slowness), 100.0, 200'000.0);
    return settings;
}

/// The loop stops once `max_cost` is reached, and then finishes the candidates that are out. This leaves
/// room for them and for one last pass, so that the total never passes what the user allowed.
inline decoder_settings keep_within_cost(options& settings, const instance& problem) {
    if (!settings.max_cost || !std::isfinite(*settings.max_cost)) return {};
    const double allowed = std::floor(*settings.max_cost);
    const rule_model* const rules = problem.rules();
    const bool unschedules = rules != nullptr && rules->structures.size() < rules->jobs.size();
    const int one_pass = unschedules ? rule_tuning::placements_per_job + 1 : 1;
    const int largest = std::max(decoder_settings{}.largest_cost(), one_pass + 2);
    if (allowed < 4 * largest) {
        settings.max_evaluations = std::min<std::int64_t>(settings.max_evaluations.value_or(INT64_MAX),
                                                          std::max(1LL, std::llround(allowed) / one_pass));
        return {.retry_modes = false, .justify = false};
    }
    const auto widest = static_cast<std::int64_t>(std::clamp(allowed / (4 * largest), 1.0, 1e9));
    const std::int64_t batch =
        settings.batch.value_or(cairn::detail::default_batch(settings.threads.value_or(1)));
    if (batch > widest) settings.batch = widest;
    // A journal brings its own batch, which may be that of a run on threads.
    const std::int64_t out =
        settings.journal.empty() ? batch : std::max(batch, cairn::detail::default_batch(2));
    settings.max_cost = allowed - static_cast<double>(largest * std::min(out, widest)) - 1;
    return {};
}

} // namespace cairn::scheduling::detail
