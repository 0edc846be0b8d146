#pragma once

#include <charconv>
#include <filesystem>
#include <optional>
#include <string>
#include <system_error>

namespace cairn::detail {

/// The number of the descriptor, if `file` lies in the folder that lists those of this process.
inline std::optional<int> listed_descriptor(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    int number = 0;
    if (name.empty() ||
        std::from_chars(name.data(), name.data() + name.size(), number).ptr != name.data() + name.size())
        return std::nullopt;
    for (const char* list : {"/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"})
        if (std::error_code absent; std::filesystem::equivalent(file.parent_path(), list, absent))
            return number;
    return std::nullopt;
}

/// Where the symbolic links from `file` lead, be there a file or not. They are not followed past a
/// descriptor.
inline std::filesystem::path link_target(const std::filesystem::path& file) {
    constexpr int most_links = 40;
    std::filesystem::path target = std::filesystem::absolute(file);
    std::error_code absent;
    for (int links = 0; !listed_descriptor(target) && std::filesystem::is_symlink(target, absent); ++links) {
        if (links == most_links)
            throw std::system_error{std::make_error_code(std::errc::too_many_symbolic_link_levels),
                                    file.string()};
        target = target.parent_path() / std::filesystem::read_symlink(target);
    }
    return target;
}

/// The descriptor of this process that a name such as /dev/stdout or /dev/fd/3 stands for.
inline std::optional<int> descriptor_named(const std::filesystem::path& file) {
    return listed_descriptor(link_target(file));
}

} // namespace cairn::detail
