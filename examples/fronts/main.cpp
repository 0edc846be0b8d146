// Measures the default optimizer for several objectives, and NSGA-II beside it.

#include "fronts/bit_problems.hpp"
#include "fronts/landscapes.hpp"
#include "fronts/order_problems.hpp"
#include "fronts/real_problems.hpp"
#include "support/command_line.hpp"
#include "support/decimals.hpp"
#include "support/table_json.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace {

struct request {
    std::string study;
    std::string folder;
    std::string only;
    std::vector<std::int64_t> budgets;
    int runs = 5;
    std::uint64_t seed = 1;
    bool json = false;
};

/// The runs on one instance, by optimizer and budget.
using records = std::array<std::vector<fronts::run_record>, 2>;

double median(std::vector<double> numbers) {
    std::sort(numbers.begin(), numbers.end());
    return numbers[(numbers.size() - 1) / 2] / 2 + numbers[numbers.size() / 2] / 2;
}

/// Where the front is not known, all that these runs have found stands for it.
records run_on(fronts::problem& instance, const request& asked, std::uint64_t seed) {
    records made;
    fronts::points all;
    for (const bool by_nsga2 : {false, true})
        for (const std::int64_t budget : asked.budgets) {
            const auto& record = made[by_nsga2].emplace_back(
                instance.solve(by_nsga2, {.seed = seed, .max_evaluations = budget}));
            all.insert(all.end(), record.front.begin(), record.front.end());
        }
    if (instance.known.reference.empty()) instance.known = fronts::yardstick::of(all);
    return made;
}

void add_rows(const fronts::family& kind, const request& asked, cairn::text_table& rows) {
    const std::size_t budgets = asked.budgets.size();
    std::vector<std::vector<double>> cells(2 * (budgets + 1));
    for (std::uint64_t seed = asked.seed; seed < asked.seed + asked.runs; ++seed) {
        fronts::problem instance = kind.make(seed);
        const records made = run_on(instance, asked, seed);
        auto cell = cells.begin();
        for (const auto& by_budget : made) {
            for (const fronts::run_record& record : by_budget)
                cell++->push_back(instance.known.share(record.front));
            const fronts::run_record& last = by_budget.back();
            const bool is_whole = last.front.size() == instance.exact.size() && cell[-1].back() > 1 - 1e-12;
            cell++->push_back(is_whole ? static_cast<double>(last.last_gain) : HUGE_VAL);
        }
    }
    auto cell = cells.begin();
    for (const char* optimizer : {" default", " nsga2"}) {
        std::vector<std::string>& row = rows.emplace_back(1, kind.name + optimizer);
        while (row.size() <= budgets) row.push_back(example::fixed(median(*cell++), 4));
        const double to_whole = median(*cell++);
        row.push_back(std::isinf(to_whole) ? "-" : cairn::number_text(to_whole));
    }
}

std::pair<std::vector<fronts::family>, std::vector<std::int64_t>> families_and_budgets(const request& asked) {
    if (asked.study == "bits") return {fronts::bit_families(), {1000, 10'000, 100'000}};
    if (asked.study == "reals") return {fronts::real_families(), {500, 2000, 20'000}};
    if (asked.study == "orders") return {fronts::order_families(), {1000, 10'000, 100'000}};
    cairn::require(!asked.folder.empty(), "landscapes needs the folder that holds them");
    return {fronts::landscape_families(asked.folder), {100, 300}};
}

cairn::text_table study(request asked) {
    const auto [families, budgets] = families_and_budgets(asked);
    if (asked.budgets.empty()) asked.budgets = budgets;
    cairn::text_table rows{{"share of the hypervolume after"}};
    for (const std::int64_t budget : asked.budgets) rows[0].push_back(std::to_string(budget));
    rows[0].emplace_back("whole front at");
    for (const fronts::family& kind : families)
        if (kind.name.starts_with(asked.only)) add_rows(kind, asked, rows);
    cairn::require(rows.size() > 1, "the study has no problem whose name begins with \"" + asked.only + '"');
    return rows;
}

} // namespace

int main(int argc, char** argv) {
    request asked;
    CLI::App app{"Measures the default optimizer for several objectives, and NSGA-II beside it."};
    app.add_option("study", asked.study, "What to measure")
        ->required()
        ->check(CLI::IsMember({"bits", "reals", "orders", "landscapes"}));
    example::reads(
        app.add_option("folder", asked.folder, "Holds index.csv, and the landscapes that it lists"));
    app.add_option("--only", asked.only, "The problems whose names begin so")->type_name("NAME");
    app.add_option("--runs", asked.runs, "Runs for each median; 5 if left out")->check(CLI::Range(1, 10'000));
    app.add_option("--evaluations", asked.budgets, "The budgets")->delimiter(',');
    example::add_seed_option(app, asked.seed);
    example::add_json_flag(app, asked.json);
    return example::run_main(app, argc, argv, [&] { example::print(study(asked), asked.json); });
}
