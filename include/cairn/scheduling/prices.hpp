#pragma once

#include <cairn/scheduling/annealer.hpp>

#include <algorithm>
#include <vector>

namespace cairn::scheduling::detail {

/// What each mode costs in makespan: the slopes of the estimate, averaged over a few annealed choices.
struct mode_prices {
    std::vector<double> work;      ///< of the renewable resources that it takes
    std::vector<double> resources; ///< that, and the budgets that it takes
    std::vector<double> time;      ///< its work, and its duration as far as the job is critical
    std::vector<double> budget_scales;
    std::vector<ordinal> flexible; ///< the jobs that have a choice of modes
    std::int64_t moves = 0;        ///< of the annealer

    explicit mode_prices(const instance& problem) : budget_scales{detail::budget_scales(problem.modes())} {
        const mode_table& modes = problem.modes();
        for (ordinal job = 0; job < modes.jobs(); ++job)
            if (modes.count(job) > 1) flexible.push_back(job);
        std::vector<double> jobs(modes.jobs());
        std::vector<double> loads(modes.loads.size());
        std::vector<double> budgets(modes.budgets.size());
        const int sweeps = flexible.empty() ? 1 : std::clamp<int>(100'000 / modes.jobs(), 4, 20);
        const int rounds = std::clamp<int>(4000 / modes.jobs(), 1, 24);
        mode_annealer annealer{problem};
        random_engine random;
        for (int round = -2; round < rounds; ++round) {
            annealer.anneal(sweeps, 0.15, 0, random);
            if (round >= 0) annealer.add_slopes(jobs, loads, budgets);
        }
        moves = annealer.moves();
        for (ordinal job = 0; job < modes.jobs(); ++job)
            for (ordinal way = modes.first[job]; way < modes.first[job + 1]; ++way) {
                double loaded = 0;
                for (std::size_t resource = 0; resource < loads.size(); ++resource)
                    loaded += unfused(loads[resource] * modes.work(way, resource));
                double spent = 0;
                for (std::size_t budget = 0; budget < budgets.size(); ++budget)
                    spent += unfused(budgets[budget] * modes.budgets[way][budget]);
                work.push_back(loaded / rounds);
                resources.push_back((loaded + spent) / rounds);
                time.push_back((loaded + unfused(jobs[job] * modes.durations[way])) / rounds);
            }
    }
};

} // namespace cairn::scheduling::detail
