#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/first_members.hpp>
#include <cairn/policies/neighbourhood.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {

namespace detail {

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
    neighbourhood<Space> moves_;
    individual<solution> current_;
    individual<solution> home_;
    score record_;
    std::deque<move_attribute> tabu_;
    std::size_t tenure_;
    std::int64_t idle_ = 0;
};

} // namespace detail

/// Tabu search (Glover, 1989). Each iteration goes to the best of some random neighbours. Undoing a recent
/// move is forbidden, unless that gives a new best.
struct tabu_search {
    std::int64_t neighbours = 20;
    std::optional<std::int64_t> tenure{}; ///< for how many steps a move is tabu; 2 sqrt(1.3 n) if left out
    std::optional<std::int64_t>
        patience{}; ///< steps without a new best before it returns there; it varies if left out

    template <movable_encoding Space>
    void check(const Space& /*space*/) const {
        detail::require_members(neighbours, 1, "neighbours");
        detail::require_members(tenure.value_or(0), 0, "tenure");
        require(patience.value_or(1) >= 1, "patience must be at least 1");
    }

    template <movable_encoding Space>
    task<> search(context<Space>& run) const {
        const auto variables = static_cast<double>(run.space().size());
        const auto first = co_await first_members(run, run.starts().empty() ? neighbours : 1);
        detail::tabu_path<Space> path{
            run, first.front(),
            static_cast<std::size_t>(tenure.value_or(std::llround(2 * std::sqrt(1.3 * variables))))};
        for (;; path.go_home()) {
            // The chance of an excursion of k steps or more is 1 / k, so that each scale gets equal time.
            // None is longer than a quarter of the search so far.
            const double least_chance = 1 / (1 + static_cast<double>(run.spent().generations) / 4);
            const auto steps =
                patience ? *patience : std::llround(1 / std::max(run.random().uniform(), least_chance));
            while (path.idle() < steps) co_await path.step(neighbours, path.idle() + 1 == steps);
        }
    }
};

} // namespace cairn
