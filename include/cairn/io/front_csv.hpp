#pragma once

#include <cairn/core/pareto_front.hpp>
#include <cairn/io/detail/objective_names.hpp>
#include <cairn/io/detail/solution_columns.hpp>
#include <cairn/io/detail/write_file.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace cairn {

/// A row for each member: its values, their standard errors where there is noise, the constraints, and the
/// variables. The objectives are called value, value2 and so on, unless they have `names`.
template <printable Solution>
std::string front_csv(const pareto_front<Solution>& front, const std::vector<std::string>& names = {}) {
    const std::vector<std::string> objectives = detail::objective_names(names, front.directions().size());
    std::string head, rows;
    for (std::size_t objective = 0; objective < objectives.size(); ++objective)
        head += detail::csv_field(detail::front_column(objectives[objective], objective)) + ',';
    if (!front.empty() && !front[0].standard_errors.empty())
        for (const std::string& name : objectives) head += detail::csv_field(name + " standard error") + ',';
    constraint_values listed;
    for (const front_member<Solution>& member : front)
        if (listed.empty()) listed = member.constraints;
    head += "violation" + detail::constraint_headings(listed);
    std::vector<std::string> headings;
    for (const front_member<Solution>& member : front) {
        const std::string text = solution_text(member.solution, " | ");
        const detail::solution_columns columns{member.solution, text};
        if (rows.empty()) headings = columns.headings;
        for (const auto* numbers : {&member.values, &member.standard_errors})
            for (const double number : *numbers) rows += solution_text(number) + ',';
        rows += solution_text(member.violation);
        for (std::size_t number = 0; number < listed.size(); ++number)
            rows +=
                ',' +
                (member.constraints.has_lengths_of(listed) ? solution_text(member.constraints[number]) : "");
        if (headings.empty()) rows += ',' + detail::csv_field(text);
        for (std::size_t variable = 0; variable < headings.size(); ++variable)
            rows += ',' + (columns.cells.size() == headings.size() ? columns.cells[variable] : "");
        rows += '\n';
    }
    if (headings.empty()) head += ",solution";
    return detail::with_headings(head, headings) + '\n' + rows;
}

template <printable Solution>
void write_front(const std::filesystem::path& file, const pareto_front<Solution>& front,
                 const std::vector<std::string>& names = {}) {
    detail::write_file(file, front_csv(front, names));
}

} // namespace cairn
