#pragma once

#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <cairn/parallel/command.hpp>

#include <cmath>
#include <csignal>
#include <sstream>
#include <string>
#include <thread>
#include <utility>
#include <vector>

inline const std::vector<int> any_solution{1, 2};

inline cairn::command script(const std::string& text, cairn::command_settings settings = {}) {
    return cairn::command{{"sh", "-c", text}, std::move(settings)};
}

inline std::string cause_of(const std::string& text, cairn::command_settings settings = {}) {
    cairn::command program = script(text, std::move(settings));
    CHECK(std::isnan(program(any_solution).value));
    REQUIRE(program.failures().size() == 1);
    CHECK(program.failures()[0].input == "1 2\n");
    return program.failures()[0].cause;
}

/// Starts a child, an orphan and a daemon that would all sleep for a minute, and notes the numbers of all
/// four.
inline std::string brood(const std::filesystem::path& file) {
    return "exec 9>" + file.string() +
           ".part; sleep 60 & echo $! >&9; (sleep 60 & echo $! >&9); setsid sleep 60 & echo $! $$ >&9; " +
           "sleep 0.05; mv " + file.string() + ".part " + file.string() + "; ";
}

inline int survivors(const std::filesystem::path& file) {
    std::istringstream numbers{contents_of(file)};
    int listed = 0;
    int alive = 0;
    for (pid_t process = 0; numbers >> process; ++listed) alive += ::kill(process, 0) == 0 ? 1 : 0;
    REQUIRE(listed == 4);
    return alive;
}

bool eventually(auto holds) {
    for (int wait = 0; wait < 2000 && !holds(); ++wait)
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    return holds();
}
