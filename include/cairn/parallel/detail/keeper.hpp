#pragma once

#include <array>
#include <csignal>

#include <fcntl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/prctl.h>
#include <sys/syscall.h>
#endif

// A keeper is a process between the run and a program. It outlives even a run that was killed, for long
// enough to end the program and all that it started. All of this runs after a fork, and so makes system calls
// only.
namespace cairn::detail::keeper {

/// Closes all descriptors from `first` up: at once, or when the next program is executed.
inline void close_from(int first, bool on_exec) {
#ifdef SYS_close_range
    constexpr unsigned close_range_on_exec = 4;
    if (::syscall(SYS_close_range, first, ~0U, on_exec ? close_range_on_exec : 0) == 0) return;
#endif
    for (int descriptor = first; descriptor < 65536; ++descriptor)
        on_exec ? ::fcntl(descriptor, F_SETFD, FD_CLOEXEC) : ::close(descriptor);
}

/// Linux hands orphans to the keeper, those that left the program's process group too, and lists them.
inline bool kill_adopted() {
    const int list = ::open("/proc/thread-self/children", O_RDONLY);
    std::array<char, 4096> text{};
    const ssize_t length = ::read(list, text.data(), text.size());
    ::close(list);
    bool killed = false;
    pid_t child = 0;
    for (ssize_t at = 0; at < length; ++at) {
        if (text[at] == ' ' && child > 0 && ::kill(child, SIGKILL) == 0) killed = true;
        child = text[at] == ' ' ? 0 : 10 * child + (text[at] - '0');
    }
    return killed;
}

/// Waits until `program` has ended, or the other end of standard input, the lifeline, is closed.
inline void watch(pid_t program) {
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    for (;;) {
        siginfo_t ended{};
        // The program stays a zombie for now, so that its number, which is its group's, is not given away.
        if (::waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == program) return;
        // A program that stays for a whole run may leave many orphans.
        if (ended.si_pid != 0 && ::waitpid(ended.si_pid, nullptr, 0) > 0) continue;
        fd_set lifeline{};
        FD_SET(STDIN_FILENO, &lifeline);
        if (::pselect(STDIN_FILENO + 1, &lifeline, nullptr, nullptr, nullptr, &others) > 0) return;
    }
}

/// Ends the program and its descendants, and sends its status down the lifeline.
[[noreturn]] inline void clean_up(pid_t program) {
    ::kill(-program, SIGKILL);
    ::kill(program, SIGKILL);
    int status = 0;
    ::waitpid(program, &status, 0);
    while (kill_adopted()) ::waitpid(-1, nullptr, 0);
    ::_exit(::write(STDIN_FILENO, &status, sizeof status) < 0 ? 1 : 0);
}

/// Forks again. It returns only in the new process, which is to execute the program.
inline void begin(int lifeline) {
    sigset_t signals;
    sigfillset(&signals);
    ::sigprocmask(SIG_SETMASK, &signals, nullptr);
    struct sigaction wake{};
    wake.sa_handler = [](int /*signal*/) {};
    ::sigaction(SIGCHLD, &wake, nullptr);
    ::setsid(); // out of reach of signals for the run's process group
#ifdef __linux__
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::prctl(PR_SET_NAME, "cairn-keeper");
#endif
    const pid_t program = ::fork();
    if (program < 0) ::_exit(1);
    if (program > 0) {
        ::dup2(lifeline, STDIN_FILENO);
        close_from(STDIN_FILENO + 1, false);
        watch(program);
        clean_up(program);
    }
    ::setpgid(0, 0);
#ifdef __linux__
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    close_from(STDERR_FILENO + 1, true);
    sigemptyset(&signals);
    ::sigprocmask(SIG_SETMASK, &signals, nullptr);
}

} // namespace cairn::detail::keeper
