#pragma once

#include <cairn/scheduling/detail/preprocessing/precedence_network.hpp>

#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling {

/// What optimizers search among: an order of the jobs, and a mode for each. The other members tell the
/// decoder how to read those two, and an optimizer that knows nothing of them leaves them alone.
struct plan : std::tuple<std::vector<int>, std::vector<int>> {
    using choices = std::tuple<std::vector<int>, std::vector<int>>;

    /// Backward, the order runs from the end of the project, and jobs are placed as late as possible.
    heading facing = heading::forward;
    /// A job that resources delay tries its other modes, and this is what ending one unit of time sooner is
    /// worth against the price of a mode. At 0 it keeps its mode.
    double time_weight = 0.3;
    /// The decoder writes each job's start here, in the instance's unit. It reads them only if `timed`.
    std::vector<ticks> starts{};

    plan() = default;
    plan(choices chosen) : choices{std::move(chosen)} {}

    /// The jobs by priority. It need not respect the precedences.
    std::vector<int>& order() { return std::get<0>(*this); }
    const std::vector<int>& order() const { return std::get<0>(*this); }
    /// For each job, one of the modes that the reduction kept, counted from the shortest.
    std::vector<int>& modes() { return std::get<1>(*this); }
    const std::vector<int>& modes() const { return std::get<1>(*this); }

    void serialize(auto& archive) { archive(order(), modes(), facing, time_weight, starts); }
    bool operator==(const plan&) const = default;
};

} // namespace cairn::scheduling
