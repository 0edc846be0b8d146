#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

// What a program's standard streams are made of.
namespace cairn::detail {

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

} // namespace cairn::detail
