#pragma once

#include <cairn/core/detail/draws.hpp>
#include <cairn/core/detail/window.hpp>

#include <cstdint>
#include <functional>

namespace cairn::detail {

/// What a fresh start has of the records before it.
template <solution Solution>
struct inheritance {
    population<Solution> starts{};
    bool noisy = false;
    Solution likely_answer{}; ///< with noise, which leaves the starts unscored
    draws draws_of_answer{};
};

enum class stored_kind { none, candidate, repeat, first_format };

/// A journal as the run loop sees it, whether or not its solutions are storable.
template <solution Solution>
struct stored_calls {
    using record = journal_record<Solution>;

    virtual ~stored_calls() = default;

    virtual void append(const record& finished) = 0;
    virtual void flush() = 0;

    virtual bool holds_any(const std::function<bool(const Solution&)>& wanted) const = 0;

    /// Before the replay, up to two calls check the function.
    virtual bool is_checked() const = 0;
    virtual void plan_check(record& call) const = 0;
    /// Refuses the journal if the function has changed.
    virtual void hear_check(const record& call) = 0;
    virtual bool function_is_down() const = 0;
    /// Acts on the check, once it is over.
    virtual void prepare() = 0;

    /// Hands each record before the last fresh start to `count`, once. Its solution is then answered from the
    /// file.
    virtual inheritance<Solution> inherit(const std::function<void(const record&)>& count) = 0;
    /// Shows each of those records, with the hash of the solution that its value is for.
    virtual void each_inherited(const std::function<void(std::uint64_t, const record&)>& visit) const = 0;
    /// Gives up the stored course, where the run no longer follows it.
    virtual void start_afresh() = 0;

    virtual bool replaying() const = 0;
    virtual stored_kind kind_at(std::int64_t ticket) = 0;
    /// Finishes a call, if its outcome is stored. False if the journal has another call in its place.
    /// An inherited record answers a solution once, and never on a noisy function.
    virtual bool look_up(slot<Solution>& call, bool noisy) = 0;
};

} // namespace cairn::detail
