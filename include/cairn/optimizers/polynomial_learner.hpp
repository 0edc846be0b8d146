#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/term_learning/polynomial_learning.hpp>
#include <cairn/policies/climbers.hpp>

#include <cstdint>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// The learning half of `frugal` (after Heckendorn and Wright, 2004) on its own, for when the terms are what
/// you want. It stops when its model has long predicted every probe, or when the function turns out to be no
/// sum of short terms.
struct polynomial_learner {
    std::int64_t memory = detail::default_memory; ///< bytes for scores, evidence and terms

    template <discrete_encoding Space>
    using findings = learned_function;

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        detail::checked_memory(memory);
    }

    template <discrete_encoding Space>
    task<> search(context<Space>& run, learned_function& found) const {
        oracle<Space> cache{run, detail::checked_memory(memory) / 4};
        detail::polynomial_learning<Space> learning{cache, found, detail::checked_memory(memory) / 4 * 3};
        if (!run.best()) co_await cache.evaluate(cache.unseen());
        auto base = *run.best();
        if (cache.listed().empty()) co_await detail::climb_by_changes(cache, base, run.batch(), true);
        co_await learning.begin(base.solution);
        task<> strands = detail::in_strands(run.batch(), [&] { return work(learning); });
        co_await std::move(strands);
    }

    friend std::string stored_name(std::type_identity<polynomial_learner> /*type*/) {
        return "polynomial_learner";
    }

private:
    template <class Space>
    static task<> work(detail::polynomial_learning<Space>& learning) {
        while (!learning.finished()) co_await learning.step();
    }
};

} // namespace cairn
