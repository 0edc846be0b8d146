#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace cairn {

/// A setting that makes no sense. The message names it.
struct setting_error : std::invalid_argument {
    using std::invalid_argument::invalid_argument;
};

/// A file that cannot be used. The message reads "file:line: cause".
struct input_error : std::runtime_error {
    [[gnu::cold]] input_error(const std::string& file, const std::string& cause)
        : runtime_error{file + ": " + cause} {}
    input_error(const std::string& file, std::size_t line, const std::string& cause)
        : input_error{file + ":" + std::to_string(line), cause} {}
};

namespace detail {

/// Apart from `require`, which would otherwise be compiled with a copy of this at every call.
[[noreturn, gnu::cold, gnu::noinline]] inline void refuse_setting(std::string_view message) {
    throw setting_error{std::string{message}};
}

[[noreturn, gnu::cold, gnu::noinline]] inline void refuse_rounding() {
    throw std::range_error{"the function returned a whole number beyond 2^53, which a double would round: "
                           "subtract an offset, so that its values are nearer to 0"};
}

} // namespace detail

/// Refuses a setting with `message` unless it `holds`.
inline void require(bool holds, std::string_view message) {
    if (!holds) detail::refuse_setting(message);
}

} // namespace cairn
