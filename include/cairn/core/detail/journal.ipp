#pragma once

#include <cairn/core/detail/append_file.hpp>
#include <cairn/core/detail/journal.hpp>
#include <cairn/core/detail/run_settings.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace cairn::detail {

CAIRN_DECL journal::journal(const std::string& path, const journal_header& wanted, bool batch_is_given)
    : path_{path}, file_{std::make_unique<append_file>(path)} {
    const journal_contents contents = parse_journal(file_->stored(), path);
    header_ = contents.header ? *contents.header : wanted;
    check_against(wanted, batch_is_given);

    for (const std::string_view record : contents.records) {
        if (is_note(record, path))
            apply(unpack<journal_note>(record, path));
        else
            course.push_back({unpack<std::int64_t>(record, path), record});
    }
    sort_course();

    sound_size_ = contents.sound_size;
    if (!contents.header) append(to_bytes(header_));
}

CAIRN_DECL journal::~journal() = default;

CAIRN_DECL void journal::append(std::string_view record) {
    // After a failed write the file may end in a torn record, and nothing may follow that.
    if (std::exchange(torn_, true)) return;
    // Format 1 becomes format 2 by its first line alone.
    if (sound_size_) file_->go_on_from(*std::exchange(sound_size_, std::nullopt), journal_first_line);
    file_->append(std::exchange(unwritten_, {}) + framed(record));
    torn_ = false;
}

CAIRN_DECL void journal::flush() { file_->flush(); }

CAIRN_DECL void journal::decide(const journal_note& note) {
    apply(note);
    unwritten_ += framed(to_bytes(note));
}

CAIRN_DECL void journal::sort_course() {
    sort_stably(course, [](const entry& a, const entry& b) { return a.ticket < b.ticket; });
}

CAIRN_DECL void journal::apply(const journal_note& note) {
    const std::int64_t first = note.all_retried ? 0 : note.retried_from.value_or(INT64_MAX);
    for (entry& each : course) each.retried = each.retried || each.ticket >= first;
    if (note.all_retried)
        for (entry& each : inherited) each.retried = true;
    if (!note.afresh) return;
    sort_course();
    inherited.insert(inherited.end(), course.begin(), course.end());
    course.clear();
    began_noisy = note.noisy;
}

CAIRN_DECL void journal::check_against(const journal_header& wanted, bool batch_is_given) const {
    const auto refuse = [&](const std::string& what) {
        throw input_error{path_, "the journal belongs to a run with another " + what};
    };
    if (header_.variables != wanted.variables)
        refuse("problem size (" + std::to_string(header_.variables) + ")");
    if (header_.goal != wanted.goal) refuse("direction");
    if (header_.seed != wanted.seed) refuse("seed (" + std::to_string(header_.seed) + ")");
    if (header_.label != wanted.label) refuse("journal_label (\"" + header_.label + "\")");
    if (header_.batch < 1 || header_.batch > max_batch || (batch_is_given && header_.batch != wanted.batch))
        refuse("batch (" + std::to_string(header_.batch) + ")");
    if (header_.horizon.reached_by({}))
        throw input_error{path_, "the journal is damaged: its horizon is empty"};
    if (header_.space_fingerprint != wanted.space_fingerprint) refuse("search space");
    if (header_.further_goals != wanted.further_goals) refuse("list of objectives");
    if (header_.tolerance != wanted.tolerance) refuse("tolerance");
    // A release may have another default than those before it, and then takes up their evaluations.
    if (header_.format > 1 && header_.cairn_version >= wanted.cairn_version &&
        header_.optimizer != wanted.optimizer)
        refuse("optimizer (" + header_.optimizer + ")");
}

} // namespace cairn::detail
