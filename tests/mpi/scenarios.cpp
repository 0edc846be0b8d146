// The programs that ranks.sh starts on ranks. Each prints what the script then compares.

#include "support/toys.hpp"

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/boa.hpp>
#include <cairn/parallel/mpi.hpp>
#include <cairn/recommend/collect.hpp>

#include <array>
#include <chrono>
#include <csignal>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

namespace {

void say(const std::string& line) { std::cout << line + '\n' << std::flush; }

/// Takes a little longer on some solutions, so that ranks finish out of order.
double uneven(const cairn::bit_string& x) {
    std::this_thread::sleep_for(std::chrono::microseconds{std::hash<cairn::bit_string>{}(x) % 300});
    double sum = 0;
    for (std::size_t bit = 2; bit < x.size(); ++bit)
        sum += x[bit] == (x[bit - 1] != x[bit - 2]) ? bit % 3 + 1 : 0;
    return sum;
}

/// Prints the result on every rank, and on rank 0 a checksum of all evaluations in their order.
void trace(cairn::mpi_ranks& ranks, const auto& space, auto function, auto method,
           const cairn::options& settings) {
    std::string seen;
    const auto result =
        ranks.maximize(space, function, method, settings, cairn::each_evaluation{[&](const auto& event) {
                           seen += cairn::to_bytes(event.solution, event.score.value);
                       }});
    say(cairn::solution_text(std::tuple{result.best, result.fitness, result.evaluations, result.cost,
                                        result.batch, result.constraints.all()},
                             " | "));
    if (ranks.is_root()) say("trace " + std::to_string(std::hash<std::string>{}(seen)));
}

void same(cairn::mpi_ranks& ranks, std::int64_t threads) {
    const cairn::options settings{.seed = 5, .max_evaluations = 600, .threads = threads, .batch = 8};
    trace(ranks, cairn::bits(30), uneven, cairn::mboa{}, settings);
    trace(ranks, cairn::bits(30), uneven, default_optimizer(cairn::bits(30)), settings);
    const auto both = [](const cairn::bit_string& x) {
        return std::array{uneven(x), static_cast<double>(x.count())};
    };
    cairn::options opposed = settings;
    opposed.directions = {cairn::direction::maximize, cairn::direction::minimize};
    const auto front = ranks.maximize(cairn::bits(30), both, cairn::mboa{}, opposed).front;
    say("front of " + std::to_string(front.size()) + ' ' +
        std::to_string(std::hash<std::string>{}(cairn::to_bytes(front))));
    const auto listed = [](const cairn::bit_string& x) {
        return cairn::subject_to{uneven(x), {x[0] - 0.5}, {static_cast<double>(x.count()) - 9}};
    };
    cairn::options tolerant = settings;
    tolerant.tolerance = 1;
    trace(ranks, cairn::bits(30), listed, default_optimizer(cairn::bits(30)), tolerant);
    const cairn::product space{cairn::permutation(6), cairn::reals(2, 0, 1)};
    using plan = decltype(space)::solution;
    const auto rich = [](plan x, cairn::cutoff limit) {
        auto& [order, shares] = x;
        shares[1] = 1 - shares[0];
        const double value = order[0] + shares[0];
        return cairn::outcome<plan>{value, order[1] - 2.0, value < limit.value ? 0.5 : 2, x};
    };
    trace(ranks, space, rich, cairn::bee_colony{}, settings);
}

/// Notes each call in `calls`. With `fatal`, a worker is killed on that call of its own.
void journaled(cairn::mpi_ranks& ranks, const std::string& journal, int fatal) {
    const auto function = [&](const cairn::bit_string& x) {
        std::ofstream{"calls", std::ios::app} << to_string(x) + '\n';
        if (--fatal == 0) std::raise(SIGKILL);
        return uneven(x);
    };
    trace(ranks, cairn::bits(30), function, cairn::mboa{}, {.max_evaluations = 600, .journal = journal});
}

void failing(cairn::mpi_ranks& ranks) {
    const cairn::bits space(30);
    const auto attempt = [&](auto step) {
        try {
            step();
            say("no exception");
        } catch (const cairn::remote_error& error) {
            say(std::string{"remote "} + error.what());
        } catch (const std::exception& error) {
            say(std::string{"original "} + error.what());
        }
    };
    cairn::run shared{cairn::direction::maximize, space, cairn::mboa{}, ranks.adapted({})};
    int calls = 0;
    attempt([&] {
        ranks.finish(shared, [&](const cairn::bit_string& x) {
            if (ranks.rank() == 2 && ++calls == 5) throw std::domain_error{"diverged"};
            return uneven(x);
        });
    });
    if (ranks.is_root() && shared.result().fitness > 0)
        say("best kept, stop " + std::string{to_string(shared.result().stop)});
    attempt([&] { ranks.maximize(space, uneven, cairn::mboa{.population = 1}); });
    say("then " + std::to_string(ranks.minimize(space, uneven, {.max_evaluations = 50}).evaluations));
}

void landmarks(cairn::mpi_ranks& ranks) {
    int calls = 0;
    const auto counted = [&calls](const cairn::bit_string& x) { return ++calls, uneven(x); };
    std::vector<cairn::problem_instance<cairn::bits, decltype(counted)>> instances;
    for (const std::size_t size : {10, 20, 30})
        instances.push_back({.space = cairn::bits(size), .function = counted});
    const auto table = cairn::collect(cairn::portfolio{toy::sampler{}, toy::climber{}}, instances,
                                      {.budget = {.evaluations = 80}, .executor = ranks.executor()});
    const std::string costs = cairn::solution_text(table.costs_alone().reshaped());
    say("table " + std::to_string(std::hash<std::string>{}(costs)));
    if (calls > 0) say("worked on rank " + std::to_string(ranks.rank()));
}

void short_run(cairn::mpi_ranks& ranks, std::int64_t threads = 1) {
    const auto result = ranks.maximize(cairn::bits(30), uneven, {.max_evaluations = 20, .threads = threads});
    say("made " + std::to_string(result.evaluations));
}

void report_error_of(const auto& step) {
    try {
        step();
    } catch (const std::exception& error) {
        say(error.what());
    }
}

/// With `deserting`, rank 0 leaves before the second.
void one_after_another(bool deserting) {
    for (int round = 0; round < 2; ++round) {
        cairn::mpi_ranks ranks;
        short_run(ranks);
        if (deserting && ranks.is_root()) return;
    }
}

/// A program that starts MPI itself, with no support for threads.
void single_threaded() {
    MPI_Init(nullptr, nullptr);
    {
        cairn::mpi_ranks ranks;
        short_run(ranks);
        report_error_of([&] { short_run(ranks, 2); });
        std::jthread{[] { report_error_of([] { const cairn::mpi_ranks other; }); }}.join();
        MPI_Comm_set_errhandler(MPI_COMM_WORLD, MPI_ERRORS_RETURN);
        report_error_of([] { const cairn::mpi_ranks none{MPI_COMM_NULL}; });
    }
    MPI_Finalize();
    report_error_of([] { const cairn::mpi_ranks late; });
}

/// The call of MPI that fails on this rank, from its fifth time on.
std::string failing_call;

bool fails_now(const std::string& call) {
    static int calls = 0;
    return call == failing_call && ++calls >= 5;
}

} // namespace

