#pragma once

#include <cairn/core/bytes.hpp>
#include <cairn/core/effort.hpp>
#include <cairn/core/errors.hpp>
#include <cairn/core/outcome.hpp>

#include <boost/crc.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cairn {

/// Which run a journal belongs to, and what a resumed run takes over from it.
struct journal_header {
    std::uint32_t cairn_version = 0;
    std::uint64_t variables = 0;
    std::uint64_t space_fingerprint = 0;
    direction goal = direction::maximize;
    std::uint64_t seed = 0;
    std::string optimizer{};
    std::string label{};
    std::int64_t batch = 1;
    limits horizon{};

    void serialize(auto& archive) {
        archive(cairn_version, variables, space_fingerprint, goal, seed, optimizer, label, batch, horizon);
    }
};

/// One finished evaluation. The ticket is the candidate's place in the order of proposal, from 0.
template <cairn::solution Solution>
struct journal_record {
    std::int64_t ticket = 0;
    double seconds = 0;
    double cutoff = 0;
    Solution solution{};
    cairn::outcome<Solution> outcome{};

    void serialize(auto& archive) { archive(ticket, seconds, cutoff, solution, outcome); }
};

namespace detail {

inline constexpr std::string_view journal_name = "cairn journal ";
inline constexpr std::string_view journal_first_line = "cairn journal 1\n";
inline constexpr std::size_t frame_prefix = 3 * sizeof(std::uint32_t);

inline std::uint32_t checksum(std::string_view bytes) {
    boost::crc_32_type sum;
    sum.process_bytes(bytes.data(), bytes.size());
    return sum.checksum();
}

/// The length has its own checksum, so that a frame can be recognised at once at any offset.
inline std::string framed(std::string_view payload) {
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

/// The sound part of a journal's bytes. A journal that was torn within its header has none.
struct journal_contents {
    std::optional<journal_header> header;
    std::vector<std::string_view> records;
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

inline journal_contents parse_journal(std::string_view bytes, const std::string& path) {
    if (journal_first_line.starts_with(bytes)) return {};
    if (!bytes.starts_with(journal_name)) throw input_error{path, "not a cairn journal"};
    if (!bytes.starts_with(journal_first_line))
        throw input_error{path, "the journal's format version is not 1: it needs a newer cairn"};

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

} // namespace detail
} // namespace cairn
