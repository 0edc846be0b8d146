#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/detail/ant_colony/strategy_selector.hpp>
#include <cairn/optimizers/detail/common/early_answer.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// The ant colony system (Dorigo and Gambardella, 1997). Ants build solutions step by step along trails of
/// pheromone, which they wear away, and the best solution renews its own trail after each iteration.
struct ant_colony {
    std::int64_t population = 20;
    double local_decay = 0.2;      ///< rho: what a passing ant takes off a trail
    double global_decay = 0.1;     ///< alpha: what evaporates in an iteration
    double heuristic_exponent = 1; ///< beta
    double deposit = 40;           ///< Q: the level that the best trail tends to, where an unmarked one has 1
    /// q0: the chance of taking the most attractive step. Left out, it adapts to a few explorations an ant.
    std::optional<double> exploitation{};
    ant_heuristic heuristic{};

    template <constructible_encoding Space>
    void check(const Space& /*space*/) const {
        const auto is_share = [](double setting) { return setting >= 0 && setting <= 1; };
        detail::require_members(population, 1, "population");
        require(is_share(local_decay), "local_decay must be from 0 to 1");
        require(global_decay > 0 && global_decay <= 1, "global_decay must be more than 0 and at most 1");
        require(heuristic_exponent >= 0 && heuristic_exponent <= 100,
                "heuristic_exponent must be from 0 to 100");
        require(deposit > 0 && deposit <= 1e12, "deposit must be more than 0 and at most 1e12");
        require(is_share(exploitation.value_or(0)), "exploitation must be from 0 to 1");
    }

    template <constructible_encoding Space>
    task<> search(context<Space>& run) const {
        std::optional<individual<solution_of<Space>>> leader;
        if (!run.starts().empty())
            leader = *std::min_element(run.starts().begin(), run.starts().end(), better_first{});
        for (;; leader.reset()) co_await follow_trails(run, leader);
    }

    friend std::string stored_name(std::type_identity<ant_colony> /*type*/) { return "ant_colony"; }

private:
    /// Runs one colony until it has been idle for long, and for longer than it took to get there.
    template <constructible_encoding Space>
    task<> follow_trails(context<Space>& run, std::optional<individual<solution_of<Space>>> leader) const {
        const Space& space = run.space();
        const auto patience = static_cast<std::int64_t>(100 + space.size() * space.size() / 2);
        detail::ant_trails trails{space.size()};
        detail::strategy_selector strategies;
        for (std::int64_t iteration = 0, improved_at = 0; iteration < 2 * improved_at + patience;
             ++iteration) {
            if (leader && !leader->score.failed()) {
                trails.evaporate(global_decay);
                detail::trail_layer layer{trails, unfused(global_decay * deposit)};
                construct(space, leader->solution, layer);
            }
            std::vector<detail::ant_strategy> strategy_of(population);
            std::vector<solution_of<Space>> built;
            const random_engine before_ants = run.random();
            const auto send_ants = [&](const stop_check& stop) {
                run.random() = before_ants;
                built.clear();
                for (detail::ant_strategy& ant_strategy : strategy_of) {
                    ant_strategy = strategies.choose(run.random());
                    built.push_back(build(run, trails, ant_strategy, leader, stop));
                }
            };
            if (run.best()) {
                co_await interruptible(run, send_ants);
            } else {
                const solution_of<Space> any = space.random(run.random());
                co_await detail::with_early_answer(run, any, send_ants);
            }
            const score before = leader ? leader->score : score{};
            const auto found = co_await run.evaluate_all(std::move(built), before);
            for (std::size_t index = 0; index < found.size(); ++index) {
                const score& now = found[index].score;
                strategies.credit(strategy_of[index], leader ? detail::gain_over(before, now) : 0);
                if (!leader || now >= leader->score) leader = found[index];
            }
            if (leader->score > before) improved_at = iteration;
            run.report(report_on(found));
        }
    }

    template <constructible_encoding Space>
    solution_of<Space>
    build(context<Space>& run, detail::ant_trails& trails, const detail::ant_strategy& ant_strategy,
          const std::optional<individual<solution_of<Space>>>& leader, const stop_check& stop) const {
        const Space& space = run.space();
        const auto exploitation_rate = [&](std::size_t level) {
            const double explorations = detail::strategy_selector::explorations[level];
            return exploitation.value_or(1 -
                                         explorations / (explorations + static_cast<double>(space.size())));
        };
        const detail::ant_settings settings{heuristic,
                                            heuristic_exponent,
                                            local_decay,
                                            exploitation_rate(ant_strategy[1]),
                                            exploitation_rate(ant_strategy[2]),
                                            detail::trail_reading{ant_strategy[0]}};
        solution_of<Space> x = leader ? leader->solution : space.random(run.random());
        // An ant that retraces the best solution has found nothing, and sets out again.
        for (int tries = 0; tries < 8; ++tries) {
            detail::ant ant{trails, settings, run.random(), stop};
            construct(space, x, ant);
            if (!leader || x != leader->solution) break;
        }
        return x;
    }
};

} // namespace cairn
