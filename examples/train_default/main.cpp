// Trains the rules by which the default optimizers share their budget, and tests them on families of problems
// that were left out of training.
#include "header_text.hpp"
#include "kinds.hpp"
#include "scoring.hpp"
#include "support/command_line.hpp"
#include "support/json.hpp"
#include "support/printing.hpp"

#include <cairn/io/detail/write_file.hpp>

#include <algorithm>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

namespace {

using example::mean_of;
using example::numbers;
using example::two_places;

struct training {
    example::study_settings settings{.threads = example::all_cores()};
    std::string only, header_file;
    bool json = false;

    example::json figures;

    /// Returns the lines of the rules, each of which also gets the conditions `within`.
    template <cairn::encoding Space>
    std::string train(const std::string& name, example::encoding_kind<Space> kind,
                      const std::vector<cairn::rule_condition>& within = {}) {
        if (!only.empty() && only != name) return {};
        const example::study_result found = example::study<Space>{std::move(kind), settings}.conduct();
        const auto single =
            std::ranges::min(found.rivals, {}, [](const auto& rival) { return mean_of(rival.costs); });
        const auto gap_closed = [&](const numbers& costs, bool by_other_runs) {
            const double best = mean_of(example::virtual_best(found.rivals, settings.runs, by_other_runs));
            return cairn::selection_score{mean_of(single.costs), best}.gap_closed_by(mean_of(costs));
        };
        const bool learned = mean_of(found.by_learned) < mean_of(found.by_simple);
        std::string text = example::rules_text(
            learned ? found.learned : found.simple, within,
            name + (learned ? "" : ": on families left out, learned conditions did no better than one rule"));
        figures[name] = {{"single_best", single.name},
                         {"gap_closed", gap_closed(found.by_learned, false)},
                         {"one_rule_gap_closed", gap_closed(found.by_simple, false)}};
        if (json) return text;
        std::cout << "On " << name << ", the mean cost beyond the best optimizer for each problem:\n";
        example::print(example::table_of(found, settings.runs));
        std::cout << "The single best is " << single.name << ".\n";
        for (const bool by_other_runs : {false, true})
            std::cout << (by_other_runs ? "With each problem's best named by its other runs, learned"
                                        : "Learned")
                      << " rules close " << two_places(gap_closed(found.by_learned, by_other_runs))
                      << " of the gap, and one rule "
                      << two_places(gap_closed(found.by_simple, by_other_runs)) << ".\n";
        std::cout << '\n' << text << '\n' << std::flush;
        return text;
    }

    void run() {
        const std::string constrained =
            train("constraints", example::constrained_bits(), {{.feature = "constraints", .above = 0}});
        std::string functions = example::function_text("trained_discrete_rules",
                                                       constrained + train("bits", example::free_bits()));
        functions +=
            example::function_text("trained_order_rules", train("permutations", example::permutations()));
        functions += example::function_text("trained_real_rules", train("reals", example::real_numbers()));
        if (!header_file.empty()) cairn::detail::write_file(header_file, example::header_text(functions));
        if (json) example::print_json(figures);
    }
};

} // namespace

int main(int argc, char** argv) {
    training asked;
    CLI::App app{"Trains the rules of the default optimizers, and tests them on families that were left out"};
    app.option_defaults()->always_capture_default();
    app.add_option("--problems", asked.settings.problems, "How many to generate of each family")
        ->check(CLI::Range(1, 1000));
    app.add_option("--runs", asked.settings.runs, "Of each optimizer on each problem")
        ->check(CLI::Range(2, 100));
    app.add_option("--evaluations", asked.settings.most_evaluations, "The largest budget of a run")
        ->check(CLI::Range(300, 10'000'000));
    auto* only = app.add_option("--only", asked.only, "One kind of problem")
                     ->check(CLI::IsMember({"bits", "constraints", "permutations", "reals"}));
    example::writes(app.add_option("--header", asked.header_file, "Write the rules to this C++ file"))
        ->excludes(only);
    example::add_seed_option(app, asked.settings.seed);
    example::add_threads_option(app, asked.settings.threads, "runs");
    example::add_json_flag(app, asked.json);
    return example::run_main(app, argc, argv, [&] { asked.run(); });
}
