// How much faster MPI ranks are than one process, on a function that sleeps for 5 to 15 ms.
// Start it with: mpirun -n 9 build/release/examples/mpi_speedup

#include "support/command_line.hpp"

#include <cairn/cairn.hpp>
#include <cairn/parallel/mpi.hpp>
#include <cairn/problems.hpp>

#include <chrono>
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <thread>

namespace {

template <cairn::optimizer<cairn::bits> Optimizer>
void compare(cairn::mpi_ranks& ranks, const char* name, const Optimizer& optimizer,
             std::int64_t evaluations) {
    const auto problem = cairn::trap(100);
    const auto sleepy = [&](const cairn::bit_string& x) {
        std::this_thread::sleep_for(
            std::chrono::microseconds{5000 + std::hash<cairn::bit_string>{}(x) % 10'000});
        return problem(x);
    };
    const auto spread = ranks.maximize(problem.space(), sleepy, optimizer, {.max_evaluations = evaluations});
    if (!ranks.is_root()) return;
    const auto alone = cairn::maximize(problem.space(), sleepy, optimizer,
                                       {.max_evaluations = evaluations, .batch = spread.batch});
    std::cout << name << std::setprecision(3) << ": " << alone.seconds << " s alone, " << spread.seconds
              << " s on " << ranks.workers() << " workers, " << alone.seconds / spread.seconds
              << " times as fast, with " << (alone.best == spread.best ? "the same" : "another")
              << " result\n";
}

} // namespace

int main(int argc, char** argv) {
    std::int64_t evaluations = 1000;
    CLI::App app{"Times a sleeping function on MPI ranks, and then in one process. Start it with mpirun."};
    app.add_option("--evaluations", evaluations, "For each run")->capture_default_str();
    return example::run_main(app, argc, argv, [&] {
        cairn::mpi_ranks ranks;
        cairn::require(ranks.workers() > 0,
                       "there are no workers: start this with mpirun -n 9 " + std::string{argv[0]});
        compare(ranks, "mboa", cairn::mboa{}, evaluations);
        compare(ranks, "default", default_optimizer(cairn::bits(1)), evaluations);
    });
}
