#pragma once

#include <cairn/core/context.hpp>
#include <cairn/core/errors.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace cairn::detail {

template <encoding Space>
std::vector<solution_of<Space>> random_solutions(context<Space>& run, std::size_t count) {
    std::vector<solution_of<Space>> drawn(count);
    for (auto& x : drawn) x = run.space().random(run.random());
    return drawn;
}

/// The best `count` of the run's starting solutions, filled up with random ones; scored, and best first.
template <encoding Space>
task<population<solution_of<Space>>> initial_population(context<Space>& run, std::size_t count) {
    // A huge population is drawn in parts, so that the run has an answer soon, and can end between them.
    constexpr std::size_t variables_at_once = std::size_t{1} << 23U;
    const std::size_t at_once = std::max(run.batch(), variables_at_once / (run.space().size() + 16));
    population<solution_of<Space>> members = run.starts();
    while (members.size() < count) {
        auto scored =
            co_await run.evaluate_all(random_solutions(run, std::min(count - members.size(), at_once)));
        for (auto& member : scored) members.push_back(std::move(member));
    }
    rank(members);
    members.resize(count);
    co_return members;
}

inline void require_members(std::int64_t count, std::int64_t least, const std::string& name) {
    require(count >= least && count <= 1'000'000,
            name + " must be from " + std::to_string(least) + " to 1000000");
}

} // namespace cairn::detail
