#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/interruptible.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

template <movable_encoding Space>
class tabu_path {
public:
    using solution = solution_of<Space>;

    tabu_path(context<Space>& run, const individual<solution>& start, std::size_t tenure)
        : run_{run}, moves_{run.space(), 0}, current_{start}, home_{start}, record_{start.score},
          tenure_{tenure} {}

    /// Steps since the last new record, or return.
    std::int64_t idle() const { return idle_; }

    /// Goes to the best of `count` neighbours that is not tabu, even if it is worse. Before a return
    /// home, `last`, nothing below the record is of use.
    task<> step(std::size_t count, bool last) {
        std::vector<neighbour<solution>> drawn;
        std::vector<solution> tried;
        for (std::size_t index = 0; index < count; ++index) {
            if (stop_.raised(32 + run_.space().size())) co_await end_of_run(run_);
            drawn.push_back(moves_.draw(current_.solution, current_.solution, run_.random()));
            tried.push_back(std::move(drawn.back().solution));
        }
        const score to_beat = last ? record_ : score{};
        auto found = co_await run_.evaluate_all(std::move(tried), to_beat);
        std::optional<std::size_t> chosen;
        for (std::size_t index = 0; index < count; ++index) {
            const score& quality = found[index].score;
            moves_.credit(drawn[index].kind, gain_over(current_.score, quality));
            if (chosen && quality <= found[*chosen].score) continue;
            if (quality > record_ || allows(drawn[index].attribute, found[index].solution)) chosen = index;
        }
        run_.report(report_on(found));
        ++idle_;
        if (chosen) go_to(std::move(found[*chosen]), drawn[*chosen].attribute);
        if (!tabu_.empty() && (!chosen || tabu_.size() > tenure_)) tabu_.pop_front();
    }

    /// Returns to the last solution that was as good as any.
    void go_home() {
        current_ = home_;
        idle_ = 0;
    }

private:
    // A function that improves solutions may undo the move.
    bool allows(move_attribute attribute, const solution& x) const {
        return std::ranges::none_of(
                   tabu_, [&](const move_attribute& recent) { return recent.overlaps(attribute); }) &&
               x != current_.solution;
    }

    void go_to(individual<solution> next, move_attribute attribute) {
        current_ = std::move(next);
        tabu_.push_back(attribute);
        if (current_.score > record_) idle_ = 0;
        if (current_.score >= record_) home_ = current_;
        record_ = home_.score;
    }

    context<Space>& run_;
    stop_check stop_ = stop_check_for(run_);
    neighbourhood<Space> moves_;
    individual<solution> current_;
    individual<solution> home_;
    score record_;
    std::deque<move_attribute> tabu_;
    std::size_t tenure_;
    std::int64_t idle_ = 0;
};

} // namespace cairn::detail
