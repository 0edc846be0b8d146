// Measures the default optimizer where the budget is a few hundred evaluations.

#include "small_budgets/studies.hpp"
#include "support/command_line.hpp"
#include "support/table_json.hpp"

#include <string>

namespace {

struct request {
    std::string study;
    std::string folder;
    bool json = false;
    small_budgets::protocol rules;
};

cairn::text_table study(const request& asked) {
    if (asked.study == "reals") return small_budgets::minimize_reals(asked.rules);
    if (asked.study == "time") return small_budgets::time_proposals(asked.rules);
    cairn::require(!asked.folder.empty(), "landscapes needs the folder that holds them");
    return small_budgets::rank_on_landscapes(small_budgets::read_landscapes(asked.folder), asked.rules);
}

} // namespace

int main(int argc, char** argv) {
    request asked;
    CLI::App app{"Measures the default optimizer where the budget is a few hundred evaluations."};
    app.option_defaults()->always_capture_default();
    app.add_option("study", asked.study, "What to measure")
        ->required()
        ->check(CLI::IsMember({"landscapes", "reals", "time"}));
    example::reads(
        app.add_option("folder", asked.folder, "Holds index.csv, and the landscapes that it lists"));
    app.add_option("--runs", asked.rules.runs, "Runs for each figure")->check(CLI::Range(1, 10'000));
    app.add_option("--evaluations", asked.rules.budgets, "The budgets, for landscapes and time")
        ->delimiter(',');
    example::add_threads_option(app, asked.rules.threads, "evaluations");
    example::add_seed_option(app, asked.rules.seed);
    example::add_json_flag(app, asked.json);
    return example::run_main(app, argc, argv, [&] { example::print(study(asked), asked.json); });
}
