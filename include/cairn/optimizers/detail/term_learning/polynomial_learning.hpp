#pragma once

#include <cairn/models/learned_function.hpp>
#include <cairn/optimizers/detail/term_learning/expanding.hpp>
#include <cairn/optimizers/detail/term_learning/model_exploitation.hpp>
#include <cairn/optimizers/detail/term_learning/rounding_watch.hpp>
#include <cairn/optimizers/detail/term_learning/screening.hpp>
#include <cairn/optimizers/detail/term_learning/term_search.hpp>
#include <cairn/optimizers/detail/term_learning/tuning.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

namespace cairn::detail {

/// Learns a function's terms, optimizes them as it goes, and decides what share of the budget that deserves.
/// `Use` turns the models into candidates.
template <class Space, class Use = model_exploitation<Space>>
class polynomial_learning {
public:
    using tuning = term_tuning;

    /// The share of a method that should have the whole budget.
    static constexpr double everything = std::numeric_limits<double>::infinity();

    polynomial_learning(oracle<Space>& cache, learned_function& found, std::size_t max_bytes)
        : cache_{&cache}, found_{&found}, max_bytes_{max_bytes} {}

    /// Decides whether there is anything to learn around `base`.
    task<> begin(solution_of<Space> base) {
        const std::size_t listed = cache_->listed().size();
        if (count_flips(cache_->space()) * (1 + listed / tuning::constraints_per_term) > max_terms() / 2)
            co_return;
        around_ = co_await expand(*cache_, std::move(base));
        value_transform plain = plain_transform(around_);
        if (!around_.keep_readable(plain)) co_return;
        plain.mix = mix_for(around_, around_.typical_effect(plain), cache_->random());
        if (plain.mix.empty()) plain.penalty = penalty_for(around_);
        screening<Space> test{*cache_, around_, plain};
        const auto form = co_await test.run();
        if (form && around_.keep_readable(form->transform)) start(*form);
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
        if (!attempt_ || attempt_->tester.terms().entries().size() >= max_terms()) return 0;
        const term_tester<Space>& tester = attempt_->tester;
        const term_search<Space>& search = attempt_->search;
        const auto tests = static_cast<double>(tester.tests());
        const auto clean = static_cast<double>(search.clean_probes());
        const auto long_term_evidence = static_cast<double>(search.long_term_evidence());
        const double sure = tuning::sure_probes + tests / tuning::tests_per_sure_probe;
        const double allowance = tuning::base_allowance + unfused(tuning::allowance_per_flip *
                                                                  static_cast<double>(around_.flips.size()));
        if (refining_ && (long_term_evidence > 0 || tests > allowance)) return 0;
        double share = refining_ ? 1 : everything;
        if (clean > sure) share = std::max(sure / clean * tuning::share_when_sure, tuning::least_when_sure);
        if (long_term_evidence >= tuning::long_terms_to_share)
            share = std::min({share, 1.0,
                              std::max(tuning::long_term_scale / (long_term_evidence * long_term_evidence),
                                       tuning::share_when_hopeless)});
        if (tuning::tests_per_failure * tester.unreadable() > tester.tests() + tuning::failure_grace)
            share = std::min(share, tuning::share_when_failing);
        if (tests > allowance)
            share = std::min(
                {share, 1.0,
                 (tuning::allowances_at_full_share * allowance + (attempt_->form.dense ? pairs() : 0)) /
                     tests});
        return beyond_the_budget() ? std::min(share, tuning::share_when_hopeless) : share;
    }

    /// The solution that it began at, and its neighbours.
    const expansion<solution_of<Space>>& around() const { return around_; }

    /// Whether no probe has yet shown that the function is more than linear.
    bool is_unrefuted() const {
        return attempt_ && attempt_->tester.corrections() == 0 && attempt_->search.long_term_evidence() == 0;
    }

    /// Whether terms are no longer turning up, or no longer worth the search.
    bool finished() const { return share() < tuning::finished_below; }

    [[gnu::cold]] void give_up() {
        attempt_.reset();
        *found_ = {};
    }

private:
    /// A record of evidence takes two bits for each flip, and some bytes of its own.
    static std::size_t records_within(std::size_t bytes, std::size_t flips) {
        return std::clamp<std::size_t>(bytes / (flips / 4 + 256), 1, tuning::most_records);
    }

