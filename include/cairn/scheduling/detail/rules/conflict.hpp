#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/project.hpp>
#include <cairn/scheduling/rules.hpp>

#include <vector>

namespace cairn::scheduling::detail {

/// Rules of an infeasible project that are enough to make it so. They are as few as about a second, or the
/// time until `stop`, can make them.
CAIRN_DECL std::vector<broken_rule> find_conflict(const project& source, const stop_check& stop);

} // namespace cairn::scheduling::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/rules/conflict.ipp>
#endif
