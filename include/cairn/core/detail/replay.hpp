#pragma once

#include <cairn/core/detail/journal.hpp>
#include <cairn/core/detail/resume_check.hpp>
#include <cairn/core/detail/stored_calls.hpp>
#include <cairn/core/options.hpp>
#include <cairn/core/version.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Tells spaces of one size apart by what they draw, so that an encoding needs no code for it. Journals store
/// this, so a built-in encoding must keep drawing the same solutions: tests/released holds that.
template <encoding Space>
[[gnu::cold]] std::uint64_t fingerprint(const Space& space) {
    random_engine random;
    std::uint64_t mixed = 0;
    for (int draw = 0; draw < 64; ++draw) mixed = scramble(mixed + checksum(to_bytes(space.random(random))));
    return mixed;
}

[[noreturn]] inline void refuse_changed_function(const std::string& path) {
    throw input_error{
        path, "the function has changed: it no longer gives the values that the journal holds. Use another "
              "journal, or set noisy if the function is"};
}

/// Answers a run's calls from its journal, and adds new outcomes to it.
template <encoding Space>
class replay final : public stored_calls<solution_of<Space>> {
public:
    using solution = solution_of<Space>;
    using record = journal_record<solution>;

    [[gnu::cold]] replay(const Space& space, const options& settings, journal_header wanted)
        : space_{&space}, said_noisy_{settings.noisy},
          journal_{settings.journal, completed(std::move(wanted), space), settings.batch.has_value()} {
        drop_retried();
        check_.emplace(survey(journal_.course), said_noisy_ == true);
    }

    const journal_header& header() const { return journal_.header(); }
    void append(const record& finished) override { journal_.append(to_bytes(finished)); }
    void flush() override { journal_.flush(); }

    const record* to_check() const override { return check_->subject(); }
    bool function_is_down() const override { return check_->down; }

    [[gnu::cold]] void hear_check(const outcome<solution>& result) override {
        check_->hear(result);
        if (check_->changed) refuse_changed_function(journal_.path());
    }

    /// Failures that may have passed no longer count, and a course that they or unnoticed noise
    /// have shaped is not followed again.
    [[gnu::cold]] void prepare() override {
        const journal_survey<solution>& stored = check_->stored;
        const std::vector<journal::entry>& course = journal_.course;
        if (check_->down) return;
        journal_note note;
        if ((check_->mended && stored.fails_before_the_end) || (stored.last_failures > 0 && !stored.best))
            note = {.all_retried = true, .afresh = true};
        else if ((check_->mended || stored.ends_in_outage) && !course.empty())
            note.retried_from = course[course.size() - std::min(stored.last_failures, course.size())].ticket;
        const bool unheeded = check_->shows_noise && !stored.noisy && said_noisy_ != true;
        note.afresh = note.afresh ||
                      (known_noisy() && (unheeded || (stored.has_first_format && !journal_.began_noisy)));
        note.noisy = known_noisy();
        if (note.afresh || note.retried_from) journal_.decide(note);
        drop_retried();
    }

    [[gnu::cold]] void start_afresh() override {
        counted_ += std::exchange(used_, 0);
        journal_.decide({.afresh = true, .noisy = known_noisy()});
    }

    [[gnu::cold]] inheritance<solution> inherit(const std::function<void(const record&)>& count) override;

    bool replaying() const override { return used_ < journal_.course.size(); }

    stored_kind kind_at(std::int64_t ticket) override {
        if (!replaying() || journal_.course[used_].ticket > ticket) return stored_kind::none;
        if (!next_) next_ = read(journal_.course[used_].bytes);
        if (next_->format == 1) return stored_kind::first_format;
        return next_->repeat ? stored_kind::repeat : stored_kind::candidate;
    }

