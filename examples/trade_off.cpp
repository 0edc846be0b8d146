// Two objectives: how accurate can a classifier be with each number of features? Five of the twenty columns
// tell something of the class, each less than the one before, and the others are noise.

#include "support/checked_output.hpp"

#include <cairn/cairn.hpp>

#include <array>
#include <cstddef>
#include <iostream>
#include <vector>

namespace {

constexpr std::size_t columns = 20;

struct row {
    std::array<double, columns> values{};
    bool label = false;
};

std::vector<row> make_table() {
    cairn::random_engine random{7};
    std::vector<row> table(2000);
    for (row& next : table) {
        next.label = random.chance(0.5);
        for (double& value : next.values) value = random.normal();
        for (std::size_t rank = 0; rank < 5; ++rank)
            next.values[4 * rank + 1] += (next.label ? 1 : -1) * (1 - 0.1 * static_cast<double>(rank));
    }
    return table;
}

/// The share of rows whose class is told by the sign of the sum of the chosen columns.
double accuracy(const std::vector<row>& table, const cairn::bit_string& chosen) {
    double right = 0;
    for (const row& asked : table) {
        double sum = 0;
        for (std::size_t column = 0; column < columns; ++column)
            sum += chosen[column] ? asked.values[column] : 0;
        right += (sum > 0) == asked.label ? 1 : 0;
    }
    return right / static_cast<double>(table.size());
}

} // namespace

int main() {
    const std::vector<row> table = make_table();
    const auto objectives = [&](const cairn::bit_string& x) {
        return std::array{accuracy(table, x), static_cast<double>(x.count())};
    };
    using enum cairn::direction;
    const auto result =
        cairn::maximize(cairn::bits(columns), objectives,
                        {.seed = 1, .max_evaluations = 300, .directions = {maximize, minimize}});

    for (const auto& member : result.front)
        std::cout << member.solution << "  accuracy " << member.values[0] << " with " << member.values[1]
                  << '\n';
    std::cout << "a compromise: " << result.front.compromise().solution << '\n';
}
