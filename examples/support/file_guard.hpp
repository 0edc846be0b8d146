#pragma once

#include <cairn/core/errors.hpp>
#include <cairn/io/detail/links.hpp>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <unistd.h>

namespace example {

enum class use {
    input,
    mention, ///< among the words of another program, which may read it
    output,
    output_folder, ///< or a file in one; its folders are made as needed
    journal,
    stream ///< a descriptor that is added to
};

struct used_file {
    std::filesystem::path path;
    use kind;
    std::string purpose; ///< such as "--report"
    bool whole = true;   ///< all that lies beneath it belongs to it

    bool is_read() const { return kind == use::input || kind == use::mention; }

    /// One spelling for all that lead to the same name.
    std::filesystem::path place() const {
        std::error_code unreadable;
        const auto target = cairn::detail::link_target(path);
        const auto plain = weakly_canonical(target, unreadable);
        return (unreadable ? target : plain) / "";
    }
};

inline bool can_write(const used_file& file) {
    if (const auto descriptor = cairn::detail::descriptor_named(file.path)) {
        const int flags = ::fcntl(*descriptor, F_GETFL);
        return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
    }
    std::error_code absent;
    std::filesystem::path nearest = cairn::detail::link_target(file.path);
    const bool is_new = !exists(nearest, absent);
    if (is_new) nearest = nearest.parent_path();
    while (file.kind == use::output_folder && !exists(nearest, absent)) nearest = nearest.parent_path();
    const bool either = file.kind == use::output_folder && file.whole && !is_new;
    const bool wants_folder = is_new || file.kind == use::output_folder;
    return ::access(nearest.c_str(), W_OK) == 0 && (either || is_directory(nearest, absent) == wants_folder);
}

/// Whether writing to one of them could change the other. Devices and pipes keep nothing to lose.
inline bool overlap(const used_file& one, const used_file& other) {
    std::error_code absent;
    if (is_other(one.path, absent) || is_other(other.path, absent)) return false;
    const std::string first = one.place(), second = other.place();
    return first == second || equivalent(one.path, other.path, absent) ||
           (one.whole && second.starts_with(first)) || (other.whole && first.starts_with(second));
}

/// A word that only happens to name a journal must not bar its resumption, and a journal refuses any other
/// file.
inline bool may_share(const used_file& written, const used_file& other) {
    if (written.purpose == other.purpose) return true;
    if (written.kind == use::stream) return other.kind == use::stream || other.kind == use::mention;
    return written.kind == use::journal && other.kind == use::mention;
}

/// Keeps every output off every input and every other output, and refuses one that cannot be written before
/// the time has been spent.
inline void guard_files(std::vector<used_file> files) {
    for (used_file& file : files)
        if (file.kind == use::output && cairn::detail::descriptor_named(file.path)) file.kind = use::stream;
    files.push_back({"/proc/self/exe", use::input, "this program"});
    files.push_back({"/dev/stdout", use::stream, "standard output"});
    if (::fcntl(STDERR_FILENO, F_GETFL) >= 0) files.push_back({"/dev/stderr", use::stream, "standard error"});
    for (const used_file& written : files) {
        if (written.is_read()) continue;
        for (const used_file& other : files)
            if (!may_share(written, other) && overlap(written, other))
                throw cairn::input_error{written.path, "cannot take " + written.purpose + ", since " +
                                                           other.path.string() + " (" + other.purpose +
                                                           ") would be overwritten"};
        if (!can_write(written)) throw cairn::input_error{written.path, "cannot be written"};
    }
}

} // namespace example
