#pragma once

#include <cairn/cairn.hpp>
#include <cairn/io/detail/number_file.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <numeric>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace example {

/// A choice among items, under constraints.
struct selection_problem {
    cairn::direction goal;
    std::size_t items;
    std::function<cairn::subject_to<>(const cairn::bit_string&)> function;
    std::optional<std::size_t> count{}; ///< where the only constraint is that so many are chosen
};

inline constexpr std::int64_t most_items = 10'000;

inline std::vector<double> read_numbers(cairn::text_reader& text, std::size_t count, std::string_view what) {
    std::vector<double> numbers;
    while (numbers.size() < count) numbers.push_back(cairn::detail::read_weight(text, what));
    return numbers;
}

inline double chosen_sum(const std::vector<double>& amounts, const cairn::bit_string& x) {
    double sum = 0;
    for (std::size_t item = 0; item < x.size(); ++item) sum += x[item] ? amounts[item] : 0;
    return sum;
}

/// The numbers of items and constraints; the profits; and for each constraint the weights, then the capacity.
inline selection_problem read_knapsack(cairn::text_reader& text) {
    const auto items = static_cast<std::size_t>(text.number_in("the number of items", 1, most_items));
    std::vector<std::vector<double>> weights(text.number_in("the number of constraints", 1, most_items));
    const std::vector<double> profits = read_numbers(text, items, "a profit");
    for (auto& row : weights) row = read_numbers(text, items + 1, "a weight or a capacity");
    return {cairn::direction::maximize, items, [=](const cairn::bit_string& x) {
                cairn::subject_to packed{chosen_sum(profits, x)};
                for (const auto& row : weights)
                    packed.inequalities.push_back(chosen_sum(row, x) - row.back());
                return packed;
            }};
}

/// The numbers of sets, of elements, and of sets for each element; the costs; and each element's sets, from
/// 0.
inline selection_problem read_cover(cairn::text_reader& text) {
    const std::int64_t sets = text.number_in("the number of sets", 1, most_items);
    std::vector<std::vector<std::size_t>> covering(text.number_in("the number of elements", 1, most_items));
    const std::int64_t each = text.number_in("the number of sets for each element", 1, sets);
    const std::vector<double> costs = read_numbers(text, sets, "a cost");
    for (auto& own : covering)
        while (std::ssize(own) < each) own.push_back(text.number_in("a set", 0, sets - 1));
    return {cairn::direction::minimize, costs.size(), [=](const cairn::bit_string& x) {
                cairn::subject_to covered{chosen_sum(costs, x)};
                for (const auto& own : covering) {
                    double& lack = covered.inequalities.emplace_back(1);
                    for (const std::size_t set : own) lack -= x[set] ? 1 : 0;
                }
                return covered;
            }};
}

/// The numbers of sites and of facilities; and the distances. Each site goes to the nearest facility.
inline selection_problem read_facilities(cairn::text_reader& text) {
    const auto sites = static_cast<std::size_t>(text.number_in("the number of sites", 1, most_items));
    const auto count = static_cast<std::size_t>(
        text.number_in("the number of facilities", 1, static_cast<std::int64_t>(sites)));
    const std::vector<double> distances = read_numbers(text, sites * sites, "a distance");
    const double furthest = std::ranges::max(distances);
    const auto total = [=](const cairn::bit_string& x) {
        std::vector<double> nearest(sites, furthest);
        for (std::size_t open = 0; open < sites; ++open)
            for (std::size_t site = 0; site < sites && x[open]; ++site)
                nearest[site] = std::min(nearest[site], distances[site * sites + open]);
        return cairn::subject_to{std::accumulate(nearest.begin(), nearest.end(), 0.0),
                                 {},
                                 {static_cast<double>(x.count()) - static_cast<double>(count)}};
    };
    return {cairn::direction::minimize, sites, total, count};
}

inline selection_problem read_selection_problem(const std::string& kind, cairn::text_reader text) {
    cairn::detail::begin_numbers(text);
    selection_problem problem = kind == "knapsack" ? read_knapsack(text)
                                : kind == "cover"  ? read_cover(text)
                                                   : read_facilities(text);
    cairn::detail::end_numbers(text);
    return problem;
}

} // namespace example
