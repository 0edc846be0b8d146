#pragma once

#include <cairn/core/errors.hpp>

#include <array>
#include <cerrno>
#include <chrono>
#include <climits>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cairn::detail {

/// A file that one run holds alone, reads as it was when opened, and adds to.
class append_file {
public:
    explicit append_file(std::string path)
        : path_{std::move(path)}, handle_{::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)} {
        struct stat status{};
        if (handle_.number < 0) throw input_error{path_, std::strerror(errno)};
        if (::flock(handle_.number, LOCK_EX | LOCK_NB) != 0)
            throw input_error{path_, errno == EWOULDBLOCK ? "in use by another run" : std::strerror(errno)};
        if (::fstat(handle_.number, &status) != 0 || !S_ISREG(status.st_mode))
            throw input_error{path_, "not a regular file"};
        if (std::array<char, PATH_MAX> whole{}; ::realpath(path_.c_str(), whole.data()) != nullptr)
            folder_.assign(whole.data(), std::strrchr(whole.data(), '/') + 1);
        const auto size = static_cast<std::size_t>(status.st_size);
        if (size == 0) return;
        const void* mapped = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, handle_.number, 0);
        if (mapped == MAP_FAILED) throw input_error{path_, std::strerror(errno)};
        stored_ = {static_cast<const char*>(mapped), size};
    }

    append_file(const append_file&) = delete;
    append_file& operator=(const append_file&) = delete;
    ~append_file() {
        if (unsynced_) sync(); // a run that ends flushes, and hears of an error
        if (!stored_.empty()) ::munmap(const_cast<char*>(stored_.data()), stored_.size());
    }

    const std::string& path() const { return path_; }
    std::string_view stored() const { return stored_; }

    /// Drops what follows the first `size` bytes, and sets the file's beginning to `first`.
    void go_on_from(std::size_t size, std::string_view first) {
        if (size < stored_.size() && ::ftruncate(handle_.number, static_cast<off_t>(size)) != 0) fail();
        if (!stored_.substr(0, size).starts_with(first)) append(first);
        if (::lseek(handle_.number, 0, SEEK_END) < 0) fail();
    }

    /// Once this returns the bytes outlive the process. They reach the disk with the first append
    /// after five seconds, which bounds what a power cut takes and costs a quick function nothing.
    void append(std::string_view bytes) {
        unsynced_ = true;
        while (!bytes.empty()) {
            const ssize_t written = ::write(handle_.number, bytes.data(), bytes.size());
            if (written < 0 && errno != EINTR) fail();
            if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
        }
        if (std::chrono::steady_clock::now() - synced_ >= std::chrono::seconds{5}) flush();
    }

    void flush() {
        if (unsynced_ && !sync()) fail();
    }

private:
    struct descriptor {
        int number;
        explicit descriptor(int opened) : number{opened} {}
        descriptor(const descriptor&) = delete;
        descriptor& operator=(const descriptor&) = delete;
        ~descriptor() {
            if (number >= 0) ::close(number);
        }
    };

    /// A new file is lost with its folder's entry, so that is written too, where the folder allows it.
    bool sync() {
        unsynced_ = false;
        synced_ = std::chrono::steady_clock::now();
        if (::fsync(handle_.number) != 0) return false;
        if (const descriptor folder{::open(std::exchange(folder_, {}).c_str(), O_RDONLY | O_CLOEXEC)};
            folder.number >= 0)
            ::fsync(folder.number);
        return true;
    }

    [[noreturn]] void fail() const {
        throw std::system_error{errno, std::generic_category(), path_ + ": cannot write the journal"};
    }

    std::string path_;
    descriptor handle_;
    std::string folder_;
    std::string_view stored_;
    bool unsynced_ = false;
    std::chrono::steady_clock::time_point synced_ = std::chrono::steady_clock::now();
};

} // namespace cairn::detail
