#pragma once

#include <cairn/core/append_file.hpp>
#include <cairn/core/journal_format.hpp>
#include <cairn/core/options.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::detail {

/// The evaluations of a run, on disk. It deals in the bytes of records, and so serves every encoding.
class journal {
public:
    /// Opens or starts the journal of the run that `wanted` describes. Any other file is left untouched.
    journal(const std::string& path, const journal_header& wanted, bool batch_is_given) : file_{path} {
        journal_contents contents = parse_journal(file_.stored(), path);
        header_ = contents.header.value_or(wanted);
        check_against(wanted, batch_is_given);
        for (const std::string_view record : contents.records)
            unused_.emplace_back(unpack<std::int64_t>(record, path), record);
        // Lowest ticket last, where it is cheap to take.
        sort_stably(unused_, [](auto& a, auto& b) { return a.first < b.first; });
        std::reverse(unused_.begin(), unused_.end());
        file_.cut_to(contents.sound_size);
        if (!contents.header) file_.append(std::string{journal_first_line} + framed(to_bytes(header_)));
    }

    const std::string& path() const { return file_.path(); }
    const journal_header& header() const { return header_; }
    void append(std::string_view record) { file_.append(framed(record)); }

    /// The record with this ticket. Tickets are asked for in rising order.
    std::optional<std::string_view> peek(std::int64_t ticket) const {
        if (unused_.empty() || unused_.back().first > ticket) return std::nullopt;
        return unused_.back().second;
    }
    void pop() { unused_.pop_back(); }

    /// For a run that no longer proposes what the journal holds: gives up the order of the records,
    /// and returns those not yet used.
    std::vector<std::string_view> take_rest() {
        std::vector<std::string_view> rest;
        for (; !unused_.empty(); pop()) rest.push_back(unused_.back().second);
        return rest;
    }

private:
    void check_against(const journal_header& wanted, bool batch_is_given) const {
        const auto same = [&](bool holds, const std::string& what) {
            if (!holds) throw input_error{path(), "the journal belongs to a run with another " + what};
        };
        const auto was = [](auto stored) { return " (" + std::to_string(stored) + ")"; };
        same(header_.variables == wanted.variables, "problem size" + was(header_.variables));
        same(header_.goal == wanted.goal, "direction");
        same(header_.seed == wanted.seed, "seed" + was(header_.seed));
        same(header_.label == wanted.label, "journal_label (\"" + header_.label + "\")");
        same(header_.batch >= 1 && header_.batch <= max_batch &&
                 (!batch_is_given || header_.batch == wanted.batch),
             "batch" + was(header_.batch));
        // Another release may name its types and draw its solutions differently, and must still open the
        // file.
        if (header_.cairn_version != wanted.cairn_version) return;
        same(header_.space_fingerprint == wanted.space_fingerprint, "search space");
        same(header_.optimizer == wanted.optimizer, "optimizer");
    }

    append_file file_;
    journal_header header_;
    std::vector<std::pair<std::int64_t, std::string_view>> unused_;
};

} // namespace cairn::detail
