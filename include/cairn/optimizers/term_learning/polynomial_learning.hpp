#pragma once

#include <cairn/models/learned_function.hpp>
#include <cairn/models/term_learning/rounding_watch.hpp>
#include <cairn/optimizers/term_learning/expanding.hpp>
#include <cairn/optimizers/term_learning/model_use.hpp>
#include <cairn/optimizers/term_learning/screening.hpp>
#include <cairn/optimizers/term_learning/term_search.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Learns a function's terms, optimizes them as it goes, and judges what share of the budget that deserves.
template <class Space>
class polynomial_learning {
public:
    /// The share of a method that should have the whole budget.
    static constexpr double everything = std::numeric_limits<double>::infinity();

    polynomial_learning(oracle<Space>& judge, learned_function& found, std::size_t max_bytes)
        : judge_{&judge}, found_{&found}, max_bytes_{max_bytes} {}

    /// Decides whether there is anything to learn around `base`.
    task<> begin(solution_of<Space> base) {
        if (count_flips(judge_->space()) > max_terms() / 2) co_return;
        around_ = co_await expand(*judge_, std::move(base));
        reading plain = plain_reading(around_);
        if (!around_.keep_readable(plain)) co_return;
        plain.penalty = penalty_for(around_);
        screening<Space> test{*judge_, around_, plain};
        const auto form = co_await test.run();
        if (form && around_.keep_readable(form->read)) start(*form);
    }

    task<> step() {
        // Shared, since another strand may replace it while this one waits.
        const std::shared_ptr<attempt> own = attempt_;
        co_await own->search.step();
        if (own != attempt_ || own->busy) co_return;
        own->busy = true;
        co_await use_model(*own);
        if (own == attempt_) reconsider_rounding(*own);
        own->busy = false;
    }

    /// Relative to 1 for the other methods together.
    double share() const {
        if (!attempt_ || attempt_->bench.terms().entries().size() >= max_terms()) return 0;
        const term_bench<Space>& bench = attempt_->bench;
        const term_search<Space>& search = attempt_->search;
        const auto tests = static_cast<double>(bench.tests());
        const auto clean = static_cast<double>(search.clean_probes());
        const auto doubts = static_cast<double>(search.doubts());
        const double sure = 64 + tests / 16;
        const double allowance = 500 + unfused(150 * static_cast<double>(around_.flips.size()));
        if (refining_ && (doubts > 0 || tests > allowance)) return 0;
        double share = refining_ ? 1 : everything;
        if (clean > sure) share = std::max(sure / clean / 4, 0.01);
        if (doubts >= 8) share = std::min({share, 1.0, std::max(256 / (doubts * doubts), 0.02)});
        if (4 * bench.unreadable() > bench.tests() + 40) share = std::min(share, 0.05);
        if (tests > allowance)
            share = std::min({share, 1.0, (4 * allowance + (attempt_->form.dense ? pairs() : 0)) / tests});
        return beyond_the_budget() ? std::min(share, 0.02) : share;
    }

    /// Whether terms are no longer turning up, or no longer worth the search.
    bool finished() const { return share() < 0.1; }

    void give_up() {
        attempt_.reset();
        *found_ = {};
    }

private:
    struct attempt {
        attempt(oracle<Space>& judge, const expansion<solution_of<Space>>& around, const sum_form& seen,
                std::size_t max_bytes)
            : form{seen},
              bench{judge, around, form.read,
                    std::clamp<std::size_t>(max_bytes / 4 / (around.flips.size() / 4 + 256), 1, 16384)},
              search{bench}, use{bench, std::min(1024 * judge.space().size(), max_bytes / 256)},
              rounding{form.tiny} {}

        sum_form form;
        term_bench<Space> bench;
        term_search<Space> search;
        model_use<Space> use;
        rounding_watch rounding;
        bool busy = false;
        std::optional<std::size_t> solved_corrections;
        std::size_t solved_at = 0, searched_at = 0;
        score checked_best;
    };

