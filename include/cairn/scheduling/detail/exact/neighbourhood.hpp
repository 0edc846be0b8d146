#pragma once

#include <cairn/core/random.hpp>
#include <cairn/core/sorting.hpp>
#include <cairn/scheduling/detail/rules/rule_model.hpp>

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <tuple>
#include <utility>
#include <vector>

namespace cairn::scheduling::detail {

/// What a search keeps of a schedule. No start is fixed, so all jobs can close up behind a gain.
struct neighbourhood {
    enum class shape { window, scattered, two_windows, modes };
    static constexpr std::size_t shapes = 4;

    std::vector<ordinal> modes{}; ///< for each job, its mode or `any_mode`; or empty
    std::vector<char> ordered{};  ///< for each job, whether it keeps its turn; or empty
    std::vector<std::pair<ordinal, ordinal>>
        turns{}; ///< the first of each pair ends before the second starts
};

/// Hands each unit of a resource from job to job, and notes who waits for whom (chaining; Policella, Cesta,
/// Oddi and Smith, 2007). Any schedule that keeps these turns needs no more of it than this one.
inline void chain_jobs(const rule_model& model, const timing& x, const std::vector<ordinal>& by_start,
                       neighbourhood& kept) {
    struct holding {
        ordinal job;
        ticks free_from;
        amount units;
    };
    const auto nobody = static_cast<ordinal>(model.jobs.size());
    std::vector<std::vector<holding>> pools;
    pools.reserve(model.modes.loads.size());
    for (const amount capacity : model.modes.loads.capacities) pools.push_back({{nobody, 0, capacity}});
    std::vector<ordinal> awaited_by(model.jobs.size() + 1, nobody);
    for (const ordinal job : by_start) {
        if (kept.ordered[job] == 0) continue;
        awaited_by[nobody] = job;
        for (std::size_t resource = 0; resource < pools.size(); ++resource) {
            std::vector<holding>& pool = pools[resource];
            const amount load = model.modes.loads[x.modes[job]][resource];
            for (amount left = load; left > 0;) {
                const auto giver = std::ranges::max_element(pool, {}, [&](const holding& each) {
                    return std::tuple{each.free_from <= x.starts[job], awaited_by[each.job] == job,
                                      each.free_from};
                });
                if (std::exchange(awaited_by[giver->job], job) != job)
                    kept.turns.emplace_back(giver->job, job);
                const amount taken = std::min(left, giver->units);
                left -= taken;
                giver->units -= taken;
                if (giver->units == 0) pool.erase(giver);
            }
            if (load > 0) pool.push_back({job, model.end_of(x, job), load});
        }
    }
}

/// Frees `count` jobs of a valid schedule. With the shape `modes` they keep their turns.
inline neighbourhood around(const rule_model& model, const timing& x, neighbourhood::shape form,
                            std::size_t count, random_engine& random) {
    const std::size_t jobs = model.jobs.size();
    std::vector<ordinal> by_start(jobs);
    std::iota(by_start.begin(), by_start.end(), ordinal{0});
    random.shuffle(by_start);
    std::vector<ordinal> freed(by_start.begin(), by_start.begin() + static_cast<std::ptrdiff_t>(count));
    sort_stably(by_start, [&](ordinal one, ordinal other) { return x.starts[one] < x.starts[other]; });
    if (form == neighbourhood::shape::window || form == neighbourhood::shape::two_windows) {
        freed.clear();
        const std::size_t width = form == neighbourhood::shape::window ? count : (count + 1) / 2;
        while (freed.size() < count) {
            // Windows that would stick out are moved in, so that the first and last jobs get their share.
            const std::size_t first =
                std::clamp(random.below(jobs), width / 2, jobs - width + width / 2) - width / 2;
            for (std::size_t place = first; place < first + width; ++place) freed.push_back(by_start[place]);
        }
    }
    neighbourhood kept{x.modes, std::vector<char>(jobs, 1)};
    for (const ordinal job : freed) {
        kept.modes[job] = any_mode;
        kept.ordered[job] = form == neighbourhood::shape::modes ? 1 : 0;
    }
    chain_jobs(model, x, by_start, kept);
    return kept;
}

} // namespace cairn::scheduling::detail
