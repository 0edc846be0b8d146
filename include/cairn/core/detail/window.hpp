#pragma once

#include <cairn/core/journal_format.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace cairn::detail {

enum class slot_state { waiting, claimed, finished, dropped };

template <solution Solution>
struct slot : journal_record<Solution> {
    slot_state state = slot_state::dropped;
    bool counted_already = false;
};

/// The candidates that are out: they enter and leave in the order of proposal, and finish in any order.
template <solution Solution>
class window {
public:
    void widen_to(std::size_t width) { slots_.resize(width); }

    std::int64_t size() const { return end_ - first_; }
    bool full() const { return size() == static_cast<std::int64_t>(slots_.size()); }
    slot<Solution>& oldest() { return at(first_); }
    std::int64_t next_ticket() const { return end_; }
    void restart_tickets() { first_ = unclaimed_ = end_ = 0; }
    void pop() { ++first_; }

    slot<Solution>& push(const Solution& x, cutoff limit, bool repeat) {
        slot<Solution>& added = at(end_);
        added.ticket = end_++;
        added.solution = x;
        added.cutoff = limit.value;
        added.state = slot_state::waiting;
        added.counted_already = false;
        added.repeat = repeat;
        added.format = 2;
        return added;
    }

    /// The oldest candidate that nobody has taken yet.
    slot<Solution>* next_waiting() {
        for (unclaimed_ = std::max(unclaimed_, first_); unclaimed_ < end_; ++unclaimed_)
            if (at(unclaimed_).state == slot_state::waiting) return &at(unclaimed_);
        return nullptr;
    }

    slot<Solution>* find_claimed(std::int64_t ticket) {
        const bool out = ticket >= first_ && ticket < end_ && at(ticket).state == slot_state::claimed;
        return out ? &at(ticket) : nullptr;
    }

    /// How many of the candidates that are out were proposed before this one.
    std::int64_t ahead_of(const slot<Solution>& candidate) const { return candidate.ticket - first_; }

private:
    slot<Solution>& at(std::int64_t ticket) {
        return slots_[static_cast<std::size_t>(ticket) % slots_.size()];
    }

    std::vector<slot<Solution>> slots_;
    std::int64_t first_ = 0;
    std::int64_t unclaimed_ = 0;
    std::int64_t end_ = 0;
};

} // namespace cairn::detail
