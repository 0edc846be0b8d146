// Whole runs: how a generation scales, and what the run loop, the journal and threads cost or save.

#include "support/checked_output.hpp"

#include <cairn/cairn.hpp>
#include <cairn/problems/blocks.hpp>

#include <benchmark/benchmark.h>

#include <chrono>
#include <filesystem>
#include <string>
#include <thread>

#include <sys/resource.h>
#include <unistd.h>

namespace {

using std::chrono::microseconds;
using std::chrono::steady_clock;

void note_peak_memory(benchmark::State& state) {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peak_MB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}

/// The mean of the first three generations on trap-5, evaluations included.
template <cairn::optimizer<cairn::bits> Eda>
void generation(benchmark::State& state) {
    const auto problem = cairn::trap(state.range(0));
    cairn::run run{cairn::direction::maximize, problem.space(), Eda{.population = state.range(1)}};
    run.advance(problem, {.evaluations = state.range(1) - 1});
    while (state.KeepRunning()) run.advance(problem, {.generations = run.spent().generations + 1});
    note_peak_memory(state);
}

void whole_run(benchmark::State& state) {
    const auto problem = cairn::trap(200);
    while (state.KeepRunning())
        state.counters["fitness"] =
            cairn::maximize(problem.space(), problem, cairn::mboa{.population = 16'000},
                            {.max_evaluations = 400'000})
                .fitness;
}

void long_run(benchmark::State& state) {
    const auto problem = cairn::trap(100);
    while (state.KeepRunning())
        cairn::maximize(problem.space(), problem, cairn::mboa{.population = 2000},
                        {.max_evaluations = state.range(0)});
    note_peak_memory(state);
}

struct random_search {
    cairn::task<> search(cairn::context<cairn::bits>& run) const {
        for (;;) co_await run.evaluate(run.space().random(run.random()));
    }
};

/// The time of a run outside the function, as a percentage of the time inside it.
void loop_overhead(benchmark::State& state, bool journaled) {
    const auto file = std::filesystem::temp_directory_path() / ("cairn-bench-" + std::to_string(getpid()));
    steady_clock::duration inside{};
    const auto spin = [&](const cairn::bit_string& x) {
        const auto start = steady_clock::now();
        auto now = start;
        while (now - start < microseconds{state.range(0)}) now = steady_clock::now();
        inside += now - start;
        return x.count();
    };
    const cairn::options settings{.max_evaluations = 1'000'000 / state.range(0),
                                  .journal = journaled ? file : ""};
    const auto start = steady_clock::now();
    while (state.KeepRunning()) {
        cairn::maximize(cairn::bits(100), spin, random_search{}, settings);
        std::filesystem::remove(file);
    }
    state.counters["overhead_%"] =
        100 * (std::chrono::duration<double>{steady_clock::now() - start} / inside - 1);
}

/// A function that sleeps for 5 to 15 ms, as one that waits for a simulation does.
template <cairn::optimizer<cairn::bits> Optimizer>
void sleeping_threads(benchmark::State& state) {
    const auto problem = cairn::trap(100);
    const auto sleepy = [&](const cairn::bit_string& x) {
        std::this_thread::sleep_for(microseconds{5000 + std::hash<cairn::bit_string>{}(x) % 10'000});
        return problem(x);
    };
    while (state.KeepRunning())
        cairn::maximize(problem.space(), sleepy, Optimizer{},
                        {.max_evaluations = 1000, .threads = state.range(0)});
}

using default_on_bits = decltype(default_optimizer(cairn::bits(1)));

void three_generations(benchmark::internal::Benchmark* settings) {
    settings->Iterations(3)->Unit(benchmark::kMillisecond);
}

} // namespace

// In order of memory, since a process has only one peak.
BENCHMARK_CAPTURE(loop_overhead, plain, false)->Arg(10)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(loop_overhead, journal, true)->Arg(1000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(long_run)->Arg(1'000'000)->Arg(10'000'000)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(sleeping_threads<cairn::mboa>)->Arg(1)->Arg(8)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(sleeping_threads<default_on_bits>)->Arg(1)->Arg(8)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(generation<cairn::hboa>)->Args({100, 8000})->Apply(three_generations);
BENCHMARK(whole_run)->Unit(benchmark::kMillisecond)->MinTime(2);
BENCHMARK(generation<cairn::mboa>)
    ->Args({100, 8000})
    ->ArgsProduct({{500}, {12'500, 25'000, 50'000}})
    ->ArgsProduct({{1000, 2000}, {50'000}})
    ->Apply(three_generations);

BENCHMARK_MAIN();
