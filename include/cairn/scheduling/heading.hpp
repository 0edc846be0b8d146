#pragma once

#include <cstdint>

namespace cairn::scheduling {

/// Backward, time runs from the end of the project and every precedence is reversed.
/// `timed` is forward, with no job before the start that its plan gives. It is for projects with further
/// rules.
enum class heading : std::uint8_t { forward, backward, timed };

} // namespace cairn::scheduling