    bool look_up(slot<solution>& call, bool noisy) override {
        if (kind_at(call.ticket) != stored_kind::none) {
            record stored = *std::exchange(next_, std::nullopt);
            if (stored.solution != call.solution || stored.cutoff != call.cutoff) return false;
            ++used_;
            stored.ticket = call.ticket;
            static_cast<record&>(call) = std::move(stored);
            call.state = slot_state::finished;
        } else if (!known_.empty() && !call.repeat && !noisy) {
            const auto found = known_.extract(to_bytes(call.solution));
            if (!found) return true;
            call.outcome = read(found.mapped()).outcome;
            call.counted_already = true;
            call.state = slot_state::finished;
        }
        return true;
    }

private:
    /// Enough to seed a population, and few enough to climb from each.
    static constexpr std::size_t most_starts = 32;

    static journal_header completed(journal_header header, const Space& space) {
        header.cairn_version = CAIRN_VERSION;
        header.variables = space.size();
        header.space_fingerprint = fingerprint(space);
        return header;
    }

    bool known_noisy() const { return said_noisy_.value_or(check_->stored.noisy || check_->shows_noise); }

    record read(std::string_view bytes) const {
        auto stored = unpack<record>(bytes, journal_.path());
        const auto& improved = stored.outcome.improved;
        if (!space_->contains(stored.solution) || (improved && !space_->contains(*improved)))
            throw input_error{journal_.path(), "the journal holds a solution from another search space"};
        if (stored.format == 1) stored.outcome.rounding = NAN;
        return stored;
    }

    /// Of the inherited records and then `course`.
    journal_survey<solution> survey(const std::vector<journal::entry>& course) const {
        const std::size_t first = journal_.inherited.size();
        const auto at = [&](std::size_t index) {
            return read((index < first ? journal_.inherited[index] : course[index - first]).bytes);
        };
        return {first + course.size(), at, header().goal};
    }

    void drop_retried() {
        for (auto* entries : {&journal_.inherited, &journal_.course})
            std::erase_if(*entries, [&](const journal::entry& each) {
                return each.retried && failed(read(each.bytes).outcome);
            });
    }

    const Space* space_;
    std::optional<bool> said_noisy_;
    journal journal_;
    std::optional<resume_check<solution>> check_;
    std::size_t counted_ = 0; ///< of the inherited records
    std::size_t used_ = 0;    ///< of the course
    std::optional<record> next_;
    std::map<std::string, std::string_view> known_;
};

template <encoding Space>
auto replay<Space>::inherit(const std::function<void(const record&)>& count) -> inheritance<solution> {
    inheritance<solution> kept{.noisy = journal_.began_noisy && said_noisy_ != false};
    population<solution>& starts = kept.starts;
    known_.clear();
    for (std::size_t index = 0; index < journal_.inherited.size(); ++index) {
        const record stored = read(journal_.inherited[index].bytes);
        if (index >= counted_) count(stored);
        if (kept.noisy || !is_exact(stored.outcome, stored.cutoff, header().goal)) continue;
        known_.emplace(to_bytes(stored.solution), journal_.inherited[index].bytes);
        const individual<solution> start{answer_of(stored.solution, stored.outcome),
                                         stored.outcome.scored(header().goal)};
        const auto same = [&](const individual<solution>& other) { return other.solution == start.solution; };
        if (std::ranges::any_of(starts, same)) continue;
        starts.insert(std::ranges::upper_bound(starts, start, better_first{}), start);
        if (starts.size() > most_starts) starts.pop_back();
    }
    counted_ = journal_.inherited.size();
    if (!kept.noisy) return kept;
    const journal_survey<solution> stored = survey({});
    for (const record* start :
         {stored.likely_answer(said_noisy_ == true), stored.best ? &*stored.best : nullptr})
        if (start != nullptr) starts.push_back({answer_of(start->solution, start->outcome)});
    const journal_survey<solution>& whole = check_->stored;
    if (const record* likely = whole.likely_answer(said_noisy_ == true)) {
        kept.likely_answer = answer_of(likely->solution, likely->outcome);
        kept.draws_of_answer = whole.noisy && whole.its_later_draws.count() > check_->fresh.count()
                                   ? whole.its_later_draws
                                   : check_->fresh;
    }
    return kept;
}

} // namespace cairn::detail
