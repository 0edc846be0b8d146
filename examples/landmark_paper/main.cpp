// Repeats the experiments of the landmark paper, and then tests the same idea by the honest protocol.
#include "accuracy_tables.hpp"
#include "long_runs.hpp"
#include "support/command_line.hpp"

#include <cairn/io/aslib_writer.hpp>
#include <cairn/io/selection_report.hpp>
#include <cairn/recommend/landmark_scenario.hpp>
#include <cairn/recommend/recommender.hpp>

namespace {

struct experiment {
    std::string folder;
    std::size_t training = 108;
    std::size_t unseen = 20;
    std::size_t runs = 5;
    std::size_t repeats = 10;
    std::int64_t iterations = 1000;
    double schedules = 100'000;
    std::optional<double> seconds;
    double honest_schedules = 5000;
    std::uint64_t seed = 1;
    std::int64_t threads = example::all_cores();
    std::string report = "landmark_paper.html";
    std::string aslib;
    example::write_up out;

    cairn::limits longest(double times) const {
        return seconds ? cairn::limits{.seconds = times * *seconds}
                       : cairn::limits{.cost = times * schedules};
    }

    std::string longest_text(double times) const {
        return cairn::number_text(times * seconds.value_or(schedules)) + (seconds ? " s" : " schedules");
    }

    void paper_protocol(std::span<const example::project_instance> projects) {
        out.paragraph("The paper's protocol: each feature is a mean of " + std::to_string(runs) +
                      " runs, and " + longest_text(1) +
                      " stand for its 60 s. The known makespan is the best that any run found.");
        const std::vector<cairn::limits> stops{
            {.feasible = 100}, {.feasible = 600}, {.generations = iterations}, longest(1)};
        const std::vector<std::string> names{"100 feasible", "600 feasible",
                                             std::to_string(iterations) + " iterations", longest_text(1)};
        const auto landmarks = example::run_all(projects, stops, runs, seed, threads);
        const auto long_runs = example::run_all(projects.last(unseen), {longest(3)}, runs, ~seed, threads);
        std::vector<double> known(projects.size(), cairn::missing);
        example::note_best(known, landmarks);
        example::note_best(std::span{known}.last(unseen), long_runs);

        std::vector<cairn::dataset> by_budget, by_feature;
        for (const auto& at_stop : landmarks) {
            const auto deviation = example::deviations(at_stop, known);
            by_budget.push_back(example::labelled(deviation, deviation));
        }
        for (std::size_t feature = 0; feature < 5; ++feature) {
            const auto measure = [&](std::size_t, const cairn::trajectory& run) {
                return trajectory_features(run)[feature];
            };
            by_feature.push_back(example::labelled(example::mean_over_repeats(landmarks.back(), measure),
                                                   by_budget.back().features));
        }
        for (std::size_t row = 0; row < projects.size(); ++row)
            out.figures["longest_landmarks"].push_back(
                {{"project", projects[row].name},
                 {"deviations", cairn::row_of(by_budget.back().features, row)}});
        const example::accuracy_tables tables{&out, training, {.repeats = repeats, .seed = seed}, threads};
        tables.table_1(by_budget, names);
        tables.table_2(by_feature);
        tables.table_3(by_budget, names);

        out.heading("Table 4. Choices of the forest + differences, and deviations after " + longest_text(3));
        const auto forest =
            cairn::with_differences{cairn::random_forest{}}.fit(tables.part(by_budget.back(), false), seed);
        std::vector<int> choices(unseen);
        for (std::size_t row = 0; row < unseen; ++row)
            choices[row] = classify(forest, cairn::row_of(by_budget.back().features, training + row));
        table_4(out, projects.last(unseen), choices,
                example::deviations(long_runs[0], std::span{known}.last(unseen)));
        out.paragraph("In Tables 1 and 3 the label is the smallest of the four features, so a learner has "
                      "only to find a minimum.");
    }

