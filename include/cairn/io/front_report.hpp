#pragma once

#include <cairn/core/pareto_front.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/charts/html_page.hpp>
#include <cairn/io/charts/line_chart.hpp>
#include <cairn/io/detail/objective_names.hpp>
#include <cairn/io/detail/parallel_coordinates.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cairn {

/// Two objectives as dots, and any other number in parallel coordinates. The compromise stands out. A large
/// front is thinned for the picture.
template <solution Solution>
svg draw_front(const pareto_front<Solution>& front, const std::vector<std::string>& names = {}) {
    require(!front.empty(), "an empty front cannot be drawn");
    const std::vector<direction>& directions = front.directions();
    const std::vector<std::string> objectives = detail::objective_names(names, directions.size());
    const std::vector<double>& middle = front.compromise().values;
    if (directions.size() != 2) {
        std::vector<std::vector<double>> rows;
        for (const auto& member : front.thinned(150)) rows.push_back(member.values);
        rows.push_back(middle);
        return detail::parallel_coordinates(rows, objectives, directions);
    }
    const auto label = [&](std::size_t objective) {
        return detail::shortened(objectives[objective], 80) +
               (directions[objective] == direction::maximize ? " (more is better)" : " (less is better)");
    };
    series members{"front", {}, series_style::dots};
    for (const auto& member : front.thinned(500))
        members.points.emplace_back(member.values[0], member.values[1]);
    return draw(line_chart{
        .x_label = label(0),
        .y_label = label(1),
        .lines = {std::move(members), {"compromise", {{middle[0], middle[1]}}, series_style::dots}},
        .height = 420});
}

/// The values and solutions of at most `most` members, evenly spread.
template <printable Solution>
text_table front_table(const pareto_front<Solution>& front, const std::vector<std::string>& names = {},
                       std::size_t most = 20) {
    text_table rows{detail::objective_names(names, front.directions().size())};
    rows[0].emplace_back("solution");
    for (const auto& member : front.thinned(most)) {
        std::vector<std::string>& row = rows.emplace_back();
        for (std::size_t objective = 0; objective < member.values.size(); ++objective)
            row.push_back(number_text(member.values[objective]) +
                          (member.standard_errors.empty()
                               ? ""
                               : " +- " + number_text(member.standard_errors[objective], 2)));
        row.push_back(detail::shortened(solution_text(member.solution, " | "), 200));
    }
    return rows;
}

/// A page with the picture, the compromise and the table.
template <printable Solution>
html_page front_report(const pareto_front<Solution>& front, const std::vector<std::string>& names = {},
                       std::string_view title = "Pareto front") {
    html_page page{title};
    if (front.empty()) return page.paragraph("No evaluation succeeded."), page;
    if (!front.feasible())
        page.paragraph("No solution was feasible. This one came nearest, with a violation of " +
                       number_text(front[0].violation) + '.');
    const std::vector<std::string> objectives = detail::objective_names(names, front.directions().size());
    page.facts({{"solutions on the front", std::to_string(front.size())},
                {"objectives", std::to_string(objectives.size())}});
    page.figure(
        draw_front(front, names),
        objectives.size() == 2
            ? "Each dot is a solution that no other beats in both objectives."
            : "Each line is a solution, and the top of each axis is best. The thick line is the compromise.");
    page.heading("A compromise");
    const front_member<Solution>& middle = front.compromise();
    std::vector<std::pair<std::string, std::string>> values(objectives.size());
    for (std::size_t objective = 0; objective < values.size(); ++objective)
        values[objective] = {detail::shortened(objectives[objective], 40),
                             number_text(middle.values[objective])};
    page.facts(values);
    page.code(solution_text(middle.solution));
    const text_table rows = front_table(front, names);
    page.heading(rows.size() > front.size()
                     ? "The solutions"
                     : std::to_string(rows.size() - 1) + " of the solutions, evenly spread");
    page.table(rows);
    return page;
}

} // namespace cairn
