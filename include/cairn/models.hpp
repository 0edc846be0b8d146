#pragma once

// This brings Eigen and Boost.Graph.

#include <cairn/models/bayesian_network.hpp>
#include <cairn/models/forest_surrogate.hpp>
#include <cairn/models/gaussian.hpp>
#include <cairn/models/gaussian_process.hpp>
#include <cairn/models/graph.hpp>
#include <cairn/models/incremental_linkage.hpp>
#include <cairn/models/kernel_model.hpp>
#include <cairn/models/linkage_tree.hpp>
#include <cairn/models/order_histogram.hpp>
#include <cairn/models/polynomial.hpp>
#include <cairn/models/product_model.hpp>
#include <cairn/models/subset_model.hpp>
#include <cairn/models/univariate.hpp>
