#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/stop_check.hpp>
#include <cairn/scheduling/affordability.hpp>
#include <cairn/scheduling/detail/preprocessing/mode_table.hpp>

#include <cstddef>

namespace cairn::scheduling {
namespace detail {

/// How many amounts the search for affordable modes looks at before it gives up, which takes a few seconds.
inline constexpr std::size_t default_mode_effort = 40'000'000;

} // namespace detail

/// Finds modes that stay within every nonrenewable resource, or proves that there are none. The question is
/// NP-complete, so the answer is `unknown` once about `effort` amounts have been looked at, or
/// once `stop` is raised.
CAIRN_DECL affordable_modes find_affordable_modes(const detail::mode_table& modes,
                                                  std::size_t effort = detail::default_mode_effort,
                                                  const stop_check& stop = {});

} // namespace cairn::scheduling

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/scheduling/detail/preprocessing/affordable.ipp>
#endif
