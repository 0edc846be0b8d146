#pragma once

#include <cairn/scheduling/detail/exact/bound_trail.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace cairn::scheduling::detail {

/// Chooses decisions: on the variable that was most often in recent dead ends (VSIDS), at the value that it
/// had there, and toward its value in the best schedule.
class branching {
public:
    /// A variable that is not `required` follows from the others, and is branched on only after a dead end.
    /// Until the first one, the lesser `rank` goes first.
    void add_variable(bool required, double rank) {
        entries_.push_back({.activity = -1e-20 * rank, .required = required});
        if (required) offer(static_cast<variable>(2 * entries_.size() - 2));
    }

    void aim(term x, ticks value) {
        entries_[x.var / 2].target = (x.var % 2 == 0 ? 1 : -1) * (value - x.offset);
    }

    void bump(bound fact) {
        entry& bumped = entries_[fact.var / 2];
        bumped.split = fact.var % 2 == 0 ? fact.least : (!fact).least;
        bumped.activity += increment_;
        bumped.place == absent ? offer(fact.var) : rise(bumped.place);
    }

    void decay() {
        increment_ /= kept_activity;
        if (increment_ < 1e100) return;
        for (entry& each : entries_) each.activity /= increment_;
        increment_ = 1;
    }

    /// Tells it that a variable is open again.
    void offer(variable var) {
        entry& opened = entries_[var / 2];
        if (opened.place != absent || (!opened.required && opened.activity <= 0)) return;
        heap_.push_back(var / 2);
        rise(heap_.size() - 1);
    }

    /// Nothing, once all that is required has a value.
    std::optional<bound> choose(const bound_trail& trail) {
        for (; !heap_.empty(); pop()) {
            const entry& top = entries_[heap_.front()];
            const term x{2 * heap_.front()};
            const ticks low = trail.low(x), high = trail.high(x);
            if (low < top.split && top.split <= high)
                return top.target >= top.split ? x >= top.split : x <= top.split - 1;
            if (low == high || !top.required) continue;
            const ticks wanted = std::clamp(top.target, low, high);
            return wanted < high ? x <= wanted : x >= wanted;
        }
        return std::nullopt;
    }

private:
    static constexpr double kept_activity = 0.95;
    static constexpr std::size_t absent = SIZE_MAX;

    struct entry {
        double activity = 0;
        ticks split = INT64_MIN;
        ticks target = INT64_MIN;
        std::size_t place = absent;
        bool required = false;
    };

    double activity_at(std::size_t place) const { return entries_[heap_[place]].activity; }
    void put(std::size_t place, std::uint32_t item) { entries_[heap_[place] = item].place = place; }

    void rise(std::size_t place) {
        const std::uint32_t item = heap_[place];
        for (; place > 0 && activity_at((place - 1) / 2) < entries_[item].activity; place = (place - 1) / 2)
            put(place, heap_[(place - 1) / 2]);
        put(place, item);
    }

    void pop() {
        const std::uint32_t gone = heap_.front(), last = heap_.back();
        std::size_t place = 0;
        for (std::size_t child = 1; child + 1 < heap_.size(); place = child, child = 2 * child + 1) {
            if (child + 2 < heap_.size() && activity_at(child + 1) > activity_at(child)) ++child;
            if (activity_at(child) <= entries_[last].activity) break;
            put(place, heap_[child]);
        }
        put(place, last);
        heap_.pop_back();
        entries_[gone].place = absent;
    }

    std::vector<entry> entries_{1};
    std::vector<std::uint32_t> heap_;
    double increment_ = 1;
};

} // namespace cairn::scheduling::detail
