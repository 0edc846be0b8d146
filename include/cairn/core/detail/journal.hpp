#pragma once

#include <cairn/core/detail/journal_frames.hpp>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::detail {

class append_file;

/// The evaluations of a run, on disk. It deals in the bytes of records, and so serves every encoding.
class journal {
public:
    struct entry {
        std::int64_t ticket;
        std::string_view bytes;
        bool retried = false; ///< if it is a failure, it no longer counts
    };

    std::vector<entry> inherited; ///< the records before the last fresh start
    std::vector<entry> course;    ///< and those since, by ticket
    bool began_noisy = false;     ///< at that start

    /// Opens or starts the journal of the run that `wanted` describes. A file that is there changes only with
    /// the first `append`.
    [[gnu::cold]] CAIRN_DECL journal(const std::string& path, const journal_header& wanted,
                                     bool batch_is_given);
    CAIRN_DECL ~journal();

    const std::string& path() const { return path_; }
    const journal_header& header() const { return header_; }
    CAIRN_DECL void append(std::string_view record);
    CAIRN_DECL void flush();

    /// Acts on a note at once, and stores it with the next record.
    [[gnu::cold]] CAIRN_DECL void decide(const journal_note& note);

private:
    [[gnu::cold]] CAIRN_DECL void check_against(const journal_header& wanted, bool batch_is_given) const;
    [[gnu::cold]] CAIRN_DECL void apply(const journal_note& note);
    [[gnu::cold]] CAIRN_DECL void sort_course();

    std::string path_;
    std::unique_ptr<append_file> file_;
    journal_header header_;
    std::optional<std::size_t> sound_size_; ///< until the first append
    std::string unwritten_;
    bool torn_ = false;
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/core/detail/journal.ipp>
#endif
