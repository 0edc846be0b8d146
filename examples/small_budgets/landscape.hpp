#pragma once

#include <cairn/encodings/parameters.hpp>
#include <cairn/io/csv_table.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>

namespace small_budgets {

/// A function that was measured at every point. Its values are turned so that more is better.
struct landscape {
    std::string name;
    std::vector<int> sizes{};
    std::vector<bool> ordered{};
    std::vector<double> values{};        ///< NaN where the measurement failed
    std::vector<double> second_values{}; ///< of another objective, if it has one

    /// 1 is the optimum.
    double rank_of(double value) const {
        const auto ahead = [value](double other) { return !std::isnan(other) && !(other <= value); };
        return 1 + static_cast<double>(std::ranges::count_if(values, ahead));
    }
};

/// A landscape as an optimizer meets it. Its choices are listed in a random order, and its levels run either
/// way, so that no optimizer gains from where it happens to look first.
class relabelled {
public:
    relabelled(const landscape& table, std::uint64_t seed) : table_{table} {
        cairn::random_engine random{seed};
        for (std::size_t variable = 0; variable < table.sizes.size(); ++variable) {
            std::vector<std::size_t>& cells = cells_.emplace_back(random.order(table.sizes[variable]));
            if (!table.ordered[variable]) continue;
            std::iota(cells.begin(), cells.end(), 0);
            if (random.chance(0.5)) std::ranges::reverse(cells);
        }
    }

    cairn::parameters space() const {
        std::vector<cairn::parameter> all;
        for (std::size_t variable = 0; variable < cells_.size(); ++variable) {
            const std::vector<cairn::parameter_value> labels(cells_[variable].begin(),
                                                             cells_[variable].end());
            const std::string name = "x" + std::to_string(variable);
            all.push_back(table_.ordered[variable] ? cairn::parameter::levels(name, labels)
                                                   : cairn::parameter::choice(name, labels));
        }
        return cairn::parameters{all};
    }

    double operator()(const cairn::configuration& x) const { return table_.values[point_of(x)]; }

    std::size_t point_of(const cairn::configuration& x) const {
        std::size_t point = 0;
        for (std::size_t variable = 0; variable < x.size(); ++variable)
            point = point * table_.sizes[variable] + static_cast<std::size_t>(x.value(variable).number());
        return point;
    }

private:
    const landscape& table_;
    std::vector<std::vector<std::size_t>> cells_;
};

/// Reads a table with a column for each variable, counted from 0, and then `value` and perhaps `value2`.
inline void read_values(landscape& into, const std::filesystem::path& file, double sign, double second_sign) {
    const cairn::csv_table table{cairn::text_reader::open(file), {"value"}};
    const std::size_t value = table.column("value");
    if (value != into.sizes.size())
        table.refuse(table.header(), "the index lists another number of variables");
    for (const cairn::csv_row& row : table.rows()) {
        std::size_t point = 0;
        for (std::size_t variable = 0; variable < value; ++variable) {
            const double cell = table.number(row, variable);
            if (cell < 0 || cell >= into.sizes[variable] || cell != std::floor(cell))
                table.refuse(row,
                             table.header().cells[variable] + " is outside the size that the index lists");
            point = point * into.sizes[variable] + static_cast<std::size_t>(cell);
        }
        into.values[point] = sign * table.number(row, value);
        if (!into.second_values.empty())
            into.second_values[point] = second_sign * table.number(row, table.column("value2"));
    }
}

/// Reads the tables that the folder's index.csv lists.
inline std::vector<landscape> read_landscapes(const std::filesystem::path& folder) {
    constexpr double most_points = 1e8;
    const cairn::csv_table index{cairn::text_reader::open(folder / "index.csv"),
                                 {"name", "goal", "sizes", "kinds"}};
    std::vector<landscape> all;
    for (const cairn::csv_row& row : index.rows()) {
        landscape& table = all.emplace_back(landscape{std::string{row[index.column("name")]}});
        std::istringstream sizes{std::string{row[index.column("sizes")]}},
            kinds{cairn::lower_case(row[index.column("kinds")])};
        double points = 1;
        for (std::string kind; kinds >> kind;) {
            int& size = table.sizes.emplace_back();
            sizes >> size;
            points *= size;
            if (size < 1 || (kind != "c" && kind != "o") || points > most_points)
                index.refuse(row,
                             "each variable needs a size and a kind, c or o, and a table at most 1e8 points");
            table.ordered.push_back(kind == "o");
        }
        const std::string goal = cairn::lower_case(row[index.column("goal")]);
        if (goal != "max" && goal != "min") index.refuse(row, "goal must be max or min");
        table.values.assign(static_cast<std::size_t>(points), NAN);
        const auto second = index.find_column("goal2");
        const std::string second_goal = second ? cairn::lower_case(row[*second]) : "";
        if (!second_goal.empty() && second_goal != "max" && second_goal != "min")
            index.refuse(row, "goal2 must be max, min or empty");
        if (!second_goal.empty()) table.second_values = table.values;
        read_values(table, folder / (table.name + ".csv"), goal == "max" ? 1 : -1,
                    second_goal == "max" ? 1 : -1);
    }
    return all;
}

} // namespace small_budgets
