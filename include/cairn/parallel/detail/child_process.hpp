#pragma once

#include <cairn/core/detail/stopwatch.hpp>
#include <cairn/parallel/detail/descriptors.hpp>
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
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace cairn::detail {

#if __has_include(<boost/process/v1/child.hpp>)
namespace process = boost::process::v1;
#else
namespace process = boost::process;
#endif

struct program_ending {
    std::error_code not_started;
    bool timed_out = false;
    std::optional<int> status; ///< as `waitpid` gives it; none if the keeper was lost
    std::string output;        ///< the last 64 kB or more of standard output
    std::string errors;        ///< and of standard error
    std::string fault;         ///< how a program that stays broke the rule of one answer for each line
    std::string late_answer;   ///< one that it printed for an earlier line
};

/// One execution of a program under a keeper. When it is destroyed, nothing of the program is left.
class child_process {
public:
    /// `input` is the descriptor that it reads. `defaults` are NAME=VALUE, for what the environment lacks.
    child_process(const std::string& program, const std::vector<std::string>& arguments, int input,
                  const std::vector<std::string>& defaults = {}) {
        // Boost.Process's own `args` takes the first character of each, which an empty argument lacks.
        std::vector<char*> words{const_cast<char*>(program.c_str())};
        for (const std::string& argument : arguments) words.push_back(const_cast<char*>(argument.c_str()));
        words.push_back(nullptr);
        std::vector<char*> variables = environment_with(defaults);
        const auto in_child = [&](auto& launcher) {
            launcher.cmd_line = words.data();
            launcher.env = variables.data();
            ::dup2(input, STDIN_FILENO);
            ::dup2(output_.far(), STDOUT_FILENO);
            ::dup2(errors_.far(), STDERR_FILENO);
            keeper::begin(lifeline_.far());
        };
        const auto note_keeper = [this](auto& launcher, auto&&... /*error*/) { keeper_ = launcher.pid; };
        process::child{process::exe = program, ending_.not_started, process::extend::on_exec_setup = in_child,
                       process::extend::on_success = note_keeper, process::extend::on_error = note_keeper}
            .detach();
        for (channel* each : {&output_, &errors_, &lifeline_}) each->close_far();
        ended_ = bool{ending_.not_started};
    }

    child_process(const child_process&) = delete;
    child_process& operator=(const child_process&) = delete;

    ~child_process() {
        ::shutdown(lifeline_.near(), SHUT_WR);
        while (keeper_ > 0 && ::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) continue;
    }

    pid_t keeper() const { return keeper_; }
    bool ended() const { return ended_; }
    /// What it has printed so far, and its status once it has ended.
    program_ending& ending() { return ending_; }

    /// Waits up to `seconds` for the program to print or to end, and says whether it did.
    bool listen(double seconds) {
        if (ended_) return false;
        const int ready = ::poll(sources_.data(), sources_.size(),
                                 static_cast<int>(std::ceil(std::clamp(1000 * seconds, 0.0, 1e6))));
        check_call(ready >= 0 || errno == EINTR);
        if (ready <= 0) return false;
        sources_[2].revents != 0 ? collect() : read_both();
        return true;
    }

    /// Reads what the program prints until it has ended or has had `seconds`.
    program_ending wait(double seconds) {
        stopwatch clock;
        clock.resume();
        while (!ended_ && clock.seconds() < seconds) listen(seconds - clock.seconds());
        ending_.timed_out = !ended_;
        return ending_;
    }

private:
    static std::vector<char*> environment_with(const std::vector<std::string>& defaults) {
        std::vector<char*> variables;
        for (char** variable = ::environ; variable != nullptr && *variable != nullptr; ++variable)
            variables.push_back(*variable);
        for (const std::string& variable : defaults)
            if (std::getenv(variable.substr(0, variable.find('=')).c_str()) == nullptr)
                variables.push_back(const_cast<char*>(variable.c_str()));
        variables.push_back(nullptr);
        return variables;
    }

    static void read_some(pollfd& source, std::string& text) {
        constexpr std::size_t kept = 1U << 16U;
        if (source.revents == 0) return;
        std::array<char, 4096> chunk{};
        const ssize_t length = ::read(source.fd, chunk.data(), chunk.size());
        if (length > 0) text.append(chunk.data(), length);
        if (length == 0 || (length < 0 && errno != EINTR)) source.fd = -1;
        if (text.size() > 2 * kept) text.erase(0, text.size() - kept);
    }

    void read_both() {
        read_some(sources_[0], ending_.output);
        read_some(sources_[1], ending_.errors);
    }

    /// Takes the status, and what is still in the pipes, which hold at most 1 MB.
    void collect() {
        if (int status = 0; ::read(lifeline_.near(), &status, sizeof status) == sizeof status)
            ending_.status = status;
        for (int chunk = 0; chunk < 512 && ::poll(sources_.data(), 2, 0) != 0; ++chunk) read_both();
        ended_ = true;
    }

    channel output_{false};
    channel errors_{false};
    channel lifeline_{true};
    std::array<pollfd, 3> sources_{
        {{output_.near(), POLLIN, 0}, {errors_.near(), POLLIN, 0}, {lifeline_.near(), POLLIN, 0}}};
    pid_t keeper_ = -1;
    bool ended_ = false;
    program_ending ending_;
};

/// Runs a program for one evaluation. The input is a nameless file, so that a program that does not read it
/// blocks nobody.
inline program_ending run_once(const std::string& program, const std::vector<std::string>& arguments,
                               const std::string& input, double seconds) {
    const auto close = [](std::FILE* open) { std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> file{nameless_file(), close};
    check_call(file && std::fwrite(input.data(), 1, input.size(), file.get()) == input.size() &&
               std::fseek(file.get(), 0, SEEK_SET) == 0);
    return child_process{program, arguments, fileno(file.get())}.wait(seconds);
}

} // namespace cairn::detail
