#pragma once

#include "landscape.hpp"
#include "real_functions.hpp"

#include <cairn/io/charts/html_page.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/bayesian_optimization.hpp>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <iomanip>
#include <optional>
#include <sstream>
#include <stop_token>
#include <string>
#include <vector>

namespace small_budgets {

struct protocol {
    int runs = 100;
    std::uint64_t seed = 0;
    std::optional<std::int64_t> threads{};
    std::vector<std::int64_t> budgets{50, 100, 200, 500};

    cairn::options options_for(int run, std::int64_t budget) const {
        return {.seed = seed + run, .max_evaluations = budget, .threads = threads};
    }
};

inline std::string figure(double value, int digits = 3) {
    std::ostringstream text;
    text << std::setprecision(digits) << value;
    return text.str();
}

/// A run that has met the optimum can gain no more, so it is cut short.
inline double mean_log_rank(const landscape& table, std::int64_t budget, const protocol& rules) {
    double optimum = -HUGE_VAL, sum = 0;
    for (const double value : table.values) optimum = std::fmax(optimum, value);
    for (int run = 0; run < rules.runs; ++run) {
        cairn::options settings = rules.options_for(run, budget);
        const relabelled function{table, cairn::scramble(*settings.seed)};
        std::stop_source solved;
        settings.stop_token = solved.get_token();
        const auto watched = [&](const cairn::configuration& x) {
            const double value = function(x);
            if (value == optimum) solved.request_stop();
            return value;
        };
        sum += std::log(table.rank_of(cairn::maximize(function.space(), watched, settings).fitness));
    }
    return sum / rules.runs;
}

/// The rank of the answer among a table's rows, as a geometric mean.
inline cairn::text_table rank_on_landscapes(const std::vector<landscape>& tables, const protocol& rules) {
    cairn::text_table rows{{"landscape"}};
    for (const landscape& table : tables) rows.push_back({table.name});
    rows.push_back({"geometric mean"});
    for (const std::int64_t budget : rules.budgets) {
        rows.front().push_back(std::to_string(budget));
        double sum = 0;
        for (std::size_t index = 0; index < tables.size(); ++index) {
            const double logarithm = mean_log_rank(tables[index], budget, rules);
            rows[index + 1].push_back(figure(std::exp(logarithm)));
            sum += logarithm;
        }
        rows.back().push_back(figure(std::exp(sum / static_cast<double>(tables.size()))));
    }
    return rows;
}

struct real_problem {
    std::string name;
    cairn::reals space;
    double (*function)(const point&);
    std::int64_t budget;
    double deviation = 0;
};

/// The median true value of the answer, where the optimizer sees `as_printed` of each value.
inline double median_value(const real_problem& problem, const std::function<double(double)>& as_printed,
                           protocol rules) {
    std::vector<double> values;
    // The noise comes from one stream, which only one thread may draw from.
    if (problem.deviation > 0) rules.threads.reset();
    for (int run = 0; run < rules.runs; ++run) {
        const cairn::options settings = rules.options_for(run, problem.budget);
        cairn::random_engine chance{cairn::scramble(*settings.seed)};
        const auto seen = [&](const point& x) {
            return as_printed(problem.function(x) +
                              (problem.deviation > 0 ? problem.deviation * chance.normal() : 0));
        };
        values.push_back(problem.function(cairn::minimize(problem.space, seen, settings).best));
    }
    std::ranges::sort(values);
    return values[values.size() / 2];
}

inline cairn::text_table minimize_reals(const protocol& rules) {
    const cairn::reals wide(10, -32.768, 32.768), narrow(10, -5, 5);
    const std::vector<real_problem> problems{{"Branin", cairn::reals({{-5, 10}, {0, 15}}), branin, 50},
                                             {"Hartmann 6", cairn::reals(6, 0, 1), hartmann, 100},
                                             {"Ackley 10", wide, ackley, 100},
                                             {"Ackley 10", wide, ackley, 300},
                                             {"sphere 10, noise 0.01", narrow, sphere, 300, 0.01},
                                             {"sphere 10, noise 1", narrow, sphere, 1000, 1}};
    const std::vector<std::function<double(double)>> printings{
        std::identity{}, [](double value) { return std::round(value * 1e4) / 1e4; },
        [](double value) { return std::stod(figure(value, 6)); }};
    cairn::text_table rows{{"function", "evaluations", "exact", "four decimals", "six digits"}};
    for (const real_problem& problem : problems) {
        rows.push_back({problem.name, std::to_string(problem.budget)});
        for (const auto& as_printed : printings)
            rows.back().push_back(figure(median_value(problem, as_printed, rules), 4));
    }
    return rows;
}

/// Milliseconds for each of the last tenth of the proposals, on a function that takes no time and has no
/// smooth optimum.
template <cairn::keyed_encoding Space>
std::vector<std::string> time_row(const std::string& name, const Space& space, const protocol& rules) {
    const auto rugged = [](const cairn::solution_of<Space>& x) { return ackley(point(x.begin(), x.end())); };
    std::vector<std::string> cells{name};
    for (const std::int64_t budget : rules.budgets) {
        const std::int64_t timed = std::max<std::int64_t>(budget / 10, 1);
        double seconds = 0;
        for (int run = 0; run < rules.runs; ++run) {
            cairn::run search{cairn::direction::minimize, space, cairn::bayesian_optimization{},
                              rules.options_for(run, budget)};
            search.advance(rugged, {.evaluations = budget - timed});
            seconds -= search.spent().seconds;
            seconds += search.finish(rugged).seconds;
        }
        cells.push_back(figure(1000 * seconds / static_cast<double>(timed * rules.runs), 2));
    }
    return cells;
}

inline cairn::text_table time_proposals(const protocol& rules) {
    cairn::text_table rows{{"ms for a proposal after"}};
    for (const std::int64_t budget : rules.budgets) rows.front().push_back(std::to_string(budget));
    rows.push_back(time_row("10 choices of 8", cairn::categories(std::vector(10, 8)), rules));
    rows.push_back(time_row("10 reals", cairn::reals(10, -32.768, 32.768), rules));
    return rows;
}

} // namespace small_budgets
