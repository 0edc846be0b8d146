#pragma once

#include <concepts>
#include <coroutine>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {

template <class Value>
concept task_value = std::same_as<Value, void> || std::move_constructible<Value>;

namespace detail {

template <class Value>
struct returned {
    std::optional<Value> value;
    void return_value(Value result) { value.emplace(std::move(result)); }
    Value take() { return std::move(*value); }
};

template <>
struct returned<void> {
    void return_void() {}
    void take() {}
};

/// Suspends a coroutine, and leaves its handle with whoever is to resume it.
struct until_resumed : std::suspend_always {
    std::coroutine_handle<>* waiter;
    void await_suspend(std::coroutine_handle<> suspended) const { *waiter = suspended; }
};

struct wake_waiter : std::suspend_always {
    std::coroutine_handle<> waiter;
    std::coroutine_handle<> await_suspend(std::coroutine_handle<> /*finished*/) const noexcept {
        return waiter;
    }
};

} // namespace detail

/// A piece of a search that may wait for evaluations. It starts when it is awaited. An exception that
/// escapes it ends the whole search, and reaches whoever drives the run.
template <task_value Value = void>
class [[nodiscard]] task {
public:
    struct promise_type : detail::returned<Value> {
        std::coroutine_handle<> waiter = std::noop_coroutine();
        bool started = false;

        task get_return_object() { return task{handle::from_promise(*this)}; }
        std::suspend_always initial_suspend() noexcept { return {}; }
        detail::wake_waiter final_suspend() noexcept { return {{}, waiter}; }
        void unhandled_exception() { throw; }
    };

    task(task&& other) noexcept : frame_{std::exchange(other.frame_, nullptr)} {}
    task& operator=(task&& other) noexcept {
        std::swap(frame_, other.frame_);
        return *this;
    }
    ~task() {
        if (frame_) frame_.destroy();
    }

    /// Runs the task up to its first wait, unless it has begun already.
    void start() {
        if (!std::exchange(frame_.promise().started, true)) frame_.resume();
    }
    bool done() const { return frame_.done(); }

    // A task that ends without waiting returns like a plain call, so a long loop of them needs no stack.
    bool await_ready() {
        start();
        return done();
    }
    void await_suspend(std::coroutine_handle<> waiter) { frame_.promise().waiter = waiter; }
    Value await_resume() { return frame_.promise().take(); }

private:
    using handle = std::coroutine_handle<promise_type>;
    explicit task(handle frame) : frame_{frame} {}

    handle frame_;
};

/// Runs strands side by side, and ends when all have. While one waits for an evaluation the others go on,
/// which fills a batch. They take turns in a fixed order and never run at once, so they need no locks.
inline task<> together(std::vector<task<>> strands) {
    for (task<>& strand : strands) strand.start();
    for (task<>& strand : strands) co_await std::move(strand);
}

} // namespace cairn
