#pragma once

#include <cairn/learners/c45.hpp>
#include <cairn/learners/cross_validation.hpp>
#include <cairn/learners/nearest_neighbours.hpp>
#include <cairn/learners/neural_network.hpp>
#include <cairn/learners/random_forest.hpp>
#include <cairn/learners/with_differences.hpp>
