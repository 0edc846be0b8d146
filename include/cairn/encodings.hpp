#pragma once

#include <cairn/encodings/bits.hpp>
#include <cairn/encodings/box.hpp>
#include <cairn/encodings/categories.hpp>
#include <cairn/encodings/parameters.hpp>
#include <cairn/encodings/permutation.hpp>
#include <cairn/encodings/product.hpp>
#include <cairn/encodings/subset.hpp>
