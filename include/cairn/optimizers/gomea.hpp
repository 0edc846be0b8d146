#pragma once

#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/pyramid_levels.hpp>
#include <cairn/policies/optimal_mixing.hpp>
#include <cairn/policies/restricted_mixing.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace cairn {

/// The optimal-mixing evolutionary algorithm (Thierens and Bosman, 2011), for `bits` and `categories`. Each
/// generation learns linkage from the winners of tournaments, and mixes every member with the rest. When a
/// population has stopped improving, a new one starts: twice as large, unless its size is given.
template <part Climber = single_pass, part Mixing = optimal_mixing<>>
struct gomea {
    std::optional<std::int64_t> population{};
    Climber climber{};
    Mixing mixing{};
    std::int64_t memory = default_memory; ///< bytes for scores, members and models

    template <discrete_encoding Space>
        requires cairn::climber<Climber, Space> && cairn::mixing<Mixing, Space>
    task<> search(context<Space>& run) const {
        const std::size_t bytes = checked_memory(memory);
        const auto largest = std::max<std::int64_t>(2, bytes / 4 / detail::member_bytes(run.space()));
        require(population.value_or(2) >= 2, "population must be at least 2");
        require(population.value_or(2) <= largest, "population must fit in a quarter of memory");
        oracle<Space> judge{run, bytes / 2};
        members_of<Space> members = run.starts();
        rank(members);
        for (std::int64_t size = std::min(population.value_or(first_size), largest); !judge.exhausted();) {
            members.resize(std::min<std::size_t>(members.size(), size));
            co_await populate(judge, members, size);
            co_await evolve(judge, members);
            members.clear();
            size = population.value_or(std::min(2 * size, largest));
        }
        run.conclude(stop_reason::exhausted);
    }

private:
    template <class Space>
    using members_of = cairn::population<solution_of<Space>>;
    static constexpr std::int64_t first_size = 16;
    static constexpr int idle_generations = 8;

    /// Runs `step` on each of the numbers below `count`, with a batch of them under way at a time.
    template <class Step>
    static task<> for_each(std::size_t count, std::size_t width, Step step) {
        std::size_t next = 0;
        const auto work = [&]() -> task<> {
            while (next < count) co_await step(next++);
        };
        std::vector<task<>> strands;
        for (std::size_t strand = 0; strand < std::min(width, count); ++strand) strands.push_back(work());
        co_await together(std::move(strands));
    }

    template <class Space>
    task<> populate(oracle<Space>& judge, members_of<Space>& members, std::size_t size) const {
        const std::size_t given = members.size();
        members.resize(size);
        const auto begin = [&](std::size_t index) -> task<> {
            if (index >= given) {
                auto x = judge.exhausted() ? judge.space().random(judge.random()) : judge.unseen();
                members[index] = co_await judge.evaluate(std::move(x));
            }
            co_await climber.climb(judge, members[index], 1);
        };
        co_await for_each(size, judge.run().batch(), begin);
    }

    template <class Space>
    task<> evolve(oracle<Space>& judge, members_of<Space>& members) const {
        const std::size_t rows = detail::linkage_rows(memory / 4, 2);
        for (int idle = 0; idle < idle_generations; ++idle) {
            const auto model = mixing.learn(
                measure_linkage(judge.space(), winners(members, judge.random()), rows, judge.random()));
            const std::vector<std::size_t> order = judge.random().order(members.size());
            const auto improve = [&](std::size_t turn) -> task<> {
                auto x = members[order[turn]];
                co_await mixing.mix(judge, model, x, members);
                if (x.score > members[order[turn]].score) idle = -1;
                if (x.score >= members[order[turn]].score) members[order[turn]] = std::move(x);
            };
            co_await for_each(members.size(), judge.run().batch(), improve);
            const auto best = std::min_element(members.begin(), members.end(), better_first{});
            judge.run().report({.population = members.size(), .best = best->score.value});
        }
    }

    /// Each member enters two tournaments of two.
    template <class Members>
    static Members winners(const Members& members, random_engine& random) {
        const std::vector<std::size_t> order = random.order(members.size());
        Members selected;
        for (std::size_t at = 0; at < order.size(); ++at)
            selected.push_back(
                std::min(members[order[at]], members[order[(at + 1) % order.size()]], better_first{}));
        return selected;
    }
};

/// DSMGA-II (Hsu and Yu, 2015): one pass of hill climbing, then restricted and back mixing.
struct dsmga2 {
    std::optional<std::int64_t> population{};
    std::int64_t memory = default_memory;

    template <discrete_encoding Space>
    task<> search(context<Space>& run) const {
        const gomea<single_pass, restricted_mixing> method{.population = population, .memory = memory};
        co_await method.search(run);
    }
};

} // namespace cairn