    /// A term takes about this much, in the table, the guesses and the solver's copies together.
    std::size_t max_terms() const { return max_bytes_ / 1024; }

    double pairs() const {
        return unfused(0.5 * static_cast<double>(around_.flips.size() * around_.flips.size()));
    }

    void start(const sum_form& form) {
        attempt_ = std::make_shared<attempt>(*judge_, around_, form, max_bytes_);
    }

    /// Tiny errors are first taken for rounding. Once the larger terms are known, a last attempt takes them
    /// for terms.
    void reconsider_rounding(attempt& own) {
        if (refining_) return;
        sum_form next = own.form;
        next.read.rounding = own.rounding.suspected(own.bench.terms(), own.search.long_error());
        refining_ = own.form.read.rounding > 0 && own.search.clean_probes() > 2 * confirming_probes;
        if (refining_) next.read.rounding = 0;
        if (refining_ || next.read.rounding > own.form.read.rounding) start(next);
    }

    /// Half of the probes of k variables hold a term, which suggests how many pairs are left to find.
    bool beyond_the_budget() const {
        const auto& budget = judge_->run().horizon().evaluations;
        const probe_size& probing = attempt_->search.probing();
        if (!budget || (!attempt_->form.dense && !probing.settled())) return false;
        const double ratio = static_cast<double>(around_.flips.size()) / probing.mean();
        return (attempt_->form.dense ? pairs() : std::min(pairs(), 5 * ratio * ratio)) >
               3 * static_cast<double>(*budget);
    }

    /// Solves the model after each twentieth more of tests, and at once when it seems complete.
    task<> use_model(attempt& own) {
        const std::size_t tests = own.bench.tests();
        const std::size_t clean = own.search.clean_probes();
        const bool changed = own.solved_corrections != own.bench.corrections();
        if (changed && (clean > 0 || 20 * (tests - own.solved_at) > tests)) {
            own.solved_corrections = own.bench.corrections();
            own.searched_at = 0;
            const polynomial model = own.bench.model();
            if (!refining_ || refined_) publish(own, model);
            judge_->run().report({.best = judge_->run().best()->score.value});
            const std::size_t since = tests - std::exchange(own.solved_at, tests);
            co_await own.use.solve(model, clean > 0 ? 0 : since / tests_a_step());
        } else if (!changed && clean > own.searched_at + (clean > confirming_probes ? 16 : 0)) {
            own.searched_at = clean;
            co_await own.use.search_on(clean > confirming_probes ? 2 : 16);
        }
        if (&own != attempt_.get()) co_return;
        const bool confirmed = !changed && clean >= confirming_probes && around_.barred.empty();
        if (refining_ && confirmed && !std::exchange(refined_, true)) publish(own, own.bench.model());
        if (own.solved_corrections && (!refining_ || refined_))
            found_->fit = confirmed ? model_fit::confirmed : model_fit::partial;
        if (clean == 0 || judge_->run().best()->score <= own.checked_best) co_return;
        own.checked_best = judge_->run().best()->score;
        co_await own.use.check_best();
    }

    /// Steps from the best solution only pay if the run may end before the model is complete.
    std::size_t tests_a_step() const {
        const auto& budget = judge_->run().horizon().evaluations;
        if (!budget) return 16;
        return *budget > 8 * judge_->run().spent().evaluations ? 64 : 4;
    }

    void publish(const attempt& own, polynomial model) {
        const reading& read = own.bench.read();
        *found_ = {std::move(model), model_fit::partial, read.log_sign != 0,
                   own.bench.saw_violation() ? read.penalty : 0};
    }

    static constexpr std::size_t confirming_probes = 32;

    oracle<Space>* judge_;
    learned_function* found_;
    std::size_t max_bytes_;
    expansion<solution_of<Space>> around_;
    std::shared_ptr<attempt> attempt_;
    bool refining_ = false;
    /// Until the last attempt is confirmed, the result keeps the model from before it.
    bool refined_ = false;
};

} // namespace cairn::detail
