#pragma once

#include <cairn/scheduling/instance.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace cairn::scheduling::detail {

/// What is still possible in a schedule that ends by a deadline: for each mode, the least time that passes
/// before it starts and after it ends. A mode that no longer fits between the two is ruled out.
class windows {
public:
    windows(const mode_table& modes, ticks deadline)
        : modes_{&modes}, deadline_{deadline}, room_(modes.size()) {
        for (auto& heads : heads_) heads.resize(modes.size());
        for (ordinal way = 0; way < modes.size(); ++way) room_[way] = deadline - modes.durations[way];
    }

    ticks deadline() const { return deadline_; }
    bool possible(ordinal way) const { return room_[way] >= 0; }
    /// Forward, the earliest start. Backward, the least time between the mode's end and the deadline.
    ticks head(heading facing, ordinal way) const { return heads_[static_cast<std::size_t>(facing)][way]; }
    /// How much later than its earliest start the mode may start.
    ticks room(ordinal way) const { return room_[way]; }
    /// Grows whenever anything is narrowed.
    std::size_t changes() const { return changes_; }

    void delay(heading facing, ordinal way, ticks until) {
        ticks& head = heads_[static_cast<std::size_t>(facing)][way];
        if (until <= head) return;
        room_[way] -= until - head;
        head = until;
        ++changes_;
    }

    void rule_out(ordinal way) {
        room_[way] = -1;
        ++changes_;
    }

    void keep_only(ordinal job, ordinal kept) {
        for_each_possible(job, [&](ordinal way) {
            if (way != kept) rule_out(way);
        });
    }

    void for_each_possible(ordinal job, auto visit) const {
        for (ordinal way = modes_->first[job]; way < modes_->first[job + 1]; ++way)
            if (possible(way)) visit(way);
    }

    /// The least of `value_of(way)` over a job's possible modes, or `none` without any.
    template <class Value>
    Value least(ordinal job, Value none, auto value_of) const {
        for_each_possible(job, [&](ordinal way) { none = std::min<Value>(none, value_of(way)); });
        return none;
    }

    ordinal choices(ordinal job) const {
        ordinal count = 0;
        for_each_possible(job, [&](ordinal /*way*/) { ++count; });
        return count;
    }

private:
    const mode_table* modes_;
    ticks deadline_;
    std::array<std::vector<ticks>, 2> heads_;
    std::vector<ticks> room_;
    std::size_t changes_ = 0;
};

} // namespace cairn::scheduling::detail
