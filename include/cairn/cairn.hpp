#pragma once

// What a first program needs. Eigen and Boost.Graph come only with the headers that use them.

#include <cairn/core/version.hpp>
#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/parameters.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/encodings/subset.hpp>
#include <cairn/models/kernel_model.hpp>
#include <cairn/models/order_histogram.hpp>
#include <cairn/models/product_model.hpp>
#include <cairn/models/subset_model.hpp>
#include <cairn/models/univariate.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/ant_colony.hpp>
#include <cairn/optimizers/bayesian_optimization.hpp>
#include <cairn/optimizers/bee_colony.hpp>
#include <cairn/optimizers/boa.hpp>
#include <cairn/optimizers/evolution_strategy.hpp>
#include <cairn/optimizers/iterated_local_search.hpp>
#include <cairn/optimizers/nsga2.hpp>
#include <cairn/optimizers/one_plus_one.hpp>
#include <cairn/optimizers/particle_swarm.hpp>
#include <cairn/optimizers/suggest.hpp>
#include <cairn/optimizers/tabu_search.hpp>
