#pragma once

#include <cairn/core/detail/front/archive.hpp>
#include <cairn/core/unfused.hpp>

#include <cstddef>
#include <vector>

namespace cairn::detail {

/// Tells progress from filling in, which on a front of reals goes on for ever. A point is progress if it lies
/// a step beyond all earlier ones that were. The step doubles whenever those grow too many, so progress must
/// end.
class front_progress {
public:
    bool advances_to(gain_view point) {
        std::vector<double> behind(point.begin(), point.end());
        for (std::size_t axis = 0; axis < frame_.range.size(); ++axis)
            behind[axis] -= unfused(step_ * frame_.range[axis]);
        if (marks_.points().cover_of(behind)) return false;
        const std::size_t thinnings = marks_.thinnings();
        marks_.insert(point, 0);
        if (marks_.thinnings() > thinnings) step_ *= 2;
        // The frame costs a pass over the points, so among many it is measured less often.
        if (16 * ++unframed_ > marks_.items().size()) {
            frame_ = objective_frame{marks_.points().table(), std::vector<double>(point.size())};
            unframed_ = 0;
        }
        return true;
    }

private:
    nondominated<char> marks_{5000};
    objective_frame frame_;
    double step_ = 1e-4; ///< as a share of each range
    std::size_t unframed_ = 0;
};

} // namespace cairn::detail
