#pragma once

#include <cairn/core/detail/resume_check.hpp>
#include <cairn/core/detail/resumption.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

namespace cairn::detail {

struct resumption::knowledge {
    resume_check check;
    std::unordered_map<std::uint64_t, std::string_view> inherited{};
};

CAIRN_DECL resumption::resumption(const options& settings, const journal_header& wanted, reader read)
    : file{settings.journal, wanted, settings.batch.has_value()}, read_{std::move(read)},
      said_noisy_{settings.noisy} {
    drop_retried();
    const std::size_t first = file.inherited.size();
    const auto at = [&](std::size_t index) {
        return read_((index < first ? file.inherited[index] : file.course[index - first]).bytes);
    };
    known_ = std::make_unique<knowledge>(knowledge{{{first + file.course.size(), at}, said_noisy_ == true}});
}

CAIRN_DECL resumption::~resumption() = default;

CAIRN_DECL auto resumption::to_check() const -> std::optional<check_call> {
    const resume_check& check = known_->check;
    if (!check.subject()) return std::nullopt;
    return check_call{check.subject()->bytes, check.of_answer()};
}

CAIRN_DECL void resumption::hear_check(const call_digest& now) {
    known_->check.hear(now);
    down_ = known_->check.down;
    if (known_->check.changed)
        throw input_error{file.path(),
                          "the function has changed: it no longer gives the values that the journal "
                          "holds. Use another journal, or say that the function is noisy if it is"};
}

CAIRN_DECL void resumption::prepare() {
    const resume_check& check = known_->check;
    const journal_survey& stored = check.stored;
    if (down_) return;
    journal_note note{.noisy = known_noisy()};
    if ((check.mended && stored.fails_before_the_end) || (stored.last_failures > 0 && !stored.best))
        note.all_retried = note.afresh = true;
    else if ((check.mended || stored.ends_in_outage) && !file.course.empty())
        note.retried_from =
            file.course[file.course.size() - std::min(stored.last_failures, file.course.size())].ticket;
    const bool unheeded = check.shows_noise && !stored.noisy && said_noisy_ != true;
    if (note.noisy && (unheeded || (stored.has_first_format && !file.began_noisy))) note.afresh = true;
    if (note.afresh || note.retried_from) file.decide(note);
    drop_retried();
}

CAIRN_DECL void resumption::start_afresh() {
    counted_ += std::exchange(used_, 0);
    file.decide({.afresh = true, .noisy = known_noisy()});
}

CAIRN_DECL auto resumption::inherit() -> inherited {
    constexpr std::size_t most_starts = 32; // enough to seed a population, and few enough to climb from each
    inherited kept{.first_uncounted = std::exchange(counted_, file.inherited.size()),
                   .noisy = file.began_noisy && said_noisy_ != false};
    std::vector<call_digest>& starts = kept.starts;
    known_->inherited.clear();
    if (kept.noisy) {
        const journal_survey before{file.inherited.size(),
                                    [&](std::size_t index) { return read_(file.inherited[index].bytes); }};
        if (before.best) starts = {*before.likely_answer(said_noisy_ == true), *before.best};
        const resume_check& check = known_->check;
        const draws& later = check.stored.its_later_draws;
        kept.likely_answer = check.stored.likely_answer(said_noisy_ == true).value_or(call_digest{}).bytes;
        kept.draws_of_answer =
            check.stored.noisy && later.count() > check.fresh.count() ? later : check.fresh;
        return kept;
    }
    for (const journal::entry& each : file.inherited) {
        const call_digest stored = read_(each.bytes);
        if (!stored.exact) continue;
        known_->inherited.emplace(stored.asked, each.bytes);
        if (std::ranges::count(starts, stored.answer, &call_digest::answer) > 0) continue;
        starts.push_back(stored);
        for (auto at = starts.end() - 1; at != starts.begin() && at->quality > (at - 1)->quality; --at)
            std::iter_swap(at, at - 1);
        if (starts.size() > most_starts) starts.pop_back();
    }
    return kept;
}

CAIRN_DECL std::optional<std::string_view> resumption::take_inherited(std::uint64_t asked) {
    const auto found = known_->inherited.extract(asked);
    return found ? std::optional{found.mapped()} : std::nullopt;
}

CAIRN_DECL void resumption::drop_retried() {
    for (auto* entries : {&file.inherited, &file.course})
        std::erase_if(*entries,
                      [&](const journal::entry& each) { return each.retried && read_(each.bytes).failed(); });
}

CAIRN_DECL bool resumption::known_noisy() const {
    return said_noisy_.value_or(known_->check.stored.noisy || known_->check.shows_noise);
}

} // namespace cairn::detail
