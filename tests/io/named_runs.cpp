#include "support/catch.hpp"
#include "support/scratch.hpp"

#include <cairn/encodings/parameters.hpp>
#include <cairn/io/csv_history.hpp>
#include <cairn/io/read_journal.hpp>
#include <cairn/optimize.hpp>

#include <cmath>
#include <functional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace named_runs {

using cairn::configuration;
using cairn::parameter;
using cairn::parameters;
using cairn::value_of;
using function = std::function<double(const configuration&)>;

parameters models(double most_cost = 1000) {
    return parameters{{parameter::choice("kernel", {"linear", "rbf", "poly"}),
                       parameter::real("cost", 1e-3, most_cost).on_log_scale(),
                       parameter::integer("degree", 2, 9).when(value_of("kernel") == "poly")},
                      {value_of("degree") > 3 && value_of("cost") > 10}};
}

/// It falls toward what is forbidden. The least that is allowed is ln 2, at degree 6 and cost 10.
double loss(const configuration& x) {
    const double degree = x.is_active("degree") ? x.real("degree") : 0;
    if (degree > 3 && x.real("cost") > 10) throw std::logic_error{"forbidden"};
    return std::abs(degree - 6) + std::abs(std::log(x.real("cost") / 20));
}

TEST_CASE("the default finds the best allowed configuration, the same on any number of threads") {
    const auto on = [](int threads) {
        return cairn::minimize(models(), function{loss},
                               {.max_evaluations = 1000, .threads = threads, .batch = 4});
    };
    const auto alone = on(1);
    CHECK(alone.best.integer("degree") == 6);
    CHECK(alone.fitness == Approx(std::log(2)).margin(0.02));
    CHECK(on(3).best == alone.best);
}

TEST_CASE("a run with no budget ends when it has seen all of a finite space") {
    const auto letter = parameter::choice("a", {"x", "y", "z"});
    const std::vector<std::pair<parameters, std::size_t>> spaces{
        {parameters{parameter::constant("a", 1)}, 1},
        {parameters{{letter, parameter::choice("b", {"x", "y"})}, {value_of("a") == value_of("b")}}, 4},
        {parameters{letter, parameter::integer("n", 1, 20).on_log_scale().when(value_of("a") == "x")}, 22}};
    for (const auto& [space, count] : spaces) {
        std::multiset<std::string> seen;
        const function length = [&](const configuration& x) {
            return static_cast<double>(seen.insert(cairn::solution_text(x))->size());
        };
        cairn::minimize(space, length, {.noisy = false});
        CHECK(seen.size() == count);
        CHECK(std::set(seen.begin(), seen.end()).size() == count);
    }
}

TEST_CASE("a journal keeps configurations by name, and only for their own space") {
    const scratch_folder folder;
    const cairn::options settings{.max_evaluations = 25, .journal = folder / "journal"};
    const auto first = cairn::minimize(models(), function{loss}, settings);
    int calls = 0;
    const function counted = [&](const configuration& x) { return ++calls, loss(x); };
    CHECK(cairn::minimize(models(), counted, settings).best == first.best);
    CHECK(calls <= 2);
    const auto records = cairn::read_journal<configuration>(settings.journal);
    REQUIRE(records.size() == 25);
    for (const auto& record : records) CHECK(loss(record.solution) == record.outcome.value);
    CHECK_THROWS_WITH(cairn::minimize(models(999), counted, settings), mentions("space"));

    const cairn::starting_from<configuration> starts{{records[0].solution, first.best}};
    CHECK(cairn::minimize(models(2000), counted, {.max_evaluations = 10}, starts).fitness <= first.fitness);
}

TEST_CASE("a history has a column for each named parameter") {
    const parameters space{parameter::choice("flag, or not", {"=1+1"}), parameter::real("cost", -1, -1),
                           parameter::integer("off", 1, 2).when(value_of("cost") > -1)};
    const scratch_folder folder;
    cairn::csv_history history{folder / "history.csv"};
    using solution = std::tuple<configuration, std::vector<int>>;
    const cairn::individual<solution> x{{space.defaults(), {7}}, {1}};
    history.on_evaluation<solution>({x.solution, x.score, true, x, {}});
    CHECK_THAT(contents_of(folder / "history.csv"), mentions(",solution,\"flag, or not\",x.cost,off,x3\n") &&
                                                        mentions(" cost=-1 | 7\",\"'=1+1\",-1,,7\n"));
}

} // namespace named_runs
