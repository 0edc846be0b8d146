#pragma once

#include <cairn/encodings/parameters.hpp>
#include <cairn/encodings/solution_text.hpp>
#include <cairn/io/csv_table.hpp>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace cairn {

/// The names to know a sheet's header by.
inline std::vector<std::string> names_of(const parameters& space) {
    std::vector<std::string> names(space.size());
    for (std::size_t variable = 0; variable < space.size(); ++variable)
        names[variable] = space.name(variable);
    return names;
}

/// The columns of a sheet that hold named parameters. A constant needs none. The table must outlive this.
class configuration_columns {
public:
    configuration_columns(const csv_table& table, parameters space)
        : table_{&table}, space_{std::move(space)} {
        const std::vector<key_scale> scales = space_.key_scales();
        for (std::size_t variable = 0; variable < space_.size(); ++variable) {
            std::string name = space_.name(variable);
            // So a history or a front renames a parameter that is called like one of its own columns, such as
            // cost.
            if (table.find_column("x." + name) && table.find_column("violation")) name.insert(0, "x.");
            if (scales[variable].cells == 1 && !table.find_column(name)) continue;
            const std::size_t column = table.column(name);
            if (holds(column)) table.refuse(table.header(), name + " needs a column of its own");
            places_.push_back({variable, column});
            places_.back().shares = shows_shares(places_.back());
        }
    }

    bool holds(std::size_t column) const { return std::ranges::count(places_, column, &place::column) > 0; }

    /// None for a row that has no parameter, such as a remark. What the space lacks is a `setting_error`.
    std::optional<configuration> operator()(const csv_row& row) const {
        if (std::ranges::all_of(places_, [&](const place& at) { return row[at.column].empty(); }))
            return std::nullopt;
        std::vector<std::pair<std::string, std::string>> texts;
        texts.reserve(places_.size());
        for (const place& at : places_) texts.emplace_back(space_.name(at.variable), plain_text(row, at));
        return space_.parse(texts);
    }

    /// A row for this sheet, without a line end. Other columns, and inactive parameters, are empty.
    std::string line_for(const configuration& x) const {
        std::vector<std::string> cells(table_->header().cells.size());
        for (const place& at : places_) {
            if (!x.is_active(at.variable)) continue;
            const parameter_value value = x.value(at.variable);
            cells[at.column] =
                value.is_number() ? table_->cell_for(value.number()) : kept_as_text(value.text());
        }
        return table_->line_for(cells);
    }

private:
    struct place {
        std::size_t variable;
        std::size_t column;
        bool shares = false; ///< 45% is 0.45 here, and not 45
    };

    /// A spreadsheet would make a time of 1:10, and a date of 3/4.
    static std::string kept_as_text(const std::string& label) {
        const bool is_datelike = label.find_first_not_of("0123456789:/-") == std::string::npos &&
                                 label.find_first_of("0123456789") == 0 && !parse_number<double>(label);
        return is_datelike ? '\'' + label : label;
    }

    bool takes(const place& at, std::optional<double> number) const {
        return number && space_.takes(at.variable, solution_text(*number));
    }

    /// Whether the parameter stays below 2, and takes a percentage as a share. Its range decides, so that a
    /// later row does not change what earlier ones mean.
    bool shows_shares(const place& at) const {
        bool as_share = false;
        for (const csv_row& row : table_->rows()) {
            if (!row[at.column].ends_with('%')) continue;
            for (const char mark : {'.', ','}) {
                const auto number = detail::sheet_number(detail::without_percent(row[at.column]), mark);
                if (takes(at, number) && *number >= 2) return false;
                as_share = as_share || (number && takes(at, *number / 100));
            }
        }
        return as_share && !takes(at, 2);
    }

    /// A label as it stands, and a number with a point. Where 1,234 may be two numbers, the parameter's range
    /// decides, or else the sheet.
    std::string plain_text(const csv_row& row, const place& at) const {
        std::string cell{row[at.column]};
        const auto reading = [&](std::optional<double> number) {
            return number && at.shares && cell.ends_with('%') ? *number / 100 : number;
        };
        const auto point = reading(detail::sheet_number(detail::without_percent(cell), '.'));
        const auto comma = reading(detail::sheet_number(detail::without_percent(cell), ','));
        if (takes(at, point) && takes(at, comma) && point != comma)
            return solution_text(*reading(table_->find_number(row, at.column)));
        if (space_.takes(at.variable, cell)) return cell;
        return takes(at, point) ? solution_text(*point) : takes(at, comma) ? solution_text(*comma) : cell;
    }

    const csv_table* table_;
    parameters space_;
    std::vector<place> places_;
};

} // namespace cairn
