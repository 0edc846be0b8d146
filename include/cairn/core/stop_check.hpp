#pragma once

#include <cstddef>
#include <exception>
#include <functional>
#include <utility>

namespace cairn {

/// Unwinds a computation whose run has ended, so that nothing half made is left behind.
struct computation_stopped : std::exception {
    const char* what() const noexcept override { return "the computation was stopped"; }
};

/// Tells a long computation that the clock or a stop request has ended its run. The computation says how many
/// steps it takes, each a few nanoseconds long, and the question is put at the first and then only now and
/// again. It serves one thread. The one made with `{}` never stops anything.
class stop_check {
public:
    static constexpr std::size_t steps_between_looks = std::size_t{1} << 16U;

    stop_check() = default;
    explicit stop_check(std::function<bool()> has_ended) : has_ended_{std::move(has_ended)} {}

    /// Whether to stop, in place of taking `steps` more. Once it says so, it always does.
    bool raised(std::size_t steps = steps_between_looks) const {
        if (steps >= steps_left_) [[unlikely]]
            return look();
        steps_left_ -= steps;
        return false;
    }

    /// Throws `computation_stopped` if it is `raised`.
    void poll(std::size_t steps = steps_between_looks) const {
        if (raised(steps)) unwind();
    }

private:
    [[gnu::noinline]] bool look() const {
        raised_ = raised_ || (has_ended_ && has_ended_());
        steps_left_ = raised_ ? 0 : steps_between_looks;
        return raised_;
    }

    [[noreturn, gnu::cold, gnu::noinline]] static void unwind() { throw computation_stopped{}; }

    std::function<bool()> has_ended_;
    mutable std::size_t steps_left_ = 0;
    mutable bool raised_ = false;
};

} // namespace cairn
