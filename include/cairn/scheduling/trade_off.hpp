#pragma once

#include <cairn/scheduling/answer.hpp>

#include <vector>

namespace cairn::scheduling {

/// The front of time against cost.
struct trade_off {
    /// Each is longer and cheaper than the one before, and `optimal` if it is proved that none beats it in
    /// both. If there is no schedule, the one answer says why.
    std::vector<answer> schedules{};
    bool complete = false; ///< whether it is proved that the front has just these makespans and costs
};

} // namespace cairn::scheduling
