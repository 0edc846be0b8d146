#pragma once

#include "versus_peers/trials.hpp"

#include <cairn/io/charts/html_page.hpp>
#include <cairn/optimizers/direct.hpp>

#include <sys/resource.h>

#include <chrono>
#include <string>
#include <thread>
#include <variant>

namespace versus {

inline std::string peak_mebibytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return fixed(static_cast<double>(usage.ru_maxrss) / 1024);
}

inline cairn::text_table solve_large(const protocol& rules) {
    const measurement own{rules, benchmark_data{}.instances("trap", 5000)};
    return {{"problem", "solved", "evaluations", "CPU s", "peak MiB"},
            {"trap 5000", std::to_string(own.successes) + '/' + std::to_string(rules.runs),
             fixed(own.evaluations), fixed(own.seconds, 1), peak_mebibytes()}};
}

/// Trap 50 with Gaussian noise of deviation 1, run to the end of the budget.
inline cairn::text_table solve_noisy(const protocol& rules) {
    cairn::text_table table{{"seed", "true value", "reported mean"}};
    for (std::uint64_t seed = rules.seed; seed < rules.seed + rules.runs; ++seed) {
        const cairn::disguised problem{cairn::trap(50), seed};
        cairn::random_engine noise{seed + 1000};
        const auto noisy = [&](const cairn::bit_string& x) { return problem(x) + noise.normal(); };
        const auto result =
            cairn::maximize(problem.space(), noisy,
                            {.seed = seed, .max_evaluations = rules.evaluations, .batch = rules.batch});
        table.push_back({std::to_string(seed), fixed(problem(result.best)), fixed(result.fitness, 2)});
    }
    return table;
}

/// Ten million evaluations under a cap of 64 MiB, of a function that is cheap and cannot be learned.
inline cairn::text_table run_long(const protocol& rules) {
    const cairn::disguised problem{cairn::bipolar(120), rules.seed};
    const auto rooted = [&](const cairn::bit_string& x) { return std::sqrt(problem(x)); };
    cairn::run run{cairn::direction::maximize,
                   problem.space(),
                   cairn::automatic<cairn::frugal>{{.memory = 64 << 20}},
                   {.seed = rules.seed, .max_evaluations = 10'000'000, .batch = rules.batch}};
    cairn::text_table table{{"million", "microseconds an evaluation", "peak MiB"}};
    for (std::int64_t million = 1; million <= 10; ++million) {
        const double start = processor_seconds();
        run.advance(rooted, {.evaluations = million * 1'000'000});
        table.push_back({std::to_string(million), fixed(processor_seconds() - start, 2), peak_mebibytes()});
    }
    return table;
}

/// 2,000 evaluations of a function that sleeps from 5 to 15 ms.
inline cairn::text_table time_threads(const protocol& rules) {
    cairn::text_table table{{"problem", "1 thread, s", "8 threads, s", "times as fast"}};
    for (const auto& [family, size] : {std::pair{"trap", 200}, std::pair{"hiff", 128}}) {
        const cairn::disguised problem{benchmark_data{}.instances(family, size)[0], rules.seed};
        const auto slow = [&](const cairn::bit_string& x) {
            std::this_thread::sleep_for(
                std::chrono::microseconds(5000 + std::hash<cairn::bit_string>{}(x) % 10'000));
            return problem(x);
        };
        const auto seconds = [&](int threads) {
            return cairn::maximize(problem.space(), slow,
                                   {.seed = rules.seed, .max_evaluations = 2000, .threads = threads})
                .seconds;
        };
        const double alone = seconds(1);
        const double together = seconds(8);
        table.push_back({family + (' ' + std::to_string(size)), fixed(alone, 1), fixed(together, 1),
                         fixed(alone / together, 1)});
    }
    return table;
}

/// `direct` on the cuts of at least 800 vertices, for 10 s each or up to the best known.
inline cairn::text_table solve_cuts(const benchmark_data& data, const protocol& rules) {
    cairn::text_table table{{"graph", "cut", "best known", "% short", "CPU s"}};
    for (const listed_file& row : data.optima) {
        if (row.family != "maxcut" || row.size < 800) continue;
        const auto graph = std::get<cairn::max_cut>(data.problem_in(row));
        const double known = row.optimum;
        const double start = processor_seconds();
        const auto result = cairn::maximize(graph.space(), graph, cairn::direct{cairn::to_polynomial(graph)},
                                            {.seed = rules.seed, .max_seconds = 10, .target = known});
        table.push_back({row.file, fixed(result.fitness), fixed(known),
                         fixed(100 * (1 - result.fitness / known), 2),
                         fixed(processor_seconds() - start, 2)});
    }
    return table;
}

} // namespace versus
