#pragma once

#include <cairn/parallel/detail/keeper.hpp>

// The first version of Boost.Process is the one that needs no linking. It has a folder of its own since 1.86.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#else
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#endif

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cairn::detail {

#if __has_include(<boost/process/v1/child.hpp>)
namespace process = boost::process::v1;
#else
namespace process = boost::process;
#endif

inline void check_call(bool succeeded) {
    if (!succeeded) throw std::system_error{errno, std::generic_category(), "cannot run a program"};
}

/// A pipe, or a pair of sockets, with one end for the run and one for its child.
class channel {
public:
    explicit channel(bool both_ways) {
        check_call((both_ways ? ::socketpair(AF_UNIX, SOCK_STREAM, 0, ends_.data()) : ::pipe(ends_.data())) ==
                   0);
        // Another thread may fork before this, but its keeper closes whatever it has inherited.
        for (const int end : ends_) ::fcntl(end, F_SETFD, FD_CLOEXEC);
    }
    channel(const channel&) = delete;
    channel& operator=(const channel&) = delete;
    ~channel() {
        for (const int end : ends_)
            if (end >= 0) ::close(end);
    }

    int near() const { return ends_[0]; }
    int far() const { return ends_[1]; }
    void close_far() { ::close(std::exchange(ends_[1], -1)); }

private:
    std::array<int, 2> ends_{-1, -1};
};

/// An open file with no name, in the folder that TMPDIR names. `std::tmpfile` ignores that variable.
inline std::FILE* nameless_file() {
    const char* chosen = std::getenv("TMPDIR");
    const std::string folder = chosen != nullptr && *chosen != '\0' ? chosen : "/tmp";
    std::string name = folder + "/cairn-XXXXXX";
    const int descriptor = ::mkstemp(name.data());
    if (descriptor < 0)
        throw std::system_error{errno, std::generic_category(),
                                "cannot keep a program's input in " + folder + " (TMPDIR)"};
    ::unlink(name.c_str());
    std::FILE* file = ::fdopen(descriptor, "w+");
    if (file == nullptr) ::close(descriptor);
    return file;
}

struct program_ending {
    std::error_code not_started;
    bool timed_out = false;
    std::optional<int> status; ///< as `waitpid` gives it; none if the keeper was lost
    std::string output;        ///< the last 64 kB or more of standard output
    std::string errors;        ///< and of standard error
};

/// One execution of a program under a keeper. When it is destroyed, nothing of the program is left.
class child_process {
public:
    /// The input is a nameless file, so that a program that does not read it blocks nobody.
    child_process(const std::string& program, const std::vector<std::string>& arguments,
                  const std::string& input) {
        const auto close = [](std::FILE* open) { std::fclose(open); };
        const std::unique_ptr<std::FILE, decltype(close)> file{nameless_file(), close};
        check_call(file && std::fwrite(input.data(), 1, input.size(), file.get()) == input.size() &&
                   std::fseek(file.get(), 0, SEEK_SET) == 0);
        // Boost.Process's own `args` takes the first character of each, which an empty argument lacks.
        std::vector<char*> words{const_cast<char*>(program.c_str())};
        for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
        words.push_back(nullptr);
        const auto in_child = [this, &words, source = fileno(file.get())](auto& launcher) {
            launcher.cmd_line = words.data();
            ::dup2(source, STDIN_FILENO);
            ::dup2(output_.far(), STDOUT_FILENO);
            ::dup2(errors_.far(), STDERR_FILENO);
            keeper::begin(lifeline_.far());
        };
        const auto note_keeper = [this](auto& launcher, auto&&... /*error*/) { keeper_ = launcher.pid; };
        process::child{process::exe = program, ending_.not_started, process::extend::on_exec_setup = in_child,
                       process::extend::on_success = note_keeper, process::extend::on_error = note_keeper}
            .detach();
        for (channel* each : {&output_, &errors_, &lifeline_}) each->close_far();
    }

    child_process(const child_process&) = delete;
    child_process& operator=(const child_process&) = delete;

    ~child_process() {
        ::shutdown(lifeline_.near(), SHUT_WR);
        while (keeper_ > 0 && ::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) continue;
    }

    /// Reads what the program prints until it has ended or has had `seconds`.
    program_ending wait(double seconds) {
        using clock = std::chrono::steady_clock;
        const auto began = clock::now();
        std::array<pollfd, 3> sources{
            {{output_.near(), POLLIN, 0}, {errors_.near(), POLLIN, 0}, {lifeline_.near(), POLLIN, 0}}};
        while (!ending_.not_started && !ending_.timed_out) {
            const double left = seconds - std::chrono::duration<double>{clock::now() - began}.count();
            const int ready = ::poll(sources.data(), sources.size(),
                                     static_cast<int>(std::clamp(1000 * left + 1, 0.0, 1e6)));
            check_call(ready >= 0 || errno == EINTR);
            if (ready > 0 && sources[2].revents != 0) return collect(sources);
            if (ready > 0) read_some(sources[0], ending_.output), read_some(sources[1], ending_.errors);
            ending_.timed_out = left <= 0;
        }
        return ending_;
    }

private:
    static void read_some(pollfd& source, std::string& text) {
        constexpr std::size_t kept = 1U << 16U;
        if (source.revents == 0) return;
        std::array<char, 4096> chunk{};
        const ssize_t length = ::read(source.fd, chunk.data(), chunk.size());
        if (length > 0) text.append(chunk.data(), length);
        if (length == 0 || (length < 0 && errno != EINTR)) source.fd = -1;
        if (text.size() > 2 * kept) text.erase(0, text.size() - kept);
    }

    /// Takes the status, and what is still in the pipes, which hold at most 1 MB.
    program_ending collect(std::array<pollfd, 3>& sources) {
        if (int status = 0; ::read(lifeline_.near(), &status, sizeof status) == sizeof status)
            ending_.status = status;
        for (int chunk = 0; chunk < 512 && ::poll(sources.data(), 2, 0) != 0; ++chunk) {
            read_some(sources[0], ending_.output);
            read_some(sources[1], ending_.errors);
        }
        return ending_;
    }

    channel output_{false};
    channel errors_{false};
    channel lifeline_{true};
    pid_t keeper_ = -1;
    program_ending ending_;
};

} // namespace cairn::detail
