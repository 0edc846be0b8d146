#pragma once

#include <cairn/core/detail/finished_call.hpp>
#include <cairn/core/detail/hash.hpp>
#include <cairn/core/detail/resumption.hpp>
#include <cairn/core/detail/stored_calls.hpp>
#include <cairn/core/version.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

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

/// Answers a run's calls from its journal, and adds new outcomes to it.
template <encoding Space>
class replay final : public stored_calls<solution_of<Space>> {
public:
    using solution = solution_of<Space>;
    using record = journal_record<solution>;

    [[gnu::cold]] replay(const Space& space, const options& settings, journal_header wanted)
        : space_{&space}, path_{settings.journal}, wanted_{wanted},
          stored_{settings, completed(std::move(wanted), space),
                  [this](std::string_view bytes) { return digest(read(bytes), bytes); }} {}

    const journal_header& header() const { return stored_.file.header(); }
    void append(const record& finished) override { stored_.file.append(to_bytes(finished)); }
    void flush() override { stored_.file.flush(); }

    [[gnu::cold]] bool holds_any(const std::function<bool(const solution&)>& wanted) const override {
        for (const auto* entries : {&stored_.file.inherited, &stored_.file.course})
            for (const journal::entry& each : *entries)
                if (wanted(read(each.bytes).solution)) return true;
        return false;
    }

    bool is_checked() const override { return !stored_.to_check(); }
    [[gnu::cold]] void plan_check(record& call) const override {
        const resumption::check_call next = *stored_.to_check();
        const record earlier = read(next.record);
        call.solution = next.of_answer ? answer_of(earlier.solution, earlier.outcome) : earlier.solution;
        call.cutoff = earlier.cutoff;
    }
    [[gnu::cold]] void hear_check(const record& call) override { stored_.hear_check(digest(call, {})); }
    bool function_is_down() const override { return stored_.function_is_down(); }
    void prepare() override { stored_.prepare(); }

    [[gnu::cold]] inheritance<solution> inherit(const std::function<void(const record&)>& count) override {
        const resumption::inherited bytes = stored_.inherit();
        for (std::size_t index = bytes.first_uncounted; index < stored_.file.inherited.size(); ++index)
            count(read(stored_.file.inherited[index].bytes));
        inheritance<solution> kept{.noisy = bytes.noisy, .draws_of_answer = bytes.draws_of_answer};
        for (const call_digest& start : bytes.starts)
            kept.starts.push_back({answer_in(start.bytes), start.quality});
        if (!bytes.likely_answer.empty()) kept.likely_answer = answer_in(bytes.likely_answer);
        return kept;
    }
    [[gnu::cold]] void
    each_inherited(const std::function<void(std::uint64_t, const record&)>& visit) const override {
        for (const journal::entry& each : stored_.file.inherited) {
            const record stored = read(each.bytes);
            visit(hash_of(answer_of(stored.solution, stored.outcome)), stored);
        }
    }

    void start_afresh() override { stored_.start_afresh(); }

    bool replaying() const override { return stored_.peek().has_value(); }

    stored_kind kind_at(std::int64_t ticket) override {
        const auto bytes = stored_.peek(ticket);
        if (!bytes) return stored_kind::none;
        if (std::exchange(next_bytes_, bytes->data()) != bytes->data()) next_ = read(*bytes);
        if (next_.format == 1) return stored_kind::first_format;
        return next_.repeat ? stored_kind::repeat : stored_kind::candidate;
    }

    [[gnu::cold]] bool look_up(slot<solution>& call, bool noisy) override {
        if (kind_at(call.ticket) != stored_kind::none) {
            if (next_.solution != call.solution || next_.cutoff != call.cutoff) return false;
            stored_.pop();
            call.outcome = std::move(next_.outcome);
            call.seconds = next_.seconds;
            call.format = next_.format;
            call.state = slot_state::finished;
        } else if (!stored_.file.inherited.empty() && !call.repeat && !noisy) {
            const auto bytes = stored_.take_inherited(hash_of(call.solution));
            if (!bytes) return true;
            call.outcome = read(*bytes).outcome;
            call.counted_already = true;
            call.state = slot_state::finished;
        }
        return true;
    }

private:
    static journal_header completed(journal_header header, const Space& space) {
        header.cairn_version = CAIRN_VERSION;
        header.variables = space.size();
        header.space_fingerprint = fingerprint(space);
        return header;
    }

    [[gnu::cold, gnu::noinline]] static std::uint64_t hash_of(const solution& x) {
        hasher whole;
        whole(x);
        return whole.hash();
    }

    [[gnu::cold]] call_digest digest(const record& call, std::string_view bytes) const {
        const outcome<solution>& result = call.outcome;
        return {hash_of(call.solution),
                hash_of(answer_of(call.solution, result)),
                result.value,
                result.violation,
                result.scored(wanted_.goal),
                is_exact(result, call.cutoff, wanted_.goal),
                call.format == 1,
                call.seconds,
                bytes};
    }

    [[gnu::cold, gnu::noinline]] record read(std::string_view bytes) const {
        auto stored = unpack<record>(bytes, path_);
        const auto& improved = stored.outcome.improved;
        if (!space_->contains(stored.solution) || (improved && !space_->contains(*improved)))
            throw input_error{path_, "the journal holds a solution from another search space"};
        if (stored.format == 1) stored.outcome.rounding = NAN;
        stored.load_items(wanted_);
        return stored;
    }

    [[gnu::cold]] solution answer_in(std::string_view bytes) const {
        const record stored = read(bytes);
        return answer_of(stored.solution, stored.outcome);
    }

    const Space* space_;
    std::string path_;
    journal_header wanted_;
    resumption stored_;
    record next_;
    const char* next_bytes_ = nullptr; ///< what `next_` was read from
};

} // namespace cairn::detail
