#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/common/move_selector.hpp>
#include <cairn/optimizers/detail/one_plus_one/neutral_variables.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

/// Mutates the best solution and keeps what is no worse, changing k variables with a chance near 1 / k², as
/// in the fast (1+1) EA (Doerr et al., 2017). On a plateau it also changes many of the neutral variables at
/// once. Any number of strands may step at a time.
template <discrete_encoding Space>
class mutation_walk {
public:
    explicit mutation_walk(oracle<Space>& cache)
        : cache_{cache}, neutral_{cache.space().size()}, cycle_{cache.random().order(cache.space().size())} {}

    /// Tells it that a change of `variable` left the best value as it was.
    void note_neutral(std::size_t variable) { neutral_.hear_tie({&variable, 1}); }

    bool knows_plateau() const { return neutral_.any(); }

    /// The run must have a best solution, and the space must not be exhausted.
    task<> step() {
        if (const auto& best = *cache_.run().best(); !current_ || best.score > current_->score) {
            if (current_) neutral_.hear_gain();
            current_ = best;
        }
        const score before = current_->score;
        const std::size_t kind = choose_kind();
        const std::vector<std::size_t> changed = draw_variables(kind);
        solution_of<Space> x = current_->solution;
        for (const std::size_t variable : changed) cache_.space().perturb(x, variable, cache_.random());
        const bool is_new = cache_.is_new(x);
        repeats_ = is_new ? 0 : repeats_ + 1;
        if (repeats_ > known_until_leap) {
            repeats_ = 0;
            co_await cache_.evaluate(cache_.unseen());
            co_return;
        }
        auto trial = co_await cache_.evaluate(std::move(x));
        if (trial.score == before) neutral_.hear_tie(changed);
        if (trial.score < before) neutral_.hear_loss(changed);
        if (is_new && neutral_.any()) kinds_.credit(kind, trial.score > before ? 1 : 0);
        if (trial.score == current_->score) current_ = std::move(trial);
        if (is_new && ++evaluated_ % std::max(cycle_.size(), shortest_generation) == 0)
            cache_.run().report(report_on(population<int>{{0, cache_.run().best()->score}}));
    }

    task<> to_the_end() {
        while (!cache_.exhausted()) co_await step();
    }

private:
    enum mutation : std::size_t { plain, drift, drift_and_latest, mutations };

    /// By then little nearby is new.
    static constexpr std::size_t known_until_leap = 30;
    static constexpr std::size_t shortest_generation = 32;

    /// Half of the choices ignore what has paid, since each kind also finds out what the others need.
    std::size_t choose_kind() {
        random_engine& random = cache_.random();
        if (!neutral_.any()) return plain;
        return random.chance(0.5) ? kinds_.choose(random) : random.below(mutations);
    }

    std::vector<std::size_t> draw_variables(std::size_t kind) {
        random_engine& random = cache_.random();
        std::vector<std::size_t> changed;
        if (kind != plain) {
            changed = neutral_.draw(random);
            if (kind == drift_and_latest) neutral_.add_latest(changed, random);
            return changed;
        }
        const double count = std::min(1.5 / (1 - random.uniform()) - 0.5, static_cast<double>(cycle_.size()));
        // Single changes go round all variables, so that none waits long.
        if (count < 2) return {cycle_[singles_++ % cycle_.size()]};
        while (changed.size() < static_cast<std::size_t>(count))
            changed.push_back(random.below(cycle_.size()));
        std::ranges::sort(changed);
        changed.erase(std::unique(changed.begin(), changed.end()), changed.end());
        return changed;
    }

    oracle<Space>& cache_;
    neutral_variables neutral_;
    std::vector<std::size_t> cycle_;
    move_selector kinds_{std::vector<double>(mutations, 1)};
    std::optional<individual<solution_of<Space>>> current_;
    std::size_t singles_ = 0, evaluated_ = 0;
    std::size_t repeats_ = 0; ///< mutants in a row that were known
};

} // namespace cairn::detail
