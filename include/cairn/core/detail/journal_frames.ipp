#pragma once

#include <cairn/core/detail/journal_frames.hpp>

#include <boost/crc.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace cairn::detail {

CAIRN_DECL std::uint32_t checksum(std::string_view bytes) {
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size());
    return sum.checksum();
}

CAIRN_DECL std::string framed(std::string_view payload) {
    const auto length = static_cast<std::uint32_t>(payload.size());
    return to_bytes(length, checksum(to_bytes(length)), checksum(payload)).append(payload);
}

inline std::optional<std::string_view> frame_at(std::string_view bytes, std::size_t offset) {
    if (bytes.size() < offset + frame_prefix) return std::nullopt;
    byte_reader prefix{bytes.substr(offset)};
    const auto length = prefix.next<std::uint32_t>();
    if (prefix.next<std::uint32_t>() != checksum(bytes.substr(offset, sizeof length))) return std::nullopt;
    const std::string_view payload = bytes.substr(offset + frame_prefix, length);
    if (payload.size() != length || prefix.next<std::uint32_t>() != checksum(payload)) return std::nullopt;
    return payload;
}

CAIRN_DECL journal_contents parse_journal(std::string_view bytes, const std::string& path) {
    constexpr std::string_view first_format = "cairn journal 1\n";
    if (journal_first_line.starts_with(bytes) || first_format.starts_with(bytes)) return {};
    if (!bytes.starts_with(journal_name)) throw input_error{path, "not a cairn journal"};
    if (!bytes.starts_with(journal_first_line) && !bytes.starts_with(first_format))
        throw input_error{path, "the journal's format version is neither 1 nor 2: it needs a newer cairn"};

    journal_contents contents;
    std::size_t offset = journal_first_line.size();
    while (const auto payload = frame_at(bytes, offset)) {
        if (contents.header)
            contents.records.push_back(*payload);
        else
            contents.header = unpack<journal_header>(*payload, path);
        offset += frame_prefix + payload->size();
        contents.sound_size = offset;
    }
    // Only a tail may be dropped: sound records after a bad one are paid-for work.
    for (std::size_t later = offset + 1; later < bytes.size(); ++later)
        if (frame_at(bytes, later))
            throw input_error{path, "the journal is damaged at byte " + std::to_string(offset)};
    return contents;
}

} // namespace cairn::detail
