// Measures the default optimizer under constraints.

#include "constrained/hock_schittkowski.hpp"
#include "constrained/selection_problems.hpp"
#include "support/command_line.hpp"
#include "support/table_json.hpp"

#include <cairn/io/number_text.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace {

struct request {
    std::string study;
    std::string file;
    int runs = 10;
    std::uint64_t seed = 0;
    std::vector<std::int64_t> budgets{1000, 2000, 5000, 10'000};
    std::optional<double> optimum;
    bool json = false;
};

/// A dash where the median run has no figure.
std::string median(const request& asked, const std::function<double(std::uint64_t)>& figure_for_seed,
                   int digits = 6) {
    std::vector<double> figures(asked.runs);
    for (int run = 0; run < asked.runs; ++run) figures[run] = figure_for_seed(asked.seed + run);
    std::ranges::sort(figures);
    const double middle = (figures[figures.size() / 2] + figures[(figures.size() - 1) / 2]) / 2;
    return std::isfinite(middle) ? cairn::number_text(middle, digits) : "-";
}

cairn::summary<cairn::bit_string> solve(const example::selection_problem& problem, const std::string& form,
                                        const cairn::options& settings) {
    const auto value = [&](const cairn::bit_string& x) { return problem.function(x).value; };
    const auto summed = [&](const cairn::bit_string& x) {
        const auto said = cairn::call(problem.function, x, {});
        return cairn::constrained{said.value, std::max(said.violation, 0.0)};
    };
    if (form == "subset") {
        const cairn::subset space(problem.items, problem.count.value_or(0));
        return cairn::run{problem.goal, space, default_optimizer(space), settings}.finish(value);
    }
    const cairn::bits space(problem.items);
    cairn::run run{problem.goal, space, default_optimizer(space), settings};
    return form == "subject_to" ? run.finish(problem.function) : run.finish(summed);
}

/// The answer's value, or how many % it is off the optimum.
cairn::text_table select_items(const request& asked) {
    cairn::require(!asked.file.empty(), asked.study + " needs the file that holds the problem");
    cairn::require(asked.optimum != 0, "--optimum must not be 0, since the figures are shares of it");
    const auto problem = example::read_selection_problem(asked.study, cairn::text_reader::open(asked.file));
    const double sign = problem.goal == cairn::direction::maximize ? -1 : 1;
    cairn::text_table rows{{"form"}, {"subject_to"}, {"constrained"}};
    if (problem.count) rows.push_back({"subset"});
    for (const std::int64_t budget : asked.budgets) {
        rows.front().push_back(std::to_string(budget));
        for (auto row = rows.begin() + 1; row != rows.end(); ++row) {
            const auto figure = [&](std::uint64_t seed) {
                const auto result = solve(problem, row->front(),
                                          {.seed = seed, .max_evaluations = budget, .target = asked.optimum});
                if (!asked.optimum) return result.feasible ? result.fitness : sign * HUGE_VAL;
                return result.feasible
                           ? 100 * sign * (result.fitness - *asked.optimum) / std::abs(*asked.optimum) + 0.0
                           : HUGE_VAL;
            };
            row->push_back(median(asked, figure, asked.optimum ? 3 : 12));
        }
    }
    return rows;
}

/// Evaluations to a feasible value within 1e-4 of the optimum, as a share of it where that is above 1.
cairn::text_table minimize_reals(const request& asked) {
    std::vector<example::smooth_problem> problems = example::hock_schittkowski::all();
    problems.push_back(example::shares(50));
    cairn::text_table rows{{"problem", "variables", "from the start", "from anywhere"}};
    for (const example::smooth_problem& problem : problems) {
        rows.push_back({problem.name, std::to_string(problem.space.size())});
        for (const bool has_start : {true, false}) {
            const auto evaluations = [&](std::uint64_t seed) {
                const double target = problem.optimum + 1e-4 * std::max(std::abs(problem.optimum), 1.0);
                const auto result =
                    cairn::minimize(problem.space, problem.function,
                                    {.seed = seed, .max_evaluations = 20'000, .target = target},
                                    cairn::starting_from{std::vector(has_start ? 1 : 0, problem.start)});
                return result.stop == cairn::stop_reason::target ? static_cast<double>(result.evaluations)
                                                                 : HUGE_VAL;
            };
            rows.back().push_back(median(asked, evaluations));
        }
    }
    return rows;
}

} // namespace

int main(int argc, char** argv) {
    request asked;
    CLI::App app{"Measures the default optimizer under constraints."};
    app.option_defaults()->always_capture_default();
    app.add_option("study", asked.study, "The kind of problem")
        ->required()
        ->check(CLI::IsMember({"knapsack", "cover", "facilities", "reals"}));
    example::reads(app.add_option("file", asked.file, "Holds the problem, for all but reals"));
    app.add_option("--runs", asked.runs, "Runs for each median")->check(CLI::Range(1, 10'000));
    app.add_option("--evaluations", asked.budgets, "The budgets, for a file")->delimiter(',');
    app.add_option("--optimum", asked.optimum, "The file's best value; the figures are then % off it");
    example::add_seed_option(app, asked.seed);
    example::add_json_flag(app, asked.json);
    return example::run_main(app, argc, argv, [&] {
        example::print(asked.study == "reals" ? minimize_reals(asked) : select_items(asked), asked.json);
    });
}
