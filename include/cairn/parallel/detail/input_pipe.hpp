#pragma once

#include <cairn/parallel/detail/descriptors.hpp>

#include <string_view>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cairn::detail {

/// The standard input of a program that stays. The run keeps the reading end open too, so that writing never
/// raises SIGPIPE, and what is unread can be counted.
class input_pipe {
public:
    input_pipe() { check_call(::fcntl(ends_.far(), F_SETFL, O_NONBLOCK) == 0); }

    int reading_end() const { return ends_.near(); }
    bool is_open() const { return ends_.far() >= 0; }
    void close() {
        if (is_open()) ends_.close_far();
    }

    ino_t inode() const {
        struct stat pipe{};
        check_call(::fstat(ends_.near(), &pipe) == 0);
        return pipe.st_ino;
    }

    /// `line` must stay until it has been written.
    void begin(std::string_view line) {
        unsent_ = line;
        sent_ = 0;
    }

    void write_what_fits() {
        const ssize_t length = unsent_.empty() ? 0 : ::write(ends_.far(), unsent_.data(), unsent_.size());
        if (length <= 0) return;
        unsent_.remove_prefix(length);
        sent_ += length;
    }

    bool all_sent() const { return unsent_.empty(); }

    /// Whether the program has begun to read the line.
    bool taken() const {
        int unread = 0;
        check_call(::ioctl(ends_.near(), FIONREAD, &unread) == 0);
        return unread < sent_;
    }

private:
    channel ends_{false};
    std::string_view unsent_;
    ssize_t sent_ = 0;
};

} // namespace cairn::detail
