// Optimizes any program: it reads a solution from standard input, and prints a number.

#include "history.hpp"
#include "program_files.hpp"
#include "spaces.hpp"
#include "support/command_line.hpp"
#include "support/json.hpp"
#include "support/progress_line.hpp"

#include <cairn/cairn.hpp>
#include <cairn/parallel/command.hpp>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <string>
#include <vector>

namespace {

struct settings {
    example::variables variables;
    std::vector<std::string> words;
    cairn::command_settings program;
    cairn::options options;
    std::string history;
    bool maximize = false;
    bool json = false;
};

void log_failure(const cairn::command_failure& failure) {
    std::cerr << "failed on ["
              << failure.input.substr(0, std::min<std::size_t>(failure.input.size() - 1, 200))
              << "]: " << failure.cause << '\n';
}

template <cairn::printable Solution>
void announce(const cairn::summary<Solution>& result, std::int64_t failures, const settings& asked) {
    const std::string best = example::input_for(result.best, asked.variables);
    if (asked.json) {
        example::json answer = example::json_of(result, best);
        answer["failures"] = failures;
        answer["noisy"] = result.noisy;
        answer["standard_error"] = result.standard_error;
        return example::print_json(answer);
    }
    std::cout << "fitness      " << cairn::number_text(result.fitness, result.noisy ? 6 : 12)
              << (result.noisy
                      ? ", a mean with the standard error " + cairn::number_text(result.standard_error, 2)
                      : "")
              << (result.feasible ? "" : ", but with a violation of " + cairn::number_text(result.violation))
              << "\nevaluations  " << result.evaluations << "\nfailures     " << failures << "\nseconds      "
              << cairn::number_text(result.seconds, 3) << "\nstop         " << result.stop << "\nbest\n"
              << best << '\n';
}

template <cairn::has_default_optimizer Space>
void optimize(const Space& space, const settings& asked) {
    cairn::command program{asked.words, asked.program};
    const auto goal = asked.maximize ? cairn::direction::maximize : cairn::direction::minimize;
    std::int64_t failures = 0;
    auto run = cairn::make_run(
        goal, space, default_optimizer(space), asked.options, example::progress_line{},
        cairn::each_evaluation{[&](const auto& event) { failures += event.score.failed() ? 1 : 0; }});
    if (!asked.history.empty())
        run.watch(example::input_history{cairn::csv_history{asked.history, cairn::history_rows::evaluations},
                                         &asked.variables});
    const auto result =
        run.finish([&](const auto& x) { return program(example::input_for(x, asked.variables)); });
    if (std::isnan(result.fitness)) throw cairn::command_error{"no evaluation succeeded"};
    announce<cairn::solution_of<Space>>(result, failures, asked);
    if (result.stop != cairn::stop_reason::outage) return;
    const std::string& cause = program.last_failure().cause;
    throw cairn::command_error{
        "the program has stopped working, even on a solution for which it worked" +
        (cause.empty() ? "" : ": " + cause) +
        (asked.options.journal.empty() ? "" : "\nOnce it works, run this again to resume.")};
}

void choose_and_optimize(const settings& asked) {
    const example::variables& wanted = asked.variables;
    if (wanted.kinds() > 1 || wanted.permutation > 0) return optimize(mixture_of(wanted), asked);
    if (wanted.bits > 0) return optimize(cairn::bits{wanted.bits}, asked);
    if (!wanted.categories.empty()) return optimize(cairn::categories{wanted.categories}, asked);
    if (!wanted.integers.empty()) return optimize(example::box_of<int>(wanted.integers), asked);
    optimize(example::box_of<double>(wanted.reals), asked);
}

} // namespace

int main(int argc, char** argv) {
    settings asked;
    asked.program.on_failure = log_failure;
    CLI::App app{
        "Optimizes a program that reads a solution from standard input and prints a number, as in\n"
        "  command --minimize --reals 2x-5:5 --evaluations 100 -- awk '{ print ($1 - 1)^2 + $2^2 }'"};
    example::passes_on(app.add_option("program", asked.words, "After --, the program and its arguments"),
                       example::files_named_in)
        ->required();
    auto* goal = app.add_option_group("Goal");
    goal->add_flag("--maximize", asked.maximize, "Look for the highest value");
    goal->add_flag("--minimize")->description("Look for the lowest");
    goal->require_option(1);
    asked.variables.add_options(app);
    app.add_flag("--constrained", asked.program.constrained,
                 "The program prints a violation after the value");
    app.add_flag_function(
        "--noisy,!--no-noise", [&](std::int64_t said) { asked.options.noisy = said > 0; },
        "Whether one solution may get two values; a few repeated calls decide if left out");
    app.add_option("--timeout", asked.program.timeout, "Seconds for each evaluation");
    example::add_budget_options(app, asked.options);
    example::add_run_options(app, asked.options);
    app.add_option("--label", asked.options.journal_label,
                   "Names the function in the journal; the program and its arguments if left out")
        ->type_name("LABEL");
    example::writes(app.add_option("--history", asked.history, "Write every evaluation to this CSV file"));
    example::add_json_flag(app, asked.json);

    return example::run_main(app, argc, argv, [&] {
        if (!asked.options.journal.empty() && asked.options.journal_label.empty())
            asked.options.journal_label =
                cairn::solution_text(asked.words) + (asked.program.constrained ? " (constrained)" : "");
        choose_and_optimize(asked);
    });
}
