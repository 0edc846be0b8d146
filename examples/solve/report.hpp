#pragma once

#include "history.hpp"

#include <cairn/core/result.hpp>
#include <cairn/encodings/bit_string.hpp>
#include <cairn/io/charts/bar_chart.hpp>
#include <cairn/io/charts/html_page.hpp>
#include <cairn/io/charts/line_chart.hpp>
#include <cairn/io/graph_drawing.hpp>
#include <cairn/models/learned_function.hpp>
#include <cairn/models/network.hpp>

#include <cmath>
#include <optional>
#include <ranges>
#include <string>
#include <utility>
#include <vector>

namespace example {

/// A chart by generation, without the series that the optimizer does not report.
inline void add_by_generation(cairn::html_page& page, const std::string& heading, cairn::line_chart chart,
                              const std::string& caption) {
    std::erase_if(chart.lines, [](const cairn::series& line) { return line.points.empty(); });
    if (chart.lines.empty()) return;
    chart.x_label = "generation";
    page.heading(heading);
    page.figure(draw(chart), caption);
}

inline void add_run(cairn::html_page& page, const cairn::summary<cairn::bit_string>& result,
                    const std::string& fitness, const history& past) {
    page.facts({{"fitness", fitness + (result.feasible ? "" : " (not feasible)")},
                {"evaluations", std::to_string(result.evaluations)},
                {"seconds", cairn::number_text(result.seconds, 3)},
                {"stopped by", std::string{to_string(result.stop)}}});
    page.code(to_string(result.best));
    page.heading("Progress");
    page.figure(draw(cairn::line_chart{"evaluations", "fitness", {{"best so far", past.records}}, true}));

    cairn::series best{"best"};
    cairn::series mean{"mean"};
    cairn::series diversity{"diversity"};
    cairn::series threshold{.name = "threshold", .style = cairn::series_style::dashed, .colour = 6};
    cairn::series mutated{.name = "mutation fired", .style = cairn::series_style::dots, .colour = 1};
    cairn::series size{"population"};
    for (const cairn::generation_event& event : past.generations) {
        const auto add = [&](cairn::series& line, std::optional<double> value) {
            if (value) line.points.emplace_back(event.spent.generations, *value);
        };
        add(best, event.best);
        add(mean, event.mean);
        add(diversity, event.diversity);
        add(threshold, event.threshold);
        if (event.mutated) add(mutated, event.diversity);
        if (event.population > 0) add(size, event.population);
    }
    add_by_generation(
        page, "Fitness by generation", {.y_label = "fitness", .lines = {best, mean}},
        mean.points.empty() ? "" : "A sudden drop is a new population, where the one before had stagnated.");
    add_by_generation(page, "Diversity and mutation",
                      {.y_label = "distance to the best member", .lines = {diversity, threshold, mutated}},
                      "Mutation fires in each generation in which diversity is below the threshold.");
    add_by_generation(page, "Population size",
                      {.y_label = "members", .lines = {size}, .log_y = true, .height = 200}, "");
}

struct links {
    std::size_t variables;
    std::vector<std::pair<std::size_t, std::size_t>> pairs;

    std::size_t size() const { return variables; }
    const auto& edges() const { return pairs; }
};

inline void add_links(cairn::html_page& page, const links& graph, bool arrows) {
    constexpr std::size_t most_drawn = 20'000;
    const std::string counts = std::to_string(graph.size()) + " variables, numbered from 1, and " +
                               std::to_string(graph.pairs.size()) + " links.";
    if (std::max(graph.pairs.size(), graph.size()) > most_drawn)
        return page.paragraph(counts + " That is too many to draw.");
    page.figure(cairn::draw_graph(graph, {.arrows = arrows, .first_number = 1}), counts);
}

template <cairn::discrete_encoding Space>
void add_network(cairn::html_page& page, const cairn::network<Space>& network) {
    // Of n^2 pairs that are independent, the luckiest gains about this much.
    const links clear{network.size(), network.edges(2 * std::log(network.size()))};
    page.heading("The last network learned");
    page.paragraph("Left out are " + std::to_string(network.edges().size() - clear.pairs.size()) +
                   " weak links, which chance could explain.");
    add_links(page, clear, true);
}

inline void add_terms(cairn::html_page& page, const cairn::learned_function& learned) {
    std::vector<cairn::term> terms{learned.model.terms().begin(), learned.model.terms().end()};
    page.heading("The longest terms");
    page.paragraph("The model has " + std::to_string(terms.size()) + " terms, and its fit is " +
                   std::string{to_string(learned.fit)} + ". Each adds its coefficient to the " +
                   (learned.logarithmic ? "logarithm of the " : "") +
                   "fitness when all of its bits have the values shown.");
    cairn::sort_stably(terms, [](const auto& a, const auto& b) {
        return std::pair{a.literals.size(), std::abs(a.coefficient)} >
               std::pair{b.literals.size(), std::abs(b.coefficient)};
    });
    cairn::bar_chart chart{"coefficient"};
    for (const cairn::term& next : terms | std::views::take(16)) {
        std::string name;
        for (const auto& [variable, value] : next.literals)
            name += " x" + std::to_string(variable + 1) + "=" + std::to_string(value);
        chart.bars.push_back({name, next.coefficient, next.coefficient < 0 ? 1U : 0U});
    }
    page.figure(draw(chart));
}

/// What the optimizer learned, where it learns anything that can be drawn.
template <std::derived_from<cairn::summary<cairn::bit_string>> Result>
void add_findings(cairn::html_page& page, const Result& result) {
    if constexpr (std::derived_from<Result, cairn::learned_function>) {
        if (result.fit == cairn::model_fit::none)
            return page.paragraph("No polynomial of the function was learned.");
        page.heading("Variables that interact");
        add_links(page, {result.model.size(), result.model.edges()}, false);
        add_terms(page, result);
    } else if constexpr (requires { result.model->edges(); }) {
        if (result.model) add_network(page, *result.model);
    }
}

} // namespace example
