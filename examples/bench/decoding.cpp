// Schedules a second, beside the plain decoder. The projects are every 20th of the folder that
// $CAIRN_PROJECTS names, or else generated ones. Compare rates within one run.

#include "plain_decoder.hpp"

#include <cairn/io/read_project.hpp>
#include <cairn/scheduling/decoder.hpp>
#include <cairn/scheduling/generator.hpp>

#include <benchmark/benchmark.h>

#include <cstdlib>
#include <filesystem>
#include <set>
#include <vector>

namespace {

namespace scheduling = cairn::scheduling;

/// Durations are multiplied by `unit`. With `ragged`, a little is added, so that no larger unit divides them.
std::vector<scheduling::project> projects_to_decode(int unit, bool ragged) {
    std::vector<scheduling::project> projects;
    if (const char* folder = std::getenv("CAIRN_PROJECTS")) {
        const std::set<std::filesystem::path> files{std::filesystem::directory_iterator{folder}, {}};
        for (std::size_t place = 0; const auto& file : files)
            if (place++ % 20 == 0) projects.push_back(scheduling::read_project(file));
    } else {
        for (unsigned seed = 0; seed < 20; ++seed)
            projects.push_back(scheduling::generate({.seed = seed, .jobs = 100}));
    }
    cairn::random_engine random;
    for (auto& project : projects)
        for (auto& job : project.jobs)
            for (auto& mode : job.modes)
                mode.duration =
                    mode.duration * unit + (ragged && mode.duration > 0 ? random.between(0, unit / 10) : 0);
    std::erase_if(projects, [](const auto& project) { return scheduling::instance{project}.infeasible(); });
    return projects;
}

/// Random plans that are within budget and, if `sorted`, whose orders respect the precedences.
std::vector<scheduling::plan> plans_to_decode(const scheduling::order_and_modes& space, bool sorted) {
    cairn::random_engine random;
    scheduling::decoder decoder{space};
    std::vector<scheduling::plan> plans(200);
    for (auto& x : plans) {
        decoder.decode(space.random(random));
        x = decoder.decoded();
        if (!sorted) random.shuffle(x.order());
    }
    return plans;
}

void decode_all(benchmark::State& state, int unit, bool ragged, bool plainly) {
    const auto projects = projects_to_decode(unit, ragged);
    std::vector<std::vector<scheduling::plan>> plans;
    std::vector<std::vector<scheduling::schedule>> modes;
    std::vector<scheduling::decoder> decoders;
    std::vector<example::plain_decoder> plain;
    for (const auto& project : projects) {
        const scheduling::order_and_modes space{project};
        plans.push_back(plans_to_decode(space, state.range(0) != 0));
        modes.emplace_back();
        for (const auto& x : plans.back()) modes.back().push_back(space.to_schedule(x));
        decoders.emplace_back(space, scheduling::decoder_settings{.retry_modes = false, .justify = false});
        plain.emplace_back(project);
    }
    double schedules = 0;
    double total = 0;
    while (state.KeepRunning())
        for (std::size_t project = 0; project < plans.size(); ++project)
            for (std::size_t index = 0; index < plans[project].size(); ++index, ++schedules) {
                const scheduling::plan& x = plans[project][index];
                total += static_cast<double>(
                    plainly ? plain[project].decode(x.order(), modes[project][index]).makespan
                            : decoders[project].decode(x).makespan);
            }
    state.counters["schedules"] = benchmark::Counter{schedules, benchmark::Counter::kIsRate};
    state.counters["mean_makespan"] = total / schedules / unit;
}

} // namespace

BENCHMARK_CAPTURE(decode_all, plainly, 1, false, true)->ArgName("sorted")->Arg(0)->Arg(1);
BENCHMARK_CAPTURE(decode_all, days, 1, false, false)->ArgName("sorted")->Arg(0)->Arg(1);
BENCHMARK_CAPTURE(decode_all, seconds, 86'400, false, false)->ArgName("sorted")->Arg(1);
BENCHMARK_CAPTURE(decode_all, ragged_minutes, 1'440, true, false)->ArgName("sorted")->Arg(1);
BENCHMARK_CAPTURE(decode_all, ragged_seconds, 86'400, true, false)->ArgName("sorted")->Arg(1);
