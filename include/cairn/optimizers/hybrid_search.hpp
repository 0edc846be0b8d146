#pragma once

#include <cairn/optimizers/annealing.hpp>
#include <cairn/optimizers/detail/hybrid_search/budget_allocator.hpp>
#include <cairn/optimizers/evolution_strategy.hpp>

#include <algorithm>
#include <cstddef>
#include <string>
#include <type_traits>
#include <utility>

namespace cairn {

/// The default for spaces with numbers in them. Methods take turns on the best solution: a quasi-Newton
/// descent (Nocedal, 1980), an evolution strategy (Beyer and Sendhoff, 2017) and scans of single variables
/// for the numbers, and annealing for all that is discrete.
struct hybrid_search {
    template <numeric_encoding Space>
    task<> search(context<Space>& run) const;

    friend std::string stored_name(std::type_identity<hybrid_search> /*type*/) { return "hybrid_search"; }
};

template <numeric_encoding Space>
task<> hybrid_search::search(context<Space>& run) const {
    const std::size_t samples =
        std::max(run.batch(),
                 std::min<std::size_t>(run.space().size() + 1, detail::hybrid_tuning::most_first_samples));
    oracle<Space> cache{run, detail::default_memory};
    auto first = run.known();
    first.resize(std::min(first.size(), samples));
    const bool wanted = run.starts().empty() || run.noisy();
    auto drawn = co_await cache.evaluate_all(detail::first_samples(run, wanted ? samples - first.size() : 0));
    for (auto& sample : drawn) first.push_back(std::move(sample));
    detail::budget_allocator<Space> methods{cache, detail::value_error{first}};
    co_await methods.work();
}

} // namespace cairn
