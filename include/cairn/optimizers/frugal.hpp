#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/evaluation/detail/memory_limit.hpp>
#include <cairn/optimizers/detail/frugal/frugal_search.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>

namespace cairn {
namespace detail {

[[gnu::cold]] inline choice_rules frugal_rules() {
    return {{{{"constraints", 0}}, {{"annealing", 0.7}, {"polynomial_learner", 0.2}, {"pyramid", 0.1}}},
            {{}, {{"polynomial_learner", 0.48}, {"pyramid", 0.48}, {"one_plus_one", 0.04}}}};
}

} // namespace detail

/// An optimizer for `bits` and `categories`. It climbs, learns the function's terms exactly where it
/// is a sum of short ones (after Heckendorn and Wright, 2004), and optimizes those at no cost in evaluations.
/// Otherwise the budget goes to the population pyramid (Goldman and Punch, 2014).
struct frugal {
    std::optional<bool> noisy{};                  ///< stands for `options.noisy`, where that is left out
    std::int64_t memory = detail::default_memory; ///< bytes for all that it remembers

    template <discrete_encoding Space>
    using findings = learned_function;

    template <discrete_encoding Space>
    void check(const Space& /*space*/) const {
        detail::checked_memory(memory);
    }

    template <discrete_encoding Space>
    task<> search(context<Space>& run, learned_function& found) const;

    friend std::string stored_name(std::type_identity<frugal> /*type*/) { return "frugal"; }
};

template <discrete_encoding Space>
task<> frugal::search(context<Space>& run, learned_function& found) const {
    const choice_rules fixed = detail::frugal_rules();
    recommendation unread;
    co_await detail::search_discrete(run, found, detail::checked_memory(memory), fixed, unread);
}

} // namespace cairn
