// Chooses algorithms on ASlib scenarios: recommend evaluate, train or predict.
#include "support/command_line.hpp"
#include "support/folder_files.hpp"
#include "support/json.hpp"
#include "support/printing.hpp"

#include <cairn/io/aslib_reader.hpp>
#include <cairn/io/saved_recommender.hpp>
#include <cairn/io/selection_report.hpp>

#include <thread>

namespace {

struct request {
    std::string scenario;
    std::string model;
    std::string features;
    std::string instance;
    std::string report;
    bool json = false;
    cairn::scenario_settings settings{.threads = example::all_cores()};
};

using trained_recommender = cairn::scenario_recommender<cairn::ranker_of<cairn::default_selector>>;
using example::json;

json schedule_json(const trained_recommender& trained) {
    json presolvers = json::array();
    for (const auto& [algorithm, seconds] : trained.schedule.presolvers)
        presolvers.push_back({{"algorithm", trained.optimizers[algorithm]}, {"seconds", seconds}});
    return {{"presolvers", presolvers}, {"reserve", trained.schedule.reserve}};
}

std::string schedule_text(const trained_recommender& trained) {
    std::string text;
    for (const auto& [algorithm, seconds] : trained.schedule.presolvers)
        text += (text.empty() ? "First run " : ", then ") + trained.optimizers[algorithm] + " for " +
                cairn::number_text(seconds) + " s";
    text += text.empty() ? "No pre-solver runs before the choice." : ", before the features and the choice.";
    if (trained.schedule.reserve > 0)
        text += " The runner-up gets the last " + cairn::number_text(trained.schedule.reserve) +
                " s before the cutoff.";
    if (!trained.helps)
        text += " Validation showed no gain from choosing, so the choice is always the single best.";
    return text;
}

cairn::selection_report report_on(const cairn::scenario& table, cairn::selection_score score) {
    return {.score = std::move(score),
            .optimizers = table.algorithms,
            .measure = table.runtime ? "PAR10" : table.measure,
            .maximize = table.maximize};
}

void save_report(const std::string& file, const cairn::scenario& table, cairn::selection_report report,
                 const trained_recommender& trained, const std::string& method) {
    report.feature_names = trained.feature_names;
    report.importance = trained.importance(table.features(table.used_features()));
    cairn::html_page page{"Choosing an algorithm on " + table.name};
    page.paragraph(std::to_string(table.instances.size()) + " instances, " + method +
                   ". Importance and the schedule are those of a recommender trained on all of them.");
    add_report(page, report);
    if (table.runtime) {
        page.heading("Schedule");
        page.paragraph(schedule_text(trained));
    }
    page.save(file);
}

json score_json(const cairn::scenario& table, const cairn::selection_report& report) {
    return {{"scenario", table.name},
            {"measure", report.measure},
            {"maximize", table.maximize},
            {"instances", table.instances.size()},
            {"algorithms", table.algorithms.size()},
            {"single_best", table.as_cost(report.score.single_best)},
            {"virtual_best", table.as_cost(report.score.virtual_best)},
            {"recommender", table.as_cost(report.score.recommender)},
            {"gap_closed", cairn::is_missing(report.score.gap_closed()) ? 0 : report.score.gap_closed()},
            {"accuracy", report.score.accuracy()}};
}

void print_score(const cairn::scenario& table, const cairn::selection_report& report,
                 const std::string& method) {
    std::cout << table.name << ": " << table.instances.size() << " instances, " << table.algorithms.size()
              << " algorithms, " << method << '\n';
    example::print(cost_summary(report));
}

void evaluate(const request& asked) {
    const cairn::scenario table = cairn::read_scenario(asked.scenario);
    const auto report = report_on(table, cairn::evaluate(table, cairn::default_selector{}, asked.settings));
    const std::string method =
        table.folds.empty() ? "tested on random folds"
                            : "tested on the scenario's " + std::to_string(table.folds.size()) + " folds";
    if (!asked.report.empty())
        save_report(asked.report, table, report,
                    cairn::train(table, cairn::default_selector{}, asked.settings), method);
    if (asked.json) return example::print_json(score_json(table, report));
    print_score(table, report, method);
}

void train(const request& asked) {
    const cairn::scenario table = cairn::read_scenario(asked.scenario);
    const auto trained = cairn::train(table, cairn::default_selector{}, asked.settings);
    cairn::save_recommender(asked.model, trained);
    const auto report = report_on(table, trained.validation);
    const std::string method =
        "validated on the folds that the schedule was fitted to (evaluate gives the unbiased score)";
    if (!asked.report.empty()) save_report(asked.report, table, report, trained, method);
    if (asked.json)
        return example::print_json({{"model", asked.model},
                                    {"helps", trained.helps},
                                    {"schedule", schedule_json(trained)},
                                    {"validation", score_json(table, report)}});
    print_score(table, report, method);
    if (table.runtime || !trained.helps) std::cout << schedule_text(trained) << '\n';
    std::cout << "Saved to " << asked.model << '\n';
}

json advice_json(const std::string& instance, const cairn::recommendation& advice) {
    json ranking = json::array(), features = json::array();
    for (const auto& entry : advice.ranking)
        ranking.push_back({{"algorithm", entry.name}, {"preference", entry.preference}});
    for (const auto& feature : advice.features)
        if (features.size() < 5)
            features.push_back(
                {{"name", feature.name}, {"value", feature.value}, {"influence", feature.influence}});
    return {{"instance", instance},    {"choice", advice.choice}, {"confidence", advice.confidence},
            {"reason", advice.reason}, {"ranking", ranking},      {"features", features}};
}

void predict(const request& asked) {
    const auto trained = cairn::load_scenario_recommender(asked.model);
    std::filesystem::path file = asked.features;
    if (is_directory(file)) file /= "feature_values.arff";
    const auto values =
        read_feature_values(cairn::arff_reader{cairn::text_reader::open(file)}, trained.feature_names);
    if (!asked.instance.empty() && std::ranges::count(values.instances, asked.instance) == 0)
        throw cairn::input_error{file.string(), "there is no instance " + cairn::excerpt(asked.instance)};

    json choices = json::array();
    for (std::size_t row = 0; row < values.rows.size(); ++row) {
        if (!asked.instance.empty() && values.instances[row] != asked.instance) continue;
        const auto advice = trained.recommend(values.rows[row]);
        if (asked.json)
            choices.push_back(advice_json(values.instances[row], advice));
        else
            std::cout << values.instances[row] << ": " << advice << '\n';
    }
    if (asked.json) return example::print_json({{"choices", choices}, {"schedule", schedule_json(trained)}});
    if (!trained.schedule.presolvers.empty() || trained.schedule.reserve > 0)
        std::cout << schedule_text(trained) << '\n';
}

void add_training_options(CLI::App& command, request& asked) {
    example::reads(command.add_option("SCENARIO", asked.scenario, "The folder of an ASlib scenario"),
                   example::scenario_files)
        ->required()
        ->check(CLI::ExistingDirectory);
    example::add_report_option(command, asked.report, "the costs and the features' importance");
    example::add_seed_option(command, asked.settings.seed);
    command
        .add_option("--presolving", asked.settings.schedule.presolving_share,
                    "The largest share of the cutoff for pre-solvers")
        ->capture_default_str();
    command
        .add_option("--reserve", asked.settings.schedule.reserve_share,
                    "The largest share of the cutoff for the runner-up")
        ->capture_default_str();
}

} // namespace

int main(int argc, char** argv) {
    request asked;
    CLI::App app{"Learns which algorithm suits an instance, from a table of runs in the ASlib format"};
    app.require_subcommand(1)->fallthrough();
    example::add_json_flag(app, asked.json);

    auto* evaluation = app.add_subcommand("evaluate", "Train and test on the scenario's folds");
    add_training_options(*evaluation, asked);
    example::add_threads_option(*evaluation, asked.settings.threads, "folds");

    auto* training = app.add_subcommand("train", "Train on the whole scenario, and save the recommender");
    add_training_options(*training, asked);
    example::writes(training->add_option("MODEL", asked.model, "The JSON file to write"))->required();

    auto* prediction = app.add_subcommand("predict", "Choose an algorithm for each instance");
    example::reads(prediction->add_option("MODEL", asked.model, "A file that train wrote"))->required();
    example::reads(
        prediction->add_option("FEATURES", asked.features, "A table like feature_values.arff, or its folder"),
        example::scenario_files)
        ->required();
    prediction->add_option("--instance", asked.instance, "Only for this instance")->type_name("NAME");

    return example::run_main(app, argc, argv, [&] {
        (*evaluation ? evaluate : *training ? train : predict)(asked);
    });
}
