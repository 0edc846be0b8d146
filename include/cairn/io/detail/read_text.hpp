#pragma once

#include <cairn/core/errors.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <istream>
#include <string>
#include <string_view>
#include <utility>

namespace cairn::detail {

/// The largest text file that a reader takes.
inline constexpr std::uintmax_t max_file_bytes = std::uintmax_t{1} << 30U;

/// All that a stream holds, whose length need not be known. It stops early at a zero byte, which no text has.
inline std::string read_text(std::istream& stream, const std::string& name) {
    std::string text, block(1U << 16U, '\0');
    while (stream.read(block.data(), std::ssize(block)).gcount() > 0) {
        const std::string_view taken = std::string_view{block}.substr(0, stream.gcount());
        if (text.size() + taken.size() > max_file_bytes)
            throw input_error{name, "larger than the limit of 1 GiB"};
        text += taken;
        if (taken.find('\0') != std::string_view::npos) break;
    }
    if (stream.bad()) throw input_error{name, "cannot be read"};
    return text;
}

inline void refuse_unless_text(std::string_view bytes, const std::string& name) {
    using namespace std::string_view_literals;
    static constexpr std::array packers{
        std::pair{"\x1F\x8B"sv, "gzip"}, std::pair{"\xFD\x37zXZ"sv, "xz"},
        std::pair{"BZh"sv, "bzip2"},     std::pair{"\x28\xB5\x2F\xFD"sv, "zstd"},
        std::pair{"\x5D\0\0"sv, "lzma"}, std::pair{"PK\x03\x04"sv, "zip"}};
    const auto* found =
        std::ranges::find_if(packers, [&](const auto& each) { return bytes.starts_with(each.first); });
    const std::string packer = found == packers.end() ? "" : found->second;
    if (packer == "zip" && (name.ends_with(".xlsx") || name.ends_with(".ods")))
        throw input_error{name, "a workbook: save its sheet as CSV UTF-8"};
    // Text may begin with bzip2's three letters, but hardly goes on with the mark of its first block.
    if (packer == "bzip2" ? bytes.substr(0, 10).find("1AY&SY") == 4 : !packer.empty())
        throw input_error{name, "compressed with " + packer + ": unpack it, or give <(" +
                                    (packer == "zip" ? "unzip -p " : packer + " -dc ") + name +
                                    ") in its place"};
    if (bytes.find('\0') != std::string_view::npos)
        throw input_error{name, "not plain text: save it as UTF-8"};
}

} // namespace cairn::detail