    struct attempt {
        [[gnu::cold]] attempt(oracle<Space>& cache, const expansion<solution_of<Space>>& around,
                              const sum_form& seen, std::size_t max_bytes)
            : form{seen},
              tester{cache, around, form.transform, records_within(max_bytes / 4, around.flips.size())},
              search{tester},
              use{tester, std::min(tuning::cells_per_variable * cache.space().size(), max_bytes / 256)},
              rounding{form.tiny} {}

        sum_form form;
        term_tester<Space> tester;
        term_search<Space> search;
        Use use;
        rounding_watch rounding;
        bool busy = false;
        std::optional<std::size_t> solved_corrections;
        std::size_t solved_at = 0, searched_at = 0;
        score checked_best;
    };

    std::size_t max_terms() const { return max_bytes_ / tuning::bytes_per_term; }

    double pairs() const {
        return unfused(0.5 * static_cast<double>(around_.flips.size() * around_.flips.size()));
    }

    [[gnu::cold]] void start(const sum_form& form) {
        attempt_ = std::make_shared<attempt>(*cache_, around_, form, max_bytes_);
    }

    /// Tiny errors are first taken for rounding. Once the larger terms are known, a last attempt takes them
    /// for terms.
    void reconsider_rounding(attempt& own) {
        if (refining_) return;
        sum_form next = own.form;
        next.transform.rounding = own.rounding.suspected(own.tester.terms(), own.search.long_error());
        refining_ =
            own.form.transform.rounding > 0 && own.search.clean_probes() > 2 * tuning::confirming_probes;
        if (refining_) next.transform.rounding = 0;
        if (refining_ || next.transform.rounding > own.form.transform.rounding) start(next);
    }

    /// Half of the probes of k variables hold a term, which suggests how many pairs are left to find.
    bool beyond_the_budget() const {
        const auto& budget = cache_->run().horizon().evaluations;
        const probe_size& probing = attempt_->search.probing();
        if (!budget || (!attempt_->form.dense && !probing.settled())) return false;
        const double ratio = static_cast<double>(around_.flips.size()) / probing.mean();
        return (attempt_->form.dense ? pairs() : std::min(pairs(), tuning::tests_per_pair * ratio * ratio)) >
               tuning::most_budgets_needed * static_cast<double>(*budget);
    }

    /// Solves the model now and then, and at once when it seems complete.
    task<> use_model(attempt& own) {
        const std::size_t tests = own.tester.tests();
        const std::size_t clean = own.search.clean_probes();
        const bool changed = own.solved_corrections != own.tester.corrections();
        if (changed && (clean > 0 || tuning::solving_period * (tests - own.solved_at) > tests)) {
            own.solved_corrections = own.tester.corrections();
            own.searched_at = 0;
            const learned_function model = own.tester.model();
            if (!refining_ || refined_) publish(model);
            cache_->run().report({.best = cache_->run().best()->score.value});
            const std::size_t since = tests - std::exchange(own.solved_at, tests);
            co_await own.use.solve(model, clean > 0 ? 0 : since / tests_per_step());
        } else if (!changed &&
                   clean > own.searched_at +
                               (clean > tuning::confirming_probes ? tuning::probes_between_rounds : 0)) {
            own.searched_at = clean;
            co_await own.use.search_on(clean > tuning::confirming_probes ? tuning::rounds_when_confirmed
                                                                         : tuning::rounds_when_new);
        }
        if (&own != attempt_.get()) co_return;
        const bool confirmed = !changed && clean >= tuning::confirming_probes && around_.barred.empty();
        if (refining_ && confirmed && !std::exchange(refined_, true)) publish(own.tester.model());
        if (own.solved_corrections && (!refining_ || refined_))
            found_->fit = confirmed ? model_fit::confirmed : model_fit::partial;
        if (clean == 0 || cache_->run().best()->score <= own.checked_best) co_return;
        own.checked_best = cache_->run().best()->score;
        co_await own.use.check_best();
    }

    std::size_t tests_per_step() const {
        const auto& budget = cache_->run().horizon().evaluations;
        if (!budget) return tuning::step_period_unbudgeted;
        return *budget > tuning::late_from * cache_->run().spent().evaluations ? tuning::step_period_early
                                                                               : tuning::step_period_late;
    }

    [[gnu::cold]] void publish(learned_function model) {
        *found_ = std::move(model);
        found_->fit = model_fit::partial;
    }

    oracle<Space>* cache_;
    learned_function* found_;
    std::size_t max_bytes_;
    expansion<solution_of<Space>> around_;
    std::shared_ptr<attempt> attempt_;
    bool refining_ = false;
    /// Until the last attempt is confirmed, the result keeps the model from before it.
    bool refined_ = false;
};

} // namespace cairn::detail
