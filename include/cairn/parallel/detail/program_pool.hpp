#pragma once

#include <cairn/parallel/detail/persistent_process.hpp>

#include <atomic>
#include <cstdint>
#include <memory>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace cairn::detail {

/// As many copies of a program as have been in use at once.
class program_pool {
public:
    program_pool(std::string program, std::vector<std::string> arguments, std::size_t further)
        : program_{std::move(program)}, arguments_{std::move(arguments)}, further_{further} {}

    program_pool(const program_pool&) = delete;
    program_pool& operator=(const program_pool&) = delete;

    ~program_pool() { dismiss(idle_); }

    program_ending ask(const std::string& line, double timeout) {
        for (;;) {
            copy process = take();
            program_ending ending = process->ask(line, timeout);
            if (process->had_left()) continue;
            if (!process->usable()) return ending;
            const std::scoped_lock lock{turn_};
            idle_.push_back(std::move(process));
            return ending;
        }
    }

    std::int64_t start_count() const { return start_count_; }

private:
    using copy = std::unique_ptr<persistent_process>;

    copy take() {
        if (const std::scoped_lock lock{turn_}; !idle_.empty()) {
            copy process = std::move(idle_.back());
            idle_.pop_back();
            return process;
        }
        ++start_count_;
        return std::make_unique<persistent_process>(program_, arguments_, further_);
    }

    /// Lets them exit by themselves. Their keepers end those that do not.
    static void dismiss(const std::vector<copy>& processes) try {
        stopwatch clock;
        clock.resume();
        for (const copy& process : processes) process->close_input();
        for (const copy& process : processes)
            process->await_exit(persistent_patience::leaving - clock.seconds());
    } catch (const std::system_error&) {
        return;
    }

    std::string program_;
    std::vector<std::string> arguments_;
    std::size_t further_;
    std::mutex turn_;
    std::vector<copy> idle_;
    std::atomic<std::int64_t> start_count_ = 0;
};

} // namespace cairn::detail
