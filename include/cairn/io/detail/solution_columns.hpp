#pragma once

#include <cairn/core/constraint_values.hpp>
#include <cairn/encodings/configuration.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/detail/escape.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace cairn::detail {

template <class Solution>
inline constexpr bool has_named_variables = std::derived_from<Solution, configuration>;
template <class... Parts>
inline constexpr bool has_named_variables<std::tuple<Parts...>> = (has_named_variables<Parts> || ...);

/// The variables of a solution as CSV fields: its named parameters, and each part that is nothing but
/// numbers.
class solution_columns {
public:
    /// `text` is the solution's, with a bar between the parts of a product.
    template <class Solution>
    solution_columns([[maybe_unused]] const Solution& x, [[maybe_unused]] std::string_view text) {
        if constexpr (has_named_variables<Solution>)
            add(x);
        else
            add_numbers(text);
    }

    std::vector<std::string> headings; ///< empty for a variable that has no name
    std::vector<std::string> cells;

private:
    template <class Part>
    void add([[maybe_unused]] const Part& x) {
        if constexpr (std::derived_from<Part, configuration>) {
            for (std::size_t variable = 0; variable < x.size(); ++variable) {
                headings.push_back(x.name(variable));
                cells.push_back(csv_field(x.text(variable)));
            }
        } else if constexpr (has_named_variables<Part>) {
            std::apply([this](const auto&... parts) { (this->add(parts), ...); }, x);
        } else if constexpr (printable<Part>) {
            add_numbers(solution_text(x, " "));
        }
    }

    void add_numbers(std::string_view text) {
        while (!text.empty()) {
            const std::string_view word = text.substr(0, text.find(' '));
            text.remove_prefix(std::min(text.size(), word.size() + 1));
            if (word.empty() || word == "|") continue;
            if (!parse_number<double>(word)) return cells.resize(headings.size());
            cells.emplace_back(word);
        }
        headings.resize(cells.size());
    }
};

/// The headings of listed constraints, each after a comma.
inline std::string constraint_headings(const constraint_values& listed) {
    std::string head;
    for (std::size_t index = 0; index < listed.inequalities().size(); ++index)
        head += ",inequality" + std::to_string(index);
    for (std::size_t index = 0; index < listed.equalities().size(); ++index)
        head += ",equality" + std::to_string(index);
    return head;
}

/// A header with the variables' headings at its end: x0, x1 and so on for those that have no name.
inline std::string with_headings(std::string head, const std::vector<std::string>& headings) {
    for (std::size_t variable = 0; variable < headings.size(); ++variable) {
        std::string name = headings[variable].empty() ? "x" + std::to_string(variable) : headings[variable];
        // A parameter may well be called "cost".
        while (!headings[variable].empty() &&
               (',' + head + ',').find(',' + csv_field(name) + ',') != std::string::npos)
            name.insert(0, "x.");
        head += ',' + csv_field(name);
    }
    return head;
}

} // namespace cairn::detail
