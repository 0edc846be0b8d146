#pragma once

#include "projects.hpp"
#include "support/collection_line.hpp"

#include <cairn/optimizers/ant_colony.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/tabu_search.hpp>
#include <cairn/recommend/collect.hpp>

namespace example {

/// The paper's four, whose defaults are the paper's settings.
inline auto paper_portfolio() {
    return cairn::portfolio{
        cairn::named{"bees", cairn::bee_colony{}}, cairn::named{"ants", cairn::ant_colony{}},
        cairn::named{"swarm", cairn::particle_swarm{}}, cairn::named{"tabu", cairn::tabu_search{}}};
}

inline constexpr std::size_t paper_optimizers = 4;

/// One run, seen at each of `stops`. It paces itself by the last.
inline std::vector<cairn::trajectory> run_with_stops(const project_instance& project, std::size_t member,
                                                     const std::vector<cairn::limits>& stops,
                                                     std::uint64_t seed) {
    cairn::run one{project.goal,
                   project.space,
                   cairn::portfolio_pick{paper_portfolio(), member},
                   {.seed = seed,
                    .target = project.optimum,
                    .max_stall = INT64_MAX,
                    .horizon = stops.back(),
                    .noisy = false}};
    std::vector<cairn::trajectory> seen(stops.size());
    one.watch(cairn::each_evaluation{[&](const auto& event) {
        for (std::size_t stop = 0; stop < stops.size(); ++stop)
            if (!stops[stop].reached_by(seen[stop].spent))
                seen[stop].add(event.score, event.spent, stops[stop]);
    }});
    for (const cairn::limits& stop : stops) one.advance(project.function, stop);
    return seen;
}

/// By stop, by project, by optimizer and by repeat.
using paper_runs = std::vector<std::vector<cairn::trajectories>>;

inline paper_runs run_all(std::span<const project_instance> projects, const std::vector<cairn::limits>& stops,
                          std::size_t repeats, std::uint64_t seed, std::int64_t threads) {
    const cairn::trajectories unrun(paper_optimizers, std::vector<cairn::trajectory>(repeats));
    paper_runs runs(stops.size(), std::vector(projects.size(), unrun));
    const std::size_t per_project = paper_optimizers * repeats;
    cairn::progress_clock clock{projects.size() * per_project};
    const auto work = [&](std::size_t index) {
        return cairn::to_bytes(run_with_stops(projects[index / per_project], index % paper_optimizers, stops,
                                              cairn::scramble(seed) + index));
    };
    cairn::thread_executor{threads}(
        projects.size() * per_project, work, [&](std::size_t index, const std::string& bytes) {
            const auto seen = cairn::from_bytes<std::vector<cairn::trajectory>>(bytes);
            for (std::size_t stop = 0; stop < stops.size(); ++stop)
                runs[stop][index / per_project][index % paper_optimizers]
                    [index % per_project / paper_optimizers] = seen[stop];
            show_collection(clock.tick());
        });
    return runs;
}

/// By project and optimizer, the mean over the repeats of `measure(project, trajectory)`.
cairn::data_matrix mean_over_repeats(const std::vector<cairn::trajectories>& runs, auto measure) {
    cairn::data_matrix means = cairn::data_matrix::Zero(runs.size(), paper_optimizers);
    for (std::size_t project = 0; project < runs.size(); ++project) {
        for (std::size_t member = 0; member < paper_optimizers; ++member) {
            for (const cairn::trajectory& run : runs[project][member])
                means(project, member) += measure(project, run);
            means(project, member) /= static_cast<double>(runs[project][member].size());
        }
    }
    return means;
}

/// Lowers each project's entry of `known` to the shortest makespan in `runs`.
inline void note_best(std::span<double> known, const paper_runs& runs) {
    for (const auto& at_stop : runs)
        for (std::size_t project = 0; project < at_stop.size(); ++project)
            for (const auto& repeats : at_stop[project])
                for (const cairn::trajectory& run : repeats)
                    known[project] = std::fmin(known[project], -run.best().gain);
}

/// The paper's features, as in its Table 4: by how many units of time the makespan exceeds the known one.
inline cairn::data_matrix deviations(const std::vector<cairn::trajectories>& runs,
                                     std::span<const double> known) {
    return mean_over_repeats(runs, [&](std::size_t project, const cairn::trajectory& run) {
        return run.best().feasible() ? -run.best().gain - known[project] : known[project];
    });
}

/// The paper's label is the optimizer with the least deviation, the first at a tie.
inline cairn::dataset labelled(const cairn::data_matrix& features, const cairn::data_matrix& deviation) {
    cairn::dataset data{.features = features, .classes = paper_optimizers};
    for (Eigen::Index row = 0; row < deviation.rows(); ++row)
        data.labels.push_back(static_cast<int>(cairn::index_of_smallest(cairn::row_of(deviation, row))));
    return data;
}

} // namespace example
