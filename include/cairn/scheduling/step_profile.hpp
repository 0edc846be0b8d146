#pragma once

#include <cairn/scheduling/mode_table.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <vector>

namespace cairn::scheduling::detail {

/// What is free of each renewable resource, as steps in time. There are no more steps than jobs, so its
/// cost does not depend on the unit of time. Amounts are packed into words with a guard bit above each,
/// and one subtraction tests all that share a word.
class step_profile {
public:
    explicit step_profile(const mode_table& modes) : durations_{modes.durations} {
        std::vector<field> fields;
        unsigned used = 0;
        for (const amount capacity : modes.loads.capacities) {
            const auto width = static_cast<unsigned>(std::bit_width(static_cast<word>(capacity)));
            if (used + width + 1 > 64) {
                guards_.push_back(0);
                used = 0;
            }
            fields.push_back({guards_.size() - 1, used});
            guards_.back() |= word{1} << (used + width);
            used += width + 1;
        }
        const auto pack = [&](const amount* amounts, word* packed) {
            for (const field& each : fields)
                packed[each.place] |= static_cast<word>(*amounts++) << each.shift;
        };
        capacities_ = guards_;
        pack(modes.loads.capacities.data(), capacities_.data());
        loads_.resize(modes.size() * words());
        for (index way = 0; way < modes.size(); ++way) pack(modes.loads[way], &loads_[way * words()]);
        begins_.resize(modes.jobs() + 2);
        free_.resize(begins_.size() * words());
        clear();
    }

    void clear() {
        steps_ = 1;
        begins_[0] = 0;
        begins_[1] = std::numeric_limits<ticks>::max();
        std::ranges::copy(capacities_, free_.begin());
    }

    /// The first time from `ready` on at which mode `way` fits. `ready` must be 0 or the end of a job.
    ticks earliest_fit(index way, ticks ready) const {
        return words() == 1 ? fit(way, ready, one_word{}) : fit(way, ready, words());
    }

    /// `start` must come from `earliest_fit`.
    void occupy(index way, ticks start) {
        if (durations_[way] == 0) return;
        words() == 1 ? take(way, start, one_word{}) : take(way, start, words());
    }

private:
    using word = std::uint64_t;
    using one_word = std::integral_constant<std::size_t, 1>;
    struct field {
        std::size_t place;
        unsigned shift;
    };

    std::size_t words() const { return guards_.size(); }

    std::size_t step_at(ticks time) const {
        std::size_t low = 0;
        for (std::size_t left = steps_; left > 1; left -= left / 2)
            low = begins_[low + left / 2] <= time ? low + left / 2 : low;
        return low;
    }

    ticks fit(index way, ticks start, auto width) const {
        const ticks duration = durations_[way];
        if (duration == 0) return start;
        const word* const loads = &loads_[way * width];
        std::size_t step = step_at(start);
        do {
            word lacking = 0;
            for (std::size_t place = 0; place < width; ++place)
                lacking |= ~(free_[step * width + place] - loads[place]) & guards_[place];
            ++step;
            start = std::max(start, begins_[step] & -static_cast<ticks>(lacking != 0));
        } while (begins_[step] < start + duration);
        return start;
    }

    void take(index way, ticks start, auto width) {
        const ticks end = start + durations_[way];
        std::size_t step = step_at(end);
        if (begins_[step] != end) {
            std::copy_backward(&begins_[step + 1], begins_.data() + steps_ + 1, begins_.data() + steps_ + 2);
            std::copy_backward(&free_[step * width], &free_[steps_ * width], &free_[(steps_ + 1) * width]);
            begins_[++step] = end;
            ++steps_;
        }
        const word* const loads = &loads_[way * width];
        do {
            --step;
            for (std::size_t place = 0; place < width; ++place) free_[step * width + place] -= loads[place];
        } while (begins_[step] > start);
    }

    std::vector<ticks> durations_;
    std::vector<word> guards_{0};
    std::vector<word> capacities_;
    std::vector<word> loads_;
    std::vector<ticks> begins_;
    std::vector<word> free_;
    std::size_t steps_ = 1;
};

} // namespace cairn::scheduling::detail
