#pragma once

#include <cairn/evaluation/oracle.hpp>
#include <cairn/optimizers/detail/term_learning/evidence.hpp>
#include <cairn/optimizers/detail/term_learning/expansion.hpp>
#include <cairn/optimizers/detail/term_learning/unmixing.hpp>
#include <cairn/optimizers/detail/term_learning/value_transform.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

namespace cairn::detail {

struct test_result : prediction_error {
    score quality;
};

/// Where the terms meet the function: it tests sets of flips against them, and keeps what that shows.
template <class Space>
class term_tester {
public:
    using solution = solution_of<Space>;

    term_tester(oracle<Space>& cache, expansion<solution> around, value_transform transform,
                std::size_t records)
        : cache_{&cache}, around_{std::move(around)}, transform_{std::move(transform)},
          origin_{transform_.of(around_.base.score).value_or(0)}, terms_{cache.space().size(), around_.flips},
          seen_{around_.flips.size(), records} {
        if (!transform_.mix.empty()) scores_ = around_.flipped;
        for (flip each = 0; each < around_.flips.size(); ++each) {
            terms_.set_coefficient({each}, transform_.of(around_.flipped[each]).value_or(origin_) - origin_);
            saw_violation_ = saw_violation_ || around_.flipped[each].violation > 0;
        }
    }

    oracle<Space>& cache() const { return *cache_; }
    const expansion<solution>& around() const { return around_; }
    const value_transform& transform() const { return transform_; }
    const term_table& terms() const { return terms_; }
    evidence& seen() { return seen_; }
    std::size_t tests() const { return tests_; }
    std::size_t unreadable() const { return unreadable_; }
    std::size_t corrections() const { return corrections_; }

    /// Evaluates a set of flips, and keeps it as evidence. There is no error where the transform gives no
    /// number.
    task<std::optional<test_result>> test(flip_set set) {
        ++tests_;
        return recheck(std::move(set));
    }

    /// The same for a set that has been evaluated, and so costs nothing.
    task<std::optional<test_result>> recheck(flip_set set) {
        const auto scored = co_await cache_->evaluate(around_.apply(cache_->space(), set));
        const auto number = transform_.of(scored.score);
        if (!number) {
            ++unreadable_;
            co_return std::nullopt;
        }
        saw_violation_ = saw_violation_ || scored.score.violation > 0;
        bit_string members(terms_.flip_count());
        for (const flip each : set) members.set(each, true);
        const predicted_value expected = terms_.predict(set, members);
        const double rounding = transform_.error_at(std::abs(origin_) + expected.magnitude);
        const prediction_error error{*number - origin_ - expected.value,
                                     unfused(static_cast<double>(2 + expected.terms) * rounding)};
        seen_.record(set, std::move(members), error);
        co_return test_result{error, scored.score};
    }

    /// Gives the term of `set` the coefficient that removes its `error`.
    void correct(const flip_set& set, const test_result& error) {
        const double sum = terms_.coefficient(set) + error.residual;
        terms_.set_coefficient(set, std::abs(sum) > error.tolerance ? sum : 0);
        seen_.explain(set, {error.residual, transform_.error_at(std::abs(origin_) + std::abs(sum))});
        if (!transform_.mix.empty() && scores_.size() < terms_.entries().size())
            scores_.push_back(error.quality);
        ++corrections_;
    }

    [[gnu::cold]] learned_function model() const {
        std::vector<int> sizes(terms_.variables());
        for (std::size_t variable = 0; variable < sizes.size(); ++variable)
            sizes[variable] = cache_->space().values(variable);
        if (!transform_.mix.empty())
            return unmixed(terms_, around_.flips, around_.base.score, scores_, transform_, sizes);
        polynomial sum{std::move(sizes)};
        sum.add(origin_);
        for (const auto& [flips, coefficient] : terms_.entries()) {
            std::vector<literal> literals(flips.size());
            for (std::size_t at = 0; at < flips.size(); ++at) literals[at] = around_.flips[flips[at]];
            if (std::isfinite(coefficient)) sum.add(coefficient, std::move(literals));
        }
        return {std::move(sum), model_fit::none, transform_.log_sign != 0,
                saw_violation_ ? transform_.penalty.rate(cache_->run().goal()) : 0};
    }

private:
    oracle<Space>* cache_;
    expansion<solution> around_;
    value_transform transform_;
    double origin_;
    term_table terms_;
    std::vector<score> scores_; ///< of each term's flips, where constraints are mixed in
    evidence seen_;
    std::size_t tests_ = 0;
    std::size_t unreadable_ = 0;
    std::size_t corrections_ = 0;
    bool saw_violation_ = false;
};

} // namespace cairn::detail
