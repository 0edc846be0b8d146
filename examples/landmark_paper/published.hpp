#pragma once

#include <array>

/// The values in Cui, Lyu and Xu, "Recommending best suitable metaheuristic based on landmarking feature and
/// meta-learning approach", Control and Decision 36(5), 2021. Rows are learners, and accuracies are in %.
namespace example::published {

/// The network, k-NN, C4.5 and the forest.
template <std::size_t Columns>
using by_learner = std::array<std::array<double, Columns>, 4>;

inline constexpr by_learner<4> table_1_worst{
    {{65, 64, 65.5, 71}, {71.67, 68.33, 73.24, 72.59}, {61, 67.5, 75, 79.5}, {67, 72, 79.5, 87.5}}};
inline constexpr by_learner<4> table_1_mean{{{72.4, 69.65, 71.9, 78},
                                             {72.95, 69.64, 74.12, 74.01},
                                             {64.35, 73.4, 78.8, 83.25},
                                             {69.9, 78.4, 84.35, 90.65}}};
inline constexpr by_learner<4> table_1_best{
    {{77, 75, 78, 84}, {74.17, 70.93, 75, 75.37}, {68.5, 79.5, 81.5, 87}, {74, 83, 89.5, 94}}};
inline constexpr by_learner<5> table_2{{{42, 43.5, 43.5, 44, 42},
                                        {59.26, 56.48, 57.75, 59.81, 37.41},
                                        {48.5, 47.5, 50.5, 48.5, 43},
                                        {34, 39, 38, 47.5, 36}}};
inline constexpr by_learner<4> table_3{
    {{61.5, 70, 59.5, 92.5}, {75, 60, 45, 90}, {71.5, 85, 86, 90.5}, {81, 84.5, 88.5, 95.5}}};

/// Mean deviations after 180 s: bees, ants, swarm, tabu, recommended, and the best for each instance.
inline constexpr std::array table_4{2.85, 1.38, 0.57, 0.30, 0.32, 0.24};
inline constexpr int table_4_right = 18;

} // namespace example::published
