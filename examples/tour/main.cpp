// The whole system in a minute: M-BOA on a deceptive function, the default and its choices, and then a
// recommender that is trained, tested on unseen instances, and let loose on a new one.
#include "fixed_choices.hpp"
#include "support/collection_line.hpp"
#include "support/command_line.hpp"
#include "support/json.hpp"
#include "support/printing.hpp"

#include <cairn/cairn.hpp>
#include <cairn/io/graph_drawing.hpp>
#include <cairn/io/selection_report.hpp>
#include <cairn/optimizers/hill_climber.hpp>
#include <cairn/optimizers/pyramid.hpp>
#include <cairn/optimizers/tabu_search.hpp>
#include <cairn/recommend/recommender.hpp>

#include <cmath>
#include <filesystem>
#include <sstream>
#include <system_error>
#include <vector>

namespace {

struct tour {
    std::size_t instances = 120;
    std::int64_t evaluations = 10'000;
    std::uint64_t seed = 1;
    std::int64_t threads = example::all_cores();
    std::string journal;
    std::string report_file = "tour.html";
    bool json = false;

    cairn::html_page page{"A tour of cairn"};
    example::json figures;

    void say(const std::string& text) const {
        if (!json) std::cout << text << '\n' << std::flush;
    }

    void step(const std::string& title) {
        say('\n' + title);
        page.heading(title);
    }

    void tell(const std::string& text) {
        say(text);
        page.paragraph(text);
    }

