#pragma once

#include <cairn/scheduling/project.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace cairn::scheduling::detail {

/// An integer of the exact search has an even number, and the next number is its negative. So an upper bound
/// is a lower bound too, and every deduction is written once.
using variable = std::uint32_t;

/// The statement that `var` is at least `least`. It is the only kind of literal.
struct bound {
    variable var = 0;
    ticks least = 0;

    bound operator!() const { return {var ^ 1U, 1 - least}; }
};

/// Variable 0 is the constant 0.
inline constexpr bound always{};

/// A variable plus a constant.
struct term {
    variable var = 0;
    ticks offset = 0;

    term operator-() const { return {var ^ 1U, -offset}; }
    term operator+(ticks more) const { return {var, offset + more}; }
    bound operator>=(ticks value) const { return {var, value - offset}; }
    bound operator<=(ticks value) const { return -*this >= -value; }
    bool constant() const { return var < 2; }
};

/// Why a bound holds.
struct cause {
    enum class kind : std::uint8_t { decision, clause, arc, listed };
    kind what = kind::decision;
    std::uint32_t index = 0; ///< of the clause or the arc, or where the list begins
    std::uint32_t count = 0; ///< of the bounds that are listed
};

/// The bounds of all variables, and the history of how they came to be, which can be undone.
class bound_trail {
public:
    static constexpr std::uint32_t no_event = UINT32_MAX;

    struct event {
        variable var;
        std::uint32_t previous; ///< of the same variable
        ticks before, after;
        cause why;
        std::uint32_t level; ///< how many decisions led to it
    };

    std::int64_t effort = 0; ///< steps of a few nanoseconds, taken by all that works on this trail

    bound_trail() { add_variable(0, 0); }

    term add_variable(ticks low, ticks high) {
        lows_.insert(lows_.end(), {low, -high});
        root_lows_.insert(root_lows_.end(), {low, -high});
        latest_.insert(latest_.end(), 2, no_event);
        return {static_cast<variable>(lows_.size() - 2)};
    }

    std::size_t variables() const { return lows_.size(); }
    ticks low(term x) const { return lows_[x.var] + x.offset; }
    ticks high(term x) const { return x.offset - lows_[x.var ^ 1U]; }
    ticks root_low(term x) const { return root_lows_[x.var] + x.offset; }
    bool holds(bound fact) const { return lows_[fact.var] >= fact.least; }
    bool fails(bound fact) const { return holds(!fact); }
    bool holds_at_root(bound fact) const { return root_lows_[fact.var] >= fact.least; }

    const std::vector<event>& events() const { return events_; }
    std::size_t size() const { return events_.size() + lists_.size() / 2; }
    std::uint32_t level() const { return static_cast<std::uint32_t>(marks_.size()); }
    std::uint32_t latest(variable var) const { return latest_[var]; }

    /// The event that first made a bound hold, which must be one that does not hold at the root.
    std::uint32_t event_of(bound fact) const {
        std::uint32_t index = latest_[fact.var];
        while (events_[index].before >= fact.least) index = events_[index].previous;
        return index;
    }

    /// Returns false if the bound fails. It is then `failed()`, with `failure()` as its cause.
    bool set(bound fact, cause why) {
        if (holds(fact)) return true;
        if (fails(fact)) return failed_ = fact, failure_ = why, false;
        events_.push_back({fact.var, latest_[fact.var], lows_[fact.var], fact.least, why, level()});
        latest_[fact.var] = static_cast<std::uint32_t>(events_.size() - 1);
        lows_[fact.var] = fact.least;
        if (marks_.empty()) root_lows_[fact.var] = fact.least;
        return true;
    }

    bound failed() const { return failed_; }
    cause failure() const { return failure_; }

    /// A list of bounds that hold is made by `because`, bound by bound, and ended by `listed`.
    void because(bound fact) {
        if (!holds_at_root(fact)) lists_.push_back(fact);
    }

    cause listed() {
        const auto end = static_cast<std::uint32_t>(lists_.size());
        const cause why{cause::kind::listed, list_begin_, end - list_begin_};
        list_begin_ = end;
        return why;
    }

    std::span<const bound> list_of(cause why) const { return {lists_.data() + why.index, why.count}; }

    void decide(bound fact) {
        marks_.push_back({events_.size(), list_begin_});
        set(fact, {});
    }

    /// Undoes all after the first `kept` decisions, and tells `undone` of each variable.
    void back_to(std::uint32_t kept, auto undone) {
        if (kept >= level()) return;
        for (; events_.size() > marks_[kept].events; events_.pop_back()) {
            const event& last = events_.back();
            lows_[last.var] = last.before;
            latest_[last.var] = last.previous;
            undone(last.var);
        }
        lists_.resize(list_begin_ = marks_[kept].lists);
        marks_.resize(kept);
    }

private:
    struct mark {
        std::size_t events;
        std::uint32_t lists;
    };

    std::vector<ticks> lows_, root_lows_;
    std::vector<std::uint32_t> latest_;
    std::vector<event> events_;
    std::vector<mark> marks_;
    std::vector<bound> lists_;
    std::uint32_t list_begin_ = 0;
    bound failed_;
    cause failure_;
};

} // namespace cairn::scheduling::detail
