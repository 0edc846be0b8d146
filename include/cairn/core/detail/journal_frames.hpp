#pragma once

#include <cairn/core/detail/config.hpp>
#include <cairn/core/journal_format.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cairn::detail {

inline constexpr std::string_view journal_name = "cairn journal ";
inline constexpr std::string_view journal_first_line = "cairn journal 2\n";
inline constexpr std::size_t frame_prefix = 3 * sizeof(std::uint32_t);

CAIRN_DECL std::uint32_t checksum(std::string_view bytes);

/// The length has its own checksum, so that a frame can be recognised at once at any offset.
CAIRN_DECL std::string framed(std::string_view payload);

/// The sound part of a journal's bytes. A journal that was torn within its header has none.
struct journal_contents {
    std::optional<journal_header> header;
    std::vector<std::string_view> records; ///< and notes
    std::size_t sound_size = 0;
};

template <storable Value>
Value unpack(std::string_view payload, const std::string& path) {
    try {
        return from_bytes<Value>(payload);
    } catch (const std::out_of_range&) {
        throw input_error{path, "the journal holds a record that does not fit this encoding"};
    }
}

inline bool is_note(std::string_view payload, const std::string& path) {
    return unpack<std::int64_t>(payload, path) < 0;
}

CAIRN_DECL journal_contents parse_journal(std::string_view bytes, const std::string& path);

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/core/detail/journal_frames.ipp>
#endif
