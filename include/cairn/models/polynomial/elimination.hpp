#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/models/polynomial.hpp>

#include <cstddef>
#include <optional>

namespace cairn {

/// The exact maximum of `function` by variable elimination (Bertelè and Brioschi, 1972; Dechter, 1999), or
/// nothing if that needs tables of more than `max_cells` in all. Ties go to the `preferred` values.
CAIRN_DECL std::optional<assignment> eliminate_variables(const polynomial& function,
                                                         std::size_t max_cells = std::size_t{1} << 24U,
                                                         assignment preferred = {},
                                                         const stop_check& stop = {});

} // namespace cairn

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/models/detail/polynomial/elimination.ipp>
#endif
