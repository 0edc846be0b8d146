#pragma once

#include "fronts/problem.hpp"
#include "small_budgets/landscape.hpp"

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <utility>
#include <vector>

namespace fronts {

/// The measured landscapes of a folder that have a second value.
inline std::vector<family> landscape_families(const std::filesystem::path& folder) {
    std::vector<family> all;
    for (small_budgets::landscape& read : small_budgets::read_landscapes(folder)) {
        if (read.second_values.empty()) continue;
        const auto table = std::make_shared<const small_budgets::landscape>(std::move(read));
        points rows(table->values.size());
        for (std::size_t point = 0; point < rows.size(); ++point)
            rows[point].score =
                score_of({table->values[point], table->second_values[point]}, cairn::direction::maximize);
        const auto make = [table, known = yardstick::of(rows)](std::uint64_t seed) {
            const small_budgets::relabelled met{*table, seed};
            problem made = problem_on(
                met.space(), cairn::direction::maximize, [table, met](const cairn::configuration& x) {
                    const std::size_t point = met.point_of(x);
                    return cairn::subject_to{std::vector{table->values[point], table->second_values[point]}};
                });
            made.known = known;
            return made;
        };
        all.push_back({table->name, make});
    }
    return all;
}

} // namespace fronts
