#pragma once

// What a first program needs. Eigen and Boost.Graph come only with the headers that use them.

#include <cairn/core/version.hpp>
#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/models/univariate.hpp>
#include <cairn/optimize.hpp>
#include <cairn/optimizers/boa.hpp>
#include <cairn/optimizers/default_discrete.hpp>