// MPI's profiling interface lets a program stand in for any call.

int MPI_Send(const void* bytes, int count, MPI_Datatype type, int to, int tag, MPI_Comm ranks) {
    return fails_now("MPI_Send") ? MPI_ERR_OTHER : PMPI_Send(bytes, count, type, to, tag, ranks);
}

int MPI_Recv(void* bytes, int count, MPI_Datatype type, int from, int tag, MPI_Comm ranks,
             MPI_Status* status) {
    return fails_now("MPI_Recv") ? MPI_ERR_OTHER : PMPI_Recv(bytes, count, type, from, tag, ranks, status);
}

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.at(0) == "again") return one_after_another(words.size() > 1), 0;
    if (words[0] == "single") return single_threaded(), 0;
    cairn::mpi_ranks ranks;
    if (words[0] == "broken") {
        if (ranks.rank() == std::stoi(words.at(2))) failing_call = words[1];
        short_run(ranks);
    }
    if (words[0] == "same") same(ranks, std::stoi(words.at(1)));
    if (words[0] == "journal") journaled(ranks, words.at(1), std::stoi(words.at(2)));
    if (words[0] == "failing") failing(ranks);
    if (words[0] == "landmarks") landmarks(ranks);
    if (words[0] == "deserter") {
        if (ranks.is_root()) throw std::runtime_error{"rank 0 cannot read its input"};
        same(ranks, 1);
    }
} catch (const std::exception& error) {
    say(error.what());
    return 2;
}