    void solve_a_trap() {
        step("1. M-BOA learns the structure of a deceptive function");
        const auto trap = cairn::trap(30);
        const cairn::options options{.seed = seed, .max_evaluations = 100'000, .target = trap.optimum()};
        const auto learned = cairn::maximize(trap.space(), trap, cairn::mboa{.population = 2000}, options);
        const auto unlinked = cairn::maximize(
            trap.space(), trap, cairn::eda{.model = cairn::univariate{}, .population = 2000}, options);
        const auto outcome = [](const auto& result) {
            return cairn::number_text(result.fitness) + " in " + std::to_string(result.evaluations) +
                   " evaluations.";
        };
        tell("In six traps of five bits, every small step leads away from the optimum, which is 30.");
        tell("With no links between the bits, a model reaches " + outcome(unlinked));
        tell("With a Bayesian network, M-BOA reaches " + outcome(learned));
        if (learned.model)
            page.figure(cairn::draw_graph(*learned.model, {.arrows = true, .first_number = 1}),
                        "M-BOA's last network. The traps are bits 1 to 5, 6 to 10, and so on.");
        figures["mboa"] = {{"fitness", learned.fitness}, {"evaluations", learned.evaluations}};
    }

    cairn::landmarks landmarks(const std::string& part) const {
        return {.budget = {.evaluations = evaluations},
                .seed = seed,
                .threads = threads,
                .journal = journal.empty() ? "" : journal + '/' + part,
                .progress = example::show_collection,
                .noisy = false};
    }

    void solve(const example::binary_instance& instance, const auto& method, const char* list) {
        const auto result = cairn::maximize(instance.space, instance.function, method,
                                            {.seed = seed, .max_evaluations = evaluations});
        std::ostringstream text;
        text << instance.group << ": " << result.recommendation << "\n  fitness " << result.fitness;
        if (instance.optimum) text << " of " << *instance.optimum;
        text << " after " << result.evaluations << " evaluations";
        if (const auto opening = result.recommendation.landmarks.evaluations; opening > 0)
            text << ", " << opening << " of them before the choice";
        say(text.str());
        page.code(text.str());
        figures[list].push_back({{"instance", instance.group},
                                 {"choice", result.recommendation.choice},
                                 {"fitness", result.fitness}});
    }

    void let_the_default_choose() {
        step("2. The default chooses its optimizers by the problem");
        for (const auto& instance : {example::instance_of("hiff", cairn::hiff(64), seed),
                                     example::instance_of("ditches", example::ditched_slope{100}, seed)})
            solve(instance, default_optimizer(instance.space), "default_choices");
        auto mix = example::binary_mix(instances / 4 + 1, true, seed);
        for (std::size_t more = 0; more <= instances / 36; ++more)
            mix.push_back(example::instance_of(
                "ditches", example::ditched_slope{80 + 20 * (more % 5), 2 + more % 3}, seed + more));
        tell("On " + std::to_string(mix.size()) +
             " deceptive, smooth and rugged problems it meets four fixed choices.");
        tell("A cost of 0 is the best solution that any run found, and 1 is a random solution.");
        const example::fixed_choices scored{mix, landmarks("default")};
        if (!json) example::print(scored.table());
        page.table(scored.table());
        const double closed = scored.score().gap_closed();
        tell("The best fixed choice is " + scored.single_best() + '.' +
             (std::isnan(closed)
                  ? ""
                  : " The default closes " + cairn::number_text(std::round(100 * closed) / 100) +
                        " of the gap from there to the best choice for each problem."));
        figures["default_gap_closed"] = closed;
    }

    auto train_a_recommender() {
        step("3. A recommender of your own learns to choose among any optimizers");
        const cairn::portfolio optimizers{
            cairn::hill_climber<>{}, cairn::tabu_search{}, cairn::pyramid<>{},
            cairn::named{"umda", cairn::eda{.model = cairn::univariate{}, .population = 200}}};
        tell("Four plain optimizers, without the default, run on " + std::to_string(instances) +
             " such problems, with " + std::to_string(evaluations) + " evaluations a run.");
        auto recommender =
            cairn::train(optimizers, example::binary_mix(instances, false, seed), landmarks("training"));

        auto testing = landmarks("unseen");
        testing.full_runs = 5; // the fewer, the more of the virtual best is luck
        const auto unseen =
            cairn::collect(optimizers, example::binary_mix(instances / 2, true, seed), testing);
        tell("It is tested on " + std::to_string(instances / 2) +
             " others, of other sizes, and pays a twentieth of its budget for landmarks.");
        const cairn::selection_report report{recommender.score_on(unseen), optimizers.names(),
                                             unseen.feature_names(),
                                             recommender.trained().importance(unseen.features())};
        if (!json) example::print(cost_summary(report));
        add_report(page, report);
        figures["gap_closed"] = report.score.gap_closed();
        figures["best_landmark_gap_closed"] = report.score.gap_closed_by(report.score.best_landmark);
        return recommender;
    }

    void solve_new_instances(const auto& recommender) {
        step("4. The recommender is an optimizer: it chooses, and solves");
        solve(example::instance_of("trap4", cairn::trap(36, 4), seed), recommender, "choices");
        solve(example::instance_of("nk", cairn::random_nk(151, 4, seed), seed), recommender, "choices");
    }

    void run() {
        solve_a_trap();
        let_the_default_choose();
        solve_new_instances(train_a_recommender());
        page.save(report_file);
        figures["report"] = std::filesystem::absolute(report_file).string();
        say("\nOpen the report: " + figures["report"].get<std::string>());
        if (json) example::print_json(figures);
    }
};

/// The folders of journals, and those journals that also have a name elsewhere.
std::vector<std::filesystem::path> journals_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files;
    for (const char* part : {"default", "training", "unseen"}) {
        files.push_back(folder / part);
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator{folder / part, absent})
            if (entry.is_symlink() || entry.hard_link_count() > 1) files.push_back(entry);
    }
    return files;
}

} // namespace

int main(int argc, char** argv) {
    tour shown;
    CLI::App app{"Shows M-BOA, the default and the recommender at work, and writes a report"};
    app.option_defaults()->always_capture_default();
    app.add_option("--instances", shown.instances, "How many to train on")->check(CLI::Range(6, 100'000));
    app.add_option("--evaluations", shown.evaluations, "The budget of each run")
        ->check(CLI::Range(100, 100'000'000));
    example::add_seed_option(app, shown.seed);
    example::add_threads_option(app, shown.threads, "runs");
    example::writes_folder(app.add_option("--journal", shown.journal,
                                          "Keep every evaluation in this folder, and resume from it"),
                           journals_in);
    example::add_report_option(app, shown.report_file, "the report");
    example::add_json_flag(app, shown.json);
    return example::run_main(app, argc, argv, [&] { shown.run(); });
}
