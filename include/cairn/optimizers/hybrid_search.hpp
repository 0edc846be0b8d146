#pragma once

#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/detail/hybrid_search/budget_allocator.hpp>
#include <cairn/optimizers/evolution_strategy.hpp>

#include <string>
#include <type_traits>

namespace cairn {

/// For spaces with numbers in them. Methods take turns on the best solution: a quasi-Newton
/// descent (Nocedal, 1980), an evolution strategy (Beyer and Sendhoff, 2017) and scans of single variables
/// for the numbers, and annealing for all that is discrete.
struct hybrid_search {
    template <numeric_encoding Space>
    task<> search(context<Space>& run) const;

    friend std::string stored_name(std::type_identity<hybrid_search> /*type*/) { return "hybrid_search"; }
};

template <numeric_encoding Space>
task<> hybrid_search::search(context<Space>& run) const {
    const choice_rules none;
    recommendation unread;
    co_await detail::search_numbers(run, none, unread);
}

} // namespace cairn
