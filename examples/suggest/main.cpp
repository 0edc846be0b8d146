// Reads a sheet of experiments that are made by hand, and prints the next rows to try.

#include "rounding.hpp"
#include "sheet.hpp"
#include "support/command_line.hpp"
#include "support/json.hpp"

#include <cairn/io/configuration_columns.hpp>
#include <cairn/io/configuration_json.hpp>
#include <cairn/io/read_config_space.hpp>
#include <cairn/io/read_trials.hpp>
#include <cairn/optimizers/suggest.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

namespace {

using trials = cairn::trials<cairn::configuration>;

struct settings {
    std::string space;
    std::string sheet;
    std::string column;
    cairn::direction goal = cairn::direction::minimize;
    int count = 1;
    std::uint64_t seed = 0;
    bool json = false;
};

std::vector<cairn::configuration> next_trials(const cairn::parameters& space, const trials& made,
                                              const settings& asked) {
    constexpr std::size_t spares = 12, most = 1000;
    const auto count = static_cast<std::size_t>(asked.count);
    auto next = cairn::suggest(space, made.finished, made.in_progress,
                               made.finished.empty() ? count : std::min(count + spares, most), asked.seed);
    std::vector<cairn::configuration> taken = made.in_progress;
    for (const auto& trial : made.finished) taken.push_back(trial.solution);
    next = example::distinct_first(space, next, taken);
    next.resize(std::min(next.size(), count));
    taken.insert(taken.end(), next.begin(), next.end());
    for (cairn::configuration& x : next) taken.push_back(x = example::rounded_for_people(space, x, taken));
    return next;
}

void print_as_json(const std::vector<cairn::configuration>& next, const trials& made, bool exhausted) {
    const auto failed =
        std::ranges::count_if(made.finished, [](const auto& trial) { return trial.score.failed(); });
    const auto best = std::ranges::min_element(made.finished, cairn::better_first{});
    const bool has_best = failed < std::ssize(made.finished);
    example::print_json({{"suggestions", next},
                         {"exhausted", exhausted},
                         {"results", std::ssize(made.finished) - failed},
                         {"failures", failed},
                         {"in_progress", made.in_progress.size()},
                         {"best", has_best ? example::json(best->solution) : example::json()},
                         {"fitness", has_best ? example::json(best->score.value) : example::json()}});
}

void suggest(const settings& asked) {
    const cairn::parameters space = cairn::read_config_space(asked.space);
    std::vector<std::string> names = cairn::names_of(space);
    cairn::require(std::ranges::count(names, asked.column) == 0,
                   asked.column + " is a parameter, and so cannot be the result");
    names.push_back(asked.column);
    const auto sheet = example::results_sheet::read(asked.sheet, names);
    const cairn::configuration_columns columns{sheet.table, space};
    const std::size_t result = sheet.table.column(asked.column);
    if (columns.holds(result))
        sheet.table.refuse(sheet.table.header(), asked.column + " needs a column of its own");
    const trials made = cairn::read_trials<cairn::configuration>(sheet.table, columns, {asked.goal, result});

    const auto next = next_trials(space, made, asked);
    const bool exhausted = std::ssize(next) < asked.count;
    if (sheet.is_new) std::cerr << asked.sheet << " is missing or empty, so these are the first trials\n";
    if (exhausted) std::cerr << "the space has nothing " << (next.empty() ? "" : "else ") << "left to try\n";
    if (asked.json) return print_as_json(next, made, exhausted);
    if (!next.empty()) std::cout << sheet.opening;
    for (const cairn::configuration& x : next) std::cout << columns.line_for(x) << sheet.line_end;
}

} // namespace

int main(int argc, char** argv) {
    settings asked;
    CLI::App app{"Reads a sheet of experiments, and prints the next rows to try, as in\n"
                 "  suggest --space reaction.yaml --maximize yield results.csv --count 4"};
    example::reads(app.add_option("results", asked.sheet, "The CSV sheet so far, which is never changed"))
        ->required();
    example::reads(app.add_option("--space", asked.space, "The parameters, in ConfigSpace's JSON or YAML"))
        ->required();
    auto* goal = app.add_option_group("Goal");
    const auto* maximize =
        goal->add_option("--maximize", asked.column, "Look for the highest value in this column")
            ->type_name("COLUMN");
    goal->add_option("--minimize", asked.column, "Look for the lowest")->type_name("COLUMN");
    goal->require_option(1);
    app.add_option("--count", asked.count, "How many rows; 1 if left out")->check(CLI::Range{1, 1000, ""});
    example::add_seed_option(app, asked.seed);
    example::add_json_flag(app, asked.json);

    return example::run_main(app, argc, argv, [&] {
        if (!maximize->empty()) asked.goal = cairn::direction::maximize;
        suggest(asked);
    });
}
