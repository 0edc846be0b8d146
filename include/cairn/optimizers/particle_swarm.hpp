#pragma once

#include <cairn/core/interruptible.hpp>
#include <cairn/core/optimizer.hpp>
#include <cairn/optimizers/detail/common/cutoffs.hpp>
#include <cairn/optimizers/detail/common/initial_population.hpp>
#include <cairn/optimizers/detail/common/neighbourhood.hpp>
#include <cairn/optimizers/detail/particle_swarm/particle.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace cairn {

/// Particle swarm optimization (Kennedy and Eberhart, 1995) with a falling inertia (Shi and Eberhart, 1998).
/// It flies through random keys, which gives it the discrete encodings.
struct particle_swarm {
    std::int64_t population = 20;
    double cognitive = 1.2;      ///< c1, the pull of a particle's own best
    double social = 0.8;         ///< c2, the pull of the swarm's best
    double first_inertia = 0.98; ///< the inertia goes from this to `last_inertia` over the run's horizon
    double last_inertia = 0.68;
    double max_speed = 0.5;   ///< in an iteration, as a share of a key's range
    double turbulence = 0.25; ///< the chance that a particle jumps to a neighbour of the swarm's best

    template <keyed_encoding Space>
    void check(const Space& /*space*/) const {
        const auto within = [](double setting, double most) { return setting >= 0 && setting <= most; };
        detail::require_members(population, 1, "population");
        require(within(cognitive, 100) && within(social, 100), "cognitive and social must be from 0 to 100");
        require(within(first_inertia, 2) && within(last_inertia, 2),
                "first_inertia and last_inertia must be from 0 to 2");
        require(max_speed > 0 && max_speed <= 1, "max_speed must be more than 0 and at most 1");
        require(within(turbulence, 1), "turbulence must be from 0 to 1");
    }

    template <keyed_encoding Space>
    task<> search(context<Space>& run) const {
        auto found = co_await detail::initial_population(run, population);
        std::vector<detail::particle<Space>> swarm;
        swarm.reserve(found.size());
        const stop_check stop = detail::stop_check_for(run);
        const std::size_t steps_of_particle = 16 * run.space().size();
        for (const auto& member : found) {
            if (stop.raised(steps_of_particle)) co_await detail::end_of_run(run);
            swarm.emplace_back(run.space(), member);
        }
        detail::neighbourhood<Space> moves{run.space()};
        std::vector<std::optional<std::size_t>> jumps(swarm.size());
        for (std::size_t leader = 0;;) {
            for (std::size_t index = 0; index < swarm.size(); ++index) {
                if (stop.raised(steps_of_particle)) co_await detail::end_of_run(run);
                jumps[index] = advance(run, swarm[index], swarm[leader], moves);
                found[index] = {swarm[index].place(), swarm[index].best().score};
            }
            co_await detail::challenge_all(run, found);
            const score record = swarm[leader].best().score;
            for (std::size_t index = 0; index < swarm.size(); ++index) {
                if (stop.raised(steps_of_particle)) co_await detail::end_of_run(run);
                if (jumps[index]) moves.credit(*jumps[index], detail::gain_over(record, found[index].score));
                swarm[index].land(found[index]);
                if (found[index].score >= swarm[leader].best().score) leader = index;
            }
            run.report(report_on(found));
        }
    }

    friend std::string stored_name(std::type_identity<particle_swarm> /*type*/) { return "particle_swarm"; }

private:
    /// Lets a particle fly. If it jumps instead, by chance or since it has come to rest, returns the kind of
    /// move.
    template <keyed_encoding Space>
    std::optional<std::size_t> advance(context<Space>& run, detail::particle<Space>& each,
                                       const detail::particle<Space>& leader,
                                       const detail::neighbourhood<Space>& moves) const {
        const double inertia = first_inertia + unfused((last_inertia - first_inertia) * run.progress());
        each.fly(leader, {inertia, cognitive, social, max_speed}, run.random());
        const bool at_rest = each.is_at(leader.best().solution) || each.is_at(each.best().solution);
        if (!at_rest && !run.random().chance(turbulence)) return std::nullopt;
        auto next = moves.draw(leader.best().solution, each.best().solution, run.random());
        each.jump_to(std::move(next.solution));
        return next.kind;
    }
};

} // namespace cairn
