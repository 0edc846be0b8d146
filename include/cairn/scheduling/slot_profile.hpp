#pragma once

#include <cairn/scheduling/mode_table.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

namespace cairn::scheduling::detail {

using byte_lanes = std::uint8_t __attribute__((vector_size(16)));

/// One bit for each lane, which must be all ones or all zeros.
inline std::uint64_t lane_bits(byte_lanes lanes) {
#if defined(__SSE2__)
    using chars = char __attribute__((vector_size(16)));
    return static_cast<std::uint32_t>(__builtin_ia32_pmovmskb128(reinterpret_cast<chars>(lanes)));
#else
    std::uint64_t bits = 0;
    for (unsigned lane = 0; lane < 16; ++lane) bits |= (lanes[lane] & 1U) << lane;
    return bits;
#endif
}

/// What is free of each renewable resource in each unit of time, one byte each. Sixteen units are
/// compared at once, and a gap is found by shifting the resulting bits, with no branch for each unit.
class slot_profile {
public:
    static constexpr ticks longest_duration = 32;

    static bool suits(const mode_table& modes) {
        return std::ranges::max(modes.durations) <= longest_duration &&
               std::ranges::all_of(modes.loads.capacities, [](amount capacity) { return capacity <= 255; });
    }

    explicit slot_profile(const mode_table& modes) : resources_{modes.loads.size()} {
        for (const amount capacity : modes.loads.capacities) capacities_.push_back({spread(capacity)});
        for (const amount load : modes.loads.demands) loads_.push_back({spread(load)});
        for (const ticks duration : modes.durations) shapes_.push_back(shape_of(duration));
        ticks horizon = 0;
        for (index job = 0; job < modes.jobs(); ++job) horizon += modes.durations[modes.first[job + 1] - 1];
        touched_ = horizon / 16 + 6;
        free_.resize(touched_ * resources_);
        blocks_per_job_ = std::ranges::max(modes.durations) <= 17 ? 2 : 3;
        clear();
    }

    void clear() {
        for (std::size_t place = 0; place < touched_; ++place)
            for (std::size_t resource = 0; resource < resources_; ++resource)
                free_[place * resources_ + resource] = capacities_[resource];
        touched_ = 0;
    }

    /// The first time from `ready` on at which mode `way` fits for its whole duration.
    ticks earliest_fit(index way, ticks ready) const {
        const shape& needed = shapes_[way];
        if (needed.duration == 0) return ready;
        std::size_t place = static_cast<std::size_t>(ready) / 16;
        std::uint64_t open = open_slots(way, place) & (~std::uint64_t{0} << (ready & 15));
        std::uint64_t starts = needed.starts_in(open);
        while (starts == 0) {
            open |= open_slots(way, place + 2) << 32U;
            starts = needed.starts_in(open);
            if (starts != 0) break;
            open >>= 32U;
            place += 2;
        }
        return static_cast<ticks>(place * 16) + std::countr_zero(starts);
    }

    void occupy(index way, ticks start) {
        const std::size_t place = static_cast<std::size_t>(start) / 16;
        const std::size_t resources = resources_;
        const block* const loads = loads_.data() + way * resources;
        block* row = free_.data() + place * resources;
        byte_lanes since_start = byte_lanes{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
        since_start -= spread(start & 15); // wraps around before the start
        const byte_lanes duration = spread(shapes_[way].duration);
        touched_ = std::max(touched_, place + blocks_per_job_);
        for (std::size_t left = blocks_per_job_; left > 0; --left, row += resources, since_start += 16) {
            const auto running = reinterpret_cast<byte_lanes>(since_start < duration);
            for (std::size_t resource = 0; resource < resources; ++resource)
                row[resource].lanes -= loads[resource].lanes & running;
        }
    }

private:
    struct block {
        byte_lanes lanes;
    };

    /// The shifts that turn the bits of open slots into those that begin a long enough run.
    struct shape {
        std::uint8_t duration = 0;
        std::array<std::uint8_t, 5> shifts{};

        std::uint64_t starts_in(std::uint64_t open) const {
            open &= open >> shifts[0];
            open &= open >> shifts[1];
            open &= open >> shifts[2];
            open &= open >> shifts[3];
            return open & (open >> shifts[4]);
        }
    };

    static shape shape_of(ticks duration) {
        shape made{.duration = static_cast<std::uint8_t>(duration)};
        ticks run = 1;
        for (auto& shift : made.shifts) {
            shift = static_cast<std::uint8_t>(std::clamp<ticks>(duration - run, 0, run));
            run += shift;
        }
        return made;
    }

    static byte_lanes spread(amount value) { return byte_lanes{} + static_cast<std::uint8_t>(value); }

    /// A bit for each of the 32 slots from block `place` on that has room for mode `way`.
    std::uint64_t open_slots(index way, std::size_t place) const {
        const block* const row = free_.data() + place * resources_;
        const block* const loads = loads_.data() + way * resources_;
        byte_lanes early = spread(255);
        byte_lanes late = early;
        for (std::size_t resource = 0; resource < resources_; ++resource) {
            early &= reinterpret_cast<byte_lanes>(row[resource].lanes >= loads[resource].lanes);
            late &= reinterpret_cast<byte_lanes>(row[resources_ + resource].lanes >= loads[resource].lanes);
        }
        return lane_bits(early) | lane_bits(late) << 16U;
    }

    std::size_t resources_;
    std::size_t blocks_per_job_ = 2;
    std::size_t touched_ = 0;
    std::vector<block> capacities_;
    std::vector<block> loads_;
    std::vector<block> free_;
    std::vector<shape> shapes_;
};

} // namespace cairn::scheduling::detail
