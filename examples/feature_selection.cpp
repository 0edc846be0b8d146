// Your own function: which columns of a table should a classifier look at? Three columns decide the class
// together and say nothing alone, so adding one at a time would miss them. At most five may be chosen.

#include "support/checked_output.hpp"

#include <cairn/cairn.hpp>

#include <array>
#include <cmath>
#include <cstddef>
#include <iostream>
#include <limits>
#include <string>
#include <vector>

namespace {

constexpr std::size_t columns = 16;

struct row {
    std::array<double, columns> values{};
    bool label = false;
};

std::vector<row> make_table() {
    cairn::random_engine random{7};
    std::vector<row> table(200);
    for (row& next : table) {
        for (double& value : next.values) value = (random.chance(0.5) ? 1 : -1) + 0.3 * random.normal();
        next.label = next.values[2] * next.values[7] * next.values[11] > 0;
    }
    return table;
}

/// The share of rows whose nearest other row, in the chosen columns, has another label.
double error_rate(const std::vector<row>& table, const std::vector<std::size_t>& chosen) {
    double errors = 0;
    for (const row& asked : table) {
        double least = std::numeric_limits<double>::infinity();
        bool guess = false;
        for (const row& other : table) {
            double distance = 0;
            for (const std::size_t column : chosen)
                distance += std::abs(asked.values[column] - other.values[column]);
            if (&other == &asked || distance >= least) continue;
            least = distance;
            guess = other.label;
        }
        errors += guess != asked.label ? 1 : 0;
    }
    return errors / static_cast<double>(table.size());
}

std::vector<std::size_t> chosen_by(const cairn::bit_string& x) {
    std::vector<std::size_t> chosen;
    for (std::size_t column = 0; column < x.size(); ++column)
        if (x[column]) chosen.push_back(column);
    return chosen;
}

} // namespace

int main() {
    const std::vector<row> table = make_table();
    const auto cost = [&](const cairn::bit_string& x) {
        return error_rate(table, chosen_by(x)) + 0.01 * static_cast<double>(x.count());
    };

    const auto result =
        cairn::minimize(cairn::subset(columns, 1, 5), cost, {.seed = 1, .max_evaluations = 2000});

    std::cout << "error with all columns: "
              << error_rate(table, chosen_by(cairn::bit_string{std::string(columns, '1')}))
              << "\nerror with the chosen:  " << error_rate(table, chosen_by(result.best)) << "\nchosen:";
    for (const std::size_t column : chosen_by(result.best)) std::cout << ' ' << column;
    std::cout << '\n';
}
