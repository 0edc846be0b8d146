#pragma once

#include <cairn/core/detail/journal_frames.hpp>
#include <cairn/core/journal_format.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string_view>
#include <vector>

namespace cairn {

/// The evaluations in a journal, in the order in which they finished. The journal may be in use.
template <storable Solution>
std::vector<journal_record<Solution>> read_journal(const std::filesystem::path& file) {
    std::ifstream stream{file, std::ios::binary};
    if (!stream || std::filesystem::is_directory(file)) throw input_error{file.string(), "cannot be read"};
    std::ostringstream bytes;
    bytes << stream.rdbuf();
    const detail::journal_contents contents = detail::parse_journal(bytes.view(), file.string());
    std::vector<journal_record<Solution>> records;
    records.reserve(contents.records.size());
    for (const std::string_view record : contents.records)
        if (!detail::is_note(record, file.string()))
            records.push_back(detail::unpack<journal_record<Solution>>(record, file.string()));
    for (journal_record<Solution>& record : records) record.load_items(*contents.header);
    return records;
}

} // namespace cairn
