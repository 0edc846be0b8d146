#pragma once

#include <cairn/io/detail/links.hpp>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <unistd.h>

namespace cairn::detail {

/// Throws `std::system_error` with the file's name and `errno`, unless a system call `succeeded`.
inline void check_written(bool succeeded, const std::filesystem::path& file) {
    if (const int cause = errno; !succeeded)
        throw std::system_error{cause, std::generic_category(), file.string() + ": cannot be written"};
}

/// A file that text is added to. A name such as /dev/stdout shares the descriptor that the process has, so it
/// goes on where that stands, and is never emptied.
class output_file {
public:
    explicit output_file(const std::filesystem::path& file) : output_file{file, file} {}

    /// Errors speak of `name`.
    output_file(const std::filesystem::path& file, std::filesystem::path name) : name_{std::move(name)} {
        const auto shared = descriptor_named(file);
        const int descriptor = shared ? ::fcntl(*shared, F_DUPFD_CLOEXEC, 0)
                                      : ::open(file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
        check_written(descriptor >= 0, name_);
        stream_.reset(::fdopen(descriptor, "w"));
        if (!stream_) ::close(descriptor);
        check_written(stream_ != nullptr, name_);
        shared_ = shared.has_value();
        regular_ = !shared_ && std::filesystem::is_regular_file(file);
    }

    void clear() { check_written(!regular_ || ::ftruncate(::fileno(stream_.get()), 0) == 0, name_); }

    void write(std::string_view text) {
        if (shared_) std::fflush(stdout); // what the program printed earlier comes first
        check_written(text.empty() || std::fwrite(text.data(), text.size(), 1, stream_.get()) == 1, name_);
        if (shared_) flush();
    }

    void flush() { check_written(std::fflush(stream_.get()) == 0, name_); }

    /// Once this returns, the text outlives a power cut.
    void sync() {
        flush();
        check_written(!regular_ || ::fsync(::fileno(stream_.get())) == 0, name_);
    }

private:
    struct closer {
        void operator()(std::FILE* stream) const { std::fclose(stream); }
    };

    std::filesystem::path name_;
    std::unique_ptr<std::FILE, closer> stream_;
    bool shared_ = false;
    bool regular_ = false;
};

} // namespace cairn::detail
