// One problem with an order, choices and real numbers, under constraints: eight jobs go through an oven,
// each with one of three fuels and at its own speed. Find the cheapest plan that meets every deadline.

#include "support/checked_output.hpp"

#include <cairn/cairn.hpp>

#include <array>
#include <iostream>
#include <utility>
#include <vector>

constexpr std::array<double, 8> work{4, 2, 6, 3, 5, 2, 7, 3};
constexpr std::array<double, 8> deadline{9, 22, 16, 3, 20, 5, 14, 24};
constexpr std::array<const char*, 3> fuel_name{"gas", "oil", "power"};
constexpr std::array<double, 3> fuel_price{1.0, 1.3, 2.0};
constexpr std::array<double, 3> fuel_heat{1.0, 1.2, 1.45};
constexpr double hours_to_change_fuel = 0.5;

int main() {
    const cairn::product plans{cairn::permutation(8), cairn::categories(std::vector(8, 3)),
                               cairn::reals(8, 0.5, 2)};

    const auto cost = [](const auto& plan) {
        const auto& [order, fuel, speed] = plan;
        double money = 0;
        double clock = 0;
        std::vector<double> lateness(order.size());
        int burning = 0;
        for (const int job : order) {
            if (std::exchange(burning, fuel[job]) != fuel[job]) clock += hours_to_change_fuel;
            clock += work[job] / (speed[job] * fuel_heat[burning]);
            money += work[job] * speed[job] * speed[job] * fuel_price[burning];
            lateness[job] = clock - deadline[job];
        }
        return cairn::subject_to{.value = money, .inequalities = lateness};
    };

    const auto result = cairn::minimize(plans, cost, {.seed = 1, .max_evaluations = 200'000});

    std::cout << (result.feasible ? "on time" : "late") << " at a cost of " << result.fitness << '\n';
    const auto& [order, fuel, speed] = result.best;
    for (const int job : order)
        std::cout << "job " << job << ": " << fuel_name[fuel[job]] << " at speed " << speed[job] << '\n';
}
