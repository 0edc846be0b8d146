#pragma once

#include <array>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <system_error>
#include <vector>

#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

// A line that is no number may be a log or a failure, and a number may have another behind it. Only what the
// program does next tells them apart, and Linux shows that in /proc. Elsewhere nothing is seen.
namespace cairn::detail {

/// What the threads of a program and of its descendants are doing.
struct program_activity {
    bool reading = false;  ///< one waits for the program's input
    bool working = false;  ///< one runs or sleeps, in a process that is not reading
    bool may_wake = false; ///< one could go on though no more input comes

    bool stuck() const { return reading && !may_wake; }
};

/// `input` is the inode of the pipe that the program reads.
inline program_activity thread_activity([[maybe_unused]] const std::filesystem::path& thread,
                                        [[maybe_unused]] ino_t input) {
#ifdef __linux__
    std::ifstream file{thread / "syscall"};
    std::string name;
    std::array<unsigned long, 4> arguments{};
    if (!(file >> name)) return {.may_wake = true};
    for (unsigned long& argument : arguments) file >> std::hex >> argument;
    const long call = name == "running" ? -1 : std::strtol(name.c_str(), nullptr, 10);
    if (call == -1 || call == SYS_nanosleep || call == SYS_clock_nanosleep)
        return {.working = true, .may_wake = true};
    if (call == SYS_wait4 || call == SYS_waitid || (call == SYS_futex && arguments[3] == 0)) return {};
    struct stat source{};
    if ((call == SYS_read || call == SYS_readv) &&
        ::stat((thread / "fd" / std::to_string(arguments[0])).c_str(), &source) == 0 &&
        S_ISFIFO(source.st_mode))
        return {.reading = source.st_ino == input};
#endif
    return {.may_wake = true};
}

inline program_activity activity_below(pid_t keeper, ino_t input) {
    program_activity all;
    for (std::vector<pid_t> left{keeper}; !left.empty();) {
        const pid_t process = left.back();
        left.pop_back();
        bool reading = false, working = false;
        std::error_code gone;
        for (std::filesystem::directory_iterator thread{"/proc/" + std::to_string(process) + "/task", gone},
             end;
             !gone && thread != end; thread.increment(gone)) {
            std::ifstream children{thread->path() / "children"};
            for (pid_t child = 0; children >> child;) left.push_back(child);
            if (process == keeper) continue;
            const program_activity one = thread_activity(thread->path(), input);
            reading = reading || one.reading;
            working = working || one.working;
            all.may_wake = all.may_wake || one.may_wake;
        }
        all.reading = all.reading || reading;
        all.working = all.working || (working && !reading);
        all.may_wake = all.may_wake || bool{gone};
    }
    return all;
}

} // namespace cairn::detail
