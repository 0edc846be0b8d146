#pragma once

#include <cairn/models/detail/polynomial/bucket_elimination.hpp>
#include <cairn/models/polynomial/elimination.hpp>

#include <cstddef>
#include <optional>
#include <utility>

namespace cairn {

CAIRN_DECL std::optional<assignment> eliminate_variables(const polynomial& function, std::size_t max_cells,
                                                         assignment preferred, const stop_check& stop) {
    if (preferred.empty()) preferred.resize(function.size());
    require(function.admits(preferred), "preferred must have a valid value for each variable");
    auto steps = detail::elimination_order(function, max_cells, stop);
    if (!steps) return std::nullopt;
    return detail::bucket_elimination{function, std::move(*steps), stop}.solve(std::move(preferred));
}

} // namespace cairn
