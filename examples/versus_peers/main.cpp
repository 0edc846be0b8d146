// Measures the default optimizer for bits, and prints it beside other people's.

#include "support/command_line.hpp"
#include "support/table_json.hpp"
#include "versus_peers/comparison.hpp"
#include "versus_peers/limits.hpp"

#include <iostream>
#include <string>

namespace {

struct request {
    std::string folder;
    std::string study = "peers";
    std::string only;
    std::string report;
    bool json = false;
    versus::protocol rules;
};

cairn::text_table study(const request& asked, versus::size_charts& charts) {
    const auto data = versus::benchmark_data::read(asked.folder);
    if (asked.study == "large") return versus::solve_large(asked.rules);
    if (asked.study == "noisy") return versus::solve_noisy(asked.rules);
    if (asked.study == "long") return versus::run_long(asked.rules);
    if (asked.study == "threads") return versus::time_threads(asked.rules);
    if (asked.study == "cuts") return versus::solve_cuts(data, asked.rules);
    auto rows = versus::benchmark_rows();
    std::erase_if(rows, [&](const versus::benchmark_row& row) {
        return asked.only == "headline" ? !row.headline : !row.name().starts_with(asked.only);
    });
    if (asked.study == "early") return versus::compare_early(data, asked.rules, rows);
    return versus::compare_with_peers(data, asked.rules, rows, charts);
}

void answer(const request& asked) {
    versus::size_charts charts;
    const cairn::text_table table = study(asked, charts);
    cairn::require(table.size() > 1,
                   "nothing to measure: check --only, and give a folder for the problems that need files");
    example::print(table, asked.json);
    if (asked.report.empty()) return;
    cairn::html_page page{"cairn beside its peers"};
    page.table(table);
    charts.draw_on(page);
    page.save(asked.report);
}

} // namespace

int main(int argc, char** argv) {
    request asked;
    CLI::App app{"Measures the default optimizer for bits, and prints it beside other people's."};
    app.option_defaults()->always_capture_default();
    example::reads(
        app.add_option("folder", asked.folder, "Holds peers.csv, optima.csv and the instances that it lists"),
        versus::benchmark_data::files_in);
    app.add_option("--study", asked.study, "What to measure")
        ->check(CLI::IsMember({"peers", "early", "large", "noisy", "long", "threads", "cuts"}));
    app.add_option("--only", asked.only, "The problems whose names start so, or headline")->type_name("NAME");
    app.add_option("--optimizer", asked.rules.optimizer, "For the studies peers, early and large")
        ->check(CLI::IsMember({"default", "frugal", "pyramid", "dsmga2", "hill_climber"}));
    app.add_option("--runs", asked.rules.runs, "Runs for each figure")->check(CLI::Range(1, 10'000));
    app.add_option("--evaluations", asked.rules.evaluations, "The budget of each run");
    app.add_option("--batch", asked.rules.batch, "How many candidates are out at once");
    example::add_seed_option(app, asked.rules.seed);
    example::add_report_option(app, asked.report, "the table and the charts");
    example::add_json_flag(app, asked.json);
    return example::run_main(app, argc, argv, [&] { answer(asked); });
}
