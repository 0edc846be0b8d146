#pragma once

#include <cairn/parallel/command.hpp>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace example {

/// A command that tells standard error of each failure, and of a persistent program that does not stay.
class logged_program {
public:
    logged_program(const std::vector<std::string>& words, cairn::command_settings settings,
                   std::int64_t threads)
        : command_{words, logging(std::move(settings))}, threads_{threads} {}

    template <cairn::solution Solution>
    cairn::outcome<Solution> answer(const std::string& input) {
        const auto said = command_(input, cairn::cutoff{});
        if (command_.start_count() > 2 * threads_ + command_failures_ && !warned_.exchange(true))
            std::cerr
                << "the program is started again and again: to stay, it must read a line at a time, and "
                   "flush each answer\n";
        return {.value = said.value,
                .violation = said.violation,
                .constraints = said.constraints,
                .further = said.further};
    }

    const std::string& last_cause() const { return command_.last_failure().cause; }

private:
    cairn::command_settings logging(cairn::command_settings settings) {
        settings.on_failure = [this](const cairn::command_failure& failure) {
            ++command_failures_;
            std::cerr << "failed on ["
                      << failure.input.substr(0, std::min<std::size_t>(failure.input.size() - 1, 200))
                      << "]: " << failure.cause << '\n';
        };
        return settings;
    }

    cairn::command command_;
    std::int64_t threads_;
    std::atomic<std::int64_t> command_failures_ = 0;
    std::atomic<bool> warned_ = false;
};

} // namespace example
