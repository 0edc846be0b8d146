#pragma once

#include "study.hpp"
#include "support/decimals.hpp"
#include "support/printing.hpp"

#include <cairn/recommend/selection_score.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace example {

using cairn::detail::mean_of;

inline std::string two_places(double number) { return fixed(number, 2); }

/// For each run, the cost of the rival that is best on its problem. Judged by all `runs`, that is in part the
/// luckiest, which no choice could foresee. Judged by the other runs alone, it is not always the best.
inline numbers virtual_best(const std::vector<cost_column>& rivals, std::size_t runs, bool by_other_runs) {
    numbers costs;
    for (std::size_t index = 0; index < rivals.front().costs.size(); ++index) {
        const auto judged = [&](const cost_column& rival) {
            const double own = by_other_runs ? rival.costs[index] / static_cast<double>(runs) : 0;
            return mean_of(std::span{rival.costs}.subspan(index / runs * runs, runs)) - own;
        };
        costs.push_back(std::ranges::min_element(rivals, {}, judged)->costs[index]);
    }
    return costs;
}

/// The mean costs by family, beyond that of the best optimizer for each problem.
inline cairn::text_table table_of(const study_result& found, std::size_t runs) {
    std::vector<cost_column> columns = found.rivals;
    columns.push_back({"one rule", found.by_simple});
    columns.push_back({"learned rules", found.by_learned});
    const numbers best = virtual_best(found.rivals, runs, false);
    cairn::text_table rows{{"family left out"}};
    for (const std::string& family : found.families) rows.push_back({family});
    rows.push_back({"mean"});
    for (const auto& [name, costs] : columns) {
        number_table beyond(found.families.size());
        for (std::size_t index = 0; index < costs.size(); ++index)
            beyond[index / runs % beyond.size()].push_back(costs[index] - best[index]);
        rows.front().push_back(name);
        for (std::size_t family = 0; family < beyond.size(); ++family)
            rows[family + 1].push_back(two_places(mean_of(beyond[family])));
        rows.back().push_back(two_places(mean_of(costs) - mean_of(best)));
    }
    return rows;
}

} // namespace example
