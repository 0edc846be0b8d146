// The cost of learning and sampling a network, beside the plain way. Compare times within one run.

#include "plain_learner.hpp"

#include <cairn/models/bayesian_network.hpp>
#include <cairn/problems/blocks.hpp>

#include <benchmark/benchmark.h>

#include <cstddef>
#include <vector>

namespace {

/// What BOA learns from on trap-5: each block leans to all zeros or all ones.
std::vector<cairn::bit_string> selected_traps(const cairn::bits& space, std::size_t count) {
    cairn::random_engine random;
    std::vector<cairn::bit_string> sample(count);
    for (cairn::bit_string& x : sample) {
        x = space.random(random);
        for (std::size_t block = 0; block < x.size(); block += 5)
            if (random.chance(0.3))
                for (std::size_t bit = block + 1; bit < block + 5; ++bit) x.set(bit, x[block]);
    }
    return sample;
}

void learn(benchmark::State& state, cairn::instruction_set instructions) {
    if (instructions > cairn::widest_instruction_set()) return state.SkipWithError("not on this processor");
    const cairn::bits space(state.range(0));
    const auto sample = selected_traps(space, state.range(1));
    const cairn::bayesian_network model{.score = cairn::bic{}, .instructions = instructions};
    while (state.KeepRunning())
        state.counters["links"] = static_cast<double>(model.learn(space, sample).edges().size());
}

void learn_plainly(benchmark::State& state) {
    const cairn::bits space(state.range(0));
    const auto sample = selected_traps(space, state.range(1));
    const auto rows = example::as_rows(sample);
    std::vector<std::vector<std::size_t>> parents;
    while (state.KeepRunning())
        parents = example::plain_learner{rows, std::vector(space.size(), 2), cairn::bic{}}.learn();

    const auto network = cairn::bayesian_network{}.learn(space, sample);
    for (std::size_t variable = 0; variable < space.size(); ++variable)
        if (parents[variable] != network.parents(variable)) return state.SkipWithError("the networks differ");
    state.SetLabel("the same network");
}

void sample(benchmark::State& state) {
    const cairn::bits space(state.range(0));
    const auto network = cairn::bayesian_network{}.learn(space, selected_traps(space, state.range(1)));
    cairn::random_engine random;
    while (state.KeepRunning()) benchmark::DoNotOptimize(network.sample(state.range(1), random));
}

} // namespace

BENCHMARK(learn_plainly)->Args({200, 16'000})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(learn, portable, cairn::instruction_set::portable)
    ->Args({200, 16'000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(learn, avx2, cairn::instruction_set::avx2)
    ->Args({200, 16'000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(learn, avx512, cairn::instruction_set::avx512)
    ->Args({200, 16'000})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(sample)->Args({200, 16'000})->Unit(benchmark::kMillisecond);
