#pragma once

#include <cairn/core/detail/call_digest.hpp>
#include <cairn/core/detail/journal.hpp>
#include <cairn/core/options.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

namespace cairn::detail {

/// Decides what becomes of a journal's records when a run resumes: whether the function still gives them,
/// which no longer count, and whether they are replayed or only inherited. It deals in their bytes.
class resumption {
public:
    using reader = std::function<call_digest(std::string_view)>;

    struct check_call {
        std::string_view record;
        bool of_answer; ///< the call is for the record's improved solution
    };

    /// The records before the last fresh start.
    struct inherited {
        std::size_t first_uncounted = 0; ///< in `file.inherited`
        std::vector<call_digest> starts{};
        bool noisy = false;
        std::string_view likely_answer{}; ///< with noise
        draws draws_of_answer{};
    };

    journal file;

    [[gnu::cold]] CAIRN_DECL resumption(const options& settings, const journal_header& wanted, reader read);
    [[gnu::cold]] CAIRN_DECL ~resumption();

    [[gnu::cold]] CAIRN_DECL std::optional<check_call> to_check() const;
    /// Refuses the journal if the function has changed.
    [[gnu::cold]] CAIRN_DECL void hear_check(const call_digest& now);
    bool function_is_down() const { return down_; }

    /// Acts on the check. Failures that may have passed no longer count, and a course that they or unnoticed
    /// noise have shaped is not followed again.
    [[gnu::cold]] CAIRN_DECL void prepare();
    [[gnu::cold]] CAIRN_DECL void start_afresh();
    [[gnu::cold]] CAIRN_DECL inherited inherit();

    /// The next record of the course, unless its ticket is a later one.
    std::optional<std::string_view> peek(std::int64_t ticket = INT64_MAX) const {
        if (used_ == file.course.size() || file.course[used_].ticket > ticket) return std::nullopt;
        return file.course[used_].bytes;
    }
    void pop() { ++used_; }

    /// The inherited record of the solution with this hash, once.
    CAIRN_DECL std::optional<std::string_view> take_inherited(std::uint64_t asked);

private:
    struct knowledge;

    [[gnu::cold]] CAIRN_DECL void drop_retried();
    [[gnu::cold]] CAIRN_DECL bool known_noisy() const;

    reader read_;
    std::optional<bool> said_noisy_;
    std::unique_ptr<knowledge> known_;
    std::size_t counted_ = 0; ///< of the inherited records
    std::size_t used_ = 0;    ///< of the course
    bool down_ = false;
};

} // namespace cairn::detail

#ifndef CAIRN_SEPARATE_COMPILATION
#include <cairn/core/detail/resumption.ipp>
#endif