    void honest_protocol(std::span<const example::project_instance> projects) {
        out.heading("The honest protocol, on the same projects");
        out.paragraph("Features need no known makespan, costs come from separate runs of " +
                      cairn::number_text(honest_schedules) +
                      " schedules, the landmarks are paid out of that budget, and projects of one recipe "
                      "stay in one fold.");
        const auto members = example::paper_portfolio();
        const auto table = cairn::collect(members, projects,
                                          {.budget = {.cost = honest_schedules},
                                           .full_runs = static_cast<std::int64_t>(runs),
                                           .seed = seed,
                                           .threads = threads,
                                           .progress = example::show_collection,
                                           .noisy = false});
        const auto recommender = cairn::train(members, cairn::random_forest{}, table, {.seed = seed});
        const cairn::selection_report found{cairn::evaluate(table, cairn::random_forest{}, {.seed = seed}),
                                            members.names(), table.feature_names(),
                                            recommender.trained().importance(table.features()),
                                            "% over the best found"};
        if (!out.json) example::print(cost_summary(found));
        add_report(out.page, found);
        const std::string single_best = members.names()[recommender.trained().single_best()];
        out.paragraph(
            recommender.helps()
                ? "Trained on all the projects, the recommender chooses, since validation shows a gain "
                  "over " +
                      single_best + '.'
                : "Trained on all the projects, the recommender finds no gain in choosing, and runs " +
                      single_best + " with no landmarks.");
        out.figures["honest"] = {
            {"single_best", found.score.single_best}, {"virtual_best", found.score.virtual_best},
            {"recommender", found.score.recommender}, {"best_landmark", found.score.best_landmark},
            {"gap_closed", found.score.gap_closed()}, {"helps", recommender.helps()}};
        if (!aslib.empty()) write_scenario(aslib, to_scenario(table, "MRCPSP-landmarks"));
    }

    void run() {
        const auto projects = folder.empty() ? example::generate_projects(training + unseen, seed)
                                             : example::read_projects(folder, training + unseen, seed);
        out.paragraph(std::to_string(training) + " + " + std::to_string(unseen) +
                      (folder.empty() ? " generated projects." : " projects from " + folder + '.'));
        paper_protocol(projects);
        honest_protocol(projects);
        out.page.save(report);
        if (out.json)
            example::print_json(out.figures);
        else
            std::cout << "\nFigures 2 to 4 are in " << std::filesystem::absolute(report).string() << '\n';
    }
};

} // namespace

int main(int argc, char** argv) {
    experiment plan;
    CLI::App app{"Reproduces Cui, Lyu and Xu (2021) on recommending a metaheuristic from landmarks"};
    // First, so that the options below can override it.
    app.add_flag_callback(
        "--quick",
        [&] {
            plan.runs = plan.repeats = 3;
            plan.iterations = 100;
            plan.schedules = 8000;
            plan.honest_schedules = 3000;
        },
        "Shorter runs and fewer repeats, to end within a minute");
    app.option_defaults()->always_capture_default();
    example::reads(
        app.add_option("FOLDER", plan.folder, "PSPLIB projects, such as j30mm; left out, they are generated"),
        example::projects_in)
        ->check(CLI::ExistingDirectory);
    app.add_option("--instances", plan.training, "Projects to train on")->check(CLI::Range(10, 100'000));
    app.add_option("--unseen", plan.unseen, "Projects for Tables 3 and 4")->check(CLI::Range(1, 100'000));
    app.add_option("--runs", plan.runs, "Runs that each landmark is the mean of")->check(CLI::Range(1, 1000));
    app.add_option("--repeats", plan.repeats, "Repeats of the cross-validation")->check(CLI::Range(1, 1000));
    app.add_option("--iterations", plan.iterations, "The third landmark budget")
        ->check(CLI::Range(1, 1'000'000'000));
    auto* schedules = app.add_option("--schedules", plan.schedules,
                                     "What stands for the paper's 60 s; Table 4 gets three times as many")
                          ->check(CLI::Range(1.0, 1e12));
    app.add_option("--seconds", plan.seconds, "Use the clock instead: the paper has 60")
        ->check(CLI::Range(1e-3, 1e6))
        ->excludes(schedules);
    app.add_option("--honest-schedules", plan.honest_schedules, "The budget under the honest protocol")
        ->check(CLI::Range(100.0, 1e12));
    example::add_seed_option(app, plan.seed);
    example::add_threads_option(app, plan.threads, "runs");
    example::add_report_option(app, plan.report, "the tables and figures");
    example::writes_folder(
        app.add_option("--aslib", plan.aslib,
                       "Write the honest protocol's runs to this folder, as an ASlib scenario"),
        example::scenario_files);
    example::add_json_flag(app, plan.out.json);
    return example::run_main(app, argc, argv, [&] { plan.run(); });
}
